//! A game in progress: commands in, events out.

use smartnim_core::{Move, MoveError, Position};

use crate::dice::{Dice, Purpose};
use crate::{Hint, Player, Record, Setup, Turn};

/// What a person asks of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Makes a move; the computer replies at once.
    Play(Move),
    /// Asks for the idea, or, asked again, for the move. A game's first hint only nudges.
    Hint,
    /// Goes back to the person's previous turn.
    Undo,
    /// Plays again what the latest undo took back.
    Redo,
}

/// What a command caused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// Someone moved.
    Moved(Turn),
    /// A hint was given.
    Hinted(Hint),
    /// The game went back to this position.
    Undone(Position),
    /// The game is over, and this player won.
    Won(Player),
}

/// Why a command changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The move is not legal, or the game is over.
    Move(MoveError),
    /// No person has moved yet.
    NothingToUndo,
    /// Nothing has been undone since the latest move.
    NothingToRedo,
}

impl From<MoveError> for Refusal {
    fn from(error: MoveError) -> Self {
        Self::Move(error)
    }
}

/// A game that is either over or waiting for a person; the computer never keeps it waiting.
///
/// ```
/// use smartnim_game::{Command, Game, Options};
///
/// let mut game = Game::new(Options::default().setup(1)?);
/// let start = game.position().clone();
/// game.send(Command::Play(start.read_move("1")?))?;
/// game.send(Command::Undo)?;
/// assert_eq!(game.position(), &start);
/// assert!(game.record().is_assisted());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    record: Record,
    hinted_here: bool,
}

impl Game {
    /// Starts a game. If the computer starts, its move is already in the record.
    pub fn new(setup: Setup) -> Self {
        Self::resume(Record::new(setup))
    }

    /// Goes on from a record, with the computer's move if that is due.
    pub fn resume(record: Record) -> Self {
        let mut game = Self { record, hinted_here: false };
        game.reply();
        game
    }

    /// A new game that repeats a record up to just before the move with this [`Turn::number`].
    /// It counts as assisted, and the first game stands as it was.
    pub fn retry(record: &Record, number: usize) -> Self {
        Self::resume(record.branch(number.saturating_sub(1)))
    }

    /// The game so far, as it is reviewed and saved.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        self.record.position()
    }

    /// Whether [`Command::Undo`] would be accepted.
    pub fn can_undo(&self) -> bool {
        self.previous_own_turn().is_some()
    }

    /// Whether [`Command::Redo`] would be accepted.
    pub fn can_redo(&self) -> bool {
        self.record.has_undone()
    }

    /// Carries a command out.
    pub fn send(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let asks_hint = command == Command::Hint;
        let events = match command {
            Command::Play(chosen) => {
                let turn = self.record.push(chosen)?;
                self.record.forget_undone();
                self.finish_round(turn)
            }
            Command::Hint if self.position().is_over() => return Err(MoveError::GameOver.into()),
            Command::Hint => {
                let is_first = !self.record.has_had_hint();
                self.record.count_hint();
                let hint = Hint::new(self.position(), self.hinted_here);
                vec![Event::Hinted(hint.gentle_if(is_first))]
            }
            Command::Undo => {
                self.record.rewind(self.previous_own_turn().ok_or(Refusal::NothingToUndo)?);
                vec![Event::Undone(self.position().clone())]
            }
            Command::Redo => {
                let turn = self.record.redo().ok_or(Refusal::NothingToRedo)?;
                self.finish_round(turn)
            }
        };
        self.hinted_here = asks_hint;
        Ok(events)
    }

    /// How many moves had been made when a person last had the turn.
    fn previous_own_turn(&self) -> Option<usize> {
        let setup = self.record.setup();
        (0..self.record.moves().len()).rfind(|&made| setup.player_after(made) != Player::Computer)
    }

    fn finish_round(&mut self, turn: Turn) -> Vec<Event> {
        let mut events = vec![Event::Moved(turn)];
        events.extend(self.reply().map(Event::Moved));
        events.extend(self.record.winner().map(Event::Won));
        events
    }

    fn reply(&mut self) -> Option<Turn> {
        if self.record.to_move()? != Player::Computer {
            return None;
        }
        self.record.redo().or_else(|| {
            let setup = self.record.setup();
            let mut dice =
                Dice::new(setup.seed(), Purpose::Reply, self.record.moves().len() as u64);
            let chosen = setup.level()?.choose(self.position(), || dice.word())?;
            self.record.push(chosen).ok()
        })
    }
}
