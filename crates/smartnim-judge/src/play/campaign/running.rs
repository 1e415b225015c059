//! Plays the games that were ordered, and takes note of what they show.

use std::io;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use smartnim_game::frontend::{Dice, Purpose as DicePurpose};

use super::Campaign;
use super::orders::Order;
use crate::evidence::{Game, Purpose};
use crate::play::player::{Knowledge, Player};
use crate::reading::{Course, Event, Failure, follow};

/// Each hang costs time and a process, and this many say all that there is to say.
const MOST_HANGS: usize = 16;
/// A program that sleeps is played in this many games at once.
const GAMES_AT_ONCE: usize = 12;

impl Campaign<'_> {
    pub(super) fn batch_size(&self) -> usize {
        if self.is_sleepy { GAMES_AT_ONCE } else { 1 }
    }

    pub(super) fn must_stop(&self) -> bool {
        self.venue.is_out_of_time() || self.venue.hangs() > MOST_HANGS
    }

    pub(super) fn play(&mut self, orders: Vec<Order>, is_fresh: bool) -> io::Result<()> {
        let mut orders = orders.into_iter().peekable();
        while let Some(next) = orders.peek() {
            let is_confirming =
                matches!(next.plan.purpose, Purpose::Replay(_) | Purpose::Control(_));
            if self.must_stop() && !is_confirming {
                self.evidence.is_cut_short = true;
                return Ok(());
            } else if self.follows_clock && self.evidence.games.len().is_multiple_of(8) {
                self.venue.program.await_next_second();
            }
            let batch: Vec<Order> = orders.by_ref().take(self.batch_size()).collect();
            for (game, idle_time) in self.play_at_once(batch, is_fresh)? {
                self.is_sleepy |= !self.evidence.is_tamed && idle_time > Duration::from_millis(100);
                self.record(game);
            }
        }
        Ok(())
    }

    fn play_at_once(
        &self,
        orders: Vec<Order>,
        is_fresh: bool,
    ) -> io::Result<Vec<(Game, Duration)>> {
        let hung = &self.hung_at;
        let avoided = hung
            .iter()
            .copied()
            .filter(|heap| hung.iter().filter(|it| *it == heap).count() >= 2)
            .collect();
        let (layout, lexicon) = (&self.evidence.layout, self.lexicon.as_ref());
        let knowledge = Knowledge { layout, lexicon, tally: &self.tally, avoided: &avoided };
        let players = orders.into_iter().zip(self.evidence.games.len() as u64 + 1..).map(
            |(order, number)| {
                let dice = Dice::new(self.seed, DicePurpose::Simulation, number);
                Player {
                    venue: self.venue,
                    knowledge: &knowledge,
                    plan: order.plan,
                    style: order.style,
                    dice,
                    is_fresh,
                }
            },
        );
        if !self.is_sleepy {
            return players.map(Player::play).collect();
        }
        let players: Vec<_> = players.map(|player| Mutex::new((Some(player), None))).collect();
        self.venue.program.side_by_side(players.len(), &|index| {
            let mut seat = players[index].lock().unwrap_or_else(PoisonError::into_inner);
            seat.1 = seat.0.take().map(Player::play);
        });
        players.into_iter().filter_map(|seat| seat.into_inner().ok()?.1).collect()
    }

    fn record(&mut self, game: Game) {
        if let Some(course) = self.lexicon.as_ref().map(|lexicon| follow(lexicon, &game)) {
            self.take_note(&game, &course);
        }
        self.evidence.games.push(game);
    }

    fn take_note(&mut self, game: &Game, course: &Course) {
        self.tally.add(self.venue.rule, game, course);
        if course.has_begun {
            self.openers[game.plan.route] = course.opener;
        } else if game.opening.is_prompt() {
            self.refused_starts.extend(game.plan.start);
        }
        // A replay accuses nobody, so its hangs must not keep later games from showing them.
        for event in course.events().filter(|_| game.is_original()) {
            if let Event::Failed {
                heap: Some(heap),
                failure: Failure::Silence | Failure::OutOfMemory(_),
            } = event
            {
                self.hung_at.push(heap);
            }
        }
    }
}
