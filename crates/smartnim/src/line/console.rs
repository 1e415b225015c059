//! The two ends of line mode: what is said, and what is answered.

use std::io::{self, Write};
use std::sync::Arc;

use anstream::{AutoStream, ColorChoice};
use rustyline::DefaultEditor;
use smartnim_game::frontend::quote;
use smartnim_game::{Lang, tr};

use super::input::{self, Line, MAX_LINE_BYTES, PlainReader};
use super::text::Styles;
use super::{LINE, Report, events, text};
use crate::failure::{Failure, io_cause, warn};
use crate::output::{at_capable_terminal, at_terminal};

/// Why the dialogue ends early.
pub enum Stop {
    Quit,
    InputEnded,
    Failed(Failure),
}

impl Stop {
    /// Where nothing is left unfinished, as in a chapter, the end of the input is a way to quit.
    pub fn quit_at_end(self) -> Self {
        if let Self::InputEnded = self { Self::Quit } else { self }
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Failed(error.into())
    }
}

pub struct Console {
    pub lang: Lang,
    /// Whether there is a person to offer another game to.
    pub is_interactive: bool,
    pub json: bool,
    styles: Styles,
    /// Said, but not yet written.
    pending: String,
    editor: Option<DefaultEditor>,
    reader: PlainReader,
    /// A terminal shows what was typed; a pipe does not.
    echoes: bool,
}

impl Console {
    pub fn new(json: bool, lang: Lang) -> Self {
        // Ctrl-C is a way to quit. Every move is already saved, so nothing needs winding up.
        let always = Arc::new(true.into());
        let _ = signal_hook::flag::register_conditional_shutdown(
            signal_hook::consts::SIGINT,
            0,
            always,
        );
        Self {
            lang,
            is_interactive: !json && at_terminal(),
            json,
            styles: Styles::new(wants_colour()),
            pending: String::new(),
            editor: (!json && at_capable_terminal()).then(input::editor).flatten(),
            reader: PlainReader::default(),
            echoes: !json && !at_terminal(),
        }
    }

    pub fn tell(&mut self, report: Report) {
        let lines = if self.json {
            events::lines(report, self.lang)
        } else {
            text::lines(report, &self.styles, self.lang)
        };
        for line in lines {
            self.pending.push_str(&line);
            self.pending.push('\n');
        }
    }

    pub fn reject(&mut self, input: &str, cause: String) {
        self.tell(Report::Rejected { input, cause });
    }

    pub fn warn(&mut self, message: &str) -> io::Result<()> {
        self.flush()?;
        warn(message, self.lang);
        Ok(())
    }

    /// The next line, or none if it was no text and has been rejected.
    pub fn ask(&mut self, prompt: &str) -> Result<Option<String>, Stop> {
        let (input, cause) = match self.read(prompt)? {
            Line::Text(text) if text.len() > MAX_LINE_BYTES => (text, "line-too-long"),
            Line::Text(text) => return Ok(Some(text)),
            Line::NotUtf8(text) => (text, "line-not-utf8"),
            Line::TooLong(start) => (start, "line-too-long"),
            Line::Interrupted => return Err(Stop::Quit),
            Line::End => return Err(Stop::InputEnded),
        };
        self.reject(&input, tr!(LINE, self.lang, cause, mebibytes = MAX_LINE_BYTES >> 20));
        Ok(None)
    }

    pub fn close(mut self, ended: Result<(), Stop>) -> Result<(), Failure> {
        self.flush()?;
        match ended {
            Ok(()) | Err(Stop::Quit) => Ok(()),
            Err(Stop::InputEnded) => Err(Failure::Unusable(tr!(LINE, self.lang, "input-ended"))),
            Err(Stop::Failed(failure)) => Err(failure),
        }
    }

    fn read(&mut self, prompt: &str) -> Result<Line, Stop> {
        let prompt = if self.json {
            String::new()
        } else {
            tr!(LINE, self.lang, "prompt", question = prompt)
        };
        if self.editor.is_none() {
            self.pending.push_str(&prompt);
        }
        self.flush()?;
        let line = match &mut self.editor {
            Some(editor) => input::edit(editor, &prompt),
            None => self.reader.read(&mut io::stdin().lock()),
        };
        let unreadable = |error: io::Error| {
            tr!(LINE, self.lang, "input-failed", cause = io_cause(&error, self.lang))
        };
        let line = line.map_err(|error| Stop::Failed(Failure::Unusable(unreadable(error))))?;
        match &line {
            Line::Text(text) | Line::NotUtf8(text) | Line::TooLong(text) if self.echoes => {
                self.tell(Report::Aside(quote(text)));
            }
            Line::End if self.editor.is_none() => self.tell(Report::Aside(String::new())),
            _ => {}
        }
        Ok(line)
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut out = AutoStream::always(io::stdout().lock());
        out.write_all(std::mem::take(&mut self.pending).as_bytes())?;
        out.flush()
    }
}

/// anstream alone would colour a dumb terminal wherever `CI` is set.
fn wants_colour() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    !is_dumb && AutoStream::choice(&io::stdout()) != ColorChoice::Never
}
