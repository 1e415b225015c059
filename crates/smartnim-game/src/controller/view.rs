//! What a front end draws. It borrows from the controller, so it is cheap enough for every frame.

use smartnim_core::{Move, Position};

use super::course::{Chapter, Study};
use super::explore::Analysis;
use super::ladder::Challenge;
use super::note::{Note, Tone};
use super::review::Review;
use super::selection::Selection;
use super::why::Why;
use super::{Controller, FLOW, Mode};
use crate::coach::Twist;
use crate::text::{LABELS, say};
use crate::{Answer, Lesson, Localize, Player, Puzzles, Record, Turn, tr};

/// A board, and what it is a board of.
#[derive(Debug)]
pub struct View<'a> {
    /// The game, review, puzzle or chapter.
    pub subject: Subject<'a>,
    /// The position in which the game or the puzzle began.
    pub start: &'a Position,
    /// The position on the board.
    pub position: &'a Position,
    /// The latest moves, which led to that position.
    pub round: &'a [Turn],
    /// Who is to move, or who made the move under review.
    pub player: Player,
    /// The items that are lit: the move in hand, or the move under review.
    pub marked: Option<Move>,
    /// What is picked and typed.
    pub selection: &'a Selection,
    /// What can be done now.
    pub allowed: Allowed,
    /// Whether [`Self::why`] has an explanation.
    pub shows_why: bool,
    /// What is said of a win over Smart.
    pub cheer: Option<&'a Note>,
    /// The next game on the ladder, after a win over the computer.
    pub challenge: Option<Challenge>,
    /// Whether the subject is the game on the exploring board, which [`Self::analysis`] judges.
    pub is_exploring: bool,
    /// Whether a person has moved in the game since it was dealt or opened.
    pub is_played_on: bool,
}

/// What a board belongs to.
#[derive(Clone, Copy, Debug)]
#[expect(missing_docs, reason = "the fields are what their types say")]
pub enum Subject<'a> {
    /// A game. It has a lesson once it is over.
    Game { record: &'a Record, lesson: Option<&'a Lesson> },
    /// One move of a finished game.
    Review { record: &'a Record, review: &'a Review },
    /// A puzzle, with the seed if the player gave it, and the answer once that is given.
    Puzzle { puzzles: &'a Puzzles, seed: Option<u64>, number: u64, answer: Option<&'a Answer> },
    /// A step of a chapter, or the daily puzzle. [`Controller::card`] has the rest of what it shows.
    Course(&'a Study),
}

/// The actions that would not be refused.
#[derive(Clone, Copy, Debug)]
pub struct Allowed {
    /// A move or a hint.
    pub moving: bool,
    /// Letting the computer start, as the answer to a puzzle.
    pub pass: bool,
    /// An undo.
    pub undo: bool,
    /// A redo.
    pub redo: bool,
    /// A review.
    pub review: bool,
    /// An explanation.
    pub why: bool,
    /// Exploring the position.
    pub explore: bool,
    /// A retry, from the move with this number.
    pub retry: Option<usize>,
}

impl Controller {
    /// What there is to draw; none at the set-up.
    pub fn view(&self) -> Option<View<'_>> {
        let position = self.position()?;
        let shown = match &self.mode {
            Mode::Game => self.current.as_ref(),
            Mode::Explore(explored) => Some(&**explored),
            _ => None,
        };
        let puzzle = |answer: Option<_>| {
            let run = self.run.as_ref()?;
            // The next puzzle is posed as soon as one is answered.
            let number = run.puzzles.number() - u64::from(answer.is_some());
            Some(Subject::Puzzle { puzzles: &run.puzzles, seed: run.seed, number, answer })
        };
        let (subject, start, round) = match &self.mode {
            Mode::SetUp => return None,
            Mode::Game | Mode::Explore(_) => {
                let (record, lesson) = (shown?.game.record(), shown?.lesson.as_ref());
                (Subject::Game { record, lesson }, record.setup().start(), &shown?.round[..])
            }
            Mode::Review(review) => {
                let record = self.record()?;
                (Subject::Review { record, review }, record.setup().start(), &[][..])
            }
            Mode::Course => {
                let study = self.study.as_ref()?;
                (Subject::Course(study), &study.table.start, &study.table.round[..])
            }
            Mode::Puzzle => (puzzle(None)?, position, &[][..]),
            Mode::Answered(answer, turns) => {
                (puzzle(Some(&**answer))?, answer.turn().before(), &turns[..])
            }
        };
        let in_hand = || self.selection.reading(position).ok().flatten().filter(|_| self.is_open());
        let (player, marked) = match subject {
            Subject::Game { record, .. } => (record.to_move().unwrap_or(Player::Human), in_hand()),
            Subject::Review { review, .. } => {
                (review.turn().player(), Some(review.turn().chosen().clone()))
            }
            Subject::Puzzle { .. } | Subject::Course(_) => (Player::Human, in_hand()),
        };
        let game = shown.map(|shown| &shown.game);
        let allowed = Allowed {
            moving: self.is_open(),
            pass: self.offers_pass(),
            undo: game.is_some_and(|game| game.can_undo()),
            redo: game.is_some_and(|game| game.can_redo()),
            review: self.finished_game().is_ok(),
            why: !matches!(self.mode, Mode::Puzzle | Mode::Course),
            explore: self.can_explore(),
            retry: self.retry_from(),
        };
        let (selection, shows_why) = (&self.selection, self.shows_why && allowed.why);
        Some(View {
            subject,
            start,
            position,
            round,
            player,
            marked,
            selection,
            allowed,
            shows_why,
            cheer: shown.and_then(|shown| shown.cheer.as_ref()),
            challenge: self.challenge(),
            is_exploring: matches!(self.mode, Mode::Explore(_)),
            is_played_on: shown.is_some_and(|shown| shown.is_played_on),
        })
    }
}

impl View<'_> {
    /// The game that is played or reviewed.
    pub fn record(&self) -> Option<&Record> {
        match self.subject {
            Subject::Game { record, .. } | Subject::Review { record, .. } => Some(record),
            Subject::Puzzle { .. } | Subject::Course(_) => None,
        }
    }

    /// Who wins and how, on the exploring board until its game is over.
    pub fn analysis(&self) -> Option<Analysis> {
        Analysis::of(self.record().filter(|_| self.is_exploring)?)
    }

    /// The chapter that teaches a game which the computer has won.
    pub fn chapter_to_read(&self) -> Option<&'static Chapter> {
        let Subject::Game { record, .. } = self.subject else { return None };
        Chapter::teaching(self.start).filter(|_| record.winner() == Some(Player::Computer))
    }

    /// What an unanswered puzzle asks, with its condition.
    pub fn task(&self) -> Option<Note> {
        let Subject::Puzzle { answer: None, .. } = self.subject else { return None };
        let (condition, wants_move) = (self.condition(), !self.allowed.pass);
        Some(Note::new(Tone::Coach, move |lang| {
            let task = wants_move.then(|| tr!(LABELS, lang, "label-puzzle-task"));
            say::sentences(
                task.into_iter().chain(condition.iter().map(|it| it.localize(lang))),
                lang,
            )
        }))
    }

    /// What an unanswered puzzle's board cannot show: its twist, or a limit left by earlier moves.
    pub fn condition(&self) -> Option<Note> {
        let Subject::Puzzle { puzzles, answer: None, .. } = self.subject else { return None };
        let (limit, last) = (self.position.limit(), self.position.rules().last());
        let twist = match puzzles.twist() {
            Twist::OtherEnding => Some("puzzle-other-ending"),
            Twist::RatherStart => Some("puzzle-rather-start"),
            _ => None,
        };
        (twist.is_some() || limit.is_some()).then(|| {
            Note::new(Tone::Coach, move |lang| {
                let twist = twist.map(|key| tr!(FLOW, lang, key, last = last));
                let limit = limit.map(|limit| tr!(FLOW, lang, "puzzle-limit", limit = limit));
                say::sentences(twist.into_iter().chain(limit), lang)
            })
        })
    }

    /// The explanation, while it is asked for. It takes a replay of the game.
    pub fn why(&self) -> Option<Why> {
        let turns: Vec<Turn> = match self.subject {
            _ if !self.shows_why => return None,
            Subject::Game { record, .. } => record.turns().collect(),
            Subject::Review { record, review } => {
                record.turns().take(review.turn().number()).collect()
            }
            Subject::Puzzle { .. } | Subject::Course(_) => self.round.to_vec(),
        };
        let (explained, played) = match self.subject {
            Subject::Game { lesson: None, .. } => (self.position, None),
            Subject::Review { review, .. } => (self.position, Some(review.turn())),
            // A finished game and an answered puzzle are explained from where they began.
            _ => (self.start, turns.first()),
        };
        Some(Why::new(explained, played, self.start, &turns, self.position))
    }
}
