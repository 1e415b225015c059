//! Signals from outside, for the front ends that change the terminal's modes and must undo that.

use std::ffi::c_int;
use std::{io, thread};

use rustix::process::{getpgrp, getsid};
use rustix::termios::tcgetpgrp;
use signal_hook::iterator::Signals;

/// Hands each of these signals to `handle`, on a thread of its own, in place of its usual effect.
pub fn watch(signals: &[c_int], handle: impl FnMut(c_int) + Send + 'static) -> io::Result<()> {
    let mut signals = Signals::new(signals)?;
    thread::Builder::new().spawn(move || signals.forever().for_each(handle))?;
    Ok(())
}

/// Gives a signal its usual effect after all: the program ends, or stops until it is continued.
pub fn give_way(signal: c_int) {
    let _ = signal_hook::low_level::emulate_default_handler(signal);
}

/// Whether another job has the terminal, so that changing its modes would stop this program.
pub fn is_in_background() -> bool {
    tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp())
}

/// Whether a shell could continue this program. None can where a terminal started it directly.
pub fn is_a_job() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}
