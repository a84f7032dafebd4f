//! A card game as a screen draws it.

use serde::Serialize;
use tablehop_games::{Card, News, Play, Rules, View, Viewer, ragnarok};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct TableScreen {
    pub names: Vec<String>,
    pub bots: Vec<bool>,
    pub view: View,
    /// The cards that count toward a set in Ragnarok.
    pub hint: Vec<Card>,
}

impl TableScreen {
    /// `learnt` are the rules that the viewer has been shown, which need not be the table's.
    pub(crate) fn of(play: &Play, viewer: Viewer, learnt: Rules, names: Vec<String>, bots: Vec<bool>) -> Self {
        let view = play.view(viewer);
        let hint = match learnt {
            Rules::Ragnarok(_) if view.seat.is_some() => ragnarok::nearest_set(&view, learnt),
            _ => Vec::new(),
        };
        Self { names, bots, view, hint }
    }
}

/// How many milliseconds people need to take in the last step, before a bot makes the next.
pub(crate) fn pause(play: &Play) -> u32 {
    let of = |news: &News| match news {
        News::Called { .. } | News::Declared { .. } | News::Hit { .. } => 2600,
        News::Took { .. } | News::NobodyTook | News::Disagreed | News::Exchanged { .. } | News::Opened { .. } => 1600,
        News::Believed { .. } => 300,
        _ => 850,
    };
    play.latest().map(of).max().unwrap_or(0)
}
