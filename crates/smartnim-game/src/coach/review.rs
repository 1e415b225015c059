//! Judging moves, and finding the one on which a game slipped.

use std::fmt;

use smartnim_core::{Move, Outcome, Position, Replay};

use crate::{Player, Record, Turn};

/// What a move did to its player's chances. Displayed as `winning`, `mistake` or `lost`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It kept a win.
    Winning,
    /// It threw a win away.
    Mistake {
        /// A move that would have won.
        better: Move,
    },
    /// No winning move existed.
    Lost,
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Winning => "winning",
            Self::Mistake { .. } => "mistake",
            Self::Lost => "lost",
        })
    }
}

impl Verdict {
    /// Of a move that left `after`, from a position that had this winning move.
    fn of(winning: Option<Move>, after: Outcome) -> Self {
        match winning {
            None => Self::Lost,
            Some(_) if after == Outcome::Loss => Self::Winning,
            Some(better) => Self::Mistake { better },
        }
    }
}

impl Turn {
    /// What the move did to its player's chances. Any move that keeps the win is winning.
    pub fn verdict(&self) -> Verdict {
        Verdict::of(self.before().winning_move(), self.after().outcome())
    }
}

/// What a game teaches the person who played the computer, or the one of two people who is behind.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lesson {
    /// The player threw a win away and never had another.
    #[non_exhaustive]
    Slipped {
        /// The move that did it.
        turn: Box<Turn>,
        /// Whether the player began in a lost position and was given the win by the other side.
        started_lost: bool,
    },
    /// The player never had a winning move.
    NeverHadAChance(Player),
    /// The player has won, or can still force a win.
    #[non_exhaustive]
    Ahead {
        /// How many wins the player threw away on the way.
        mistakes: usize,
    },
}

impl Lesson {
    /// The [`Turn::number`] of the move on which the game slipped, if it did.
    pub fn slip(&self) -> Option<usize> {
        match self {
            Self::Slipped { turn, .. } => Some(turn.number()),
            _ => None,
        }
    }
}

impl Record {
    /// Who made each move, and its verdict. A [`Turn`] copies every heap, which this does not, so it
    /// suits a long game that splits.
    pub fn verdicts(&self) -> impl Iterator<Item = (Player, Verdict)> + '_ {
        let mut replay = Replay::new(self.setup().start());
        let mut winning = replay.solve().1;
        self.moves().iter().enumerate().map_while(move |(made, chosen)| {
            replay.play(chosen).ok()?;
            let (after, next) = replay.solve();
            let verdict = Verdict::of(std::mem::replace(&mut winning, next), after);
            Some((self.setup().player_after(made), verdict))
        })
    }

    /// The turns from the one with this [`Turn::number`] on. Those before it cost next to nothing.
    pub fn turns_from(&self, number: usize) -> impl Iterator<Item = Turn> + '_ {
        let skipped = number.saturating_sub(1).min(self.moves().len());
        let mut start = self.setup().start().clone();
        let replayed = self.moves()[..skipped].iter().try_for_each(|chosen| start.play(chosen));
        debug_assert!(replayed.is_ok(), "a record holds only legal moves");
        let rest = self.moves().iter().enumerate().skip(skipped);
        rest.scan(start, |position: &mut Position, (made, chosen)| {
            let player = self.setup().player_after(made);
            let turn = Turn::new(made + 1, player, position.clone(), chosen.clone()).ok()?;
            position.clone_from(turn.after());
            Some(turn)
        })
    }

    /// The one thing to learn from the game so far.
    pub fn lesson(&self) -> Lesson {
        let to_move = self.setup().player_after(self.moves().len());
        let behind =
            if self.position().outcome() == Outcome::Loss { to_move } else { to_move.other() };
        let pupil = if behind == Player::Computer { Player::Human } else { behind };
        let mistakes = self.verdicts().zip(1..).filter_map(|((player, verdict), number)| {
            (player == pupil && matches!(verdict, Verdict::Mistake { .. })).then_some(number)
        });
        if pupil != behind {
            return Lesson::Ahead { mistakes: mistakes.count() };
        }
        let starter_lost = self.setup().start().outcome() == Outcome::Loss;
        let started_lost = starter_lost == (self.setup().first() == pupil);
        let slip = mistakes.last().and_then(|number| self.turns_from(number).next());
        slip.map_or(Lesson::NeverHadAChance(pupil), |turn| Lesson::Slipped {
            turn: Box::new(turn),
            started_lost,
        })
    }
}
