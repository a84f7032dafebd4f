//! Pictures of playing cards.

use tablehop_games::{Rank, Suit};

use crate::{
    page::{BLACK, Page, RED, Rect},
    parts::Press,
    text::Style,
};

/// Height over width.
pub(crate) const SHAPE: f32 = 1.4;

/// Where each rank's pips sit, from -1 to 1 across and down the card's face.
fn pips(rank: Rank) -> Vec<(f32, f32)> {
    let corners = [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)];
    let middle: &[(f32, f32)] = match rank.0 {
        1 | 5 => &[(0.0, 0.0)],
        2 => &[(0.0, -1.0), (0.0, 1.0)],
        3 => &[(0.0, -1.0), (0.0, 0.0), (0.0, 1.0)],
        4 => &[],
        6 => &[(-1.0, 0.0), (1.0, 0.0)],
        _ => &[(-1.0, 0.0), (1.0, 0.0), (0.0, -0.5)],
    };
    corners.into_iter().filter(|_| rank.0 >= 4).chain(middle.iter().copied()).collect()
}

impl Press<'_> {
    /// With no suit, the card shows only its rank.
    pub(crate) fn card(&mut self, page: &mut Page, rect: Rect, rank: Rank, suit: Option<Suit>, outline: f32) {
        page.frame(rect, rect.w * 0.1, Some([1.0; 3]), Some((BLACK, outline)));
        let index = if rank == Rank::ACE { self.words.get("ace-letter") } else { rank.0.to_string() };
        let Some(suit) = suit else {
            return self.label(page, rect, &index, Style::bold(rect.w * 0.6).centred(), BLACK);
        };
        let colour = if suit.is_red() { RED } else { BLACK };
        let mut corner = Page::default();
        let style = Style::bold(rect.w * 0.24).centred();
        corner.text(rect.x + rect.w * 0.01, rect.y + 1.0, self.setter.set(&index, style, rect.w * 0.26), colour);
        page.add_turned(&corner, rect);
        page.marks.append(&mut corner.marks);

        let size = rect.w * if rank == Rank::ACE { 0.62 } else { 0.27 };
        let pip = self.setter.set(suit.symbol(), Style::plain(size).centred(), rect.w);
        for (across, down) in pips(rank) {
            let y = rect.y + rect.h * (0.5 + down * 0.25) - pip.height / 2.0;
            page.text(rect.x + across * rect.w * 0.16, y, pip.clone(), colour);
        }
    }
}
