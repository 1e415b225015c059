//! Answering a step: choosing, moving, asking for a hint, or giving up on it.

use smartnim_core::{Move, Position, fold_width, heap_label, read_heaps};

use super::super::note::Note;
use super::chapter::Task;
use super::contents::Topic;
use super::question::{named, outcome, starter_for};
use super::study::{Learn, Mood, Phase, Study, refusal, words};
use super::table::Table;
use super::{CHAPTERS, COURSE};
use crate::progress::Progress;
use crate::text::say;
use crate::word::Word;
use crate::{Lang, Player, Turn, tr};

/// A message about one position.
fn about(key: &'static str, position: &Position) -> Note {
    let position = position.clone();
    words(move |lang| {
        tr!(COURSE, lang, key, heaps = named(&position, lang), outcome = outcome(&position))
    })
}

fn slipped(turn: Turn) -> Note {
    words(move |lang| {
        let (faced, left) = (named(turn.before(), lang), named(turn.after(), lang));
        tr!(COURSE, lang, "game-slipped", faced = faced, left = left)
    })
}

impl Study {
    /// What a typed line means, unless it is a move or a word that games have too.
    pub(in crate::controller) fn read(&self, line: &str) -> Option<Learn> {
        let line = fold_width(line);
        match (line.as_str(), self.phase) {
            ("skip" | "跳过", _) => Some(Learn::Skip),
            ("back" | "上一步", _) => Some(Learn::Previous),
            (_, Phase::Choosing) => self.read_choice(&line).map(Learn::Choose),
            (_, Phase::Moving) => None,
            ("" | "next" | "继续", _) => Some(Learn::Onward),
            _ => None,
        }
    }

    /// A choice is named by its letter or its own words, and one of two also by yes or no.
    fn read_choice(&self, line: &str) -> Option<usize> {
        let sizes = |text: &str| read_heaps(text.trim_matches(['(', ')'])).ok();
        let is_meant = |choice: &String| {
            fold_width(choice) == line || sizes(choice).is_some_and(|it| Some(it) == sizes(line))
        };
        let [english, chinese] = [Lang::En, Lang::Zh].map(|lang| self.question.choices(lang));
        let by_word = match Word::read(line).filter(|_| english.len() == 2) {
            Some(Word::Yes) => Some(0),
            Some(Word::No) => Some(1),
            _ => None,
        };
        let by_letter = (0..english.len()).find(|&it| heap_label(it).eq_ignore_ascii_case(line));
        let by_text = english.iter().position(is_meant).or(chinese.iter().position(is_meant));
        by_letter.or(by_word).or(by_text)
    }

    /// Why a line that [`Self::read`] passed over cannot be a move either.
    pub(in crate::controller) fn not_understood(&self) -> Note {
        refusal(if self.phase == Phase::Choosing {
            "choose-by-letter"
        } else {
            "nothing-to-answer"
        })
    }

    pub(in crate::controller) fn choose(&mut self, choice: usize) -> Result<(), Note> {
        let question = self.question.clone();
        if self.phase != Phase::Choosing || choice >= question.choices(Lang::En).len() {
            return Err(self.not_understood());
        }
        if let Task::Duel = question.task {
            self.say(Phase::Moving, Mood::Asking, words(|lang| tr!(COURSE, lang, "duel-on")));
            self.begin_game(question.position(), [Player::Human, Player::Computer][choice]);
        } else if question.right_choice() == Some(choice) {
            self.succeed(Mood::Right);
        } else if let Some(position) = question.disproof(choice) {
            // The learner is given the side that they believe in.
            self.say(Phase::Moving, Mood::Asking, about("play-out", position));
            self.begin_game(position, starter_for(Player::Computer, position));
        } else {
            let objection = words(move |lang| question.objection(choice, lang));
            self.say(Phase::Choosing, Mood::Wrong, objection);
        }
        Ok(())
    }

    /// Makes a move, and says whether `progress` has grown by it.
    pub(in crate::controller) fn play(
        &mut self,
        chosen: Move,
        progress: &mut Progress,
    ) -> Result<bool, Note> {
        let is_winning = self.table.play(chosen).map_err(Note::refusal)?;
        self.effort.tries = self.effort.tries.saturating_add(1);
        self.is_nudged = false;
        match self.question.task {
            Task::Move if is_winning => self.succeed(Mood::Right),
            Task::Move => {
                let words = match self.table.position.is_over() {
                    true => words(|lang| tr!(COURSE, lang, "move-was-last")),
                    false => about("move-wrong", &self.table.position),
                };
                self.table.reply(&mut self.dice);
                self.say(Phase::Failed, Mood::Wrong, words);
            }
            _ => {
                self.table.reply(&mut self.dice);
                self.judge_game();
            }
        }
        let is_last_step = self.at + 1 == self.steps().len();
        if self.phase != Phase::Done || !is_last_step {
            return Ok(false);
        }
        self.mood = Mood::Triumph;
        Ok(match self.topic {
            Topic::Chapter(chapter) => progress.finish(chapter.id),
            Topic::Daily(day) => progress.solve(day, self.effort),
        })
    }

    /// Nudges, or, asked again, names the winning move and gives it to be picked. A question that is
    /// answered by choosing has only the nudge. The card keeps its task.
    pub(in crate::controller) fn hint(&mut self) -> Result<(Note, Option<Move>), Note> {
        if !self.offers_hint() {
            return Err(refusal("no-hint-here"));
        }
        self.effort.hints = self.effort.hints.saturating_add(1);
        let asks_move = matches!(self.question.task, Task::Win | Task::Move);
        let (position, reveals) = (self.table.position.clone(), self.is_nudged && asks_move);
        let winning = position.winning_move();
        self.is_nudged = true;
        let hint = match (winning.clone(), self.topic) {
            (None, _) if asks_move => words(|lang| tr!(COURSE, lang, "hint-too-late")),
            (Some(winning), _) if reveals => words(move |lang| {
                let deed = say::opening_deed(&position, &winning, say::Verb::Do, lang);
                tr!(COURSE, lang, "hint-take", deed = deed)
            }),
            (_, Topic::Chapter(_)) => {
                let key = format!("{}-nudge", self.step().name);
                words(move |lang| tr!(CHAPTERS, lang, &key))
            }
            // The daily puzzle has another rule each day.
            (_, Topic::Daily(_)) => words(move |lang| say::idea(&position, lang)),
        };
        Ok((hint, winning.filter(|_| reveals)))
    }

    /// Whether a hint would be given. The duel is the test of a chapter, and has none.
    pub fn offers_hint(&self) -> bool {
        matches!(self.phase, Phase::Choosing | Phase::Moving)
            && !matches!(self.question.task, Task::Duel)
    }

    /// Nothing that is skipped counts: a chapter is finished by its duel, which is only passed over.
    pub(in crate::controller) fn skip(&mut self) -> Result<(), Note> {
        self.chapter_only()?;
        match (self.phase, self.question.task) {
            (Phase::Done | Phase::Summary, _) => self.go_on()?,
            (_, Task::Win | Task::Duel) => self.turn_to(self.at + 1)?,
            _ => {
                self.table = Table::new(self.question.position());
                if let (Task::Move, Some(winning)) =
                    (self.question.task, self.table.position.winning_move())
                {
                    self.table.play(winning).map_err(Note::refusal)?;
                }
                self.succeed(Mood::Asking);
            }
        }
        Ok(())
    }

    fn begin_game(&mut self, start: &Position, starter: Player) {
        self.table = Table::new(start);
        if starter == Player::Computer {
            self.table.reply(&mut self.dice);
            self.judge_game();
        }
    }

    fn judge_game(&mut self) {
        let (start, slip) = (&self.table.start, self.table.slip.clone());
        let words = match (self.table.winner(), self.question.task, slip) {
            (Some(Player::Human), ..) => return self.succeed(Mood::Right),
            (None, ..) => return,
            (_, _, Some(slip)) => slipped(slip),
            (_, Task::Duel, None) => about("duel-misjudged", start),
            _ => about("played-out", start),
        };
        self.say(Phase::Failed, Mood::Wrong, words);
    }
}
