//! Which display the board fills, and how large the leader's window is. Nothing here asks the system.

use tauri::{LogicalSize, Monitor, PhysicalPosition, PhysicalSize, Position};

const USUAL_SIZE: LogicalSize<f64> = LogicalSize::new(1180.0, 740.0);
const LEAST_SIZE: LogicalSize<f64> = LogicalSize::new(800.0, 560.0);
/// Room for the borders and the title bar. GNOME's, at 37, is the tallest.
const FRAME: LogicalSize<f64> = LogicalSize::new(16.0, 40.0);

/// What a system arranges its displays in.
#[derive(Clone, Copy)]
pub enum Unit {
    Pixels,
    /// Tauri multiplies each display's position and size by its own scale, so that in pixels they may overlap.
    Points,
}

impl Unit {
    pub const OF_THIS_SYSTEM: Self = if cfg!(windows) { Self::Pixels } else { Self::Points };
}

/// A display, as Tauri reports it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Display {
    position: PhysicalPosition<i32>,
    size: PhysicalSize<u32>,
    scale: f64,
}

impl From<Monitor> for Display {
    fn from(monitor: Monitor) -> Self {
        Self { position: *monitor.position(), size: *monitor.size(), scale: monitor.scale_factor() }
    }
}

impl Display {
    /// The position to move a window to. On a system of points, pixels would be divided by the scale of the display
    /// that the window is leaving.
    pub fn corner(&self, unit: Unit) -> Position {
        match unit {
            Unit::Pixels => self.position.into(),
            Unit::Points => self.position.to_logical::<f64>(self.scale).into(),
        }
    }

    /// A pixel by which Tauri finds this display, as it takes the first that holds it. There may be none.
    pub fn own_pixel(&self, all: &[Self]) -> Option<PhysicalPosition<i32>> {
        let finds_this = |&pixel: &_| all.iter().find(|display| display.holds(pixel)) == Some(self);
        [self.position, self.last_pixel()].into_iter().find(finds_this)
    }

    fn last_pixel(&self) -> PhysicalPosition<i32> {
        let size = self.size.cast::<i32>();
        PhysicalPosition::new(self.position.x + size.width - 1, self.position.y + size.height - 1)
    }

    fn holds(&self, pixel: PhysicalPosition<i32>) -> bool {
        let last = self.last_pixel();
        (self.position.x..=last.x).contains(&pixel.x) && (self.position.y..=last.y).contains(&pixel.y)
    }
}

/// The first display that does not show the leader's window. One that mirrors another has its corner.
pub fn projector(leaders: Display, all: &[Display], unit: Unit) -> Option<Display> {
    all.iter().copied().find(|other| other.corner(unit) != leaders.corner(unit))
}

#[derive(Debug, PartialEq)]
pub struct WindowSize {
    pub at_first: LogicalSize<f64>,
    pub least: LogicalSize<f64>,
}

/// The size of the leader's window. `work_area` is the display without its task bar or dock, if that is known.
pub fn leader_window(work_area: Option<LogicalSize<f64>>) -> WindowSize {
    let fitted = |wanted: LogicalSize<f64>| match work_area {
        Some(area) if area.width > FRAME.width && area.height > FRAME.height => {
            let width = wanted.width.min(area.width - FRAME.width);
            let height = wanted.height.min(area.height - FRAME.height);
            LogicalSize::new(width.floor(), height.floor())
        }
        _ => wanted,
    };
    WindowSize { at_first: fitted(USUAL_SIZE), least: fitted(LEAST_SIZE) }
}

#[cfg(test)]
mod tests {
    use tauri::LogicalPosition;

    use super::*;

    /// A display made from the figures in the system's settings, as the window library scales them.
    fn in_points(corner: (i32, i32), size: (u32, u32), scale: f64) -> Display {
        let position = PhysicalPosition::from_logical::<_, i32>(corner, scale);
        Display { position, size: PhysicalSize::from_logical::<_, u32>(size, scale), scale }
    }

    fn in_pixels(corner: (i32, i32), size: (u32, u32), scale: f64) -> Display {
        Display { position: corner.into(), size: size.into(), scale }
    }

    #[test]
    fn a_retina_mac_sends_the_board_to_the_projector_wherever_that_stands() {
        let macbook_air = in_points((0, 0), (1440, 900), 2.0);
        for (corner, size, scale, own_pixel) in [
            ((1440, 0), (1920, 1080), 1.0, Some((3359, 1079))),
            ((1440, 0), (1024, 768), 1.0, None),
            ((0, 900), (1280, 800), 1.0, None),
            ((-1920, -180), (1920, 1080), 1.0, Some((-1920, -180))),
            ((1440, 0), (1920, 1080), 2.0, Some((2880, 0))),
        ] {
            let all = [macbook_air, in_points(corner, size, scale)];
            let chosen = projector(macbook_air, &all, Unit::Points).unwrap();
            assert_eq!(chosen.corner(Unit::Points), LogicalPosition::<f64>::from(corner).into());
            assert_eq!(chosen.own_pixel(&all), own_pixel.map(Into::into), "{size:?} at {corner:?}");
        }
    }

    #[test]
    fn windows_places_the_board_in_pixels_whatever_the_scales() {
        let laptop = in_pixels((0, 0), (1920, 1080), 1.5);
        let television = in_pixels((1920, 0), (3840, 2160), 3.0);
        let all = [laptop, television];
        assert_eq!(projector(laptop, &all, Unit::Pixels), Some(television));
        assert_eq!(projector(television, &all, Unit::Pixels), Some(laptop));
        assert_eq!(television.corner(Unit::Pixels), PhysicalPosition::new(1920, 0).into());
        assert_eq!(television.own_pixel(&all), Some((1920, 0).into()));
    }

    #[test]
    fn a_mirror_is_no_second_display() {
        let laptop = in_points((0, 0), (1440, 900), 2.0);
        let mirror = in_points((0, 0), (1280, 800), 1.0);
        assert_eq!(projector(laptop, &[laptop], Unit::Points), None);
        assert_eq!(projector(laptop, &[mirror, laptop], Unit::Points), None);
    }

    #[test]
    fn the_leaders_window_fits_what_the_task_bar_leaves() {
        const TASK_BAR: f64 = 48.0;
        for (pixels, scale, at_first, least) in [
            ((1920, 1080), 1.0, (1180, 740), (800, 560)),
            ((1920, 1080), 1.5, (1180, 632), (800, 560)),
            ((1920, 1080), 2.0, (944, 452), (800, 452)),
            ((1366, 768), 1.0, (1180, 680), (800, 560)),
            ((1366, 768), 1.25, (1076, 526), (800, 526)),
            ((1024, 768), 1.0, (1008, 680), (800, 560)),
        ] {
            let display = PhysicalSize::<u32>::from(pixels).to_logical::<f64>(scale);
            let size = leader_window(Some(LogicalSize::new(display.width, display.height - TASK_BAR)));
            assert_eq!(size, WindowSize { at_first: at_first.into(), least: least.into() }, "{pixels:?} at {scale}");
        }
        assert_eq!(leader_window(Some(LogicalSize::new(0.0, 0.0))), leader_window(None));
    }
}
