use std::io::Read;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

use super::{FLOOD, Terminal, enqueue, writing_order};

const IN_CHILD: &str = "SMARTNIM_TEST_PANICS";

/// The test runs itself in a pseudo-terminal, and panics there.
#[test]
fn a_panic_gives_the_terminal_back_before_it_is_reported() {
    if std::env::var_os(IN_CHILD).is_some() {
        Terminal::take().unwrap().while_working(|| panic!("on purpose"), |_| {}).unwrap();
    }
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["a_panic_gives_the_terminal_back", "--nocapture"]);
    command.env(IN_CHILD, "1");
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let mut written = String::new();
    pty.master.try_clone_reader().unwrap().read_to_string(&mut written).unwrap();
    assert!(!child.wait().unwrap().success());

    // Only a terminal that has left raw mode turns a line's end into both characters.
    let (before_report, _) = written.split_once("on purpose\r\n").unwrap();
    let mut emulator = vt100::Parser::default();
    emulator.process(before_report.as_bytes());
    assert!(before_report.contains("\x1b[?1049h") && !emulator.screen().alternate_screen());
    assert_eq!(emulator.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
}

#[test]
fn glyphs_of_doubtful_width_are_written_last() {
    let buffer = Buffer::with_lines(["● 你○ a"]);
    let order: Vec<_> = writing_order(&buffer, 0).iter().map(|cell| cell.0).collect();
    assert_eq!(order, [1, 2, 5, 6, 0, 4]);
}

#[test]
fn control_c_overtakes_a_flood_but_not_what_was_typed() {
    let key = |letter, modifiers| Event::Key(KeyEvent::new(KeyCode::Char(letter), modifiers));
    for (ahead, left) in [(3, 4), (FLOOD + 1, 1)] {
        let mut waiting = vec![key('1', KeyModifiers::NONE); ahead].into();
        enqueue(&mut waiting, key('c', KeyModifiers::CONTROL));
        assert_eq!(waiting.len(), left);
    }
}
