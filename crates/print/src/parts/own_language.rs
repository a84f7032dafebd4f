//! Pages for one player, in a language that they read.

use std::rc::Rc;

use tablehop_tournament::{CardGame, PlayerId};
use tablehop_wording::{is_only_for_players, say};

use super::{FILES, Printer};
use crate::{design::BLACK, page::Page, text::Style};

impl Printer<'_> {
    /// The pages that follow are this player's. False, with nothing changed, if there is no such wording.
    pub(crate) fn write_for(&mut self, id: PlayerId, language: &str) -> bool {
        let Some(words) = self.wording.words_for_player(language, &FILES) else { return false };
        // Another card game's variants would come out in English.
        let is_lacking = is_only_for_players(language) && self.event.card_game() != CardGame::SevenCardBridge;
        let variants = if is_lacking { &[] } else { self.event.variants() };
        self.use_words(Rc::new(words.preferring(variants)), language, Some(id));
        true
    }

    /// To be handed over as the leader tells the room.
    pub(crate) fn own_reveal(&mut self) -> Page {
        let audience = self.event.settings.audience;
        let (mut page, mut free) = self.titled(&say!(self.words, "owning-title"), &self.byline());
        let owning = say!(self.words, "ask-owning", audience = audience);
        let thanks = say!(self.words, "ask-thanks", audience = audience);
        for (text, style) in [(owning, Style::bold(24.0)), (thanks, Style::plain(18.0))] {
            for line in text.lines() {
                self.label(&mut page, free.take_top(105.0), line, style, BLACK);
            }
        }
        page
    }
}
