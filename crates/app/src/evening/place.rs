//! Where an open event stands in its list of cues, and which paper it has. Both depend on the event and on the desk.

use tablehop_live::Room;
use tablehop_print::standard_paper;
use tablehop_tournament::{Cue, Moment, PaperInUse, cues};

use crate::event::open::OpenEvent;

/// An evening's cues, and the one that it stands at.
pub(crate) struct Place {
    pub cues: Vec<Cue>,
    pub position: usize,
    pub games: u32,
}

impl Place {
    pub fn of(open: &OpenEvent, room: Option<&Room>) -> Self {
        let games = open.games(room);
        let cues = cues(open.host.event(), games);
        let moment = open.moment();
        let position = cues.iter().position(|cue| cue.moment == moment).expect("every moment reached has its cue");
        Self { cues, position, games }
    }

    pub fn current(&self) -> &Cue {
        &self.cues[self.position]
    }

    pub fn next(&self) -> Option<&Cue> {
        self.cues.get(self.position + 1)
    }

    pub fn previous(&self) -> Option<&Cue> {
        self.cues[..self.position].last()
    }
}

impl OpenEvent {
    /// How many games the evening has. A tournament on phones may have a number of its own.
    pub fn games(&self, room: Option<&Room>) -> u32 {
        let event = self.host.event();
        let on_phones = room.and_then(Room::games_planned);
        on_phones.map_or_else(|| event.games_planned(), |games| games.max(event.game_number()))
    }

    pub fn moment(&self) -> Moment {
        let event = self.host.event();
        match (event.moment(), self.desk.set_up) {
            (Moment::Welcome, Some(moment @ (Moment::Names | Moment::Print | Moment::Welcome))) => moment,
            (Moment::Welcome, _) if event.printed.is_empty() => Moment::Names,
            // An event that is read-only, or from the first release, has no note of its clock having started.
            (Moment::Moves { game }, _) if self.desk.clock.is_set() => Moment::Game { game: game + 1 },
            (moment, _) => moment,
        }
    }

    pub fn paper(&self) -> PaperInUse {
        if self.desk.has_no_printer {
            return PaperInUse::default();
        }
        self.host.paper_printed().unwrap_or_else(standard_paper)
    }
}
