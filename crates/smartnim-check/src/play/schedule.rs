//! Plans the next game, and says when further games would add nothing.

use std::io;

use smartnim_game::frontend::{Dice, Purpose};

use super::ledger::Ledger;
use super::steering::Wishes;
use super::{Plan, Style};

const USUAL_GAMES: usize = 130;
/// The limit where the heap can be chosen, one is under suspicion, or some games are dumb.
const AIMED_GAMES: usize = 190;
/// The limit while it stays unclear whether the program has a smart mode.
const MOST_GAMES: usize = 500;
/// Covering ends after this many games in a row that reached no wanted heap.
const FRUITLESS_GAMES: usize = 14;

#[derive(Default)]
pub(super) struct State {
    pub ledger: Ledger,
    pub lanes: usize,
    pub started: usize,
    /// The current second, and the games begun in it.
    pub pace: (u64, usize),
    /// The best progress so far, and the games played by then.
    progress: (u32, usize),
    pub error: Option<io::Error>,
}

impl State {
    pub fn new(may_follow_clock: bool) -> Self {
        Self { ledger: Ledger::new(may_follow_clock), lanes: 1, ..Self::default() }
    }

    pub fn plan(&mut self, style: Style, assume_heap_question: bool) -> (Plan, Wishes) {
        let number = self.started;
        self.started += 1;
        let is_plain = matches!(style, Style::OnesFrom(_) | Style::Text | Style::EndOfFile);
        let dumb = !is_plain && number % 4 == 2 && self.ledger.asks_for_mode();
        let wishes = self.ledger.wishes(dumb);
        let mut dice = Dice::new(1, Purpose::Simulation, number as u64);
        let tests_mode_first = !self.ledger.asks_for_mode() && dice.within(&(1..=4)) > 1;
        let (least, most) = self.ledger.starts().into_inner();
        let heap = match style {
            Style::OnesFrom(start) => start,
            Style::Explore => wishes.choose_start(least..=most, &mut dice, tests_mode_first),
            Style::Hold => wishes.choose_start_to_hold(least..=most),
            Style::Text | Style::EndOfFile => 20.clamp(least, most),
            _ => dice.within(&(least.max(most / 4)..=most)),
        };
        let computer_first =
            number % 5 == 3 && matches!(style, Style::Ones | Style::Random | Style::Explore);
        let impatient = self.ledger.silent_hangs() >= 2;
        (
            Plan {
                number,
                style,
                heap,
                dumb,
                computer_first,
                tests_mode_first,
                assume_heap_question,
                impatient,
            },
            wishes,
        )
    }

    pub fn covering_style(&self, round: usize) -> Style {
        let wishes = self.ledger.wishes(false);
        let period = if wishes.wants(3) { 3 } else { 9 };
        if round.is_multiple_of(period) { Style::Hold } else { Style::Explore }
    }

    pub fn should_go_on(&mut self) -> bool {
        let (wishes, played) = (self.ledger.wishes(false), self.ledger.games.len());
        let progress = wishes.progress();
        if progress != self.progress.0 {
            self.progress = (progress, played);
        }
        let is_fruitful = played < self.progress.1 + FRUITLESS_GAMES;
        let has_suspects = wishes.suspects.iter().any(|heap| wishes.wants(*heap));
        let can_aim = has_suspects || self.ledger.asks_for_heap() || self.ledger.may_draw_mode();
        let limit = if can_aim { AIMED_GAMES } else { USUAL_GAMES };
        self.started < limit && is_fruitful
            || self.started < MOST_GAMES && self.ledger.judge().undecided
    }
}
