//! Carries out one command, and gives what goes to standard output. Warnings go to standard error.

use std::path::Path;

use tablehop_app::Fault;
use tablehop_computer::Computer;
use tablehop_host::{
    BoardView, Edit, FileError, Fingerprint, Host, HostError, LeaderView, NewEvent, SetupFile, Snapshot, Visibility,
    person,
};
use tablehop_print::{Part, PrintError, PrintJob, standard_paper};
use tablehop_roster::split_name;
use tablehop_tournament::{
    Audience, Command, Detail, Event, Labels, Person, PlayerId, Presence, RankingMethod, Refusal, Settings, Stage,
    Suggestion, TableMethod, Transfer, When, notices, rebalance, recognise, rotation, suggestions,
};
use tablehop_wording::{Wording, say};

use crate::{
    args::{self, CliCommand},
    roster,
    text::{self, as_json, words},
};

pub fn perform(command: CliCommand) -> Result<String, Fault> {
    match command {
        CliCommand::New(new) => create(new),
        CliCommand::Roster { file, how, language, json } => {
            let account = roster::read(&file, &how, &language, Settings::default().audience)?;
            Ok(if json { as_json(&roster::json(&account)) } else { roster::text(&account) })
        }
        CliCommand::Show { event, json } => {
            let view = LeaderView::of(open(&event)?.event(), Visibility::Private);
            Ok(if json { as_json(&crate::json::show(&view)) } else { text::leader(&view) })
        }
        CliCommand::Board { event, json } => {
            let host = open(&event)?;
            let view = BoardView::of(&host);
            Ok(if json { as_json(&view) } else { text::board(&view, host.event()) })
        }
        CliCommand::Score(args::Score { event, table, round, keep, game, counts, .. }) => {
            if round.is_some() && open(&event)?.event().is_by_the_clock() {
                return Err(HostError::from(Refusal::NeedsTotals).into());
            }
            record(&event, game, |game| Command::Score { game, table, round, counts, keep })
        }
        CliCommand::Places { event, table, game, places } => {
            record(&event, game, |game| Command::Places { game, table, places })
        }
        CliCommand::Rotate { event, partial, skip, pick } => {
            let ways =
                skip.into_iter().map(|table| TableMethod { table, way: RankingMethod::Skip }).chain(pick).collect();
            let host = run(&event, |game| Command::Rotate { game, partial, ways })?;
            let announcement = host.announcement();
            if !host.event().self_moving && announcement.moves.is_empty() && announcement.transfers.is_empty() {
                let game = host.event().game_number();
                eprintln!("{} Use `undo` to take it back.", say!(words(), "nobody-moved", game = game));
            }
            warn_of_notices(host.event());
            Ok(text::rotation(&BoardView::of(&host), host.event()))
        }
        CliCommand::Finish { event } => {
            let host = run(&event, |_| Command::Finish)?;
            let tables = rotation::missing(host.event());
            if !tables.is_empty() {
                eprintln!("{}", words().coded("refused", Refusal::ResultsMissing { tables }));
            }
            if host.event().games_played().len() < host.event().games.len() {
                eprintln!("{}", say!(words(), "finish-unplayed", game = host.event().game_number()));
            }
            Ok(String::new())
        }
        CliCommand::Reveal { event } => run(&event, |_| Command::Reveal { shown: true }).map(|_| String::new()),
        CliCommand::Undo { event } => edit(&event, |_| Edit::Undo).map(|_| String::new()),
        CliCommand::Redo { event } => edit(&event, |_| Edit::Redo).map(|_| String::new()),
        CliCommand::Add { event, name, now } => add(&event, &name, when(now)),
        CliCommand::Return { event, id, now } => {
            tell_of_arrival(run(&event, |_| Command::Return { id, when: when(now) })?.event(), id);
            Ok(String::new())
        }
        CliCommand::Language { event, id, tag } => {
            let tag = Some(tag).filter(|tag| tag != "-");
            let host = run(&event, |_| Command::Edit { id, details: vec![Detail::Language(tag)] })?;
            let is_lacking = |tag: &&String| Wording::default().words_for_player(tag, &[]).is_none();
            if let Some(tag) = host.event().languages.get(&id).filter(is_lacking) {
                eprintln!("There is no built-in wording for {tag}, so they get pages only from `print --wording`.");
            }
            warn_of_notices(host.event());
            Ok(String::new())
        }
        CliCommand::Stay { event, id, off } => {
            warn_of_notices(run(&event, |_| Command::Edit { id, details: vec![Detail::Stays(!off)] })?.event());
            Ok(String::new())
        }
        CliCommand::Leave { event, id } => {
            let host = run(&event, |_| Command::Leave { id })?;
            if host.event().stage > Stage::SetUp {
                let name = &host.event().players[&id].person.first;
                let take_home = host.paper_printed().unwrap_or_else(standard_paper).take_home;
                let audience = host.event().settings.audience;
                eprintln!(
                    "{} {}",
                    say!(words(), "departure", names = [name], take_home = take_home, audience = audience),
                    say!(words(), "departure-say", audience = audience)
                );
            }
            warn_of_notices(host.event());
            Ok(String::new())
        }
        CliCommand::Rebalance { event, anyway } => accept_proposal(&event, anyway),
        CliCommand::Simulate(simulate) => crate::simulate::run(&simulate),
        CliCommand::Serve { event, bind, json } => crate::serve::run(&event, bind, json),
        CliCommand::Print(print) => print_file(&print),
        CliCommand::Export { event, out, force } => {
            write_file(&event, &out, force, |snapshot| snapshot.export(&Wording::default(), &out))
        }
        CliCommand::Setup { event, out, force } => {
            write_file(&event, &out, force, |snapshot| snapshot.save_setup(&out))
        }
        CliCommand::Forget { event } => {
            let files = open(&event)?.forget_names()?;
            eprintln!("{}", say!(words(), "forget-done"));
            if !files.is_empty() {
                eprintln!("{}", say!(words(), "forget-left", files = files));
            }
            Ok(String::new())
        }
    }
}

fn when(now: bool) -> When {
    if now { When::Now } else { When::NextGame }
}

fn open(event: &Path) -> Result<Host, Fault> {
    let host = Host::open(Computer::for_one_command(), event)?;
    if let Some(warning) = host.warning() {
        eprintln!("{}", words().coded("refused", warning));
    }
    Ok(host)
}

/// Changes an event, and says which printed pages that has made wrong. A script cannot be asked first.
fn edit(event: &Path, edit: impl FnOnce(&Event) -> Edit) -> Result<Host, Fault> {
    let mut host = open(event)?;
    let before = host.event().clone();
    host.edit(edit(&before))?;
    let words = words();
    let pages: Vec<String> = host.outdated_since(&before).iter().map(|page| words.coded("outdated", page)).collect();
    if !pages.is_empty() {
        eprintln!("{}\n  {}", say!(words, "outdated-now"), pages.join("\n  "));
    }
    Ok(host)
}

/// Runs a command on an event. `command` is given the number of the current game.
fn run(event: &Path, command: impl FnOnce(u32) -> Command) -> Result<Host, Fault> {
    edit(event, |event| Edit::Run { command: command(event.game_number()) })
}

/// Records a result, for the current game unless another is named.
fn record(event: &Path, game: Option<u32>, command: impl FnOnce(u32) -> Command) -> Result<String, Fault> {
    let host = run(event, |now| command(game.unwrap_or(now)))?;
    if game.is_some_and(|game| game < host.event().game_number()) {
        eprintln!("{}", say!(words(), "earlier-game"));
    }
    Ok(String::new())
}

fn warn_of_notices(event: &Event) {
    let words = words();
    for notice in notices(event) {
        eprintln!("{}", words.coded("notice", notice));
    }
    let proposal = transfer_lines(event, &rebalance(event));
    for line in &proposal {
        eprintln!("{} {line}", say!(words, "mend-title"));
    }
    if !proposal.is_empty() {
        eprintln!("Use `rebalance` to accept that.");
    }
}

fn transfer_lines(event: &Event, transfers: &[Transfer]) -> Vec<String> {
    let words = words();
    let labels = Labels::of(event);
    let line = |&Transfer { id, from, to }| {
        if from == to {
            say!(words, "mend-stay", name = labels.get(id), to = to)
        } else {
            say!(words, "mend-move", name = labels.get(id), from = from, to = to)
        }
    };
    transfers.iter().map(line).collect()
}

fn accept_proposal(event: &Path, anyway: bool) -> Result<String, Fault> {
    let mut proposal = Vec::new();
    let host = edit(event, |event| {
        proposal = rebalance(event);
        Edit::Run { command: Command::Rebalance { anyway } }
    })?;
    if host.event().game().has_begun() {
        eprintln!("{}", say!(words(), "mend-waits"));
    }
    Ok(text::lines(transfer_lines(host.event(), &proposal)))
}

fn write_file(
    event: &Path,
    out: &Path,
    force: bool,
    write: impl FnOnce(Snapshot) -> Result<Fingerprint, FileError>,
) -> Result<String, Fault> {
    let mut host = open(event)?;
    if !force {
        host.check_replaceable(out)?;
    }
    let file = write(host.snapshot())?;
    // An event that cannot be written to still gives its files.
    host.note_file(file).ok();
    Ok(String::new())
}

fn create(new: args::New) -> Result<String, Fault> {
    let machine = Computer::for_one_command();
    let setup = new.setup.map(|file| SetupFile::read(&*machine, &file)).transpose()?;
    let NewEvent { settings: usual, card_game, mut programme, shuffle_rules, .. } =
        setup.map(SetupFile::into_new_event).unwrap_or_default();
    let language = new.language.unwrap_or(usual.language);
    let audience = new.audience.unwrap_or(usual.audience);
    let account = new.roster.map(|file| roster::read(&file, &new.how, &language, audience)).transpose()?;
    let reading = account.as_ref().map(|account| &account.reading);
    let people: Vec<Person> = reading.iter().flat_map(|reading| &reading.players).map(person).collect();
    // Teenagers are the usual audience, which the roster's ages may correct.
    let suggested = match usual.audience {
        Audience::Teenagers => Audience::of_ages(people.iter().filter_map(|person| person.age)),
        chosen => chosen,
    };
    let settings = Settings {
        audience: new.audience.unwrap_or(suggested),
        title: new.title.unwrap_or_default(),
        troop: new.troop.unwrap_or_default(),
        language,
        table_languages: usual.table_languages.into_iter().chain(new.table_language).collect(),
        rounds: new.rounds.unwrap_or(usual.rounds),
        ends: new.ends.unwrap_or(usual.ends),
        movers: new.movers.unwrap_or(usual.movers),
        ties: new.ties.unwrap_or(usual.ties),
        decks: new.tables.or(usual.decks),
        ..usual
    };
    programme.timing.game = new.game_minutes.or(programme.timing.game);
    programme.timing.by_the_clock =
        new.game_minutes.is_some() || (programme.timing.by_the_clock && new.rounds.is_none());
    let new_event = NewEvent {
        settings,
        card_game: new.card_game.unwrap_or(card_game),
        programme,
        seed: new.seed,
        shuffle_rules: new.shuffle_rules || shuffle_rules,
        must_seat: reading.is_some(),
        people,
        rings: new.rings,
        self_moving: new.self_moving,
        in_order: new.in_order && reading.is_some(),
        ..NewEvent::default()
    };
    let host = Host::create(machine, &new.event, new_event)?;
    let settings = &host.event().settings;
    for tag in settings.table_languages.values().chain([&settings.language]) {
        if Wording::default().serving(tag).is_none() {
            eprintln!("There is no built-in wording for {tag}, so pages are in English.");
        }
    }
    if new.game_minutes.is_some() && !host.event().is_by_the_clock() {
        eprintln!("This card game has an end of its own, so --game-minutes only sets the plan.");
    }
    eprint!("{}", account.as_ref().map(roster::skipped).unwrap_or_default());
    warn_of_notices(host.event());
    for suggestion in suggestions(host.event()) {
        let option = match suggestion {
            Suggestion::Rings { rings, .. } => format!("--rings {rings}"),
            Suggestion::SelfMoving { .. } => "--self-moving".to_owned(),
            Suggestion::TwoMovers => "--movers 2".to_owned(),
        };
        eprintln!("{} The option is `{option}`.", words().coded("suggestion", suggestion));
    }
    Ok(String::new())
}

fn add(event: &Path, name: &str, when: When) -> Result<String, Fault> {
    let (first, last) = split_name(name);
    let person = Person { first, last, ..Person::default() };
    let host = run(event, |_| Command::Add { person: person.clone(), when })?;
    let event = host.event();
    let (&id, _) = event.players.last_key_value().expect("somebody was just added");
    tell_of_arrival(event, id);
    for other in recognise(event, &[person])[0].candidates().filter(|&other| other != id) {
        let name = event.players[&other].person.full_name();
        if event.players[&other].presence == Presence::Away {
            let listed = say!(words(), "absent-listed", name = name);
            eprintln!("{listed} If that is who came, use `undo`, and then `return` with the id {other}.");
        } else {
            eprintln!("{} If that is who came, use `undo`.", say!(words(), "present-listed", name = name));
        }
    }
    Ok(format!("{id}\n"))
}

fn tell_of_arrival(event: &Event, id: PlayerId) {
    let words = words();
    let name = &event.players[&id].person.first;
    match (event.table_for(id), event.game().table_of(id)) {
        (Some(table), Some(_)) => eprintln!("{}", say!(words, "arrival-now", name = name, table = table)),
        (Some(table), None) => eprintln!("{}", say!(words, "arrival-next", name = name, table = table)),
        (None, _) => {}
    }
    if let Some(table) = event.sheet_to_read(id) {
        eprintln!("{}", say!(words, "arrival-sheet", name = name, table = table, printed = true));
    }
    warn_of_notices(event);
}

fn print_file(print: &args::Print) -> Result<String, Fault> {
    let mut host = open(&print.event)?;
    if !print.force {
        host.check_replaceable(&print.out)?;
    }
    let wording = print.wording.as_deref().map_or_else(|| Ok(Wording::default()), Wording::with_folder)?;
    if let Some(warning) = wording.warning() {
        eprintln!("{}", words().coded("refused", warning));
    }
    let settings = &host.event().settings;
    let part = print.only.unwrap_or(Part::Players);
    let is_whole_file = matches!(part, Part::Kit | Part::Players | Part::Leader);
    let copies = print.copies.unwrap_or(if is_whole_file { settings.copies } else { 1 }).max(print.sheet.len() as u32);
    let Settings { copies, paper, .. } =
        Settings { copies, paper: print.paper.unwrap_or(settings.paper), ..settings.clone() }
            .checked()
            .map_err(HostError::from)?;
    if print.out.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("docx")) {
        if part != Part::Summary {
            return Err(HostError::from(PrintError::NotAsDocx).into());
        }
        let file = host.snapshot().save_docx(&wording, paper, &print.out)?;
        host.note_file(file).ok();
        return Ok(String::new());
    }
    let blank_backs = !print.one_sided && (is_whole_file || (part == Part::Sheets && copies > 1));
    let job = PrintJob {
        part,
        table: print.table,
        paper,
        copies,
        spare: is_whole_file || matches!(part, Part::Key | Part::Helpers),
        blank_backs,
        sheets: print.sheet.clone(),
        left_out: Vec::new(),
    };
    let saved = host.snapshot().print(&wording, &job, &print.out)?;
    // An event that cannot be written to can still be printed.
    host.note_printed(&saved).ok();
    let names = saved.unprintable;
    if !names.is_empty() {
        eprintln!("{}", say!(words(), "print-unprintable", names = names));
    }
    Ok(String::new())
}
