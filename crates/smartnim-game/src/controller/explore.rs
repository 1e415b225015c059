//! The exploring board: one person moves for both sides, and sees who wins at every turn.
//!
//! It is a game of two players that is never saved, so it is in no statistics.

use smartnim_core::{Move, Outcome};

use super::action::Effect;
use super::form::Form;
use super::games::OpenGame;
use super::note::{Note, Tone};
use super::{Acted, Controller, FLOW, Mode};
use crate::{Game, Lang, Localize, Options, Player, Record, Setup, SetupError, tr};

/// A heap can have more winning moves than any screen has room for.
const MAX_LISTED: usize = 6;

/// What to explore.
#[derive(Clone, Debug)]
pub enum Explore {
    /// The position on the board, with the moves that led to it. Before the end of a game this
    /// counts as a hint.
    Here,
    /// The rule and the heaps that were filled in.
    Form(Form),
    /// The position that a record has reached.
    Record(Box<Record>),
}

/// Who wins a position on the exploring board, and how.
#[derive(Debug)]
pub struct Analysis {
    /// Who wins if neither side makes a mistake.
    pub winner: Player,
    /// The first few winning moves.
    pub winning: Vec<Move>,
    /// Whether there are others.
    pub has_more: bool,
}

impl Analysis {
    /// None once the game is over.
    pub(super) fn of(record: &Record) -> Option<Self> {
        let (mover, position) = (record.to_move()?, record.position());
        let winner = if position.outcome() == Outcome::Win { mover } else { mover.other() };
        let mut winning = Vec::new();
        let has_more = position.each_winning_move(MAX_LISTED, |found| winning.push(found));
        Some(Self { winner, winning, has_more })
    }
}

/// The sentence that leads up to the winning moves.
impl Localize for Analysis {
    fn localize(&self, lang: Lang) -> String {
        let moves = if self.has_more { "more".to_owned() } else { self.winning.len().to_string() };
        tr!(FLOW, lang, "explore-verdict", winner = self.winner.localize(lang), moves = moves)
    }
}

/// The same start and moves, as a game of two players.
fn for_both_sides(setup: &Setup, moves: &[Move]) -> Result<Record, SetupError> {
    let options = Options { two_players: true, ..setup.options() };
    let mut record = Record::new(options.setup(setup.seed())?);
    moves.iter().for_each(|chosen| drop(record.push(chosen.clone())));
    Ok(record)
}

impl Controller {
    pub(super) fn explore(&mut self, what: Explore) -> Acted {
        let mut effects = Vec::new();
        let record = match what {
            Explore::Record(record) => for_both_sides(record.setup(), record.moves()),
            Explore::Form(form) => {
                let options =
                    Options { two_players: true, ..form.options().map_err(Note::refusal)? };
                options.setup(self.dealer.fresh_seed()).map(Record::new)
            }
            Explore::Here => {
                let record = self.record_to_explore().ok_or_else(Note::only_in_game)?;
                if let Some(save) = self.count_as_hint() {
                    effects = vec![save, Effect::Said(Note::fixed(Tone::Aside, "explore-counts"))];
                }
                record
            }
        };
        let game = Game::resume(record.map_err(Note::refusal)?);
        self.enter(Mode::Explore(Box::new(OpenGame::new(game))));
        Ok(effects)
    }

    /// Whether [`Explore::Here`] would be accepted.
    pub(super) fn can_explore(&self) -> bool {
        match &self.mode {
            Mode::Game | Mode::Review(_) => true,
            // A record has no way to begin with a limit that earlier moves have left.
            Mode::Answered(answer, _) => answer.turn().before().limit().is_none(),
            _ => false,
        }
    }

    fn record_to_explore(&self) -> Option<Result<Record, SetupError>> {
        let made = match &self.mode {
            _ if !self.can_explore() => return None,
            Mode::Answered(answer, _) => {
                let puzzle = answer.turn().before();
                let (rules, heaps) = (puzzle.rules().clone(), Some(puzzle.heaps().to_vec()));
                let options = Options { rules, heaps, two_players: true, ..Options::default() };
                return Some(options.setup(0).map(Record::new));
            }
            Mode::Review(review) => review.turn().number() - 1,
            _ => self.record()?.moves().len(),
        };
        let record = self.record()?;
        Some(for_both_sides(record.setup(), &record.moves()[..made]))
    }
}
