//! The moves that a leader makes in every evening, on any of the leader's screens.

use super::{eventually, names, page::Page};

/// The answer to "What can the room see?".
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Room {
    SecondScreen,
    Mirrored,
    NoScreen,
}

impl Room {
    pub fn value(self) -> &'static str {
        match self {
            Self::SecondScreen => "second-screen",
            Self::Mirrored => "mirrored",
            Self::NoScreen => "nothing",
        }
    }
}

impl Page {
    /// Leads from the first screen to the page of names.
    pub fn new_event(&self, room: Room) {
        self.click_on("[name=new]");
        self.answer_the_questions(room);
    }

    /// Starts an event with no screen, and stays on the page of its eight names.
    pub fn new_event_of_eight(&self) {
        self.new_event(Room::NoScreen);
        self.add_names(&names(8));
        self.sees("8 players at 2 tables");
    }

    pub fn add_names(&self, typed: &str) {
        self.paste("#names", typed);
        self.click_on("[name=add]");
    }

    pub fn practice_event(&self, room: Room) {
        self.click_on("[name=practice]");
        self.answer_the_questions(room);
    }

    fn answer_the_questions(&self, room: Room) {
        self.click_on(&format!("label:has(input[value={}])", room.value()));
        self.click_on("[name=begin]");
        self.wait_for("#names");
    }

    pub fn next(&self) {
        self.click_on("[name=next]");
    }

    /// Presses the cue's button until it has pressed the one with these words, and the cue after that has come.
    #[track_caller]
    pub fn lead_through(&self, words: &str) {
        loop {
            let button = eventually("there is a next cue", || self.texts("[name=next]").pop());
            self.next();
            eventually(&button, || (self.texts("[name=next]") != [button.as_str()]).then_some(()));
            if button.starts_with(words) {
                return;
            }
        }
    }

    /// Leads from the talk's first step to the reveal, which has to be confirmed.
    pub fn lead_to_the_reveal(&self) {
        self.wait_for(".question");
        while let Some(question) = self.texts(".question").pop() {
            self.next();
            eventually(&question, || (self.texts(".question") != [question.as_str()]).then_some(()));
        }
        self.sees("Count the hands");
        self.next();
        self.confirm_the_reveal();
    }

    pub fn confirm_the_reveal(&self) {
        self.click_on("dialog .primary");
        self.sees("I played a trick on you");
    }

    #[track_caller]
    pub fn choose_in_menu(&self, words: &str) {
        self.click_on("[name=menu]");
        self.click(words);
    }

    #[track_caller]
    pub fn choose_under_more(&self, words: &str) {
        self.click_on("[name=more]");
        self.click(words);
    }

    pub fn close_dialog(&self) {
        self.click_on("dialog[open] > .row > [name=close]");
    }

    pub fn close_event(&self) {
        self.choose_in_menu("Close the event");
    }

    /// Chooses "By round" or "Totals only".
    pub fn enter_results(&self, way: &str) {
        self.choose_under_more(way);
        self.close_dialog();
    }

    pub fn set_room(&self, room: Room) {
        self.click_on("[name=menu]");
        self.select("[name=projection]", room.value());
        self.wait_until_gone("dialog[open]");
    }

    /// Opens the board's window, even before the welcome, at which it would open by itself.
    pub fn open_board(&self) {
        self.set_room(Room::SecondScreen);
        self.click_on("[name=menu]");
        self.click_on("dialog [name=open-board]");
    }
}
