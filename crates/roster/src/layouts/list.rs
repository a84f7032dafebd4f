//! A list as people type it: a name a line, or several, with headings and chatter between them.

use super::{
    candidate::{Candidate, Layout},
    cost,
    heads::{Heads, heads},
    message, prose, run_on,
};
use crate::{
    attendance,
    draft::{DraftEntry, Meaning, Person, Said, SkipReason},
    given_names,
    line_kind::{self, Among, LineKind},
    name,
    reading::{Column, shortened},
    role::ColumnRole,
    row::Row,
    sheet::Lines,
    words::WordKind,
    written::{Habits, WrittenName},
};

#[derive(Clone, Default)]
struct ListReader {
    habits: Habits,
    splits_pairs: bool,
    /// Whether some line has three names or more, so that one with two is unlikely to be "Last, First".
    has_long_runs: bool,
    among: Among,
    drafts: Vec<DraftEntry>,
    cost: u32,
}

pub(super) fn candidates(lines: &Lines) -> Vec<Candidate> {
    let rows = &run_on::unwrapped(&lines.rows);
    let texts: Vec<&str> = rows.iter().map(|row| row.cell(0)).collect();
    let habits = Habits::of(&texts);
    let heads = heads(rows, &habits);
    let count = |text: &&str, splits_pairs| run_on::names(text, splits_pairs).len();
    let has_long_runs = texts.iter().any(|text| count(text, false) > 2 && !line_kind::is_sentence(text));
    let has_pairs = texts.iter().any(|text| count(text, true) != count(text, false));

    let cost = cost::LONG * 2 * lines.tabbed_rows as u32;
    let reader = ListReader { habits, has_long_runs, cost, ..ListReader::default() };
    let read = |layout, splits_pairs| ListReader { splits_pairs, ..reader.clone() }.read(rows, &heads, layout);
    let plainest = if has_long_runs && !has_pairs { Layout::NamesRunOn } else { Layout::NameALine };
    let mut candidates = vec![read(plainest, false)];
    if has_pairs {
        candidates.push(read(Layout::NamesRunOn, true));
    }
    if !heads.lines.is_empty() {
        candidates.push(read(Layout::BlocksWithHeads, has_long_runs));
    }
    candidates
}

impl ListReader {
    fn read(mut self, rows: &[Row], heads: &Heads, layout: Layout) -> Candidate {
        for row in rows {
            if self.ends_the_absent(row.line) {
                self.among = Among::Players;
            }
            let is_head = heads.lines.contains(&row.line);
            if is_head && layout == Layout::BlocksWithHeads {
                self.read_head(row, heads);
                continue;
            }
            if is_head && heads.stand_out {
                self.cost += cost::LEFT_OUT;
            }
            self.read_line(row.line, row.cell(0));
        }
        message::settle(&mut self.drafts);
        let sample = self.drafts.iter().find(|draft| draft.meaning == Meaning::Player).map_or("", |draft| &draft.text);
        let columns = vec![Column { heading: String::new(), sample: shortened(sample), role: ColumnRole::Name }];
        Candidate::new(layout, self.drafts, columns, self.cost)
    }

    /// Whether a wider gap than those among the names of the absent comes before this line, and so ends them.
    fn ends_the_absent(&self, line: usize) -> bool {
        let [.., before, last] = &self.drafts[..] else { return false };
        let usual_gap = (last.line - before.line).max(1);
        self.among == Among::TheAbsent && last.person.is_some() && line - last.line > usual_gap
    }

    fn push_other(&mut self, line: usize, text: &str, kind: LineKind) {
        self.drafts.push(DraftEntry::other(line, text, kind, &mut self.among));
    }

    /// Reads the first line of a block as its group. A head that is the only one is the list's title.
    fn read_head(&mut self, row: &Row, heads: &Heads) {
        let text = row.cell(0);
        let is_title =
            heads.lines.len() == 1 && self.drafts.iter().all(|draft| matches!(draft.meaning, Meaning::Skipped(_)));
        let meaning = if is_title { Meaning::Skipped(SkipReason::Title) } else { Meaning::Group };
        self.drafts.push(DraftEntry { may_be_a_child: true, ..DraftEntry::new(row.line, text, meaning) });
        self.among = Among::Players;
        self.cost += if heads.stand_out { cost::SLIGHT } else { cost::GUESS };
    }

    fn read_line(&mut self, line: usize, whole: &str) {
        let message = run_on::without_sender(whole);
        let sentences = prose::sentences(message);
        if sentences.len() < 2 || line_kind::is_comment(message) || !self.is_prose(self.habits.without_marker(message))
        {
            return self.read_sentence(line, message);
        }
        for sentence in sentences {
            let bare = sentence.trim_end_matches(['.', '!', '?', ' ']);
            let has_lower_case = bare.split(' ').any(name::is_lower_case_word);
            let has_names = given_names::is_in(bare) || bare.contains(',') || (bare.contains(' ') && !has_lower_case);
            if has_names || bare.contains(':') {
                self.read_sentence(line, bare);
            } else if bare.contains(char::is_alphabetic) && !self.read_mentions(line, bare) {
                self.drafts.push(DraftEntry::sentence(line, bare));
            }
        }
    }

    /// Whether a text says more than names and their notes can.
    fn is_prose(&self, text: &str) -> bool {
        let is_wordy = |piece: &String| {
            let name = WrittenName::of(piece, &self.habits).name;
            let has_capitals = name.contains(char::is_uppercase);
            let lower_case_words = name.split(' ').filter(|word| name::is_lower_case_word(word)).count();
            line_kind::is_sentence(&name)
                || (has_capitals && lower_case_words > 1)
                || (attendance::says_coming(&name) && lower_case_words > 0)
        };
        run_on::names(text, true).iter().any(is_wordy)
    }

    /// Reads a sentence as a remark, and then the people whom it names. It says whether there were any.
    fn read_mentions(&mut self, line: usize, text: &str) -> bool {
        let mentions = if self.is_prose(text) { prose::mentions(text) } else { Vec::new() };
        if mentions.is_empty() {
            return false;
        }
        self.drafts.push(DraftEntry::sentence(line, text));
        for prose::Mention { name, said, group } in mentions {
            let person = Person::of(WrittenName { name, group, ..WrittenName::default() }, &self.habits);
            let among = if matches!(said, Said::Away | Said::PerhapsAway) { Among::TheAbsent } else { self.among };
            self.drafts.push(DraftEntry { said: Some(said), ..DraftEntry::of_person(line, person, among) });
        }
        true
    }

    fn read_sentence(&mut self, line: usize, message: &str) {
        let text = self.habits.without_marker(message);
        match LineKind::of(message) {
            kind @ LineKind::Group(_) if message.len() == text.len() || message.starts_with(['*', '#']) => {
                return self.push_other(line, message, kind);
            }
            LineKind::Heading => return self.read_heading(line, message),
            _ if line_kind::is_comment(message) => return self.push_other(line, message, LineKind::Remark),
            LineKind::Remark if line_kind::is_closing(message) => {
                return self.push_other(line, message, LineKind::Remark);
            }
            _ => {}
        }
        let Some((label, rest)) = run_on::label(text) else { return self.read_names(line, text, self.splits_pairs) };
        let label_with_colon = format!("{label}:");
        let is_note =
            run_on::names(rest, true).len() == 1 && (!name::is_name_like(rest) || line_kind::names_a_group(rest));
        if WordKind::Recipients.is(label) {
            self.drafts.push(DraftEntry::new(line, label, Meaning::Heading));
        } else if WordKind::Label.is(label) || line_kind::is_not_a_person(label) {
            return self.push_other(line, text, LineKind::NotAPerson);
        } else if is_note && LineKind::of(label) == LineKind::Name {
            return self.read_name(line, text);
        } else {
            let among_before = self.among;
            self.push_other(line, label, LineKind::of(&label_with_colon));
            if line_kind::names_a_group(label) && name::main_words(rest) > 3 && run_on::names(rest, true).len() == 1 {
                // Nothing but spaces stands between a group's first names.
                rest.split(' ').for_each(|first| self.read_name(line, first));
            } else {
                self.read_labelled(line, rest);
            }
            // A label is only for the names on its own line.
            if self.among != Among::Players {
                self.among = among_before;
            }
            return;
        }
        self.read_labelled(line, rest);
    }

    /// Reads a line such as "Name". Straight after a player it is more likely a child's, unless it has headed the list.
    fn read_heading(&mut self, line: usize, text: &str) {
        let follows_a_player = self.drafts.last().is_some_and(|last| last.player().is_some() && last.line + 1 == line);
        let heads_the_list = self.drafts.first().is_some_and(|first| first.text == text);
        if follows_a_player && !heads_the_list && name::is_name_like(text) {
            let person = Person::of(WrittenName::of(text, &self.habits), &self.habits);
            self.drafts.push(DraftEntry::of_person(line, Person { stands_apart: true, ..person }, self.among));
        } else {
            self.push_other(line, text, LineKind::Heading);
        }
    }

    /// Reads the names after a label, where a comma plainly stands between two people.
    fn read_labelled(&mut self, line: usize, text: &str) {
        if self.read_mentions(line, text) {
            return;
        }
        for name in run_on::names(text, true) {
            self.read_name(line, &name);
        }
    }

    fn read_names(&mut self, line: usize, text: &str, splits_pairs: bool) {
        if self.read_mentions(line, text) {
            return;
        }
        let names = run_on::names(text, splits_pairs);
        let is_name = |name: &&String| LineKind::of(&WrittenName::of(name, &self.habits).name) == LineKind::Name;
        let is_mostly_names = names.iter().filter(is_name).count() * 2 > names.len();
        if names.len() < 2 || (!is_mostly_names && line_kind::is_sentence(text)) {
            self.cost += self.cost_as_one(text);
            return self.read_name(line, text);
        }
        let before = self.drafts.len();
        for name in &names {
            self.read_name(line, name);
        }
        let bare =
            self.drafts[before..].iter().filter_map(DraftEntry::player).filter(|person| person.last.is_empty()).count();
        self.cost += cost::BARE * (bare + unspaced_separators(text)) as u32;
        if names.len() == 2 {
            self.cost += cost::SLIGHT;
        }
    }

    fn cost_as_one(&self, text: &str) -> u32 {
        let name = WrittenName::of(text, &self.habits).name;
        let mut cost = cost::BARE * unspaced_separators(text) as u32;
        if text.matches(',').count() > name.matches(',').count() {
            cost += cost::SLIGHT;
        }
        if let Some((last, first)) = name.split_once(',').filter(|(_, first)| !WordKind::Suffix.is(first)) {
            let extra_words = |part| name::main_words(part).saturating_sub(1) as u32;
            cost += extra_words(last) + 2 * extra_words(first);
            if self.has_long_runs {
                cost += cost::LEFT_OUT;
            }
        }
        cost
    }

    fn read_name(&mut self, line: usize, text: &str) {
        let written = WrittenName::of(text, &self.habits);
        let has_additions = written.note.is_some()
            || written.age.is_some()
            || written.group.is_some()
            || written.among(Among::Players) != Among::Players;
        match LineKind::of(if has_additions { &written.name } else { text }) {
            // An address after it, a year or the number of a phone makes the whole no name.
            LineKind::NotAPerson | LineKind::Title
                if written.name != text && LineKind::of(&written.name) == LineKind::Name => {}
            LineKind::Name if self.habits.is_remark(&written.name) => {
                return self.drafts.push(DraftEntry::remark(line, text));
            }
            LineKind::Name => {}
            LineKind::Group(_) if has_additions && !line_kind::names_a_group(&written.name) => {}
            kind => return self.push_other(line, text, kind),
        }
        let among = written.among(self.among);
        self.drafts.push(DraftEntry::of_person(line, Person::of(written, &self.habits), among));
    }
}

/// Counts the separators with no space after them. People type a space after a comma, and programs do not.
fn unspaced_separators(text: &str) -> usize {
    let is_unspaced = |(at, _): &(usize, &str)| text[at + 1..].starts_with(|next: char| next != ' ');
    text.match_indices([',', ';', '|']).filter(is_unspaced).count()
}
