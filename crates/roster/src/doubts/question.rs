//! A doubt, the people whom it concerns, and its remedy.

use serde::Serialize;
use ts_rs::TS;

use crate::{
    corrections::{Edit, Fix},
    draft::{DraftEntry, Person},
    reading::shortened,
    role::ColumnRole,
};

const MOST_NAMED: usize = 12;

/// Something that may have been read wrongly, and whom it concerns. The message for a code is `doubt-CODE`.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Doubt {
    /// The names come from a column whose heading is only partly known.
    Heading {
        heading: String,
        names: Vec<String>,
    },
    /// Most players have the same first or last name.
    SameName {
        names: Vec<String>,
    },
    /// A column that is not used has other people's names, which are these.
    OtherNames {
        heading: String,
        names: Vec<String>,
    },
    /// These players have no last name, and a column that is not used may have it.
    NoLastName {
        heading: String,
        names: Vec<String>,
    },
    Garbled {
        names: Vec<String>,
    },
    /// These were written with the last name first, and have been turned round.
    Swapped {
        names: Vec<String>,
    },
    /// These look to be the wrong way round, and have been left so.
    Reversed {
        names: Vec<String>,
    },
    /// These entries look like names, and were not taken for players.
    LeftOut {
        names: Vec<String>,
    },
    NotComing {
        names: Vec<String>,
    },
    Hidden {
        names: Vec<String>,
    },
    Twice {
        names: Vec<String>,
    },
    /// These are unlike the rest, as a title or a signature is.
    Apart {
        names: Vec<String>,
    },
    AgeApart {
        names: Vec<String>,
        usual: u8,
    },
    /// These players are each named with the note that was left off their name.
    Note {
        names: Vec<String>,
    },
    Digits {
        names: Vec<String>,
    },
    WordTwice {
        names: Vec<String>,
    },
    Split {
        names: Vec<String>,
    },
}

/// A doubt as it is put to the leader.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "RosterQuestion")]
pub struct Question {
    pub doubt: Doubt,
    pub remedy: Option<Remedy>,
}

/// The corrections that settle a doubt, if it is well founded.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Remedy {
    pub kind: RemedyKind,
    pub roles: Option<Vec<ColumnRole>>,
    pub edits: Vec<Edit>,
}

/// What a remedy does. The message for a code is `remedy-CODE`.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum RemedyKind {
    Add,
    LeaveOut,
    TakeOnce,
    Swap,
    DropDigits,
    DropRepeat,
    TwoFirstNames,
    UseColumn { heading: String },
}

/// A question, and the positions of the entries that it is about.
pub(crate) struct Raised {
    pub question: Question,
    pub positions: Vec<usize>,
}

/// An entry that a doubt is about.
pub(super) struct Concerned<'a> {
    pub position: usize,
    pub draft: &'a DraftEntry,
    /// What the doubt calls the entry.
    pub name: String,
}

/// The entries to which `name_of` gives a name. Those that the leader has changed are in no doubt.
pub(super) fn entries(drafts: &[DraftEntry], name_of: impl Fn(&DraftEntry) -> Option<String>) -> Vec<Concerned<'_>> {
    let unchecked = drafts.iter().enumerate().filter(|(_, draft)| !draft.is_checked);
    unchecked.filter_map(|(position, draft)| Some(Concerned { position, draft, name: name_of(draft)? })).collect()
}

pub(super) fn players(drafts: &[DraftEntry], is_wanted: impl Fn(&Person) -> bool) -> Vec<Concerned<'_>> {
    entries(drafts, |draft| draft.player().filter(|person| is_wanted(person)).map(Person::full_name))
}

/// Raises a doubt, unless it concerns nobody.
pub(super) fn raise(
    concerned: &[Concerned],
    doubt: impl FnOnce(Vec<String>) -> Doubt,
    remedy: Option<Remedy>,
) -> Option<Raised> {
    let mut names: Vec<String> = concerned.iter().take(MOST_NAMED + 1).map(|entry| shortened(&entry.name)).collect();
    if let Some(last) = names.get_mut(MOST_NAMED) {
        *last = "…".into();
    }
    let positions = concerned.iter().map(|entry| entry.position).collect();
    (!names.is_empty()).then(|| Raised { question: Question { doubt: doubt(names), remedy }, positions })
}

impl Remedy {
    /// A remedy that makes the same fix to each entry.
    pub(super) fn fixing(kind: RemedyKind, concerned: &[Concerned], fix: &Fix) -> Self {
        let edits = concerned.iter().map(|entry| Edit::Fix { key: entry.draft.key.clone(), fix: fix.clone() });
        Self { kind, roles: None, edits: edits.collect() }
    }

    pub(super) fn leaving_out(concerned: &[Concerned]) -> Self {
        Self::fixing(RemedyKind::LeaveOut, concerned, &Fix::Nothing)
    }

    /// A remedy that gives each player the first and last name that `renamed` makes of theirs.
    pub(super) fn renaming(
        kind: RemedyKind,
        concerned: &[Concerned],
        renamed: impl Fn(&Person) -> (String, String),
    ) -> Self {
        let mut edits = Vec::new();
        for Concerned { draft, .. } in concerned {
            if let Some((first, last)) = draft.player().map(&renamed) {
                edits.extend([Fix::First(first), Fix::Last(last)].map(|fix| Edit::Fix { key: draft.key.clone(), fix }));
            }
        }
        Self { kind, roles: None, edits }
    }
}
