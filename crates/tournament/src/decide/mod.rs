//! Judges a command against an event. Each file holds the commands of one subject.

mod arrivals;
mod draft;
mod meeting;
mod people;
mod programme;
mod restore;
mod results;
mod seats;
mod self_moving;
mod write_up;

use rand::Rng;
pub use restore::restore_seats;

use self::draft::Draft;
use crate::{Change, Command, Event, Refusal};

/// Gives the outcome of a command, or why it is refused. The outcome is empty if all is already as asked.
pub fn decide(event: &Event, command: Command, rng: &mut impl Rng) -> Result<Vec<Change>, Refusal> {
    let mut draft = Draft::of(event, rng);
    match command {
        Command::Configure { setting } => draft.configure(setting),
        Command::CardGame { card_game } => draft.card_game(card_game),
        Command::ShuffleRules { shuffled } => draft.shuffle_rules(shuffled),
        Command::Timing { field } => draft.timing(field),
        Command::Questions { step, lines } => draft.questions(step, lines.as_deref()),
        Command::Logo { logo } => draft.logo(logo),
        Command::SelfMoving { on } => draft.self_moving(on),
        Command::TablesInUse { count } => draft.tables_in_use(count),
        Command::GamesTonight { games } => draft.games_tonight(games),
        Command::Import { people, played_before, identified } => draft.import(&people, &played_before, &identified),
        Command::SwapNames => draft.swap_names(),
        Command::Add { person, when } => draft.add(&person, when),
        Command::Edit { id, details } => draft.edit(id, details),
        Command::Remove { id } => draft.remove(id),
        Command::Attend { ids, here } => draft.attend(&ids, here),
        Command::Return { id, when } => draft.arrive(id, when),
        Command::Leave { id } => draft.leave(id),
        Command::Observe { ids } => draft.observe(&ids),
        Command::Reseat { in_order, anyway } => draft.reseat(in_order, anyway),
        Command::Move { id, table, anyway } => draft.move_by_hand(id, table, anyway),
        Command::Swap { a, b, anyway } => draft.swap(a, b, anyway),
        Command::Rebalance { anyway } => draft.rebalance(anyway),
        Command::BeginGame { anyway } => draft.begin_game(anyway),
        Command::GoTo { stage, anyway } => draft.go_to(stage, anyway),
        Command::Ready { table, ready } => draft.at_table(table, Change::Ready { table, ready }),
        Command::SheetsBack { table, count } => draft.at_table(table, Change::SheetsBack { table, count }),
        Command::Score { game, table, round, counts, keep } => draft.score(game, table, round, &counts, keep),
        Command::Places { game, table, places } => draft.places(game, table, &places),
        Command::ClearScores { game, table } => draft.clear_scores(game, table),
        Command::Settle { table, way } => draft.settle(table, way),
        Command::CallTime => draft.call_time(),
        Command::Rotate { game, partial, ways } => draft.rotate(game, partial, &ways),
        Command::Finish => draft.finish(),
        Command::Step(slide) => draft.step(slide),
        Command::Hands { guess, count } => draft.hands(guess, count),
        Command::Reveal { shown } => draft.reveal(shown),
        Command::Note { slide, lines, seen } => draft.note(slide, &lines, &seen),
        Command::ShowNote { slide, on_board } => draft.show_note(slide, on_board),
        Command::Agree { id, field } => draft.agree(id, field),
        Command::ReportText { text, lines } => draft.report_text(text, &lines),
    }?;
    Ok(draft.changes_from(event))
}
