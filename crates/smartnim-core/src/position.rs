//! A position: rules, heaps, and the questions that can be asked of them.

use std::ops::ControlFlow;

use crate::definition::Definition;
use crate::theory::State;
use crate::{Last, Move, MoveError, PositionError, Reason, Rules, Takes, notation};

/// The result of perfect play for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The player to move can force a win.
    Win,
    /// The other player can force a win.
    Loss,
}

/// Heaps under some rules, with someone to move. A position that exists can be solved exactly.
///
/// ```
/// use smartnim_core::{Move, MoveError, Outcome, Position, Rule, Rules};
///
/// let position = Position::new(Rules::new(Rule::Classic), [3, 4, 5])?;
/// assert_eq!(position.outcome(), Outcome::Win);
/// assert_eq!(position.winning_move(), Some(Move::single(0, 2)));
/// assert_eq!(position.check(&Move::single(1, 9)), Err(MoveError::TooMany { heap: 1, most: 4 }));
/// # Ok::<(), smartnim_core::PositionError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    heaps: Vec<u64>,
    limit: Option<u64>,
}

impl Position {
    /// The most heaps that a position may have.
    pub const MAX_HEAPS: usize = notation::MAX_HEAPS;

    /// The position at the start of a game. Empty heaps and finished positions are allowed.
    ///
    /// Under `set`, `grundy` and `octal` this tabulates values, which can take seconds; see
    /// [`Rule::prepare`](crate::Rule::prepare).
    pub fn new(rules: Rules, heaps: impl AsRef<[u64]>) -> Result<Self, PositionError> {
        let mut position = Self { rules, heaps: Vec::new(), limit: None };
        position.restart(heaps.as_ref())?;
        Ok(position)
    }

    /// Starts afresh with other heaps, without allocating. On an error nothing changes.
    #[inline]
    pub fn restart(&mut self, heaps: &[u64]) -> Result<(), PositionError> {
        if heaps.is_empty() {
            return Err(PositionError::NoHeaps);
        }
        if heaps.len() > Self::MAX_HEAPS {
            return Err(PositionError::TooManyHeaps { most: Self::MAX_HEAPS });
        }
        self.rules.admit(heaps)?;
        self.limit = self.ask(|rule| {
            if let Some(needed) = rule.heap_count().filter(|&needed| needed != heaps.len()) {
                return Err(PositionError::WrongHeapCount { needed });
            }
            rule.prepare(heaps, &mut |_, _| {})?;
            Ok(rule.limit(heaps, None))
        })?;
        self.heaps.clear();
        self.heaps.extend_from_slice(heaps);
        Ok(())
    }

    /// The same heap in the middle of a `fibonacci` game, where at most `limit` may be taken now.
    pub fn with_limit(self, limit: u64) -> Result<Self, PositionError> {
        self.limit.ok_or(PositionError::UnexpectedLimit)?;
        Ok(Self { limit: Some(limit.min(self.heaps[0])), ..self })
    }

    /// The rule and the ending.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The size of each heap.
    #[inline]
    pub fn heaps(&self) -> &[u64] {
        &self.heaps
    }

    /// The most that may be taken now, under a rule where that depends on the previous move.
    pub fn limit(&self) -> Option<u64> {
        self.limit
    }

    /// The counts that may be taken from one heap without splitting it; none from a heap that does
    /// not exist.
    pub fn takes(&self, heap: usize) -> Takes<'_> {
        self.ask(|rule| rule.takes(self.size(heap))).capped(self.limit)
    }

    /// Whether one heap can be taken from or split.
    pub fn has_move(&self, heap: usize) -> bool {
        match self.rules.rule().splitter() {
            Some(game) => game.has_move(self.size(heap)),
            None => !self.takes(heap).is_empty(),
        }
    }

    /// The most heaps that one move may take from.
    pub fn heaps_per_move(&self) -> usize {
        self.ask(|rule| rule.heaps_per_move()).min(self.heaps.len())
    }

    /// Whether no move is left.
    pub fn is_over(&self) -> bool {
        // The newest pieces are the likeliest to have a move.
        !(0..self.heaps.len()).rev().any(|heap| self.has_move(heap))
    }

    /// Whether a move is legal, and if not, why.
    pub fn check(&self, candidate: &Move) -> Result<(), MoveError> {
        if let Some((heap, piece)) = candidate.split() {
            return match self.rules.rule().splitter() {
                _ if !self.has_move(heap) => Err(self.too_many(heap)),
                Some(game) => game.check_cut(self.size(heap), candidate.count(heap), piece),
                None => Err(MoveError::CannotSplit { take: candidate.count(heap) }),
            };
        }
        if candidate.takes().len() == 0 {
            return Err(self.too_few());
        }
        if candidate.takes().len() > self.heaps_per_move() {
            return Err(MoveError::TooManyHeaps { most: self.heaps_per_move() });
        }
        for (heap, count) in candidate.takes() {
            match self.takes(heap).most() {
                Some(most) if count <= most => {}
                _ => return Err(self.too_many(heap)),
            }
            if !self.takes(heap).contains(count) {
                return Err(MoveError::NotInSet { heap });
            }
        }
        self.ask(|rule| rule.check_together(candidate))
    }

    /// Makes a legal move. On an error nothing changes.
    pub fn play(&mut self, chosen: &Move) -> Result<(), MoveError> {
        self.check(chosen)?;
        for (heap, count) in chosen.takes() {
            self.heaps[heap] -= count;
        }
        if let Some((heap, piece)) = chosen.split() {
            self.heaps[heap] -= piece;
            self.heaps.push(piece);
        }
        self.limit = self.ask(|rule| rule.limit(&self.heaps, Some(chosen)));
        Ok(())
    }

    /// The position after a legal move.
    pub fn after(&self, chosen: &Move) -> Result<Self, MoveError> {
        let mut next = self.clone();
        next.play(chosen)?;
        Ok(next)
    }

    /// The result of perfect play for the player to move.
    #[inline]
    pub fn outcome(&self) -> Outcome {
        self.solve().0
    }

    /// A move that forces a win, if there is one.
    #[inline]
    pub fn winning_move(&self) -> Option<Move> {
        self.ask(|rule| rule.winning_move(self.state()))
    }

    /// Hands the first `most` winning moves to `visit`, and tells whether there are others.
    #[doc(hidden)]
    pub fn each_winning_move(&self, most: usize, mut visit: impl FnMut(Move)) -> bool {
        let mut wanted = 0..most;
        let mut visit = |winning: Move| match wanted.next() {
            Some(_) => {
                visit(winning);
                ControlFlow::Continue(())
            }
            None => ControlFlow::Break(()),
        };
        self.ask(|rule| rule.each_winning_move(self.state(), &mut visit)).is_break()
    }

    /// The outcome and the winning move together. A win has no move where the game is over.
    #[inline]
    pub fn solve(&self) -> (Outcome, Option<Move>) {
        let winning = self.winning_move();
        let won = winning.is_some() || (self.rules.last() == Last::Loses && self.is_over());
        (if won { Outcome::Win } else { Outcome::Loss }, winning)
    }

    /// The fact that decides the outcome.
    pub fn reason(&self) -> Reason {
        if self.is_over() {
            return Reason::Over;
        }
        self.ask(|rule| rule.reason(self.state()))
    }

    /// One heap's Grundy value, under a rule whose heaps are independent games. The one value
    /// that does not fit, that of the largest heap under `lasker`, is none.
    pub fn grundy_value(&self, heap: usize) -> Option<u64> {
        let size = *self.heaps.get(heap)?;
        self.ask(|rule| rule.grundy_value(size))
    }

    /// A legal move, each equally likely, given a source of uniformly random words.
    pub fn random_move(&self, mut bits: impl FnMut() -> u64) -> Option<Move> {
        if self.is_over() {
            return None;
        }
        self.ask(|rule| rule.random_move(self.state(), &mut bits))
    }

    pub(crate) fn too_few(&self) -> MoveError {
        match (0..self.heaps.len()).find_map(|heap| self.takes(heap).least()) {
            Some(least) => MoveError::TooFew { least },
            None if self.is_over() => MoveError::GameOver,
            None => MoveError::MustSplit,
        }
    }

    pub(crate) fn too_many(&self, heap: usize) -> MoveError {
        if self.is_over() {
            MoveError::GameOver
        } else if heap >= self.heaps.len() {
            MoveError::NoSuchHeap { heaps: self.heaps.len() }
        } else if self.rules.rule().splits() && !self.has_move(heap) {
            MoveError::NoMoveOnHeap { heap }
        } else if self.has_move(heap) && self.takes(heap).is_empty() {
            MoveError::MustSplit
        } else {
            MoveError::TooMany { heap, most: self.takes(heap).most().unwrap_or(0) }
        }
    }

    #[inline]
    pub(crate) fn size(&self, heap: usize) -> u64 {
        self.heaps.get(heap).copied().unwrap_or(0)
    }

    #[inline]
    fn state(&self) -> State<'_> {
        State { heaps: &self.heaps, last: self.rules.last(), limit: self.limit }
    }

    #[inline]
    fn ask<'a, T>(&'a self, question: impl FnOnce(&dyn Definition<'a>) -> T) -> T {
        self.rules.rule().ask(question)
    }
}
