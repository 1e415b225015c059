//! Where games come from: what was asked for, and the seeds.

use std::cell::OnceCell;

use smartnim_core::{Move, Position};

use crate::dice::{Dice, Purpose};
use crate::{Options, Setup, SetupError};

/// A drawn seed has at most nine digits, to be easy to pass on.
const LARGEST_SEED: u64 = 999_999_999;
/// Under some rules every usual start is over in one move.
const MAX_PASSED_OVER: usize = 32;

#[derive(Debug)]
pub(super) struct Dealer {
    asked: Asked,
    /// The seed that the player gave for the first game.
    given_seed: Option<u64>,
    dice: Dice,
}

#[derive(Debug)]
enum Asked {
    Known(Options),
    /// Worked out from an opened game only when needed, since dealing under a `set` can be slow.
    Behind(Setup, OnceCell<Options>),
}

impl Dealer {
    pub(super) fn new(options: Options, given_seed: Option<u64>, entropy: u64) -> Self {
        let dice = Dice::new(entropy, Purpose::Seeds, 0);
        Self { asked: Asked::Known(options), given_seed, dice }
    }

    pub(super) fn options(&self) -> &Options {
        match &self.asked {
            Asked::Known(options) => options,
            Asked::Behind(setup, options) => options.get_or_init(|| options_behind(setup)),
        }
    }

    pub(super) fn fresh_seed(&mut self) -> u64 {
        self.dice.within(&(0..=LARGEST_SEED))
    }

    /// Settles a game. Options that fail are forgotten, so a rematch never inherits them.
    pub(super) fn deal(
        &mut self,
        options: Options,
        seed: Option<u64>,
    ) -> Result<Setup, SetupError> {
        let setup = match seed.or(self.given_seed) {
            Some(seed) => options.setup(seed)?,
            None => self.deal_fresh(&options)?,
        };
        (self.asked, self.given_seed) = (Asked::Known(options), None);
        Ok(setup)
    }

    /// Makes rematches like a game that was opened.
    pub(super) fn follow(&mut self, setup: &Setup, options: Option<Options>) {
        self.asked =
            options.map_or_else(|| Asked::Behind(setup.clone(), OnceCell::new()), Asked::Known);
    }

    /// A seed must keep its game for ever, so a dull deal is avoided by passing over its seed.
    fn deal_fresh(&mut self, options: &Options) -> Result<Setup, SetupError> {
        let mut setup = options.setup(self.fresh_seed())?;
        for _ in 0..MAX_PASSED_OVER {
            if options.heaps.is_some() || !can_be_cleared(setup.start()) {
                break;
            }
            setup = options.setup(self.fresh_seed())?;
        }
        Ok(setup)
    }
}

/// Whether one move takes everything, as it does from equal heaps in Wythoff's game.
fn can_be_cleared(start: &Position) -> bool {
    start.check(&Move::from_counts(start.heaps().iter().copied())).is_ok()
}

/// A record does not say whether its heaps were typed or drawn, but its seed does: they were drawn
/// if the seed draws them.
fn options_behind(setup: &Setup) -> Options {
    let exact = setup.options();
    let drawn = Options { heaps: None, ..exact.clone() };
    let random = Options { level: None, first: None, random: true, ..drawn.clone() };
    let gives_setup = |options: &Options| options.setup(setup.seed()).as_ref() == Ok(setup);
    [drawn, random].into_iter().find(gives_setup).unwrap_or(exact)
}
