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

fn note(slide: Slide, said: &[&str]) -> Command {
    Command::Note { slide, lines: lines(said), seen: Vec::new() }
}

#[test]
fn the_questions_to_report_are_those_that_were_shown_or_noted_or_else_the_guides() {
    use Step::*;
    let mut room = in_the_talk();
    let discussed = |room: &Room| room.event.questions_to_report().iter().map(|slide| slide.step).collect::<Vec<_>>();
    assert_eq!(discussed(&room), [Feelings, Noticed, Hosts, Life, Promise]);
    room.run(Command::Step(Thanks.into()));
    assert_eq!(discussed(&room).len(), 5, "the last slide is only the way to the report");
    room.run(Command::Step(Life.into()));
    assert_eq!(discussed(&room), [Feelings, Life]);
    room.run(note(Happened.into(), &["We gave in"]));
    assert_eq!(discussed(&room), [Feelings, Happened, Life]);
    assert_eq!(Room::of(12, Settings::default()).event.questions_to_report(), []);
}

#[test]
fn a_note_is_tidied_keeps_its_place_on_the_board_and_has_limits() {
    let mut room = in_the_talk();
    let slide = Step::Life.into();
    room.run(Command::ShowNote { slide, on_board: true });
    room.run(note(slide, &[" - First   day ", "", "-3 <b>"]));
    assert_eq!(room.event.write_up.note(slide), Note { lines: lines(&["First day", "-3 <b>"]), on_board: true });
    assert_eq!(room.attempt(note(slide, &["x"; 31])), Err(Refusal::TooManyLines { most: 30 }));
    assert_eq!(room.attempt(note(Step::Rules.into(), &["x"])), Err(Refusal::StepHasNoQuestions));
}

#[test]
fn a_question_with_notes_cannot_be_changed_but_others_can_be_added() {
    let mut room = in_the_talk();
    let questions = |own: &[&str]| Command::Questions { step: Step::Life, lines: Some(lines(own)) };
    room.run(questions(&["Where?", "When?"]));
    room.run(note(Slide { step: Step::Life, question: 1 }, &["On Mondays"]));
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
    for (id, field) in [
        (0, ActionField::What("Greet".into())),
        (7, ActionField::What("Explain".into())),
        (7, ActionField::Owner("Bo".into())),
        (0, ActionField::What(" ".into())),
        (0, ActionField::What(String::new())),
        (7, ActionField::Due("May".into())),
    ] {
        room.run(Command::Agree { id, field });
    }
    assert_eq!(
        room.event.write_up.actions,
        [AgreedAction { id: 7, what: "Explain".into(), owner: "Bo".into(), due: "May".into() }]
    );
}

#[test]
fn two_leaders_who_note_one_question_keep_each_others_lines_and_each_can_delete_what_they_saw() {
    let mut room = in_the_talk();
    let slide = Step::Life.into();
    room.run(note(slide, &["Old", "Wrong"]));
    let seen = lines(&["Old", "Wrong"]);
    room.run(Command::Note { slide, lines: lines(&["Old", "Wrong", "Laptop"]), seen: seen.clone() });
    room.run(Command::Note { slide, lines: lines(&["Old", "Phone"]), seen });
    assert_eq!(room.event.write_up.note(slide).lines, ["Old", "Phone", "Laptop"]);
}

#[test]
fn a_question_keeps_the_words_that_it_was_asked_in_when_the_audience_is_changed() {
    let mut room = in_the_talk();
    let [feelings, life, promise] = [Step::Feelings, Step::Life, Step::Promise].map(Slide::from);
    for command in [
        Command::Step(life),
        note(life, &["At school"]),
        Command::Step(promise),
        Command::Configure { setting: Setting::Audience(Audience::Adults) },
        Command::Step(life),
    ] {
        room.run(command);
    }
    let asked = [feelings, life, promise].map(|slide| room.event.audience_asked(slide));
    assert_eq!(asked, [Audience::Teenagers, Audience::Teenagers, Audience::Adults]);
}

#[test]
fn a_report_has_all_the_own_questions_of_a_step_that_was_reached() {
    let mut room = in_the_talk();
    room.run(Command::Questions { step: Step::Life, lines: Some(lines(&["Where?", "When?"])) });
    room.run(Command::Step(Step::Life.into()));
    assert_eq!(room.event.questions_to_report().last(), Some(&Slide { step: Step::Life, question: 1 }));
}
