//! The full account of a roster: the likeliest layout, every entry under it, and what is in doubt.

use chrono::NaiveDate;
use serde::Serialize;
use ts_rs::TS;

use crate::{
    age::Age,
    corrections::Corrections,
    doubts::{self, Doubt},
    error::RosterError,
    grid::Grid,
    item::{Item, Meaning, SkipReason, groups_above},
    layouts::{
        candidate::{Candidate, Context, Layout},
        sheets,
    },
    reading::{Found, Reading, Remark, Skipped, short},
    role::Role,
};

const NAMES_IN_A_SAMPLE: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Account {
    pub reading: Reading,
    /// Every line, and every cell that looks like a name, in the roster's order.
    pub entries: Vec<Entry>,
    /// The likeliest first. There are several where they explain the roster about equally well.
    pub choices: Vec<Choice>,
    pub doubts: Vec<Doubt>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "RosterEntry")]
pub struct Entry {
    pub line: usize,
    pub text: String,
    pub meaning: Meaning,
    /// Its position among the reading's players.
    pub player: Option<usize>,
    /// The positions of the account's doubts that are about it.
    pub doubts: Vec<usize>,
}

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
    /// How many are skipped as adults.
    pub fn adults(&self) -> usize {
        self.entries.iter().filter(|entry| entry.meaning == Meaning::Skipped(SkipReason::Adult)).count()
    }

    /// Nothing is in doubt or left out, so there is no need for a preview.
    pub fn is_certain(&self) -> bool {
        self.choices.len() == 1
            && self.doubts.is_empty()
            && self.reading.remarks.is_empty()
            && self.reading.skipped.is_empty()
    }

    fn add(&mut self, item: &Item, group_above: &str) {
        let Reading { players, skipped, .. } = &mut self.reading;
        let player = item.player().map(|details| {
            players.push(Found {
                first: details.first.clone(),
                last: details.last.clone(),
                group: details.group.as_deref().unwrap_or(group_above).to_owned(),
                age: if let Age::Years(years) = details.age { Some(years) } else { None },
                line: item.line,
            });
            players.len() - 1
        });
        match item.meaning {
            Meaning::Skipped(SkipReason::OtherColumn) | Meaning::Player | Meaning::Group | Meaning::Heading => {}
            Meaning::Skipped(why) => {
                skipped.push(Skipped { line: item.line, reason: why.reason(), text: short(&item.text) })
            }
        }
        self.entries.push(Entry {
            line: item.line,
            text: short(&item.text),
            meaning: item.meaning,
            player,
            doubts: Vec::new(),
        });
    }
}

impl Grid {
    /// `roles` are the leader's corrections to the `columns` of an earlier reading.
    pub fn read(&self, roles: Option<&[Role]>, today: NaiveDate) -> Reading {
        self.account(&Corrections { roles: roles.map(<[Role]>::to_vec), ..Corrections::default() }, today).reading
    }

    pub fn account(&self, corrections: &Corrections, today: NaiveDate) -> Account {
        let context = Context { today, roles: corrections.roles.as_deref() };
        let candidates = sheets::candidates(&self.sheets, corrections.choice, context);
        let mut account = Account { choices: candidates.iter().map(Choice::of).collect(), ..Account::default() };
        let Some(mut chosen) = candidates.into_iter().nth(corrections.choice) else {
            account.reading.problem = Some(RosterError::RosterNoNames);
            return account;
        };
        skip_all_if_prose(&mut chosen);
        for &(position, fix) in &corrections.fixes {
            if let Some(item) = chosen.items.get_mut(position) {
                fix.apply(item);
            }
        }
        for (item, group) in chosen.items.iter().zip(groups_above(&chosen.items)) {
            account.add(item, group);
        }

        account.doubts.extend(chosen.guessed_heading.clone().map(|heading| Doubt::Heading { heading }));
        for (doubt, positions) in doubts::doubts(&chosen.items, self.was_decoded) {
            for position in positions {
                account.entries[position].doubts.push(account.doubts.len());
            }
            account.doubts.push(doubt);
        }
        let reading = &mut account.reading;
        let has_no_header = chosen.columns.len() > 1 && chosen.columns.iter().all(|column| column.heading.is_empty());
        reading.remarks.extend(has_no_header.then_some(Remark::NoHeader));
        reading.remarks.extend(chosen.sheet.clone().map(|sheet| Remark::OneSheet { sheet }));
        reading.remarks.extend(doubts::remarks_on_ages(&chosen.items));
        reading.problem = reading.players.is_empty().then(|| why_nobody(&chosen));
        reading.columns = chosen.columns;
        account
    }
}

impl Choice {
    fn of(candidate: &Candidate) -> Self {
        Self {
            layout: candidate.layout,
            sheet: candidate.sheet.clone(),
            count: candidate.players().count(),
            names: candidate.players().take(NAMES_IN_A_SAMPLE).map(|details| short(&details.first)).collect(),
        }
    }
}

/// A letter or a program has a few short lines that would pass for names.
fn skip_all_if_prose(candidate: &mut Candidate) {
    let is_prose = |item: &&Item| matches!(item.meaning, Meaning::Skipped(SkipReason::Remark | SkipReason::NotAPerson));
    if candidate.layout != Layout::Headed
        && candidate.items.iter().filter(is_prose).count() > 2 * candidate.players().count()
    {
        for item in candidate.items.iter_mut().filter(|item| item.meaning == Meaning::Player) {
            item.meaning = Meaning::Skipped(SkipReason::NotAPerson);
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
