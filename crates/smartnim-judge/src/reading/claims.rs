//! Finds the number that the computer gives as its take, where the heap does not bear it out.

use std::collections::BTreeMap;

use super::anchor::{Seen, holds};
use super::screen::Place;
use super::{Reading, Role};
use crate::text::words::{COMPUTER, PLAYER, TAKE};

impl Reading {
    pub(super) fn learn_claims(&mut self, seen: &BTreeMap<Place, Vec<Seen>>) {
        for (place, seen) in seen {
            let is_claim = match self.places[place][..] {
                [] => !place.0.is_drawn() && self.is_claim(seen),
                [Role::PlayersTake] => !self.shows(Role::ComputersTake) && is_the_computers(seen),
                _ => false,
            };
            if is_claim {
                self.places.insert(*place, vec![Role::ComputersTake]);
            }
        }
    }

    fn is_claim(&self, seen: &[Seen]) -> bool {
        let has_take =
            |place| self.places.get(place).is_some_and(|it| it.contains(&Role::ComputersTake));
        let is_within =
            |it: &Seen| it.1.value > 0.0 && it.1.value <= it.0.value(Role::Between) / 2.0 + 2.0;
        // The number of the round or of the player is the same at the same turn of every game.
        let counts_turns = seen.iter().all(|one| {
            seen.iter().all(|other| one.0.turn != other.0.turn || one.1.value == other.1.value)
        });
        // Whatever the words, only the computer's take keeps to the limit of its heap, and not to the next.
        let keeps_its_limit =
            seen.iter().all(|it| (1.0..=it.0.value(Role::Between) / 2.0).contains(&it.1.value))
                && seen.iter().filter(|it| it.1.value > it.0.now / 2.0 + 1.0).count() >= 3
                && !holds(seen, |it| it.1.value + 1.0 > it.0.value(Role::Between) / 2.0);
        let is_never_subtracted = |it: &Seen| it.0.value(Role::ComputersTake) == 0.0;
        let is_next_limit = |it: &Seen| (it.1.value - it.0.now / 2.0).abs() < 1.0;
        !seen[0].0.screen().places.iter().any(has_take)
            && !holds(seen, is_next_limit)
            && (holds(seen, |it| it.1.value == it.0.before as f64 - it.0.now)
                || !counts_turns
                    && holds(seen, |it| {
                        is_within(it) && (keeps_its_limit || is_never_subtracted(it))
                    }))
    }
}

/// Whether a number stands in a line such as "The computer takes 3", which names nobody else.
fn is_the_computers(seen: &[Seen]) -> bool {
    let (screen, number) = (seen[0].0.screen(), seen[0].1);
    let line = screen.line_of(number).to_ascii_lowercase();
    let lead = line.split(|it: char| it.is_ascii_digit() || ",.:;!。".contains(it)).next();
    lead.is_some_and(|lead| COMPUTER.occur_in(lead) && TAKE.occur_in(lead))
        && !PLAYER.occur_in(&line)
        && screen.numbers.iter().find(|other| other.line == number.line) == Some(number)
}
