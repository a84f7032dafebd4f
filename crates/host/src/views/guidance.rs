//! What the app needs beside a `LeaderView` to lead through the meeting, so that its screens work out no rule.

use serde::Serialize;
use tablehop_print::SheetKind;
use tablehop_tournament::{
    AgendaItem, Command, Event, Notice, Plan, PlayerId, Presence, RankingMethod, Refusal, Setting, Stage, Step, Table,
    TableNumber, Timing, Transfer, agenda,
    journeys::{self, Prompt, Reach},
    notices, rebalance,
    rotation::{self, Verdict},
};
use ts_rs::TS;

use super::{Visibility, dispute::Dispute};
use crate::{edit::Edit, host::Host, paper_warning::PaperWarning, record::EditKind, result_form::ResultForms};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Guidance {
    pub practice: bool,
    pub people_here: usize,
    pub seating_problem: Option<Refusal>,
    pub tables_planned: Vec<TableNumber>,
    pub has_cut_outs: bool,
    pub sheet_kinds: Vec<SheetKind>,
    /// Of the players who have one of their own.
    pub languages: Vec<(PlayerId, String)>,
    pub tables_printed: Vec<TableNumber>,
    /// Some table has no sheet, and with only this many decks, none would lack one.
    pub decks_to_match_paper: Option<u32>,
    pub outdated_paper: Option<PaperWarning>,
    pub plan: Plan,
    pub timing: Timing,
    pub has_logo: bool,
    pub minutes_for_games: u32,
    /// A game that was cut short has some rounds to go by.
    pub can_be_cut_short: bool,
    /// The stages that the room has been in, and can be taken back to.
    pub stages_behind: Vec<Stage>,
    pub progress: Vec<Progress>,
    /// Of the current game, unless the leader has gone back to correct an earlier one.
    pub results: ResultForms,
    pub missing: Vec<TableNumber>,
    /// Its clock has started or it has a result, so moves wait for the rotation.
    pub game_has_begun: bool,
    /// Who would change table if the game ended now, in the order of the alphabet.
    pub moves_ahead: Vec<Transfer>,
    pub rebalance: Vec<Transfer>,
    /// Those who have come since the last rotation.
    pub arrivals: Vec<Arrival>,
    pub steps: Vec<Step>,
    /// One for each of `steps`.
    pub agenda: Vec<AgendaItem>,
    pub undo: Option<EditKind>,
    pub redo: Option<EditKind>,
    /// None while the leader's screen is projected.
    pub secrets: Option<Secrets>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Progress {
    pub table: TableNumber,
    pub ready: bool,
    /// With players' own copies.
    pub sheets: u32,
    pub sheets_back: u32,
    pub way: RankingMethodKind,
    /// Why the movers would pass the table by, if they would.
    pub passed_by: Option<PassedBy>,
}

/// A [`RankingMethod`] without a pick's players, which would tell who goes down.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum RankingMethodKind {
    Counts,
    Partial,
    Skip,
    Pick,
}

/// The message for each is `verdict-NAME`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum PassedBy {
    Skipped,
    Unranked,
    Dispersing,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Arrival {
    pub id: PlayerId,
    pub table: TableNumber,
    /// They sit down at the next rotation.
    pub waits: bool,
    /// They count as having played all of a game that has begun, which only the leader can know to be untrue.
    pub is_ranked: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Secrets {
    pub shuffled: bool,
    /// What a rotation made now would do at each table, and why. One for each of [`Guidance::progress`].
    pub verdicts: Vec<Verdict>,
    /// Those at the tables who have missed part of this game.
    pub unranked: Vec<PlayerId>,
    /// Each arrival who has yet to learn the game, with the table whose sheet they are to read.
    pub sheets_to_read: Vec<(PlayerId, TableNumber)>,
    /// Those who have gone home since the last rotation, and are to be told the secret first.
    pub departures: Vec<PlayerId>,
    pub reach: Reach,
    pub prompts: Vec<Prompt>,
    /// For the steps that have the leader's own.
    pub questions: Vec<(Step, Vec<String>)>,
}

impl Guidance {
    pub fn of(host: &Host, earlier_game: Option<u32>, visibility: Visibility) -> Self {
        let event = host.event();
        let progress = |(table, (number, verdict)): (&Table, (TableNumber, Verdict))| Progress {
            table: number,
            ready: event.ready.get(&number) == Some(&true),
            sheets: event.sheets_at(number),
            sheets_back: event.sheets_back.get(&number).copied().unwrap_or(0),
            way: match table.way {
                RankingMethod::Counts => RankingMethodKind::Counts,
                RankingMethod::Partial => RankingMethodKind::Partial,
                RankingMethod::Skip => RankingMethodKind::Skip,
                RankingMethod::Pick { .. } => RankingMethodKind::Pick,
            },
            passed_by: match verdict {
                Verdict::Skipped => Some(PassedBy::Skipped),
                Verdict::Unranked => Some(PassedBy::Unranked),
                Verdict::Dispersing => Some(PassedBy::Dispersing),
                Verdict::Decided { .. } => None,
            },
        };
        let is_behind = |stage: &Stage| *stage < event.stage && event.stage < Stage::Talk && !event.play_has_begun();
        let plan = event.plan();
        let agenda = agenda_so_far(event);
        Self {
            practice: event.practice,
            people_here: event.people_here().count(),
            seating_problem: event.seating_problem(),
            tables_planned: event.tables_planned(),
            has_cut_outs: tablehop_print::has_cut_outs(event.card_game()),
            sheet_kinds: SheetKind::all_for(event.card_game()),
            languages: event.languages.clone().into_iter().collect(),
            tables_printed: event.printed.keys().copied().collect(),
            decks_to_match_paper: decks_to_match_paper(host),
            outdated_paper: host.standing_warning(),
            plan,
            timing: event.programme.timing,
            has_logo: event.programme.logo.is_some(),
            minutes_for_games: plan.minutes_for_games(),
            can_be_cut_short: !event.card_game().has_places(),
            stages_behind: [Stage::Practise, Stage::Collect].into_iter().filter(is_behind).collect(),
            progress: event.game().open_tables().zip(rotation::verdicts(event)).map(progress).collect(),
            results: ResultForms::of(event, earlier_game, visibility),
            missing: rotation::missing(event),
            game_has_begun: event.game().has_begun(),
            moves_ahead: rotation::moves_ahead(event),
            rebalance: rebalance(event),
            arrivals: event.arrivals().filter_map(|id| Arrival::of(event, id)).collect(),
            steps: agenda.iter().map(|item| item.step).collect(),
            agenda,
            undo: host.history.next_undo(),
            redo: host.history.next_redo(),
            secrets: (visibility != Visibility::Projected).then(|| Secrets::of(event)),
        }
    }
}

impl Arrival {
    fn of(event: &Event, id: PlayerId) -> Option<Self> {
        let game = event.game();
        Some(Self {
            id,
            table: event.table_for(id)?,
            waits: matches!(event.players[&id].presence, Presence::Waiting { .. }),
            is_ranked: game.has_begun()
                && game.table_of(id).is_some_and(|table| table.ranked().any(|other| other == id)),
        })
    }
}

impl Secrets {
    fn of(event: &Event) -> Self {
        let prompts = if event.stage == Stage::Talk { journeys::prompts(event) } else { Vec::new() };
        let seats = event.game().tables.iter().flat_map(|table| &table.seats);
        Self {
            shuffled: event.rules_are_shuffled(),
            verdicts: rotation::verdicts(event).into_iter().map(|(_, verdict)| verdict).collect(),
            unranked: seats.filter(|seat| seat.late && !seat.left).map(|seat| seat.player).collect(),
            sheets_to_read: event.arrivals().filter_map(|id| Some((id, event.sheet_to_read(id)?))).collect(),
            departures: event.departures().collect(),
            reach: journeys::reach(event),
            prompts,
            questions: event.programme.questions.clone().into_iter().collect(),
        }
    }
}

/// The steps that tell the secret have their minutes, but are not listed before the reveal.
fn agenda_so_far(event: &Event) -> Vec<AgendaItem> {
    let steps: Vec<Step> = Step::ALL.into_iter().filter(|&step| is_offered(event, step)).collect();
    let mut items = agenda(&steps, event.plan().talk);
    items.retain(|item| event.talk.revealed || !item.step.tells_the_secret());
    items
}

fn is_offered(event: &Event, step: Step) -> bool {
    match step {
        _ if event.programme.leaves_out(step) => event.stage == Stage::Talk && event.talk.step == step,
        Step::Trick => !event.card_game().has_places() || event.stage < Stage::Talk || Dispute::of(event).is_real(),
        _ => event.can_replay(step),
    }
}

/// Found by trying it.
fn decks_to_match_paper(host: &Host) -> Option<u32> {
    let event = host.event();
    let lacks_sheets = |event: &Event| notices(event).iter().any(|notice| matches!(notice, Notice::Unprinted { .. }));
    if event.stage != Stage::SetUp || !lacks_sheets(event) {
        return None;
    }
    let decks = Some(event.printed.len() as u32);
    let command = Command::Configure { setting: Setting::Decks(decks) };
    let after = host.event_after(Edit::Run { command }).ok()??;
    decks.filter(|_| after.seating_problem().is_none() && !lacks_sheets(&after))
}
