//! Turns what a program prints into plain text.

use lazy_regex::regex;

use smartnim_judge::{Crash, Reply, Stop};

/// Drops colours, turns cursor moves into spaces and line ends, and ends every line with `\n`.
pub(crate) fn plain_text(printed: &str) -> String {
    let mut page = Page::default();
    if printed.contains(|character: char| character.is_control() && character != '\n') {
        vte::Parser::new().advance(&mut page, printed.as_bytes());
    } else {
        page.text.push_str(printed);
    }
    if !page.text.contains("sh: ") {
        return page.text;
    }
    page.text.split_inclusive('\n').filter(|line| !is_shell_complaint(line)).collect()
}

/// Text in the order in which it was printed. Nothing is ever erased but by a backspace: what a
/// program shows and then clears has still been shown.
#[derive(Default)]
struct Page {
    text: String,
    /// The cursor has left the line, so the next character starts a new one.
    has_left_line: bool,
}

impl vte::Perform for Page {
    fn print(&mut self, character: char) {
        if std::mem::take(&mut self.has_left_line) && !self.text.ends_with('\n') {
            self.text.push('\n');
        }
        self.text.push(character);
    }

    fn execute(&mut self, control: u8) {
        match control {
            b'\n' => {
                self.text.push('\n');
                self.has_left_line = false;
            }
            b'\r' => self.has_left_line = true,
            b'\t' => self.print('\t'),
            0x08 if !self.text.ends_with('\n') => drop(self.text.pop()),
            _ => {}
        }
    }

    /// Windows' pseudo-console writes runs of spaces and most line ends as cursor moves.
    fn csi_dispatch(&mut self, _: &vte::Params, _: &[u8], _: bool, action: char) {
        match action {
            'C' | 'G' => self.print(' '),
            'A' | 'B' | 'E' | 'F' | 'H' | 'd' | 'f' => self.has_left_line = !self.text.is_empty(),
            _ => {}
        }
    }
}

/// Recognises a crash in how a program ended, and parts its traceback from its own output.
pub(super) fn with_crash_apart(mut text: String, stop: Stop) -> Reply {
    let traceback = regex!(
        r"Traceback \(most recent|Exception in thread|thread '.*' .*panicked at|terminate called|(?m)^ *File .*, line [0-9]+|^.*Error.*\n +at .*:[0-9]+"
    );
    // A shell reports the signals for a bad instruction, abort, division and address so.
    let is_fatal = match &stop {
        Stop::Exit(132 | 134 | 136 | 139 | 0xC000_0000..) => true,
        Stop::Crash(traceback) if traceback.text.is_empty() => true,
        Stop::Exit(1..) => false,
        _ => return Reply { text, stop },
    };
    let stop = match traceback.find(&text).map(|found| found.start()) {
        Some(start) => {
            Stop::Crash(Box::new(Crash { text: text.split_off(start), ..Crash::default() }))
        }
        None if is_fatal => Stop::Crash(Box::default()),
        None => stop,
    };
    Reply { text, stop }
}

/// What `system("cls")` and `system("pause")` print away from Windows; it has a number in it.
fn is_shell_complaint(line: &str) -> bool {
    (line.starts_with("sh: ") || line.starts_with("/bin/sh: ")) && line.contains("not found")
}

/// Removes the terminal's echo of `typed` from the start of `text`.
pub(super) fn without_echo<'a>(text: &'a str, typed: &str) -> &'a str {
    match text.split_once('\n') {
        Some((first, rest)) if first.trim() == typed.trim() => rest,
        _ => text,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_and_titles_leave_no_digits_behind() {
        assert_eq!(plain_text("\x1b]0;Nim 2\x07\x1b[1;32m15\x1b[0m left\r\n> "), "15 left\n> ");
        assert_eq!(plain_text("sh: 1: cls: not found\r\n9 left"), "9 left");
    }

    #[test]
    fn cursor_moves_keep_numbers_apart() {
        assert_eq!(
            plain_text("took 3\x1b[5;1H12 left\x1b[4C6 at most"),
            "took 3\n12 left 6 at most"
        );
    }

    #[test]
    fn a_traceback_is_no_part_of_the_game() {
        let reply =
            with_crash_apart("I take 1\nTraceback (most recent call last):".into(), Stop::Exit(1));
        assert_eq!(reply.text, "I take 1\n");
        assert!(matches!(reply.stop, Stop::Crash(crash) if crash.text.starts_with("Traceback")));
        assert_eq!(with_crash_apart("You lose".into(), Stop::Exit(1)).stop, Stop::Exit(1));
    }

    #[test]
    fn only_the_echo_is_removed() {
        assert_eq!(without_echo("3\n3\n", "3"), "3\n");
        assert_eq!(without_echo("31\n", "3"), "31\n");
    }
}
