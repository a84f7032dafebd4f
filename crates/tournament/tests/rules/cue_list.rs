use super::*;

fn cues_tonight(event: &Event) -> Vec<Cue> {
    cues(event, event.games_planned())
}

fn talk_steps(event: &Event) -> Vec<Step> {
    let step = |cue: Cue| Some(cue.moment.slide()?.step);
    cues_tonight(event).into_iter().filter_map(step).collect()
}

#[test]
fn an_hour_has_four_games_with_moves_between_them_and_then_the_talk() {
    let event = Room::of(22, Settings::default()).event;
    let timeline: Vec<_> = cues_tonight(&event).iter().map(|cue| (cue.minute, cue.moment, cue.has_clock)).collect();
    let expected = [
        (0, Moment::Names, false),
        (0, Moment::Print, false),
        (0, Moment::Welcome, false),
        (2, Moment::Practise, true),
        (10, Moment::Collect, false),
        (12, Moment::Game { game: 1 }, true),
        (17, Moment::Moves { game: 1 }, false),
        (18, Moment::Game { game: 2 }, true),
        (23, Moment::Moves { game: 2 }, false),
        (24, Moment::Game { game: 3 }, true),
        (29, Moment::Moves { game: 3 }, false),
        (30, Moment::Game { game: 4 }, true),
        (36, Moment::Talk(Step::Feelings.into()), false),
    ];
    assert_eq!(timeline[..expected.len()], expected);
}

#[test]
fn the_last_cue_ends_with_the_meeting_whatever_its_length_and_card_game() {
    for card_game in CardGame::ALL {
        for minutes in (45..=120).step_by(5) {
            let mut room = Room::of(12, Settings { minutes, ..Settings::default() });
            room.run(Command::CardGame { card_game });
            let cues = cues_tonight(&room.event);
            assert!(cues.is_sorted_by(|cue, next| cue.minute + cue.minutes <= next.minute));
            assert_eq!(cues.last().map(|last| last.minute + last.minutes), Some(minutes), "{card_game:?}");
        }
    }
}

#[test]
fn a_step_with_no_questions_has_no_cue_and_the_next_one_opens_the_talk() {
    let mut room = Room::of(12, Settings::default());
    room.run(Command::Questions { step: Step::Feelings, lines: Some(Vec::new()) });
    let opening = cues_tonight(&room.event).into_iter().find(|cue| cue.moment.stage() == Stage::Talk).unwrap();
    assert_eq!(opening.moment, Moment::Talk(Step::Guesses.into()));
    assert_eq!(opening.say.map(|words| words.id()), Some("say-talk"));
    room.run(Command::Finish);
    assert_eq!(room.event.moment(), opening.moment);
}

#[test]
fn self_moving_tables_have_no_cue_that_needs_results() {
    let mut room = Room::of(12, Settings::default());
    let with_results = talk_steps(&room.event);
    room.run(Command::SelfMoving { on: true });
    let remaining = talk_steps(&room.event);
    let left_out: Vec<Step> = with_results.into_iter().filter(|step| !remaining.contains(step)).collect();
    assert_eq!(left_out, [Step::Journeys]);
}

#[test]
fn dropping_a_game_shortens_neither_the_talk_nor_the_other_games() {
    let mut room = Room::of(12, Settings::default());
    let lengths =
        |event: &Event| -> Vec<_> { cues_tonight(event).iter().map(|cue| (cue.moment, cue.minutes)).collect() };
    let mut expected = lengths(&room.event);
    expected.retain(|(moment, _)| !matches!(moment, Moment::Moves { game: 3 } | Moment::Game { game: 4 }));
    room.run(Command::GamesTonight { games: 3 });
    assert_eq!(lengths(&room.event), expected);
}

#[test]
fn an_evening_has_at_least_two_games_and_never_fewer_than_it_has_reached() {
    let mut room = Room::of(12, Settings::default());
    let too_few = |least| Err(Refusal::OutOfRange { setting: "games", least, most: 20 });
    assert_eq!(room.attempt(Command::GamesTonight { games: 1 }), too_few(2));
    room.run(Command::GamesTonight { games: 2 });
    for _ in 0..2 {
        room.rotate(true, &[]).unwrap();
    }
    assert_eq!(room.event.games_planned(), 3);
    assert_eq!(room.attempt(Command::GamesTonight { games: 2 }), too_few(3));
    room.run(Command::Timing { field: TimingField::Games(Some(5)) });
    assert_eq!(room.event.games_planned(), 5, "a number that is put into the plan later counts");
}
