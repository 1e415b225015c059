//! Reading one line, with editing at a terminal.

use std::io::{self, BufRead, ErrorKind, Read};

use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

/// The longest line, without its line end.
pub const MAX_LINE_BYTES: usize = 4 << 20;

pub enum Line {
    Text(String),
    /// What could be made of it.
    NotUtf8(String),
    /// Its beginning. The rest has not been read yet.
    TooLong(String),
    Interrupted,
    End,
}

/// The line editor, if the terminal allows one.
pub fn editor() -> Option<DefaultEditor> {
    #[cfg(unix)]
    give_back_on_signals().ok()?;
    DefaultEditor::with_config(rustyline::Config::builder().auto_add_history(true).build()).ok()
}

/// The editor waits for a line in raw mode, and by itself leaves that only for Enter or Ctrl-C.
#[cfg(unix)]
fn give_back_on_signals() -> io::Result<()> {
    use crossterm::event::DisableBracketedPaste;
    use crossterm::style::Print;
    use rustix::termios::{OptionalActions, tcgetattr, tcsetattr};
    use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM};

    use crate::signals;

    let found = tcgetattr(io::stdin())?;
    signals::watch(&[SIGTERM, SIGHUP, SIGQUIT], move |signal| {
        if !signals::is_in_background() {
            let _ = tcsetattr(io::stdin(), OptionalActions::Now, &found);
            let _ = crossterm::execute!(io::stdout(), DisableBracketedPaste, Print("\n"));
        }
        signals::give_way(signal);
    })
}

pub fn edit(editor: &mut DefaultEditor, prompt: &str) -> io::Result<Line> {
    match editor.readline(prompt) {
        Ok(text) => Ok(Line::Text(text)),
        Err(ReadlineError::Interrupted) => Ok(Line::Interrupted),
        Err(ReadlineError::Eof) => Ok(Line::End),
        Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
            Ok(Line::NotUtf8(char::REPLACEMENT_CHARACTER.into()))
        }
        Err(ReadlineError::Io(error)) => Err(error),
        Err(other) => Err(io::Error::other(other)),
    }
}

/// Reads lines from a pipe or a plain terminal in bounded memory.
#[derive(Default)]
pub struct PlainReader {
    in_long_line: bool,
}

impl PlainReader {
    pub fn read(&mut self, source: &mut impl BufRead) -> io::Result<Line> {
        if std::mem::take(&mut self.in_long_line) {
            source.skip_until(b'\n')?;
        }
        let mut bytes = Vec::new();
        if source.take(MAX_LINE_BYTES as u64 + 2).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(Line::End);
        }
        let is_whole = bytes.pop_if(|last| *last == b'\n').is_some();
        bytes.pop_if(|last| *last == b'\r');
        if bytes.len() > MAX_LINE_BYTES {
            self.in_long_line = !is_whole;
            return Ok(Line::TooLong(String::from_utf8_lossy(&bytes[..200]).into_owned()));
        }
        let not_utf8 = |error: std::string::FromUtf8Error| {
            Line::NotUtf8(String::from_utf8_lossy(error.as_bytes()).into_owned())
        };
        Ok(String::from_utf8(bytes).map_or_else(not_utf8, Line::Text))
    }
}
