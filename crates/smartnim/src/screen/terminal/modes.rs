//! Taking the terminal over, and giving it back however the program ends or stops.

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
#[cfg(unix)]
use {
    crate::signals,
    signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH},
    signal_hook::low_level::raise,
    std::{thread, time::Duration},
};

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

/// Ctrl-Z, which raw mode delivers as a key.
#[cfg(unix)]
pub fn suspend() -> io::Result<()> {
    if signals::is_a_job() { raise(SIGTSTP) } else { Ok(()) }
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
    signals::watch(&[SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT], |signal| {
        let _no_other_output = io::stdout().lock();
        match signal {
            // After `bg`. A later `fg` may send no signal, so this one is repeated until then.
            SIGCONT if signals::is_in_background() => {
                thread::sleep(Duration::from_millis(100));
                let _ = raise(SIGCONT);
            }
            SIGCONT => {
                // SIGSTOP gives no chance to leave, and a shell has reset the modes since.
                leave();
                // The main thread wakes up and draws everything, as for a new size.
                let _ = enter().and_then(|()| raise(SIGWINCH));
            }
            _ => {
                if !signals::is_in_background() {
                    leave();
                }
                signals::give_way(signal);
            }
        }
    })?;
    if std::fs::File::open("/dev/tty").is_err() {
        thread::Builder::new().spawn(watch_for_hang_up)?;
    }
    Ok(())
}

/// A terminal that does not control this process sends no SIGHUP when it closes, and crossterm
/// would go on reading it at full speed for ever.
#[cfg(unix)]
fn watch_for_hang_up() {
    while io::IsTerminal::is_terminal(&io::stdin()) {
        thread::sleep(Duration::from_secs(2));
    }
    let _ = raise(SIGHUP);
}
