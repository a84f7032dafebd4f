//! The columns of a sign-up list that say who is coming.

use std::ops::Range;

use crate::{
    age,
    attendance::{self, mentions},
    role::ColumnRole,
    row::Row,
    words::WordKind,
};

/// What a row says against its person coming.
pub(super) enum Objection {
    Away,
    /// The row has this answer, which is neither a yes nor a no.
    Unsure(String),
}

/// What a column's heading asks.
#[derive(Clone, Copy, PartialEq)]
enum Asks {
    /// Whether somebody is coming, so a bare "no" says that they are not.
    IfComing,
    /// Whether somebody has cancelled, so a "yes" or a date says that they have.
    IfAway,
    /// For a status of some sort, and the cells say the rest.
    ForStatus,
    /// Something that is not known, so only a cell that is plainly about attending counts.
    Unknown,
}

struct ReplyColumn {
    position: usize,
    asks: Asks,
    heading: String,
    /// Whether some answers are a plain yes, so that any other is in doubt.
    has_yeses: bool,
}

pub(super) struct ReplyColumns(Vec<ReplyColumn>);

/// What a heading asks, or None if it is about another person or about something such as consent to photographs.
fn asks(heading: &str) -> Option<Asks> {
    use WordKind::*;
    if [Permission, Condition, Adult, OtherPerson].into_iter().any(|kind| mentions(heading, kind)) {
        return None;
    }
    let is_plain = attendance::says_nothing_else(heading);
    let is_about_attending = mentions(heading, Coming) || mentions(heading, Status);
    Some(if attendance::says_away(heading) {
        if is_plain { Asks::IfAway } else { Asks::Unknown }
    } else if (is_plain && is_about_attending) || mentions(heading, Attending) {
        Asks::IfComing
    } else if mentions(heading, Status) {
        Asks::ForStatus
    } else {
        Asks::Unknown
    })
}

fn is_a_yes(cell: &str) -> bool {
    let begins_with_one = cell.split([' ', ',', '!']).next().is_some_and(|word| WordKind::Yes.is(word));
    begins_with_one || cell.contains(attendance::TICKS) || attendance::says_coming(cell)
}

fn is_a_no(cell: &str) -> bool {
    let has_one = WordKind::No.is(cell) || mentions(cell, WordKind::Negation);
    !is_a_yes(cell) && (has_one || cell == "0" || cell.contains(attendance::CROSSES))
}

impl ReplyColumn {
    fn objection(&self, row: &Row) -> Option<Objection> {
        let cell = row.cell(self.position);
        let unsure =
            || Some(Objection::Unsure(format!("{}: {}", self.heading, if cell.is_empty() { "–" } else { cell })));
        let is_away = match self.asks {
            Asks::IfComing | Asks::ForStatus if WordKind::Unsure.is(cell) => return unsure(),
            Asks::IfComing => is_a_no(cell) || attendance::says_away(cell),
            Asks::IfAway => WordKind::Yes.is(cell) || age::is_date(cell) || attendance::says_away(cell),
            Asks::ForStatus => attendance::says_away(cell),
            Asks::Unknown => attendance::plainly_says_away(cell),
        };
        if is_away {
            Some(Objection::Away)
        } else if self.has_yeses && !is_a_yes(cell) {
            unsure()
        } else {
            None
        }
    }
}

impl ReplyColumns {
    /// Finds them among the columns of `span` that hold no name.
    pub fn new(header: Option<&Row>, rows: &[Row], roles: &[ColumnRole], span: Range<usize>) -> Self {
        let column = |position: usize| {
            let heading = header.map_or("", |header| header.cell(position));
            let asks = asks(heading)?;
            let is_yes_or_no = asks == Asks::IfComing && !mentions(heading, WordKind::Status);
            let has_yeses = is_yes_or_no && rows.iter().any(|row| is_a_yes(row.cell(position)));
            Some(ReplyColumn { position, asks, heading: heading.to_owned(), has_yeses })
        };
        let unused = span.filter(|&position| matches!(roles[position], ColumnRole::Ignore | ColumnRole::Position));
        let objects = |column: &ReplyColumn| rows.iter().any(|row| column.objection(row).is_some());
        let (unknown, mut headed): (Vec<_>, Vec<_>) =
            unused.filter_map(column).filter(objects).partition(|column| column.asks == Asks::Unknown);

        // Several columns with "Absent" in them are a register of several evenings, and none of those is this one.
        if unknown.len() == 1 {
            headed.extend(unknown);
        }
        Self(headed)
    }

    /// The gravest objection in a row. Where several columns ask who is coming and they disagree, it is only a doubt.
    pub fn objection(&self, row: &Row) -> Option<Objection> {
        let has_a_yes = self.0.iter().any(|column| column.has_yeses && is_a_yes(row.cell(column.position)));
        let objections = self.0.iter().filter_map(|column| match column.objection(row)? {
            Objection::Away if has_a_yes && column.has_yeses => {
                Some(Objection::Unsure(format!("{}: {}", column.heading, row.cell(column.position))))
            }
            objection => Some(objection),
        });
        objections.max_by_key(|objection| matches!(objection, Objection::Away))
    }
}
