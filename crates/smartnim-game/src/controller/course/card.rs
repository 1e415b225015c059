//! What a chapter or the daily puzzle shows at one moment, in words, for any front end to lay out.

use smartnim_core::Move;

use super::contents::{Entry, Topic};
use super::picture::Picture;
use super::study::{Mood, Phase, Study};
use super::{CHAPTERS, COURSE};
use crate::day::Day;
use crate::progress::Progress;
use crate::text::say;
use crate::{Lang, Localize, tr};

/// One screen of the course. It waits for a choice, for a move on the board, or only to be read.
#[derive(Debug)]
pub struct Card {
    /// The chapter or the day.
    pub topic: Topic,
    /// Its name.
    pub title: String,
    /// The index of the step.
    pub step: usize,
    /// How many steps there are, with the summary.
    pub steps: usize,
    /// At most two sentences.
    pub text: String,
    /// How the latest answer was received.
    pub mood: Mood,
    /// The line of code that the text is about.
    pub code: Option<&'static str>,
    /// The picture that goes with the step.
    pub picture: Option<Picture>,
    /// Whether the view's board belongs on the card.
    pub shows_board: bool,
    /// The answers to choose from.
    pub choices: Vec<String>,
    /// What going on is called, where the card only waits to be read and something follows.
    pub onward: Option<String>,
    /// Paragraphs to copy: a chapter's summary, or the line that shares a day's result.
    pub to_copy: Vec<String>,
    /// Whether a hint would be given.
    pub offers_hint: bool,
}

impl Study {
    /// `marked` is the move in hand.
    pub(in crate::controller) fn card(
        &self,
        progress: &Progress,
        marked: Option<&Move>,
        lang: Lang,
    ) -> Card {
        let Entry { topic, title, is_done } = Entry::new(self.topic, progress, lang);
        let label = |key: &str| Some(tr!(COURSE, lang, key));
        let mut card = Card {
            topic,
            title,
            step: self.at,
            steps: self.steps().len() + 1,
            text: self.words.localize(lang),
            mood: self.mood,
            code: self.question.code(self.phase == Phase::Done),
            picture: self.picture(marked, lang),
            shows_board: self.shows_board(),
            choices: Vec::new(),
            onward: None,
            to_copy: Vec::new(),
            offers_hint: self.offers_hint(),
        };
        match (self.phase, topic) {
            (Phase::Choosing, _) => card.choices = self.question.choices(lang),
            (Phase::Moving, _) => {}
            (Phase::Failed, _) => card.onward = label("onward-again"),
            (Phase::Done, Topic::Chapter(_)) => card.onward = label("onward-next"),
            (Phase::Done | Phase::Summary, Topic::Daily(day)) => {
                card.to_copy.extend(self.share_line(day, progress, lang));
            }
            (Phase::Summary, Topic::Chapter(chapter)) => {
                card.text =
                    tr!(COURSE, lang, if is_done { "summary-done" } else { "summary-open" });
                card.to_copy = tr!(CHAPTERS, lang, chapter.proof).lines().map(Into::into).collect();
                card.onward = self.next_chapter().and_then(|_| label("onward-chapter"));
            }
        }
        card
    }

    /// The day's first result. It names no heap and no move.
    fn share_line(&self, day: Day, progress: &Progress, lang: Lang) -> Option<String> {
        let effort = progress.solved(day)?;
        Some(tr!(
            COURSE,
            lang,
            "daily-share",
            day = day,
            rules = say::rules_name(self.table.start.rules(), lang),
            level = day.weekday(),
            tries = effort.tries,
            hints = effort.hints,
        ))
    }
}
