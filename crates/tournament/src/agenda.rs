//! Fits the talk to its minutes: which slides it has, how long each takes, and where the other questions go.

use std::collections::BTreeSet;

use crate::{Audience, Event, Slide, Stage, Step};

/// The steps of even the shortest talk.
const ESSENTIAL: [Step; 7] =
    [Step::Guesses, Step::Owning, Step::Rules, Step::Noticed, Step::Life, Step::Promise, Step::Thanks];

/// What more minutes bring, in the order in which they bring it. A step that comes again brings its next question.
const FURTHER: [&[Step]; 17] = [
    &[Step::Feelings],
    &[Step::Trick, Step::Answer],
    &[Step::Hosts],
    &[Step::Journeys],
    &[Step::Clash],
    &[Step::Happened],
    &[Step::Life],
    &[Step::Promise],
    &[Step::SecondClash],
    &[Step::ThirdClash],
    &[Step::Noticed],
    &[Step::Hosts],
    &[Step::Life],
    &[Step::Promise],
    &[Step::Feelings],
    &[Step::Happened],
    &[Step::Hosts],
];

/// How many minutes a slide needs. A question is talked over in pairs first, and then by everybody.
fn minutes_needed(slide: Slide) -> u32 {
    match slide.step {
        Step::Life | Step::Promise => 4,
        Step::Happened | Step::Noticed | Step::Hosts => 3,
        Step::Feelings => 2,
        _ => 1,
    }
}

impl Event {
    /// The talk's slides, in order: those that its minutes hold, and any other that the leader has gone to.
    pub fn agenda(&self) -> Vec<Slide> {
        let mut slides = self.slides_that_fit();
        slides.extend(self.slides_shown.keys());
        if slides.contains(&Step::Trick.into()) {
            slides.insert(Step::Answer.into());
        }
        slides.retain(|&slide| self.is_worth_showing(slide));
        if self.stage == Stage::Talk {
            slides.insert(self.talk.slide());
        }
        slides.into_iter().collect()
    }

    /// The steps that the agenda has no room for, and that the leader may go to all the same.
    pub fn spare_steps(&self) -> Vec<Step> {
        let agenda = self.agenda();
        let is_spare = |&step: &Step| !agenda.contains(&step.into()) && self.is_worth_showing(step.into());
        Step::ALL.into_iter().filter(|&step| step != Step::Answer).filter(is_spare).collect()
    }

    /// Whether any question was asked on a screen after the reveal. If not, the talk may have been led from the guide.
    pub fn was_talk_led_on_screen(&self) -> bool {
        self.slides_shown.keys().any(|slide| slide.step.has_questions() && slide.step.tells_the_secret())
    }

    /// The questions that a report has: those that were shown or noted, or for a talk that was led from the guide, the
    /// whole agenda's.
    pub fn questions_to_report(&self) -> Vec<Slide> {
        if self.stage != Stage::Talk {
            return Vec::new();
        }
        // An older event showed all of a step's own questions at its first slide.
        let was_shown = |slide: &Slide| {
            let is_own = self.programme.own_question(*slide).is_some();
            self.slides_shown.contains_key(slide) || (is_own && self.slides_shown.contains_key(&slide.step.into()))
        };
        let mut slides = self.agenda();
        slides.retain(|&slide| slide.step.has_questions() && self.can_show(slide));
        if self.was_talk_led_on_screen() {
            slides.retain(was_shown);
        }
        slides
    }

    /// The audience in whose words a usual question was asked, or will be.
    pub fn audience_asked(&self, slide: Slide) -> Audience {
        self.slides_shown.get(&slide).copied().unwrap_or(self.settings.audience)
    }

    /// The leader's own questions are never cut, and take their minutes first. A picture that the event turns out to lack
    /// makes no room for another slide, so that a guide which was printed the night before stays true.
    fn slides_that_fit(&self) -> BTreeSet<Slide> {
        let own = &self.programme.questions;
        let mut slides = BTreeSet::new();
        for (&step, questions) in own {
            slides.extend((0..questions.len()).map(|question| Slide { step, question }));
        }
        slides.extend(ESSENTIAL.into_iter().filter(|step| !own.contains_key(step)).map(Slide::from));
        let minutes = self.plan().talk;
        for steps in FURTHER.into_iter().filter(|steps| !own.contains_key(&steps[0])) {
            let more: Vec<Slide> = steps.iter().map(|&step| next_slide_of(step, &slides)).collect();
            if slides.iter().chain(&more).copied().map(minutes_needed).sum::<u32>() > minutes {
                break;
            }
            slides.extend(more);
        }
        slides
    }

    fn is_worth_showing(&self, slide: Slide) -> bool {
        match slide.step {
            Step::Trick | Step::Answer => !self.card_game().has_places() || self.tables_answer_differently(),
            _ => self.can_show(slide),
        }
    }

    /// Whether the tables do disagree on the card game's question. A few with shuffled rules may all agree.
    fn tables_answer_differently(&self) -> bool {
        let rules: Vec<_> = self.tables_planned().into_iter().map(|table| self.rules_of(table)).collect();
        self.card_game().question(&rules).given.windows(2).any(|pair| pair[0] != pair[1])
    }

    /// The follow-ups to offer at a slide. For each step that has some there, it gives the first usual question that is
    /// not on the agenda. The step's later questions go with it, however many the wording has.
    pub(crate) fn follow_ups(&self, slide: Slide, agenda: &[Slide]) -> Vec<Slide> {
        let steps = Step::WITH_QUESTIONS.into_iter().filter(|step| !self.programme.questions.contains_key(step));
        let steps = steps.filter(|&step| slide_for_follow_ups(step, agenda) == Some(slide));
        steps.map(|step| next_slide_of(step, agenda)).collect()
    }
}

fn next_slide_of<'a>(step: Step, slides: impl IntoIterator<Item = &'a Slide>) -> Slide {
    Slide { step, question: slides.into_iter().filter(|slide| slide.step == step).count() }
}

/// Where a step's follow-ups go: to its last slide, or to the nearest that asks anything on its side of the reveal.
fn slide_for_follow_ups(step: Step, agenda: &[Slide]) -> Option<Slide> {
    let mut asking = agenda.iter().copied().filter(|slide| {
        (slide.step.has_questions() || slide.step == Step::Guesses)
            && slide.step.tells_the_secret() == step.tells_the_secret()
    });
    asking.clone().rfind(|slide| slide.step <= step).or_else(|| asking.next())
}

/// Shares out the talk's minutes. Each slide gets one, even if that overruns them. Each further minute goes to the
/// question that has the smallest part of what it needs.
pub(crate) fn minutes_of_slides(agenda: &[Slide], minutes: u32) -> Vec<u32> {
    let mut shares = vec![1; agenda.len()];
    let questions: Vec<usize> = (0..agenda.len()).filter(|&position| agenda[position].step.has_questions()).collect();
    for _ in agenda.len() as u32..minutes {
        let neediest = questions.iter().copied().min_by(|&a, &b| {
            let (a_needs, b_needs) = (minutes_needed(agenda[a]), minutes_needed(agenda[b]));
            // This compares share / need without dividing. In a tie, the greater need comes first.
            (shares[a] * b_needs).cmp(&(shares[b] * a_needs)).then(b_needs.cmp(&a_needs))
        });
        // With every question left out, the show of hands comes first and has the time.
        shares[neediest.unwrap_or(0)] += 1;
    }
    shares
}
