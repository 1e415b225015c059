//! Taking the terminal over, and giving it back however the program ends.

use std::sync::atomic::{AtomicBool, Ordering};
use std::{io, panic};

use ratatui::crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use ratatui::crossterm::style::{Attribute, SetAttribute};
use ratatui::crossterm::terminal::{
    Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
    disable_raw_mode, enable_raw_mode,
};
use ratatui::crossterm::{cursor, execute};

/// Changed only under the lock of standard output, so no frame can follow the giving back.
static ENTERED: AtomicBool = AtomicBool::new(false);

pub fn is_entered() -> bool {
    ENTERED.load(Ordering::SeqCst)
}

pub fn enter() -> io::Result<()> {
    let mut out = io::stdout().lock();
    enable_raw_mode()?;
    ENTERED.store(true, Ordering::SeqCst);
    execute!(out, EnterAlternateScreen, DisableLineWrap)?;
    // The game can be played without these, and old Windows consoles refuse the second.
    let _ = execute!(out, EnableMouseCapture);
    let _ = execute!(out, EnableBracketedPaste);
    Ok(())
}

/// Each step is tried whatever became of the one before: there is nobody left to tell.
pub fn leave() {
    let mut out = io::stdout().lock();
    if !ENTERED.swap(false, Ordering::SeqCst) {
        return;
    }
    let _ = execute!(out, DisableBracketedPaste);
    let _ = execute!(out, DisableMouseCapture);
    // The Linux console may have no second screen to leave, and would keep the board.
    let _ = execute!(out, SetAttribute(Attribute::Reset), Clear(ClearType::All));
    let _ = execute!(out, cursor::MoveTo(0, 0), EnableLineWrap);
    let _ = execute!(out, LeaveAlternateScreen, cursor::Show);
    let _ = disable_raw_mode();
}

/// Ctrl-Z, which raw mode delivers as a key. Returns when the shell brings the game back.
#[cfg(unix)]
pub fn suspend() -> io::Result<()> {
    leave();
    signal_hook::low_level::raise(signal_hook::consts::SIGTSTP)?;
    enter()
}

pub fn give_back_on_panic_and_signals() -> io::Result<()> {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panicked| {
        leave();
        report(panicked);
    }));
    #[cfg(unix)]
    watch_signals()?;
    Ok(())
}

#[cfg(unix)]
fn watch_signals() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGTERM, SIGINT, SIGHUP, SIGQUIT])?;
    std::thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            let _no_more_output = io::stdout().lock();
            leave();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    if std::fs::File::open("/dev/tty").is_err() {
        std::thread::Builder::new().spawn(watch_for_hang_up)?;
    }
    Ok(())
}

/// A terminal that does not control this process sends no SIGHUP when it closes, and crossterm
/// would go on reading it at full speed for ever.
#[cfg(unix)]
fn watch_for_hang_up() {
    while io::IsTerminal::is_terminal(&io::stdin()) {
        std::thread::sleep(std::time::Duration::from_secs(2));
    }
    let _ = signal_hook::low_level::raise(signal_hook::consts::SIGHUP);
}
