//! Which printed pages no longer say what is true of the event.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tablehop_tournament::{
    Alphabet, Event, Game, Labels, PaperInUse, PlayerId, Presence, Rings, Stage, Table, TableNumber,
};
use ts_rs::TS;

use crate::job::{Part, paper_in_use};

/// What went into one PDF. Event files store it, so the serialised names are fixed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Printout {
    pub part: Part,
    /// The one table that was asked for, if only one was.
    pub only: Option<TableNumber>,
    pub tables: Vec<TableNumber>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub left_out: Vec<Part>,
}

/// Pages of one kind that are wrong. The message for a code is `outdated-CODE`, and is safe to project.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Outdated {
    Sheets { tables: Vec<TableNumber> },
    Signs { tables: Vec<TableNumber> },
    Tournament { tables: Vec<TableNumber> },
    Scores { tables: Vec<TableNumber> },
    Seating,
    Tags { names: Vec<String> },
    OwnCopies { names: Vec<String> },
    Helpers,
    Leader,
}

/// Something that a page says, and that can become untrue while the rest stays true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fact {
    Sheet(TableNumber),
    Sign(TableNumber),
    /// Where a sign sends the movers at its ring's ends.
    RingEnds(TableNumber),
    Tournament(TableNumber),
    SlipColumns(TableNumber),
    SlipNames(TableNumber),
    Seating,
    Tag(PlayerId),
    /// A player's pages in their own language, or that they have none.
    OwnCopy(PlayerId),
    Guide,
    /// The guide's minutes and questions.
    Plan,
    /// Whether the guide has the words for tables that move themselves.
    WhoFindsMovers,
    /// What the helpers' pages say of the games and the tables, and their minutes and questions.
    Helpers,
    HelpersPlan,
    /// The first table of each ring, in the guide and on the helpers' pages.
    GuideRings,
    HelpersRings,
    Key(TableNumber),
    RevealCard(TableNumber),
}

/// The parts that the evening's words may mention.
const MENTIONED: [Part; 7] =
    [Part::Sheets, Part::Signs, Part::Scores, Part::Tournament, Part::Key, Part::Reveal, Part::TakeHome];

/// What the newest copy of each page says.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PrintedPages {
    facts: BTreeMap<Fact, Value>,
    seats: Option<Arc<Game>>,
    /// The parts of the kit that have been printed, for any table.
    parts: BTreeSet<Part>,
}

impl PrintedPages {
    /// Notes what a printout says. `event` is the one that it was made from.
    pub fn add(&mut self, event: &Event, printout: &Printout) {
        self.parts
            .extend(MENTIONED.into_iter().filter(|&part| printout.part.includes_without(&printout.left_out, part)));
        let truth = Truth::of(event);
        for fact in facts_in(event, printout) {
            let Some(content) = truth.content(fact) else {
                self.facts.remove(&fact);
                continue;
            };
            if matches!(fact, Fact::SlipNames(_) | Fact::Seating | Fact::Tag(_)) && printout.only.is_none() {
                self.seats = Some(event.games[0].clone());
            }
            self.facts.insert(fact, content);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.facts.is_empty()
    }

    /// The kinds of paper that have been printed, once the rule sheets have.
    pub fn paper_in_use(&self) -> Option<PaperInUse> {
        self.parts.contains(&Part::Sheets).then(|| paper_in_use(|part| self.parts.contains(&part)))
    }

    /// The seats that the tags, the seating list or the slips were last printed with.
    pub fn seats(&self) -> Option<&Game> {
        self.seats.as_deref()
    }

    /// The pages that are wrong for the event as it is now.
    pub fn outdated(&self, event: &Event) -> Vec<Outdated> {
        grouped(event, &self.wrong_facts(event))
    }

    /// The pages that are right for `before` and wrong for `after`. The guide's plan and its words about the
    /// moves are left out, since both often change on the day.
    pub fn outdated_by(&self, before: &Event, after: &Event) -> Vec<Outdated> {
        let wrong_already = self.wrong_facts(before);
        let mut wrong = self.wrong_facts(after);
        wrong.retain(|fact| {
            !matches!(fact, Fact::Plan | Fact::HelpersPlan | Fact::WhoFindsMovers) && !wrong_already.contains(fact)
        });
        grouped(after, &wrong)
    }

    fn wrong_facts(&self, event: &Event) -> Vec<Fact> {
        if self.is_empty() || event.stage == Stage::Talk {
            return Vec::new();
        }
        let truth = Truth::of(event);
        let planned = event.tables_planned();
        let mut wrong = Vec::new();
        for (&fact, printed) in &self.facts {
            let is_in_use = fact.table().is_none_or(|table| planned.contains(&table));
            if is_in_use && truth.content(fact).is_some_and(|now| !fact.still_holds(printed, &now)) {
                wrong.push(fact);
            }
        }
        wrong
    }
}

impl Fact {
    /// Whether what was printed still serves. It does no harm that it has rings which are not used.
    fn still_holds(self, printed: &Value, now: &Value) -> bool {
        match (self, printed, now) {
            (Self::GuideRings | Self::HelpersRings, Value::Array(printed), Value::Array(now)) => {
                printed.starts_with(now)
            }
            // A first table's sign says what to do if its ring has become the last.
            (Self::RingEnds(_), Value::Array(printed), Value::Array(now)) if now[2].is_null() => {
                printed[..2] == now[..2]
            }
            _ => printed == now,
        }
    }

    fn table(self) -> Option<TableNumber> {
        match self {
            Self::Sheet(table)
            | Self::Sign(table)
            | Self::RingEnds(table)
            | Self::Tournament(table)
            | Self::SlipColumns(table)
            | Self::SlipNames(table)
            | Self::Key(table)
            | Self::RevealCard(table) => Some(table),
            Self::Seating | Self::Tag(_) | Self::OwnCopy(_) | Self::Guide | Self::Plan | Self::WhoFindsMovers => None,
            Self::Helpers | Self::HelpersPlan | Self::GuideRings | Self::HelpersRings => None,
        }
    }
}

fn facts_in(event: &Event, printout: &Printout) -> Vec<Fact> {
    let has = |part| printout.part.includes_without(&printout.left_out, part);
    let has_for_room = |part| printout.part == part || (has(part) && printout.only.is_none());
    let mut facts = Vec::new();
    for &table in &printout.tables {
        let of_table = [
            (Part::Sheets, Fact::Sheet(table)),
            (Part::Signs, Fact::Sign(table)),
            (Part::Signs, Fact::RingEnds(table)),
            (Part::Tournament, Fact::Tournament(table)),
            (Part::Scores, Fact::SlipColumns(table)),
            (Part::Scores, Fact::SlipNames(table)),
            (Part::Key, Fact::Key(table)),
            (Part::Reveal, Fact::RevealCard(table)),
        ];
        facts.extend(of_table.into_iter().filter(|(part, _)| has(*part)).map(|(_, fact)| fact));
    }
    if has_for_room(Part::Seating) && event.game().open_tables().next().is_some() {
        facts.push(Fact::Seating);
    }
    if has_for_room(Part::Tags) {
        let is_wanted = |id: &PlayerId| printout.only.is_none() || table_of(event, *id) == printout.only;
        facts.extend(event.people_here().map(|player| player.id).filter(is_wanted).map(Fact::Tag));
    }
    if has(Part::Sheets) {
        let is_covered = |id: &PlayerId| event.table_for(*id).is_some_and(|table| printout.tables.contains(&table));
        facts.extend(event.players.keys().copied().filter(is_covered).map(Fact::OwnCopy));
    }
    if has(Part::Guide) {
        facts.extend([Fact::Guide, Fact::GuideRings, Fact::Plan, Fact::WhoFindsMovers]);
    }
    if printout.part == Part::Helpers || (has_for_room(Part::Helpers) && event.as_planned().rings().are_several()) {
        facts.extend([Fact::Helpers, Fact::HelpersRings, Fact::HelpersPlan]);
    }
    facts
}

fn table_of(event: &Event, id: PlayerId) -> Option<TableNumber> {
    event.game().table_of(id).map(|table| table.number)
}

/// What each page would say if it were printed now.
struct Truth<'a> {
    event: &'a Event,
    /// The players' names and their order. They are `None` once the games have begun, when the first seats no longer
    /// matter.
    names: Option<(Labels, Alphabet)>,
    rings: Rings,
    last_table: Option<TableNumber>,
}

impl<'a> Truth<'a> {
    fn of(event: &'a Event) -> Self {
        let names = (event.stage < Stage::Play).then(|| (Labels::of(event), Alphabet::of(event)));
        Self { event, names, rings: event.as_planned().rings(), last_table: event.tables_planned().pop() }
    }

    /// What a page would now say of a fact. It is `None` if that would be blank, or is no longer needed.
    fn content(&self, fact: Fact) -> Option<Value> {
        let event = self.event;
        let settings = &event.settings;
        let has_places = event.card_game().has_places();
        // The look decides the tables' emblems.
        let look = settings.audience.look();
        let ring_of = |table| self.rings.are_several().then(|| self.rings.ring_of(table));
        let who_moves = (settings.ends, settings.movers, settings.ties, self.rings.are_several());
        let told_to_tables = (who_moves, event.tables_allow_for_stayers());
        Some(match fact {
            Fact::Sheet(table) => json!(event.sheet_of(table)),
            Fact::Sign(table) => json!([settings.language_of(table), has_places, told_to_tables, look, ring_of(table)]),
            // Either kind of sign leads from the very last table to its ring's first.
            Fact::RingEnds(table) if Some(table) == self.last_table => return None,
            Fact::RingEnds(table) => {
                let first = self.rings.first_beside(table);
                let below_first = self.rings.last_beside(table).filter(|_| table == first);
                json!([Some(first), Some(table).filter(|_| self.rings.ends_at(table)), below_first])
            }
            Fact::Tournament(table) => json!([settings.language_of(table), event.rounds(), told_to_tables]),
            Fact::SlipColumns(table) => json!([settings.language_of(table), event.rounds(), look]),
            Fact::SlipNames(table) => json!(self.names_at(event.game().table(table)?)?),
            Fact::Seating => {
                let row = |table: &Table| {
                    Some(json!([table.number, ring_of(table.number), self.names_at(table)?, table.dealer]))
                };
                event.game().open_tables().map(row).collect::<Option<Value>>()?
            }
            Fact::Tag(id) => {
                let (labels, _) = self.names.as_ref()?;
                let table = table_of(event, id);
                let is_observer = event.players.get(&id)?.presence == Presence::Observing;
                if table.is_none() && !is_observer {
                    return None;
                }
                json!([labels.get(id), table, look, table.map(ring_of)])
            }
            Fact::OwnCopy(_) if self.names.is_none() => return None,
            Fact::OwnCopy(id) => {
                let table = event.table_for(id)?;
                json!(event.own_copy_of(id).map(|language| (language, event.rules_of(table), event.rounds())))
            }
            Fact::Guide => json!([event.card_game(), event.rounds(), who_moves]),
            Fact::GuideRings | Fact::HelpersRings => json!(self.rings),
            Fact::Plan => json!([event.plan(), settings.audience, event.programme.questions, event.stayers]),
            Fact::Helpers => json!([self.content(Fact::Guide), event.order_of_rules()]),
            Fact::HelpersPlan => json!([self.content(Fact::Plan), event.self_moving]),
            Fact::WhoFindsMovers if event.stage > Stage::SetUp => return None,
            Fact::WhoFindsMovers => json!(event.self_moving),
            Fact::Key(table) | Fact::RevealCard(table) => json!(event.rules_of(table)),
        })
    }

    fn names_at(&self, table: &Table) -> Option<Vec<&str>> {
        let (labels, alphabet) = self.names.as_ref().filter(|_| !table.seats.is_empty())?;
        Some(alphabet.listed_players(self.event, table).into_iter().map(|id| labels.get(id)).collect())
    }
}

/// Gathers wrong facts by the kind of page that has to be printed again.
fn grouped(event: &Event, facts: &[Fact]) -> Vec<Outdated> {
    let is_on_slips = |fact| matches!(fact, Fact::SlipColumns(_) | Fact::SlipNames(_));
    let is_for_leader = |fact: &Fact| {
        matches!(
            fact,
            Fact::Guide | Fact::GuideRings | Fact::Plan | Fact::WhoFindsMovers | Fact::Key(_) | Fact::RevealCard(_)
        )
    };
    let kinds = [
        tables_with(facts, |fact| matches!(fact, Fact::Sheet(_))).map(|tables| Outdated::Sheets { tables }),
        tables_with(facts, |fact| matches!(fact, Fact::Sign(_) | Fact::RingEnds(_)))
            .map(|tables| Outdated::Signs { tables }),
        tables_with(facts, |fact| matches!(fact, Fact::Tournament(_))).map(|tables| Outdated::Tournament { tables }),
        tables_with(facts, is_on_slips).map(|tables| Outdated::Scores { tables }),
        facts.contains(&Fact::Seating).then_some(Outdated::Seating),
        players_with(event, facts, Fact::Tag).map(|names| Outdated::Tags { names }),
        players_with(event, facts, Fact::OwnCopy).map(|names| Outdated::OwnCopies { names }),
        facts
            .iter()
            .any(|fact| matches!(fact, Fact::Helpers | Fact::HelpersRings | Fact::HelpersPlan))
            .then_some(Outdated::Helpers),
        facts.iter().any(is_for_leader).then_some(Outdated::Leader),
    ];
    kinds.into_iter().flatten().collect()
}

/// The tables that have a fact of one kind, if any has.
fn tables_with(facts: &[Fact], is_of_kind: fn(Fact) -> bool) -> Option<Vec<TableNumber>> {
    let tables: BTreeSet<_> = facts.iter().filter(|&&fact| is_of_kind(fact)).filter_map(|fact| fact.table()).collect();
    if tables.is_empty() { None } else { Some(tables.into_iter().collect()) }
}

/// The names of the players who have a fact of one kind, if any has.
fn players_with(event: &Event, facts: &[Fact], fact_of: fn(PlayerId) -> Fact) -> Option<Vec<String>> {
    let players: Vec<_> = event.players.values().filter(|player| facts.contains(&fact_of(player.id))).collect();
    if players.is_empty() {
        return None;
    }
    let labels = Labels::of(event);
    Some(Alphabet::of(event).sorted(players).iter().map(|player| labels.get(player.id).to_owned()).collect())
}
