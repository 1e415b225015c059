//! The history of a game.

mod encoding;
mod json;

pub use json::{RecordError, decimal_strings};

use smartnim_core::{Last, Move, MoveError, Position};

use crate::{Player, Setup, Turn};

/// A set-up and the legal moves made from it, finished or not.
///
/// ```
/// use smartnim_game::{Player, Record};
///
/// let json = r#"{"format":1,"rule":"half","last":"loses","heaps":["2"],"moves":[["1"],["1"]]}"#;
/// let record = Record::from_bytes(json.as_bytes())?;
/// assert_eq!(record.winner(), Some(Player::Human));
/// assert_eq!(Record::from_bytes(record.to_json().as_bytes())?, record);
/// # Ok::<(), smartnim_game::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    setup: Setup,
    moves: Vec<Move>,
    /// The moves that redo would play, the next one last.
    undone: Vec<Move>,
    position: Position,
    hints: u64,
    undos: u64,
}

impl Record {
    pub(crate) fn new(setup: Setup) -> Self {
        let position = setup.start().clone();
        Self { setup, moves: Vec::new(), undone: Vec::new(), position, hints: 0, undos: 0 }
    }

    /// How the game began.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Both sides' moves, in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The position after the latest move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Whose turn it is; nobody's once the game is over.
    pub fn to_move(&self) -> Option<Player> {
        (!self.position.is_over()).then(|| self.setup.player_after(self.moves.len()))
    }

    /// Who won, once the game is over.
    pub fn winner(&self) -> Option<Player> {
        let stuck = self.setup.player_after(self.moves.len());
        self.position.is_over().then(|| match self.position.rules().last() {
            Last::Loses => stuck,
            Last::Wins => stuck.other(),
        })
    }

    /// Whether a hint or an undo was used.
    pub fn is_assisted(&self) -> bool {
        self.hints > 0 || self.undos > 0
    }

    /// Each move with the positions around it, replayed from the start.
    pub fn turns(&self) -> impl Iterator<Item = Turn> + '_ {
        let start = self.setup.start().clone();
        self.moves.iter().enumerate().scan(start, |position, (made, chosen)| {
            let player = self.setup.player_after(made);
            let turn = Turn::new(made + 1, player, position.clone(), chosen.clone()).ok()?;
            position.clone_from(turn.after());
            Some(turn)
        })
    }

    pub(crate) fn push(&mut self, chosen: Move) -> Result<Turn, MoveError> {
        let made = self.moves.len();
        let turn =
            Turn::new(made + 1, self.setup.player_after(made), self.position.clone(), chosen)?;
        self.moves.push(turn.chosen().clone());
        self.position.clone_from(turn.after());
        Ok(turn)
    }

    /// Takes back all but the first `kept` moves, keeping them for redo.
    pub(crate) fn rewind(&mut self, kept: usize) {
        self.undone.extend(self.moves.drain(kept.min(self.moves.len())..).rev());
        self.undos = self.undos.saturating_add(1);
        self.position = self.setup.start().clone();
        let replayed = self.moves.iter().try_for_each(|chosen| self.position.play(chosen));
        debug_assert!(replayed.is_ok(), "a record holds only legal moves");
    }

    pub(crate) fn redo(&mut self) -> Option<Turn> {
        let chosen = self.undone.pop()?;
        self.push(chosen).ok()
    }

    pub(crate) fn has_undone(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(crate) fn forget_undone(&mut self) {
        self.undone.clear();
    }

    pub(crate) fn count_hint(&mut self) {
        self.hints = self.hints.saturating_add(1);
    }
}
