//! Opens the two windows, each on its display.

use std::{thread, time::Duration};

use tauri::{
    AppHandle, Manager, WebviewUrl, WebviewWindow, WebviewWindowBuilder, Wry, utils::config::BackgroundThrottlingPolicy,
};

use crate::{
    displays::{self, Display, Unit},
    shell::{BOARD_WINDOW, LEADER_WINDOW},
};

/// The time that a Mac is given to leave full screen. It does not move the window meanwhile.
const LEAVING_FULL_SCREEN: Duration = Duration::from_secs(1);

fn builder<'a>(handle: &'a AppHandle, label: &str, page: &str) -> WebviewWindowBuilder<'a, Wry, AppHandle> {
    WebviewWindowBuilder::new(handle, label, WebviewUrl::App(page.into()))
        // On Windows F5 would reload the page, and a presenter's clicker sends it.
        .browser_accelerator_keys(false)
        // From macOS 14 a hidden page would be suspended, and could not set the bell for a clock that a phone starts.
        .background_throttling(BackgroundThrottlingPolicy::Disabled)
}

fn open(builder: WebviewWindowBuilder<'_, Wry, AppHandle>) -> tauri::Result<WebviewWindow> {
    let window = builder.build()?;
    #[cfg(target_os = "linux")]
    window.with_webview(|webview| hide_until_loaded(&webview.inner()))?;
    Ok(window)
}

/// Hides a page until it has loaded, while its window is shown. With no GPU, WebKitGTK stops the whole app for half a
/// second if it is to paint such a page.
#[cfg(target_os = "linux")]
fn hide_until_loaded(page: &impl gtk::prelude::IsA<gtk::Widget>) {
    use gtk::prelude::{ObjectExt, WidgetExt};

    let page: &gtk::Widget = page.as_ref();
    page.set_visible(!page.property::<bool>("is-loading"));
    page.connect_notify_local(Some("is-loading"), |page, _| {
        if !page.get_visible() {
            page.show();
            page.grab_focus();
        }
    });
}

pub fn open_leader(handle: &AppHandle) -> tauri::Result<()> {
    // Wayland names no primary display.
    let monitor = handle.primary_monitor()?.or(handle.available_monitors()?.into_iter().next());
    let size =
        displays::leader_window(monitor.map(|monitor| monitor.work_area().size.to_logical(monitor.scale_factor())));
    let window = builder(handle, LEADER_WINDOW, "index.html")
        .title("Tablehop")
        .inner_size(size.at_first.width, size.at_first.height)
        .min_inner_size(size.least.width, size.least.height)
        .center();
    open(window)?;
    Ok(())
}

/// Opens the board, full screen on another display if there is one. Asking again finds a projector plugged in since.
pub fn open_board(leader: &WebviewWindow, title: &str) -> tauri::Result<()> {
    let board = match leader.get_webview_window(BOARD_WINDOW) {
        Some(board) => board,
        None => open(builder(leader.app_handle(), BOARD_WINDOW, "board.html").title(title).inner_size(1024.0, 640.0))?,
    };
    let all: Vec<Display> = leader.available_monitors()?.into_iter().map(Display::from).collect();
    let leaders = leader.current_monitor()?.map(Display::from);
    let Some(projector) = leaders.and_then(|leaders| displays::projector(leaders, &all, Unit::OF_THIS_SYSTEM)) else {
        return bring_forward(&board);
    };
    board.unminimize()?;
    if board.is_fullscreen()? && board.current_monitor()?.map(Display::from) != Some(projector) {
        board.set_fullscreen(false)?;
        thread::sleep(LEAVING_FULL_SCREEN);
    }
    if !board.is_fullscreen()? {
        board.set_position(projector.corner(Unit::OF_THIS_SYSTEM))?;
        // Naming the display is the only way under Wayland, where a window cannot be moved.
        match projector.own_pixel(&all) {
            Some(pixel) => board.set_fullscreen_on_monitor(pixel.cast())?,
            None => board.set_fullscreen(true)?,
        }
    }
    leader.set_focus()
}

/// Brings a window to the front. Asking for the focus alone does nothing to one that is minimised.
pub fn bring_forward(window: &WebviewWindow) -> tauri::Result<()> {
    window.unminimize()?;
    window.set_focus()
}
