//! Turns what a game is wanted for into its plan and its style of play.

use super::Campaign;
use crate::evidence::{Plan, Purpose, heap_range};
use crate::judge::Lead;
use crate::play::player::Style;
use crate::reading::Side;

/// A game that is yet to be played.
pub(super) struct Order {
    pub plan: Plan,
    pub style: Style,
}

impl Campaign<'_> {
    pub(super) fn order_for(&mut self, lead: &Lead, round: usize) -> Order {
        match *lead {
            Lead::MoreDraws { route } | Lead::MoreHeaps { route } => {
                self.order(Purpose::Honest, route, Style::Cover)
            }
            Lead::MoreCheats { route } => self.order(Purpose::Cheating, route, varied(round)),
            Lead::Heap { route, heap } => self.order(Purpose::Honest, route, Style::Aim(heap)),
            Lead::Through { route, heap } => {
                self.order(Purpose::Honest, route, Style::Through(heap))
            }
            Lead::SameDraw { game, heap } => {
                let plan = Plan { purpose: Purpose::Honest, ..self.evidence.games[game].plan };
                Order {
                    plan,
                    style: if round.is_multiple_of(3) { Style::Aim(heap) } else { Style::Cover },
                }
            }
            Lead::Again { game, passage } => {
                let Order { plan, style } = self.replay_of(game, passage);
                let purpose = self.evidence.games[game].plan.purpose;
                // Every other time with other draws, since a sighting has to be more than chance.
                let seed = if round.is_multiple_of(2) { self.dice.word() } else { plan.seed };
                Order { plan: Plan { purpose, seed, ..plan }, style }
            }
            Lead::Cheat { route, heap, take } => {
                self.order(Purpose::Cheating, route, Style::Repeat(heap, take))
            }
        }
    }

    pub(super) fn replay_of(&self, index: usize, turns: usize) -> Order {
        let game = &self.evidence.games[index];
        let script = game.turns.iter().take(turns).map(|turn| turn.attempt).collect();
        Order {
            plan: Plan { purpose: Purpose::Replay(index), ..game.plan },
            style: Style::Script(script),
        }
    }

    pub(super) fn order(&mut self, purpose: Purpose, route: usize, style: Style) -> Order {
        let start = self.start_for(route, &style);
        Order { plan: Plan { purpose, route, seed: self.dice.word(), start }, style }
    }

    /// The starting heap that serves `style` best, if the route asks for one.
    fn start_for(&mut self, route: usize, style: &Style) -> Option<u64> {
        let (rule, computer_opens) = (self.venue.rule, self.openers[route] == Side::Computer);
        let range = heap_range(&self.evidence.layout.routes[route])?.clone();
        let allowed: Vec<u64> =
            range.clone().filter(|it| !self.refused_starts.contains(it)).collect();
        let leads_to = |start: u64, heap: u64| match computer_opens {
            true => start == heap,
            false => rule.is_legal(start, start as f64 - heap as f64),
        };
        let is_wanted = |heap: &u64| {
            self.tally.wants(rule, route, *heap) && allowed.iter().any(|it| leads_to(*it, *heap))
        };
        let target = match *style {
            Style::Aim(heap) => Some(heap),
            Style::Through(heap) => Some(heap).filter(|heap| 2 * heap > *range.end()),
            Style::Cover => range
                .clone()
                .rev()
                .filter(is_wanted)
                .take(4)
                .nth(self.dice.word() as usize % 4)
                .or_else(|| range.clone().find(is_wanted)),
            _ => None,
        };
        let serves = |start: &&u64| match (style, target) {
            (_, Some(heap)) if allowed.iter().any(|it| leads_to(*it, heap)) => {
                leads_to(**start, heap)
            }
            (Style::Through(_), _) => 3 * **start >= 2 * range.end(),
            (&Style::Repeat(heap, _), _) if range.contains(&heap) && !computer_opens => {
                **start == heap
            }
            // The player can force the game's course only from a heap that wins for the player.
            (Style::Win(_) | Style::Aim(_) | Style::Repeat(..), _) => {
                rule.is_lost(**start) == computer_opens
            }
            _ => true,
        };
        let serving: Vec<&u64> = allowed.iter().filter(serves).collect();
        let pool = if serving.is_empty() { allowed.iter().collect() } else { serving };
        Some(
            pool.get(self.dice.word() as usize % pool.len().max(1)).map_or(*range.end(), |it| **it),
        )
    }
}

/// Wins to the end, wins for a while and covering games, in turn.
pub(super) fn varied(round: usize) -> Style {
    match round % 4 {
        0 | 2 => Style::Win(usize::MAX),
        1 => Style::Cover,
        _ => Style::Win(round / 4 % 4),
    }
}
