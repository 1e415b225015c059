//! What one reply shows, once its program's wording is known: numbers with their possible roles,
//! and the signs that a game has ended or a move was refused.

use super::{Reading, Role, Screen};
use crate::program::{Blame, Stop};
use crate::text::words::COMPLAINT;
use crate::text::{Names, Number, Topic, announces_the_end, winner};

/// A number that says something about the game.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shown<'a> {
    pub value: f64,
    pub roles: &'a [Role],
    /// Its index among the numbers of the screen.
    pub index: usize,
    /// It may be left over from an earlier round.
    pub lingers: bool,
}

impl Shown<'_> {
    pub fn may_be(&self, role: Role) -> bool {
        self.roles.contains(&role)
    }

    pub fn is_a_heap(&self) -> bool {
        [Role::Before, Role::Between, Role::Now].iter().any(|role| self.may_be(*role))
    }

    pub fn is(&self, value: f64) -> bool {
        (self.value - value).abs() < 1e-6
    }
}

/// What a program does once it has printed a reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Then {
    AsksForMove,
    AsksOtherwise,
    Ends,
    Fails,
    /// The checker or the machine stopped it.
    IsHindered,
}

pub(super) struct Scene<'a> {
    pub screen: &'a Screen,
    pub shown: Vec<Shown<'a>>,
    /// Were the game over, what follows this many numbers would be a score or another game.
    closing: usize,
    pub then: Then,
    pub is_announced: bool,
    /// It has a line that no round of play has.
    pub is_unusual: bool,
    pub complains: bool,
}

impl<'a> Scene<'a> {
    pub fn of(reading: &'a Reading, screen: &'a Screen) -> Self {
        let shown = screen.numbers.iter().enumerate().map(|(index, number)| Shown {
            value: number.value,
            roles: reading.roles(screen, index),
            index,
            lingers: reading.lingering.contains(&number.slot),
        });
        // A last reply is shorter than a round, so a number that only its place tells is not known there.
        let is_known = |number: &Shown| {
            let Number { slot, line, .. } = screen.numbers[number.index];
            let has_words = screen.lines.get(line).is_some_and(|(_, shape)| shape.is_some());
            screen.is_prompt() || has_words && reading.slots.contains_key(&slot)
        };
        let shown: Vec<Shown> = shown.filter(|it| !it.roles.is_empty() && is_known(it)).collect();
        let line_of = |number: &Shown| screen.numbers[number.index].line;
        let new: Vec<(usize, &str)> = reading.new_lines(screen).collect();
        let is_announced = new.iter().any(|(_, line)| announces_the_end(line));
        let then = match &screen.stop {
            Stop::Prompt if reading.move_prompts.contains(&screen.prompt) => Then::AsksForMove,
            Stop::Prompt if !is_announced && screen.question().topic == Topic::Move => {
                Then::AsksForMove
            }
            Stop::Prompt if reading.closing_prompts.contains(&screen.prompt) => Then::Ends,
            Stop::Prompt => Then::AsksOtherwise,
            Stop::Exit(_) => Then::Ends,
            _ if is_announced => Then::Ends,
            Stop::Abandoned => Then::IsHindered,
            Stop::Crash(crash) if crash.blame == Blame::Surroundings => Then::IsHindered,
            _ => Then::Fails,
        };
        // Words that no round has, with no number of the game in them, may end it in any language.
        let strange = screen.lines.iter().enumerate().position(|(index, (_, shape))| {
            shape.is_some_and(|shape| !reading.familiar.contains(&shape))
                && shown.iter().all(|number| line_of(number) != index)
        });
        let is_complaint = |(index, line): &(usize, &str)| {
            COMPLAINT.occur_in(line)
                || screen.lines[*index].1.is_some_and(|shape| reading.complaints.contains(&shape))
        };
        // A final score may share its words with a move, so the numbers end where new words begin.
        let cut = new.iter().find(|line| !is_complaint(line)).map(|(line, _)| *line).into_iter();
        let cut = cut.chain(strange.filter(|_| screen.is_prompt())).min().unwrap_or(usize::MAX);
        Self {
            screen,
            closing: shown.iter().take_while(|number| line_of(number) < cut).count(),
            shown,
            then,
            is_announced,
            is_unusual: strange.is_some() || !new.is_empty(),
            complains: new.iter().any(is_complaint),
        }
    }

    /// The numbers that count if the game is over.
    pub fn closing(&self) -> &[Shown<'a>] {
        &self.shown[..self.closing]
    }

    /// Drops the numbers that do not pass `test`.
    pub fn retain(&mut self, test: impl Fn(&Shown) -> bool) {
        self.closing = self.closing().iter().filter(|number| test(number)).count();
        self.shown.retain(test);
    }

    pub fn is_prompt(&self) -> bool {
        matches!(self.then, Then::AsksForMove | Then::AsksOtherwise)
    }

    pub fn says_player_won(&self, reading: &Reading) -> bool {
        let said = winner(&reading.last_words(self.screen), &Names::default());
        said.is_some_and(|winner| winner.is_player && winner.is_stated)
    }
}
