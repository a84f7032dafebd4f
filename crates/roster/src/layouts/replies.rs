//! The columns of a sign-up list that say who is coming.

use std::ops::Range;

use crate::{
    age, attendance, heading,
    role::ColumnRole,
    row::{Row, filled_in_column},
    words::{self, WordKind},
};

/// What a row says against its person coming.
pub(super) enum Objection {
    Away,
    /// The row has this answer, which is neither a yes nor a no.
    Unsure(String),
}

#[derive(Clone, Copy, PartialEq)]
enum Asks {
    /// The heading asks whether somebody is coming, so a bare "no" says that they are not.
    IfComing,
    /// The heading asks whether somebody has cancelled, so a "yes" or a date says that they have.
    IfAway,
    /// The heading is a word such as "Status", and the cells say the rest.
    ForStatus,
    /// Nothing but the cells shows that the column is about attending.
    Nothing,
}

pub(super) struct ReplyColumns {
    columns: Vec<(usize, Asks)>,
    /// The heading of the one column that has some yeses, so that a blank in it is no yes.
    ticked: Option<(usize, String)>,
}

fn asks(text: &str) -> Asks {
    let is_plain = attendance::says_nothing_else(text);
    if heading::is_about_something_else(text) || attendance::mentions(text, WordKind::Condition) {
        Asks::Nothing
    } else if attendance::says_away(text) {
        if is_plain { Asks::IfAway } else { Asks::Nothing }
    } else if attendance::says_coming(text) || (is_plain && attendance::mentions(text, WordKind::Status)) {
        Asks::IfComing
    } else if attendance::mentions(text, WordKind::Status) {
        Asks::ForStatus
    } else {
        Asks::Nothing
    }
}

fn is_a_no(cell: &str) -> bool {
    cell.split([' ', ',']).next().is_some_and(|word| WordKind::No.is(word) || word == "0")
}

impl ReplyColumns {
    /// Finds them among the columns of `span` that hold no name.
    pub fn new(header: Option<&Row>, rows: &[Row], roles: &[ColumnRole], span: Range<usize>) -> Self {
        let may_reply = |&column: &usize| matches!(roles[column], ColumnRole::Ignore | ColumnRole::Position);
        let heading = |column| header.map_or("", |header| header.cell(column));
        let mut columns: Vec<(usize, Asks)> = span.filter(may_reply).map(|at| (at, asks(heading(at)))).collect();
        let is_ticked = |&&(column, asks): &&(usize, Asks)| {
            asks == Asks::IfComing && rows.iter().any(|row| WordKind::Yes.is(row.cell(column)))
        };
        let ticked: Vec<usize> = columns.iter().filter(is_ticked).map(|&(column, _)| column).collect();
        columns.retain(|&(column, asks)| {
            filled_in_column(rows, column).into_iter().any(|cell| objection(cell, asks).is_some())
        });

        // Several columns of one sort are several evenings, and nothing shows which is this one.
        for sort in [Asks::Nothing, Asks::IfComing] {
            if columns.iter().filter(|(_, asks)| *asks == sort).count() > 1 {
                columns
                    .retain(|&(column, asks)| asks != sort || attendance::mentions(heading(column), WordKind::Status));
            }
        }
        let ticked = match ticked[..] {
            [column] => Some((column, heading(column).to_owned())),
            _ => None,
        };
        Self { columns, ticked }
    }

    pub fn objection(&self, row: &Row) -> Option<Objection> {
        let objections = self.columns.iter().filter_map(|&(column, asks)| objection(row.cell(column), asks));
        let unticked = || self.ticked.as_ref().filter(|(column, _)| row.cell(*column).is_empty());
        let gravest = objections.max_by_key(|objection| matches!(objection, Objection::Away));
        gravest.or_else(|| unticked().map(|(_, heading)| Objection::Unsure(format!("{heading} –"))))
    }
}

fn objection(cell: &str, asks: Asks) -> Option<Objection> {
    let is_away = match asks {
        Asks::IfComing | Asks::ForStatus if words::is_any(&[WordKind::Unsure], cell) => {
            return Some(Objection::Unsure(cell.to_owned()));
        }
        Asks::IfComing => is_a_no(cell) || attendance::says_away(cell),
        Asks::IfAway => WordKind::Yes.is(cell) || age::is_date(cell) || attendance::says_away(cell),
        Asks::ForStatus => attendance::says_away(cell),
        Asks::Nothing => attendance::says_away(cell) && attendance::says_nothing_else(cell),
    };
    is_away.then_some(Objection::Away)
}
