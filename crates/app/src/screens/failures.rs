//! A screen that has failed, as the log has it.

use std::collections::BTreeSet;

const MOST_WORDS: usize = 20;
const LONGEST_WORD: usize = 80;
/// The most failures that phones get logged in one run of the app. Otherwise a phone could push everything else out of
/// the log.
const MOST_FROM_PHONES: usize = 20;

/// Whose screen has failed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Screen {
    Leader,
    Board,
    Phone,
}

#[derive(Default)]
pub(crate) struct ScreenFailures {
    logged: BTreeSet<(Screen, String)>,
}

impl ScreenFailures {
    /// Logs a failure, once. A screen is tried again with every update, and would fail in the same way.
    pub fn log(&mut self, screen: Screen, trace: &str) {
        let from_phones = self.logged.iter().filter(|(screen, _)| *screen == Screen::Phone).count();
        if screen == Screen::Phone && from_phones >= MOST_FROM_PHONES {
            return;
        }
        let trace = kind_and_places(trace);
        if self.logged.insert((screen, trace.clone())) {
            let screen = match screen {
                Screen::Leader => "leader",
                Screen::Board => "board",
                Screen::Phone => "phone",
            };
            tracing::error!(screen, trace, "a screen failed");
        }
    }
}

/// Keeps only words such as `TypeError` and `index.js:3:14`, since any other may be a name.
fn kind_and_places(trace: &str) -> String {
    let is_wanted = |word: &&str| {
        let is_code = word.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-.:".contains(&byte));
        is_code && word.len() <= LONGEST_WORD && (word.ends_with("Error") || word.matches(':').count() == 2)
    };
    trace.split(' ').filter(is_wanted).take(MOST_WORDS).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_kind_of_error_and_its_places_are_kept() {
        let trace = "TypeError Ada index-a1.js:3:14 \nforged:1:2 :7:120";
        assert_eq!(kind_and_places(trace), "TypeError index-a1.js:3:14 :7:120");
    }

    #[test]
    fn phones_cannot_fill_the_log_or_keep_the_board_out_of_it() {
        let mut failures = ScreenFailures::default();
        for line in 0..100 {
            failures.log(Screen::Phone, &format!("TypeError a.js:{line}:1"));
            failures.log(Screen::Board, "TypeError a.js:1:1");
        }
        assert_eq!(failures.logged.len(), MOST_FROM_PHONES + 1);
    }
}
