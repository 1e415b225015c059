//! What only Windows can tell about the console. No safe library offers these calls.
#![allow(unsafe_code)]

use windows_sys::Win32::System::Console::{GetConsoleProcessList, GetConsoleWindow};
use windows_sys::Win32::UI::WindowsAndMessaging::GetClassNameW;

/// Whether no shell shares the console, as after a double-click: it then closes with this program.
pub fn is_ours_alone() -> bool {
    let mut processes = [0; 2];
    // SAFETY: the call writes at most as many entries as it is told there is room for.
    unsafe { GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) == 1 }
}

/// Whether a terminal such as Windows Terminal draws the console, rather than the old console host.
///
/// Where Windows hands a program that is already running to its default terminal, it is too late
/// to set `WT_SESSION`. But a console that a terminal draws has a stand-in for its window.
pub fn is_drawn_by_a_terminal() -> bool {
    let mut class = [0; 32];
    // SAFETY: the call writes at most as many characters as it is told there is room for, and
    // returns 0 where there is no window.
    let length =
        unsafe { GetClassNameW(GetConsoleWindow(), class.as_mut_ptr(), class.len() as i32) };
    class.into_iter().take(length as usize).eq("PseudoConsoleWindow".encode_utf16())
}
