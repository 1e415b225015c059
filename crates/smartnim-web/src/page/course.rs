//! What the page's script can call for the course, the daily puzzle and progress.

use smartnim_game::frontend::{Action, Learn, Progress, ProgressError};
use smartnim_game::{Localize, tr};
use wasm_bindgen::prelude::wasm_bindgen;

use super::Page;
use crate::link::read_topic;
use crate::view::Contents;
use crate::{PAGE, to_json};

#[wasm_bindgen]
#[expect(missing_docs, reason = "a method without a comment is the `Learn` of its name")]
impl Page {
    /// The chapters, the puzzle of `today` and what has been achieved, as JSON.
    pub fn contents(&self, today: &str) -> String {
        to_json(&Contents::new(self.controller.progress(), today.parse().ok(), self.lang))
    }

    /// Opens the chapter or the daily puzzle that a URL's fragment names, if it names one.
    pub fn follow_topic(&mut self, fragment: &str, today: &str) {
        match read_topic(fragment, today, self.controller.progress()) {
            None => {}
            Some(Ok(open)) => drop(self.act(Action::Learn(open))),
            Some(Err(cause)) => self.complain(move |lang| {
                tr!(PAGE, lang, "page-bad-topic", cause = cause.localize(lang))
            }),
        }
    }

    pub fn choose(&mut self, choice: usize) {
        self.act(Action::Learn(Learn::Choose(choice)));
    }

    pub fn onward(&mut self) {
        self.act(Action::Learn(Learn::Onward));
    }

    pub fn skip(&mut self) {
        self.act(Action::Learn(Learn::Skip));
    }

    pub fn previous(&mut self) {
        self.act(Action::Learn(Learn::Previous));
    }

    /// Adds stored progress. Where it cannot be read, the answer is `damaged` or `newer`.
    pub fn recall(&mut self, stored: &str) -> Option<String> {
        let recalled = Progress::from_bytes(stored.as_bytes());
        Some(match recalled.map(|stored| self.act(Action::Recall(stored))).err()? {
            ProgressError::Damaged => "damaged".to_owned(),
            ProgressError::Newer => "newer".to_owned(),
        })
    }

    /// The progress to be stored, if it has grown since this was last asked.
    pub fn take_new_progress(&mut self) -> Option<String> {
        std::mem::take(&mut self.has_progressed).then(|| self.controller.progress().to_json())
    }
}
