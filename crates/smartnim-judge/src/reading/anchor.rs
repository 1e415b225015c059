//! Finds the heap in a program's output by arithmetic alone.
//!
//! An anchor is a guess at where the heap can be read. Each guess turns the games into rounds with
//! known heaps and takes. The right guess gives rounds that look like play, and accounts for the
//! most other numbers on the screen.

use std::collections::{BTreeMap, BTreeSet};

use lazy_regex::regex;

use super::Log;
use super::screen::{Place, Screen};
use crate::rule::{Rule, whole};
use crate::text::{Number, Shape};

/// What a number means, as of one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    /// The heap that the player faced.
    Before,
    PlayersTake,
    /// The heap that the computer faced.
    Between,
    ComputersTake,
    /// The heap at the next prompt.
    Now,
}

/// Where the starting heap is known from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Start {
    Typed,
    /// A slot of the opening, and which of its numbers.
    Printed(Shape, usize),
}

impl Start {
    pub fn all(logs: &[Log]) -> BTreeSet<Self> {
        let places = logs.iter().flat_map(|log| &log.screens[0].places);
        let typed = logs.iter().find_map(|log| log.typed).map(|_| Self::Typed);
        places.map(|&(slot, _, index)| Self::Printed(slot, index)).chain(typed).collect()
    }

    /// Its value, and how many numbers of the opening come no later than it.
    pub fn read(self, opening: &Screen, typed: Option<i64>) -> Option<(i64, usize)> {
        let Self::Printed(slot, index) = self else { return Some((typed?, 0)) };
        let at = opening.places.iter().position(|place| (place.0, place.2) == (slot, index))?;
        Some((whole(opening.numbers[at].value)?, at + 1))
    }
}

/// One number of each reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Pick {
    /// Counted back from the last in its slot.
    Slot(Shape, usize),
    /// Counted back from the last of all, for a program that keeps changing its words.
    FromEnd(usize),
}

impl Pick {
    pub fn read(self, screen: &Screen) -> Option<&Number> {
        let numbers = screen.numbers.iter().rev();
        match self {
            Self::Slot(slot, back) => numbers.filter(|number| number.slot == slot).nth(back),
            Self::FromEnd(back) => numbers.filter(|number| !number.slot.is_drawn()).nth(back),
        }
    }

    /// Whether this is a picture, perhaps cut off at some width, of a number that is also written.
    fn pictures(self, written: Self, logs: &[Log]) -> bool {
        let is_drawn = |pick| matches!(pick, Self::Slot(slot, _) if slot.is_drawn());
        is_drawn(self) && !is_drawn(written) && {
            let pairs = logs.iter().flat_map(|log| &log.screens[1..]).filter_map(|screen| {
                Some((whole(self.read(screen)?.value)?, whole(written.read(screen)?.value)?))
            });
            let pairs: BTreeSet<(i64, i64)> = pairs.filter(|(drawn, _)| *drawn >= 4).collect();
            pairs.iter().all(|(drawn, written)| drawn <= written)
                && pairs.iter().filter(|(drawn, written)| drawn == written).count() >= 4
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Anchor {
    /// The heap is shown at each prompt.
    Now(Pick),
    /// It is shown after the player's move.
    Between(Pick),
    /// It is shown once, and then only the computer's takes are.
    Takes(Start, Pick),
}

/// A round in the midst of a game, as an anchor tells it.
#[derive(Clone, Copy)]
pub(super) struct Sample<'a> {
    pub log: &'a Log<'a>,
    pub turn: usize,
    pub before: i64,
    pub take: i64,
    pub now: f64,
}

impl<'a> Sample<'a> {
    pub fn screen(&self) -> &'a Screen {
        &self.log.screens[self.turn]
    }

    pub fn value(&self, role: Role) -> f64 {
        match role {
            Role::Before => self.before as f64,
            Role::PlayersTake => self.take as f64,
            Role::Between => (self.before - self.take) as f64,
            Role::ComputersTake => (self.before - self.take) as f64 - self.now,
            Role::Now => self.now,
        }
    }
}

impl Anchor {
    /// The anchor that accounts for the games best, if any does.
    pub fn find(logs: &[Log], rule: &Rule) -> Option<Self> {
        let turns = logs.iter().flat_map(|log| &log.screens[1..]);
        let slots = turns.flat_map(|screen| &screen.places).filter(|place| place.1 - place.2 <= 3);
        let all: BTreeSet<Pick> =
            slots.map(|&(slot, count, index)| Pick::Slot(slot, count - 1 - index)).collect();
        let mut slots = all.clone();
        slots.retain(|pick| !all.iter().any(|written| pick.pictures(*written, logs)));
        if slots.contains(&Pick::Slot(Shape::PATTERN, 0)) {
            return Some(Self::Now(Pick::Slot(Shape::PATTERN, 0)));
        }
        let picks = || slots.iter().copied().chain((0..4).map(Pick::FromEnd));
        let starts = Start::all(logs);
        let counted =
            starts.iter().flat_map(|&start| picks().map(move |pick| Self::Takes(start, pick)));
        let anchors =
            picks().map(Self::Now).chain(slots.iter().copied().map(Self::Between)).chain(counted);
        // Of equals, the first is the simplest.
        let scored = anchors.map(|anchor| (anchor, anchor.score(logs, rule)));
        let best = scored.reduce(|best, next| if next.1 > best.1 { next } else { best })?;
        let best = (best.1 >= 3.0).then_some(best.0)?;
        // One untrue take spoils a count for the rest of the game, so a heap that is shown comes first.
        let counted =
            if matches!(best, Self::Takes(..)) { best.samples(logs, rule) } else { Vec::new() };
        let shows_count = |pick: &Pick| {
            let is_shown =
                |it: &&Sample| pick.read(it.screen()).is_some_and(|number| number.value == it.now);
            counted.iter().filter(is_shown).count() * 5 > counted.len() * 4
        };
        Some(slots.into_iter().find(shows_count).map_or(best, Self::Now))
    }

    /// The heap at each prompt of a game.
    pub fn heaps(self, log: &Log) -> Vec<Option<f64>> {
        let value = |pick: Pick, turn: usize| Some(pick.read(log.screens.get(turn)?)?.value);
        let take = |turn: usize| Some(log.screens.get(turn)?.take? as f64);
        let turns = 0..log.screens.len();
        match self {
            // The last number of an opening is as likely to be part of the rules.
            Self::Now(pick @ Pick::FromEnd(_)) => {
                turns.map(|turn| value(pick, turn).filter(|_| turn > 0)).collect()
            }
            Self::Now(pick) => turns.map(|turn| value(pick, turn)).collect(),
            Self::Between(pick) => {
                turns.map(|turn| Some(value(pick, turn + 1)? + take(turn + 1)?)).collect()
            }
            Self::Takes(start, pick) => {
                let opening = &log.screens[0];
                let mut heap = start.read(opening, log.typed).map(|(heap, position)| {
                    let mut later = opening.numbers[position..].iter();
                    let opened =
                        later.rfind(|it| matches!(pick, Pick::Slot(slot, _) if slot == it.slot));
                    heap as f64 - opened.map_or(0.0, |number| number.value)
                });
                let first = heap;
                let later = turns.skip(1).map(|turn| {
                    heap = heap.zip(take(turn)).map(|(heap, take)| heap - take);
                    // The computer has no move to show once the player has ended the game.
                    let reply = value(pick, turn).or(heap.filter(|heap| *heap <= 3.0).map(|_| 0.0));
                    heap = heap.zip(reply).map(|(heap, reply)| heap - reply);
                    heap
                });
                [first].into_iter().chain(later).collect()
            }
        }
    }

    /// The rounds up to the first that is not plainly one of play. Below a heap of 3 programs change
    /// their words, so those rounds teach nothing.
    pub fn samples<'a>(self, logs: &'a [Log<'a>], rule: &Rule) -> Vec<Sample<'a>> {
        let mut samples = Vec::new();
        for log in logs {
            let heaps = self.heaps(log);
            for (turn, screen) in log.screens.iter().enumerate().skip(1) {
                let (Some(before), Some(now)) = (heaps[turn - 1], heaps[turn]) else { continue };
                let (Some(before), Some(take)) = (whole(before), screen.take) else { break };
                let is_unsaid = matches!(self, Self::Takes(_, pick) if pick.read(screen).is_none());
                if now < 3.0 || now > before as f64 || !screen.is_prompt() || is_unsaid {
                    break;
                } else if rule.is_legal(before, take) && now < before as f64 {
                    samples.push(Sample { log, turn, before, take, now });
                }
            }
        }
        samples
    }

    fn score(self, logs: &[Log], rule: &Rule) -> f64 {
        let samples = self.samples(logs, rule);
        let likeness = samples.iter().map(|sample| {
            let (heap, take) = (sample.before - sample.take, sample.value(Role::ComputersTake));
            match whole(take) {
                // A take of 0 is a game for two people, or a move that is never subtracted.
                Some(take) if take == 0 || rule.is_legal(heap, take) => 1.0,
                _ if take > 0.0 => 0.5,
                _ => -1.0,
            }
        });
        let likeness: f64 = likeness.sum();
        // Any small number could be a take, until the game ends where the count does, or the count shows.
        let is_unproven = matches!(self, Self::Takes(..)) && !self.foretells_the_end(logs);
        let accounted = by_place(&samples).into_values().map(|seen| {
            let is_limit = |it: &Seen| {
                whole(it.0.now).is_some_and(|now| it.1.value.floor() == rule.most(now) as f64)
            };
            let is_heap = |role: &Role| matches!(role, Role::Before | Role::Between | Role::Now);
            let is_accounted = roles(&seen).iter().any(|role| !is_unproven || is_heap(role))
                || holds(&seen, is_limit);
            if is_accounted { seen.len() } else { 0 }
        });
        // The anchor's own number accounts for itself.
        let own = if is_unproven { 0 } else { samples.len() };
        let others = accounted.sum::<usize>().saturating_sub(own) as f64;
        let score = match self {
            _ if is_unproven => others * f64::from(likeness > 0.0),
            Self::Now(pick) | Self::Between(pick)
                if others == 0.0 && is_a_bound(pick, &samples) =>
            {
                0.0
            }
            _ => likeness + others,
        };
        // These fit wherever a plainer anchor does, and may have a round more in each game.
        match self {
            Self::Between(_) | Self::Now(Pick::FromEnd(_)) => 0.7 * score,
            _ => score,
        }
    }

    fn foretells_the_end(self, logs: &[Log]) -> bool {
        let verdicts = logs.iter().filter_map(|log| {
            let heaps = self.heaps(log);
            let is_new = |turn: usize| {
                let earlier = || log.screens[..turn].iter().flat_map(Screen::shapes);
                log.screens[turn].shapes().any(|shape| earlier().all(|known| known != shape))
            };
            let is_within =
                |turn: usize, most| heaps[turn].is_some_and(|it| (0.0..=most).contains(&it));
            let mut last =
                (2..heaps.len()).filter(|&turn| is_within(turn, 2.0) || is_within(turn - 1, 3.0));
            let is_end = |turn: usize| !log.screens[turn].is_prompt() || is_new(turn);
            // A game that was broken off, or that asked again with items left, says nothing either way.
            let counted =
                heaps.iter().rposition(Option::is_some).filter(|it| heaps[*it] > Some(2.0));
            let is_broken_off = counted.is_some_and(|turn| match log.screens.get(turn + 1) {
                Some(next) => next.is_prompt() && next.prompt == log.screens[turn].prompt,
                None => !is_end(turn),
            });
            (!is_broken_off).then(|| last.any(is_end))
        });
        let verdicts: Vec<bool> = verdicts.collect();
        let ended = verdicts.iter().filter(|has_ended| **has_ended).count();
        ended >= 4 && ended * 3 >= verdicts.len() * 2
    }
}

/// The most that may be taken falls much as the heap does.
fn is_a_bound(pick: Pick, samples: &[Sample]) -> bool {
    let bound = regex!(r"(?i)(?:\b1 ?(?:-|~|to|and)|1[到至~-]|at most|up to|最多\D{0,3}) ?(\d+)");
    samples.iter().all(|sample| {
        pick.read(sample.screen()).is_some_and(|number| {
            let mut bounds = bound.captures_iter(sample.screen().line_of(number));
            bounds.any(|found| found[1].parse() == Ok(number.value))
        })
    })
}

/// A round, and the number that stood in one place of it.
pub(super) type Seen<'a> = (Sample<'a>, &'a Number);

/// Leaves out the places that came up too seldom to learn from.
pub(super) fn by_place<'a>(samples: &[Sample<'a>]) -> BTreeMap<Place, Vec<Seen<'a>>> {
    let mut places: BTreeMap<Place, Vec<Seen>> = BTreeMap::new();
    for sample in samples {
        for (place, number) in sample.screen().places.iter().zip(&sample.screen().numbers) {
            places.entry(*place).or_default().push((*sample, number));
        }
    }
    places.retain(|_, seen| seen.len() >= 3);
    places
}

/// Whether `test` holds nine times in ten, and not just for a constant such as "at least 1".
pub(super) fn holds(seen: &[Seen], test: impl Fn(&Seen) -> bool) -> bool {
    let values: Vec<f64> = seen.iter().filter(|it| test(it)).map(|it| it.1.value).collect();
    values.len() * 10 >= seen.len() * 9 && values.iter().any(|value| *value != values[0])
}

pub(super) fn roles(seen: &[Seen]) -> Vec<Role> {
    use Role::*;
    let has = |role: &Role| {
        holds(seen, |(sample, number)| (sample.value(*role) - number.value).abs() < 1e-6)
    };
    [Before, PlayersTake, Between, ComputersTake, Now].into_iter().filter(has).collect()
}
