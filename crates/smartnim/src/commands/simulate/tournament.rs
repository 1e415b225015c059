//! Playing the games, and counting who won.

use smartnim_core::{Last, Position, Rule, Rules};
use smartnim_game::frontend::{Dice, Purpose};
use smartnim_game::{First, Level, Options, Player, SetupError};

pub const MAX_MOVES: u64 = 1_000_000;
/// Each move looks at every heap, so a game that splits into more than these would take minutes.
pub const MAX_PIECES: usize = 1_000;

pub enum Stopped {
    Setup(SetupError),
    /// A game runs past [`MAX_MOVES`].
    TooLong,
    /// A game splits its heaps into more than [`MAX_PIECES`].
    TooManyPieces,
}

/// The games of one level against one level.
pub struct Pairing {
    pub player: Level,
    pub opponent: Level,
    /// The games that `player` won.
    pub wins: u64,
    pub moves: u64,
}

pub struct Tournament {
    /// The person's side stands for each pairing's `player`.
    pub options: Options,
    pub seed: u64,
    /// How many games each pairing has played.
    pub games: u64,
    /// By player, then by opponent, the weakest first.
    pub pairings: Vec<Pairing>,
    /// How many heaps a game starts with.
    pub heap_count: usize,
    /// The smallest and the largest heap that a game has started with.
    pub extremes: (u64, u64),
}

impl Tournament {
    /// With heaps, the player starts every game. Without, the heaps and the starter are drawn.
    pub fn new(rules: Rules, heaps: &[u64], seed: u64) -> Result<Self, Stopped> {
        if fewest_moves(rules.rule(), heaps) > MAX_MOVES {
            return Err(Stopped::TooLong);
        }
        let mut options = Options::default();
        options.rules = rules;
        options.random = true;
        if !heaps.is_empty() {
            options.heaps = Some(heaps.to_vec());
            options.first = Some(First::Human);
        }
        let against_all = |&player: &Level| {
            Level::ALL.iter().map(move |&opponent| Pairing { player, opponent, wins: 0, moves: 0 })
        };
        let pairings = Level::ALL.iter().flat_map(against_all).collect();
        Ok(Self { options, seed, games: 0, pairings, heap_count: 0, extremes: (u64::MAX, 0) })
    }

    /// One more game for every pairing, all from the same start, so that they compare fairly.
    pub fn play_round(&mut self) -> Result<(), Stopped> {
        let mut dice = Dice::new(self.seed, Purpose::Simulation, self.games);
        let setup = self.options.setup(dice.word()).map_err(Stopped::Setup)?;
        let player_starts = setup.first() == Player::Human;
        for pairing in &mut self.pairings {
            let mut levels = [pairing.player, pairing.opponent];
            if !player_starts {
                levels.reverse();
            }
            let moves = play_out(setup.start().clone(), levels, &mut dice)?;
            let starter_wins = (moves % 2 == 1) == (self.options.rules.last() == Last::Wins);
            pairing.wins += u64::from(starter_wins == player_starts);
            pairing.moves += moves;
        }
        self.heap_count = setup.start().heaps().len();
        for &heap in setup.start().heaps() {
            self.extremes = (self.extremes.0.min(heap), self.extremes.1.max(heap));
        }
        self.games += 1;
        Ok(())
    }
}

/// How many moves a game takes.
fn play_out(mut position: Position, levels: [Level; 2], dice: &mut Dice) -> Result<u64, Stopped> {
    for (moves, level) in (0..=MAX_MOVES).zip(levels.into_iter().cycle()) {
        if position.heaps().len() > MAX_PIECES {
            return Err(Stopped::TooManyPieces);
        }
        let chosen = level.choose(&position, || dice.word());
        if chosen.is_none_or(|chosen| position.play(&chosen).is_err()) {
            return Ok(moves);
        }
    }
    Err(Stopped::TooLong)
}

/// A length that every game reaches, under the rules whose takes have a fixed ceiling.
fn fewest_moves(rule: &Rule, heaps: &[u64]) -> u64 {
    // Under a rule that splits, many items can be left in heaps that have no move.
    rule.largest_take()
        .filter(|_| !rule.splits())
        .map_or(0, |take| heaps.iter().map(|heap| heap / take).fold(0, u64::saturating_add))
}
