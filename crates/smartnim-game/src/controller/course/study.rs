//! One person's way through a chapter: which step they are at, and what it waits for.

use smartnim_core::Position;

use super::super::note::{Note, Tone};
use super::chapter::{Chapter, Step, Task};
use super::contents::Topic;
use super::question::{Question, starter_for};
use super::table::Table;
use super::{CHAPTERS, COURSE};
use crate::coach::daily_puzzle;
use crate::dice::{Dice, Purpose};
use crate::progress::{Effort, Progress};
use crate::{Lang, Player, tr};

static DAILY: [Step; 1] = [Step::new(Task::Move, "", "daily-move")];

/// What a learner does besides moving.
#[derive(Clone, Copy, Debug)]
pub enum Learn {
    /// Opens a topic at a step, counted from 0, or else where it was left.
    Open(Topic, Option<usize>),
    /// Gives the answer at this index of the card's choices.
    Choose(usize),
    /// Goes on from a card that has nothing to answer.
    Onward,
    /// Goes on from any card of a chapter: shows the answer, or passes a game over.
    Skip,
    /// Goes to the step before.
    Previous,
    /// Takes back what one [`Self::Skip`] has shown.
    Rewind,
}

/// How the latest answer was received.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    /// None has been given.
    Asking,
    /// It was right.
    Right,
    /// It was wrong.
    Wrong,
    /// It finished the chapter or solved the day's puzzle.
    Triumph,
}

/// What a step waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Choosing,
    Moving,
    /// For the learner to read why they failed. The question is then asked again.
    Failed,
    /// For the learner to read what they have found. The next step follows.
    Done,
    /// There is no step left: the proof is shown, or the line to share.
    Summary,
}

/// A chapter or a daily puzzle that is being worked through.
#[derive(Debug)]
pub struct Study {
    pub(super) topic: Topic,
    /// The index of the step. The summary comes after the last.
    pub(super) at: usize,
    pub(super) question: Question,
    pub(in crate::controller) table: Table,
    pub(super) phase: Phase,
    pub(super) mood: Mood,
    /// What the card says: the question, or what has taken its place.
    pub(super) words: Note,
    pub(super) effort: Effort,
    /// Whether the position on the board has had its nudge.
    pub(super) is_nudged: bool,
    /// The same at every opening, so that a class sees the same replies to the same moves.
    pub(super) dice: Dice,
}

pub(super) fn words(say: impl Fn(Lang) -> String + Send + Sync + 'static) -> Note {
    Note::new(Tone::Coach, say)
}

pub(super) fn refusal(key: &'static str) -> Note {
    Note::new(Tone::Refusal, move |lang| tr!(COURSE, lang, key))
}

fn steps_of(topic: Topic) -> &'static [Step] {
    match topic {
        Topic::Chapter(chapter) => chapter.steps,
        Topic::Daily(_) => &DAILY,
    }
}

impl Study {
    /// A step past the last one is the summary.
    pub(in crate::controller) fn open(topic: Topic, at: usize) -> Result<Self, Note> {
        let steps = steps_of(topic);
        let step = &steps[at.min(steps.len() - 1)];
        let positions: Option<Vec<Position>> = match topic {
            Topic::Chapter(chapter) => step.positions(chapter),
            Topic::Daily(day) => daily_puzzle(day).map(|position| vec![position]),
        };
        let positions = positions.ok_or_else(|| refusal("step-unusable"))?;
        let mut study = Self {
            topic,
            at: at.min(steps.len()),
            table: Table::new(&positions[0]),
            question: Question { task: step.task, positions, item: 0 },
            phase: Phase::Summary,
            mood: Mood::Asking,
            words: words(|_| String::new()),
            effort: Effort::default(),
            is_nudged: false,
            dice: Dice::new(0, Purpose::Reply, at as u64),
        };
        if at < steps.len() {
            study.ask();
        }
        Ok(study)
    }

    /// The chapter or the day.
    pub fn topic(&self) -> Topic {
        self.topic
    }

    /// The index of the step.
    pub(in crate::controller) fn at(&self) -> usize {
        self.at
    }

    pub(in crate::controller) fn is_at_summary(&self) -> bool {
        self.phase == Phase::Summary
    }

    /// Takes in what was done with the day's puzzle on an earlier visit or in another window.
    pub(in crate::controller) fn recall(&mut self, progress: &Progress) {
        let Topic::Daily(day) = self.topic else { return };
        self.effort = self.effort.at_least(progress.tried(day));
        if progress.solved(day).is_some() && self.phase != Phase::Done {
            self.table = Table::new(self.question.position());
            self.succeed(Mood::Right);
        }
    }

    /// Adds the tries and the hints of a day's puzzle to `progress`, and says whether that grew.
    pub(in crate::controller) fn count_effort(&self, progress: &mut Progress) -> bool {
        matches!(self.topic, Topic::Daily(day) if progress.try_day(&day.to_string(), self.effort))
    }

    pub(in crate::controller) fn wants_move(&self) -> bool {
        self.phase == Phase::Moving
    }

    pub(super) fn steps(&self) -> &'static [Step] {
        steps_of(self.topic)
    }

    /// The step that is shown; at the summary, the last one.
    pub(super) fn step(&self) -> &'static Step {
        &self.steps()[self.at.min(self.steps().len() - 1)]
    }

    pub(super) fn next_chapter(&self) -> Option<&'static Chapter> {
        let Topic::Chapter(chapter) = self.topic else { return None };
        Chapter::all().nth(chapter.number())
    }

    pub(super) fn say(&mut self, phase: Phase, mood: Mood, words: Note) {
        (self.phase, self.mood, self.words, self.is_nudged) = (phase, mood, words, false);
    }

    /// Puts the step's question, or in a series the next of them, on a fresh board.
    pub(super) fn ask(&mut self) {
        let (key, question) = (self.step().name, self.question.clone());
        self.table = Table::new(question.position());
        let phase = match question.task {
            Task::Win | Task::Move => Phase::Moving,
            _ => Phase::Choosing,
        };
        if matches!(question.task, Task::Win)
            && starter_for(Player::Human, question.position()) == Player::Computer
        {
            self.table.reply(&mut self.dice);
        }
        let ask = move |lang| match question.is_series() && question.item > 0 {
            true => question.follow_up(lang),
            false => tr!(CHAPTERS, lang, key),
        };
        self.say(phase, Mood::Asking, words(ask));
    }

    /// Accepts a right answer.
    pub(super) fn succeed(&mut self, mood: Mood) {
        if self.question.is_series() && self.question.item + 1 < self.question.positions.len() {
            self.question.item += 1;
            self.ask();
            self.mood = mood;
        } else {
            let key = format!("{}-done", self.step().name);
            self.say(Phase::Done, mood, words(move |lang| tr!(CHAPTERS, lang, &key)));
        }
    }

    pub(in crate::controller) fn go_on(&mut self) -> Result<(), Note> {
        match self.phase {
            Phase::Choosing | Phase::Moving => return Err(refusal("answer-first")),
            Phase::Failed => {
                if let Task::Duel = self.question.task {
                    self.question.item = (self.question.item + 1) % self.question.positions.len();
                }
                self.ask();
            }
            Phase::Done => self.turn_to(self.at + 1)?,
            Phase::Summary => {
                let next = self.next_chapter().ok_or_else(|| refusal("nothing-further"))?;
                *self = Self::open(Topic::Chapter(next), 0)?;
            }
        }
        Ok(())
    }

    pub(in crate::controller) fn go_back(&mut self) -> Result<(), Note> {
        self.chapter_only()?;
        self.turn_to(self.at.saturating_sub(1))
    }

    /// The reverse of skipping: hides the latest answer, or else goes to the end of the step before.
    pub(in crate::controller) fn rewind(&mut self) -> Result<(), Note> {
        self.chapter_only()?;
        match (self.phase, self.at.checked_sub(1)) {
            (Phase::Done | Phase::Failed, _) => self.ask(),
            _ if self.question.is_series() && self.question.item > 0 => {
                self.question.item -= 1;
                self.ask();
            }
            (_, Some(before)) => {
                self.turn_to(before)?;
                // A game is passed over, and so has no answer to show.
                while self.phase != Phase::Done
                    && !matches!(self.question.task, Task::Win | Task::Duel)
                {
                    self.skip()?;
                }
            }
            (_, None) => {
                let earlier =
                    Chapter::all().take_while(|&other| Topic::Chapter(other) != self.topic);
                if let Some(chapter) = earlier.last() {
                    *self = Self::open(Topic::Chapter(chapter), chapter.steps.len())?;
                }
            }
        }
        Ok(())
    }

    pub(super) fn chapter_only(&self) -> Result<(), Note> {
        matches!(self.topic, Topic::Chapter(_))
            .then_some(())
            .ok_or_else(|| refusal("daily-no-skip"))
    }

    pub(super) fn turn_to(&mut self, at: usize) -> Result<(), Note> {
        *self = Self::open(self.topic, at)?;
        Ok(())
    }
}
