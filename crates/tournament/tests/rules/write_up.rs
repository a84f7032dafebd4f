use super::*;

fn in_the_talk() -> Room {
    let mut room = Room::of(12, Settings::default());
    room.run(Command::Finish);
    room.run(Command::Reveal { shown: true });
    room
}

fn lines(lines: &[&str]) -> Vec<String> {
    lines.iter().map(|&line| line.to_owned()).collect()
}

#[test]
fn the_questions_discussed_are_those_that_were_shown_or_noted_or_else_the_guides() {
    use Step::*;
    let mut room = in_the_talk();
    let discussed = |room: &Room| room.event.questions_discussed().iter().map(|slide| slide.step).collect::<Vec<_>>();
    assert_eq!(discussed(&room), [Feelings, Noticed, Hosts, Life, Promise]);
    room.run(Command::Step(Life.into()));
    assert_eq!(discussed(&room), [Feelings, Life]);
    room.run(Command::Note { slide: Happened.into(), lines: lines(&["We gave in"]) });
    assert_eq!(discussed(&room), [Feelings, Happened, Life]);
    assert_eq!(Room::of(12, Settings::default()).event.questions_discussed(), []);
}

#[test]
fn a_note_is_tidied_keeps_its_place_on_the_board_and_has_limits() {
    let mut room = in_the_talk();
    let slide = Step::Life.into();
    room.run(Command::ShowNote { slide, on_board: true });
    room.run(Command::Note { slide, lines: lines(&["  First   day ", "", "<b>"]) });
    assert_eq!(room.event.write_up.note(slide), Note { lines: lines(&["First day", "<b>"]), on_board: true });
    assert_eq!(
        room.attempt(Command::Note { slide, lines: lines(&["x"; 31]) }),
        Err(Refusal::TooManyLines { most: 30 })
    );
    assert_eq!(
        room.attempt(Command::Note { slide: Step::Rules.into(), lines: lines(&["x"]) }),
        Err(Refusal::StepHasNoQuestions)
    );
}

#[test]
fn a_question_with_notes_cannot_be_changed_but_others_can_be_added() {
    let mut room = in_the_talk();
    let questions = |own: &[&str]| Command::Questions { step: Step::Life, lines: Some(lines(own)) };
    room.run(questions(&["Where?", "When?"]));
    room.run(Command::Note { slide: Slide { step: Step::Life, question: 1 }, lines: lines(&["On Mondays"]) });
    for refused in
        [questions(&["When?", "Where?"]), questions(&["Where?"]), Command::Questions { step: Step::Life, lines: None }]
    {
        assert_eq!(room.attempt(refused), Err(Refusal::QuestionHasNotes));
    }
    room.run(questions(&["Where else?", "When?", "Why?"]));
}

#[test]
fn an_action_is_changed_a_field_at_a_time_and_goes_once_it_is_empty() {
    let mut room = in_the_talk();
    for (position, field) in [
        (0, ActionField::What("Greet".into())),
        (7, ActionField::What("Explain".into())),
        (1, ActionField::Owner("Bo".into())),
        (1, ActionField::Due("May".into())),
        (0, ActionField::What(" ".into())),
    ] {
        room.run(Command::Agree { position, field });
    }
    assert_eq!(
        room.event.write_up.actions,
        [AgreedAction { what: "Explain".into(), owner: "Bo".into(), due: "May".into() }]
    );
}
