//! The full account of a roster: the likeliest layout, every entry under it, and what is in doubt.

use chrono::NaiveDate;
use serde::Serialize;
use ts_rs::TS;

use crate::{
    age::Age,
    corrections::{self, Corrections},
    doubts::{self, Doubt, Question, Raised, garbled::Source},
    draft::{DraftEntry, Meaning, SkipReason, groups_above},
    encoding::EncodingSample,
    error::RosterError,
    grid::Grid,
    hidden,
    layouts::{
        candidate::{Candidate, Layout, ReadOptions},
        sheets,
    },
    reading::{FoundPlayer, Reading, Remark, Skipped, shortened},
    role::ColumnRole,
};

const NAMES_IN_A_SAMPLE: usize = 3;

/// All that was made of a roster, for a preview to show.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Account {
    pub reading: Reading,
    /// Every line, and every cell that looks like a name, in the roster's order.
    pub entries: Vec<Entry>,
    /// The readings on offer, the likeliest first. There are several where they explain the roster about equally well.
    pub choices: Vec<Choice>,
    pub questions: Vec<Question>,
    /// The encodings that the leader may choose from, if the roster could have another.
    pub encodings: Vec<EncodingSample>,
}

/// A line or a cell of the roster, and what it is taken for.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "RosterEntry")]
pub struct Entry {
    /// What an [`Edit`](crate::Edit) knows the entry by.
    pub key: String,
    /// The entry's line, which is 0 for somebody who was added by hand.
    pub line: usize,
    pub text: String,
    pub meaning: Meaning,
    /// The entry's position among the reading's players, if it is one.
    pub player: Option<usize>,
    /// The positions of the account's questions that are about this entry.
    pub questions: Vec<usize>,
}

/// A reading that the leader may choose, with a sample of what it finds.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "RosterChoice")]
pub struct Choice {
    pub layout: Layout,
    pub sheet: Option<String>,
    pub count: usize,
    /// The first few players' first names.
    pub names: Vec<String>,
}

impl Account {
    /// How many entries are skipped as adults.
    pub fn adults(&self) -> usize {
        self.entries.iter().filter(|entry| entry.meaning == Meaning::Skipped(SkipReason::Adult)).count()
    }

    pub fn doubts(&self) -> impl Iterator<Item = &Doubt> {
        self.questions.iter().map(|question| &question.doubt)
    }

    /// Whether nothing is in doubt or left out, so that there is no need for a preview.
    pub fn is_certain(&self) -> bool {
        let is_as_meant = |entry: &Entry| match entry.meaning {
            Meaning::Skipped(why) => matches!(why, SkipReason::OtherColumn | SkipReason::ByHand),
            _ => true,
        };
        self.choices.len() == 1
            && self.questions.is_empty()
            && self.reading.remarks.is_empty()
            && self.entries.iter().all(is_as_meant)
    }

    fn add(&mut self, draft: &DraftEntry, group_above: &str) {
        let Reading { players, skipped, .. } = &mut self.reading;
        let text = shortened(&draft.text);
        let player = draft.player().map(|_| players.len());
        if let Some(person) = draft.player() {
            players.push(FoundPlayer {
                first: person.first.clone(),
                last: person.last.clone(),
                group: person.group.as_deref().unwrap_or(group_above).to_owned(),
                age: if let Age::Years(years) = person.age { Some(years) } else { None },
                line: draft.line,
            });
        }
        match draft.meaning {
            Meaning::Skipped(SkipReason::OtherColumn) | Meaning::Player | Meaning::Group | Meaning::Heading => {}
            Meaning::Skipped(why) => {
                skipped.push(Skipped { line: draft.line, reason: why.reason(), text: text.clone() })
            }
        }
        self.entries.push(Entry {
            key: draft.key.clone(),
            line: draft.line,
            text,
            meaning: draft.meaning,
            player,
            questions: Vec::new(),
        });
    }
}

impl Grid {
    /// Reads the players. `roles` are the leader's corrections to the `columns` of an earlier reading.
    pub fn read(&self, roles: Option<&[ColumnRole]>, today: NaiveDate) -> Reading {
        self.account(&Corrections { roles: roles.map(<[ColumnRole]>::to_vec), ..Corrections::default() }, today).reading
    }

    /// Reads the roster with the leader's corrections, and says what became of each line. Ages are as of `today`.
    pub fn account(&self, corrections: &Corrections, today: NaiveDate) -> Account {
        let options = ReadOptions { today, roles: corrections.roles.as_deref() };
        let candidates = sheets::candidates(&self.sheets, corrections.choice, options);
        let mut account = Account { choices: candidates.iter().map(Choice::of).collect(), ..Account::default() };
        let nothing_seen = || Candidate::new(Layout::NameALine, Vec::new(), Vec::new(), 0);
        let mut chosen = candidates.into_iter().nth(corrections.choice).unwrap_or_else(nothing_seen);
        skip_all_if_prose(&mut chosen);
        chosen.drafts.extend(hidden::people(&self.hiding_sheets, &chosen.drafts, options));
        corrections::apply(&corrections.edits, &mut chosen.drafts);
        for (draft, group) in chosen.drafts.iter().zip(groups_above(&chosen.drafts)) {
            account.add(draft, group);
        }

        for Raised { question, positions } in doubts::about(&chosen, corrections, self.source()) {
            for position in positions {
                account.entries[position].questions.push(account.questions.len());
            }
            account.questions.push(question);
        }
        account.encodings = self.encodings(&account);
        let reading = &mut account.reading;
        if chosen.columns.len() > 1 && chosen.columns.iter().all(|column| column.heading.is_empty()) {
            reading.remarks.push(Remark::NoHeader);
        }
        reading.remarks.extend(chosen.sheet.clone().map(|sheet| Remark::OneSheet { sheet }));
        reading.remarks.extend(doubts::ages::remarks(&chosen.drafts));
        reading.problem = reading.players.is_empty().then(|| why_nobody(&chosen));
        reading.columns = chosen.columns;
        account
    }

    fn source(&self) -> Source {
        match &self.encoded {
            None => Source::Settled,
            Some(text) if text.is_unicode() => Source::Unicode,
            Some(_) => Source::Legacy,
        }
    }

    /// The encodings on offer, with samples of a garbled name or else of any that has an accent.
    fn encodings(&self, account: &Account) -> Vec<EncodingSample> {
        let garbled = account.doubts().find_map(|doubt| match doubt {
            Doubt::Garbled { names } => names.first(),
            _ => None,
        });
        let accented = || account.entries.iter().find(|entry| entry.player.is_some() && !entry.text.is_ascii());
        let name = garbled.or_else(|| accented().map(|entry| &entry.text)).map_or("", String::as_str);
        self.encoded.as_ref().map(|text| text.samples(name)).unwrap_or_default()
    }
}

impl Choice {
    fn of(candidate: &Candidate) -> Self {
        Self {
            layout: candidate.layout,
            sheet: candidate.sheet.clone(),
            count: candidate.players().count(),
            names: candidate.players().take(NAMES_IN_A_SAMPLE).map(|person| shortened(&person.first)).collect(),
        }
    }
}

/// Takes nobody for a player if most lines are prose, since a letter or a program has a few short lines that would pass
/// for names. Names that a sentence gives stay.
fn skip_all_if_prose(candidate: &mut Candidate) {
    let is_prose = |draft: &&DraftEntry| {
        draft.said.is_none() && matches!(draft.meaning, Meaning::Skipped(SkipReason::Remark | SkipReason::NotAPerson))
    };
    let prose = candidate.drafts.iter().filter(is_prose).count();
    if candidate.layout != Layout::Headed && prose > 2 * candidate.players().count() {
        for draft in
            candidate.drafts.iter_mut().filter(|draft| draft.meaning == Meaning::Player && draft.said.is_none())
        {
            draft.meaning = Meaning::Skipped(SkipReason::NotAPerson);
        }
    }
}

fn why_nobody(candidate: &Candidate) -> RosterError {
    if candidate.layout == Layout::Headed && !candidate.columns.iter().any(|column| column.role.is_name()) {
        let headings = candidate.columns.iter().take(8).map(|column| column.heading.clone()).collect();
        return RosterError::RosterNoNameColumn { headings };
    }
    RosterError::RosterNoNames
}
