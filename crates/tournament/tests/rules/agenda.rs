use super::*;

fn with_a_talk_of(minutes: u32) -> Room {
    let mut room = Room::of(12, Settings::default());
    room.run(Command::Timing { field: TimingField::Talk(Some(minutes)) });
    room
}

fn talk(event: &Event) -> Vec<(Slide, Cue)> {
    cues(event, 2).into_iter().filter_map(|cue| Some((cue.moment.slide()?, cue))).collect()
}

fn minutes_by_step(event: &Event) -> Vec<(Step, u32)> {
    talk(event).iter().map(|(slide, cue)| (slide.step, cue.minutes)).collect()
}

#[test]
fn twenty_minutes_hold_six_questions_counting_the_poll_and_the_pictured_trick() {
    use Step::*;
    let expected = [
        (Feelings, 2),
        (Guesses, 1),
        (Owning, 1),
        (Rules, 1),
        (Trick, 1),
        (Answer, 1),
        (Noticed, 3),
        (Life, 5),
        (Promise, 4),
        (Thanks, 1),
    ];
    assert_eq!(minutes_by_step(&with_a_talk_of(20).event), expected);
}

#[test]
fn more_minutes_only_add_slides_and_real_life_and_the_promise_have_the_most() {
    let mut shorter: Vec<Slide> = Vec::new();
    for minutes in 1..=180 {
        let event = with_a_talk_of(minutes).event;
        let agenda = event.agenda();
        assert!(shorter.iter().all(|slide| agenda.contains(slide)) && agenda.contains(&Step::Noticed.into()));
        let shares = minutes_by_step(&event);
        assert_eq!(shares.iter().map(|(_, minutes)| minutes).sum::<u32>(), minutes.max(7));
        let (main, others): (Vec<_>, Vec<_>) =
            shares.iter().partition(|(step, _)| matches!(step, Step::Life | Step::Promise));
        let longest_other = others.iter().map(|&&(_, minutes)| minutes).max().unwrap();
        assert!(
            main.iter().all(|&&(_, share)| share > longest_other || (minutes < 15 && share == longest_other)),
            "{shares:?}"
        );
        shorter = agenda;
    }
    let open_questions =
        |minutes| with_a_talk_of(minutes).event.agenda().iter().filter(|slide| slide.step.has_questions()).count();
    assert_eq!([10, 20, 24, 30, 45, 70].map(open_questions), [3, 4, 5, 6, 10, 15]);
}

#[test]
fn each_usual_question_is_a_slide_or_a_follow_up_on_its_own_side_of_the_reveal() {
    let all: Vec<Slide> =
        Step::WITH_QUESTIONS.iter().flat_map(|&step| (0..3).map(move |question| Slide { step, question })).collect();
    for minutes in 1..=80 {
        let mut offered = Vec::new();
        for (slide, cue) in talk(&with_a_talk_of(minutes).event) {
            offered.extend(Some(slide).filter(|slide| slide.step.has_questions()));
            for first in cue.follow_ups {
                assert_eq!(first.step.tells_the_secret(), slide.step.tells_the_secret());
                offered.extend((first.question..3).map(|question| Slide { question, ..first }));
            }
        }
        offered.sort();
        assert_eq!(offered, all, "{minutes} minutes");
    }
}

#[test]
fn the_leaders_own_questions_are_never_cut_and_each_has_a_slide() {
    let mut room = with_a_talk_of(5);
    let mut written = Vec::new();
    for step in Step::WITH_QUESTIONS {
        let lines: Vec<String> = (1..=8).map(|number| format!("{step:?} {number}?")).collect();
        written.extend(lines.clone());
        room.run(Command::Questions { step, lines: Some(lines) });
    }
    let cues = talk(&room.event);
    assert_eq!(cues.iter().filter_map(|(_, cue)| cue.own_question.clone()).collect::<Vec<_>>(), written);
    assert!(cues.iter().all(|(_, cue)| cue.minutes == 1 && cue.follow_ups.is_empty()));
}

#[test]
fn a_spare_step_joins_the_agenda_when_the_leader_goes_to_it_and_the_talk_keeps_its_length() {
    let mut room = with_a_talk_of(17);
    room.run(Command::Finish);
    room.run(Command::Reveal { shown: true });
    assert_eq!(room.event.spare_steps(), [Step::Happened, Step::Trick, Step::Hosts, Step::Journeys]);
    room.run(Command::Step(Step::Trick.into()));
    assert_eq!(room.event.spare_steps(), [Step::Happened, Step::Hosts, Step::Journeys]);
    let shares = minutes_by_step(&room.event);
    assert!(shares.contains(&(Step::Answer, 1)) && shares.iter().map(|(_, minutes)| minutes).sum::<u32>() == 17);
    assert_eq!(room.attempt(Command::Step(Slide { step: Step::Life, question: 3 })), Err(Refusal::NotYet));
}
