//! The history of a game.

use smartnim_core::{Last, Move, MoveError, Position};

use crate::{Player, Setup, Turn};

/// A move cannot be played backward, so an undo replays moves. A position is kept after every so
/// many of them, which makes an undo cost the same however long the game is.
const BETWEEN_CHECKPOINTS: usize = 64;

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
#[derive(Clone, Debug)]
pub struct Record {
    setup: Setup,
    moves: Vec<Move>,
    /// The moves that redo would play, the next one last.
    pub(super) undone: Vec<Move>,
    position: Position,
    /// The position after each whole multiple of [`BETWEEN_CHECKPOINTS`] moves.
    checkpoints: Vec<Position>,
    pub(super) hints: u64,
    pub(super) undos: u64,
    /// Fields that a person or another program added, as `"name":value`, to be written back.
    pub(super) foreign_fields: Vec<String>,
}

/// Records are equal if they hold the same game, whatever fields were added to them.
impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        (&self.setup, &self.moves, &self.undone, self.hints, self.undos)
            == (&other.setup, &other.moves, &other.undone, other.hints, other.undos)
    }
}

impl Eq for Record {}

impl Record {
    pub(crate) fn new(setup: Setup) -> Self {
        Self {
            position: setup.start().clone(),
            setup,
            moves: Vec::new(),
            undone: Vec::new(),
            checkpoints: Vec::new(),
            hints: 0,
            undos: 0,
            foreign_fields: Vec::new(),
        }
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
        self.turns_from(1)
    }

    pub(crate) fn push(&mut self, chosen: Move) -> Result<Turn, MoveError> {
        let made = self.moves.len();
        let turn =
            Turn::new(made + 1, self.setup.player_after(made), self.position.clone(), chosen)?;
        self.play(turn.chosen().clone())?;
        Ok(turn)
    }

    /// Makes room at once, since doubling would ask for half as much again at the limit.
    pub(super) fn expect_moves(&mut self, count: usize) {
        // If there is none, the moves may yet turn out to be invalid.
        let _ = self.moves.try_reserve_exact(count);
    }

    /// Adds a legal move, without the cost of making a [`Turn`] of it.
    pub(super) fn play(&mut self, chosen: Move) -> Result<(), MoveError> {
        self.position.play(&chosen)?;
        self.moves.push(chosen);
        if self.moves.len().is_multiple_of(BETWEEN_CHECKPOINTS) {
            self.checkpoints.push(self.position.clone());
        }
        Ok(())
    }

    /// Another game that begins with the first `kept` moves of this one.
    pub(crate) fn branch(&self, kept: usize) -> Self {
        let mut branch = Self { foreign_fields: Vec::new(), ..self.clone() };
        branch.rewind(kept);
        branch.forget_undone();
        branch
    }

    /// Takes back all but the first `kept` moves, keeping them for redo.
    pub(crate) fn rewind(&mut self, kept: usize) {
        self.undone.extend(self.moves.drain(kept.min(self.moves.len())..).rev());
        self.undos = self.undos.saturating_add(1);
        self.checkpoints.truncate(self.moves.len() / BETWEEN_CHECKPOINTS);
        self.position = self.checkpoints.last().unwrap_or(self.setup.start()).clone();
        let since = &self.moves[self.checkpoints.len() * BETWEEN_CHECKPOINTS..];
        let replayed = since.iter().try_for_each(|chosen| self.position.play(chosen));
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

    pub(crate) fn has_had_hint(&self) -> bool {
        self.hints > 0
    }

    pub(crate) fn count_hint(&mut self) {
        self.hints = self.hints.saturating_add(1);
    }
}
