//! Turns what a program prints into plain text.

/// Asks the terminal where its cursor is, and waits for the answer.
pub(crate) const CURSOR_QUERY: &[u8] = b"\x1b[6n";
pub(crate) const CURSOR_ANSWER: &[u8] = b"\x1b[1;1R";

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

/// What `system("cls")` and `system("pause")` print away from Windows; it has a number in it.
fn is_shell_complaint(line: &str) -> bool {
    (line.starts_with("sh: ") || line.starts_with("/bin/sh: ")) && line.contains("not found")
}

/// Removes the terminal's echo of `typed` from the start of `text`.
pub(crate) fn without_echo<'a>(text: &'a str, typed: &str) -> &'a str {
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
    fn only_the_echo_is_removed() {
        assert_eq!(without_echo("3\n3\n", "3"), "3\n");
        assert_eq!(without_echo("31\n", "3"), "31\n");
    }
}
