//! Works out where a program prints its heap, by finding the reading that best explains its games.

use std::collections::HashMap;

use lazy_regex::Regex;

use super::heap::{HeapReader, Role, heap_after};
use super::line_shape;
use super::numbers::{PATTERN_SLOT, numbers};
use crate::dialogue::Stop;
use crate::game::{Game, Passage};
use crate::rule;

const MOST_ANCHORS: usize = 8;
const MOST_SLOTS: usize = 60;
const MOST_PASSAGES: usize = 600;
/// Less than one well-read turn gains, and more than a coincidence does.
const WORTHWHILE_GAIN: f64 = 0.9;

/// A passage that ends in a move prompt.
struct Sample {
    /// What the player took before it; `None` for an opening.
    take: Option<f64>,
    asked_heap: Option<f64>,
    /// Slot and value of each number that is not the end of a range.
    free: Vec<(usize, f64)>,
    limits: Vec<f64>,
}

#[derive(Default)]
struct Corpus {
    slots: Vec<String>,
    sounds_like_a_take: Vec<bool>,
    samples: Vec<Sample>,
}

/// A sample as one reading sees it.
struct Transition<'a> {
    sample: &'a Sample,
    before: Option<f64>,
    after: Option<f64>,
}

pub(crate) fn learn(games: &[Game], pattern: Option<&Regex>) -> HeapReader {
    let corpus = Corpus::of(games, pattern);
    let frequent = corpus.slots_by_frequency();
    let roles = if pattern.is_some() {
        let role = |slot: &String| if slot == PATTERN_SLOT { Role::Heap } else { Role::Ignored };
        corpus.slots.iter().map(role).collect()
    } else {
        let readings = frequent.iter().take(MOST_ANCHORS).map(|&it| corpus.grow(it, &frequent));
        let best = readings.max_by(|one, other| one.0.total_cmp(&other.0));
        best.map_or_else(|| vec![Role::Ignored; corpus.slots.len()], |(_, roles)| roles)
    };
    let take_slots = corpus.take_slots(&roles).map(|slot| corpus.slots[slot].clone()).collect();
    let roles = corpus.slots.into_iter().zip(roles).collect();
    let replies = games.iter().flat_map(Game::plain_turns).map(|(_, turn)| turn.passage.text());
    let usual_lines =
        replies.flat_map(|text| text.lines().map(line_shape).collect::<Vec<String>>()).collect();
    HeapReader { pattern: pattern.cloned(), roles, take_slots, usual_lines }
}

impl Corpus {
    fn of(games: &[Game], pattern: Option<&Regex>) -> Self {
        let mut corpus = Self::default();
        let mut ids: HashMap<String, usize> = HashMap::new();
        for game in games.iter().filter(|game| !game.turns.is_empty()) {
            let turns = game
                .plain_turns()
                .take_while(|(_, turn)| turn.passage.stop() == Stop::Prompt && !turn.closes)
                .map(|(take, turn)| (Some(take as f64), &turn.passage));
            let passages: Vec<(Option<f64>, &Passage)> =
                [(None, &game.opening)].into_iter().chain(turns).collect();
            for (take, passage) in passages.into_iter().take(MOST_PASSAGES - corpus.samples.len()) {
                let asked_heap = game.setup.heap.map(|heap| heap as f64);
                let mut sample = Sample { take, asked_heap, free: Vec::new(), limits: Vec::new() };
                for number in numbers(&passage.text(), pattern) {
                    if number.limit.is_some() {
                        sample.limits.push(number.value);
                        continue;
                    }
                    let slot = *ids.entry(number.slot.clone()).or_insert_with(|| {
                        corpus.slots.push(number.slot);
                        corpus.sounds_like_a_take.push(number.sounds_like_a_take);
                        corpus.slots.len() - 1
                    });
                    sample.free.push((slot, number.value));
                }
                corpus.samples.push(sample);
            }
        }
        corpus
    }

    fn slots_by_frequency(&self) -> Vec<usize> {
        let mut counts = vec![0_usize; self.slots.len()];
        for sample in &self.samples {
            // The rules at the start may have more numbers than all the turns together.
            let weight = if sample.take.is_some() { 4 } else { 1 };
            sample.free.iter().for_each(|(slot, _)| counts[*slot] += weight);
        }
        let mut slots: Vec<usize> = (0..counts.len()).collect();
        slots.sort_by_key(|slot| std::cmp::Reverse((counts[*slot], *slot)));
        slots.truncate(MOST_SLOTS);
        slots
    }

    /// The 1 of "Player 1" is in every passage, and would pass for a computer that takes 1.
    fn is_label(&self, slot: usize) -> bool {
        let value = |sample: &Sample| sample.free.iter().find(|it| it.0 == slot).map(|it| it.1);
        let first = self.samples.first().and_then(value);
        first.is_some() && self.samples.iter().all(|sample| value(sample) == first)
    }

    /// Starts from one slot and gives others a role for as long as that explains more.
    fn grow(&self, anchor: usize, slots: &[usize]) -> (f64, Vec<Role>) {
        let mut roles = vec![Role::Ignored; self.slots.len()];
        roles[anchor] = if self.sounds_like_a_take[anchor] { Role::Subtracted } else { Role::Heap };
        let mut best = self.score(&roles);
        for _ in 0..3 {
            let before = best;
            for &slot in slots {
                let roles_to_try = [Role::Heap, Role::Subtracted, Role::Ignored];
                for role in roles_to_try.into_iter().skip(if self.is_label(slot) { 2 } else { 0 }) {
                    let previous = std::mem::replace(&mut roles[slot], role);
                    let score = if previous == role { best } else { self.score(&roles) };
                    if score > best + WORTHWHILE_GAIN {
                        best = score;
                    } else {
                        roles[slot] = previous;
                    }
                }
            }
            if best == before {
                break;
            }
        }
        (best, roles)
    }

    fn transitions<'a>(&'a self, roles: &'a [Role]) -> impl Iterator<Item = Transition<'a>> {
        self.samples.iter().scan(None, |heap: &mut Option<f64>, sample| {
            let before = sample.take.map_or(sample.asked_heap, |take| heap.map(|it| it - take));
            let numbers = sample.free.iter().map(|&(slot, value)| (roles[slot], value));
            let after = heap_after(before, numbers);
            *heap = if sample.take.is_none() { after.or(before) } else { after };
            Some(Transition { sample, before, after })
        })
    }

    fn score(&self, roles: &[Role]) -> f64 {
        self.transitions(roles).map(|transition| self.credit(&transition, roles)).sum()
    }

    /// Legal moves count, but so do other numbers that agree with the reading: those are what
    /// tells a program that cheats from one that is being misread.
    fn credit(&self, transition: &Transition, roles: &[Role]) -> f64 {
        let Transition { sample, before, after: Some(after) } = *transition else { return 0.0 };
        let with_role = |role: Role| sample.free.iter().filter(move |it| roles[it.0] == role);
        let others = || with_role(Role::Ignored).map(|(_, value)| *value);
        let bonus = |earned: bool, points: f64| if earned { points } else { 0.0 };
        let half = (after / 2.0).floor().max(1.0);
        let mut bounds = others().chain(sample.limits.iter().copied());
        let credit = bonus(bounds.any(|bound| bound.floor() == half), 0.3)
            - bonus(with_role(Role::Heap).any(|it| self.sounds_like_a_take[it.0]), 0.4);
        // Working the heap out is a last resort: not where it is shown, and not by subtracting 0.
        let is_derived = with_role(Role::Subtracted).next().is_some();
        let is_needless = with_role(Role::Subtracted).any(|it| it.1 == 0.0)
            || after > 3.0 && others().any(|value| value == after);
        let credit = credit - bonus(is_derived && is_needless, 1.0);
        let Some(before) = before else { return credit + 0.1 };
        let taken = before - after;
        let is_legal = rule::count(before).is_some_and(|heap| rule::is_legal(heap, taken));
        if sample.take.is_none() {
            return credit + if taken == 0.0 || is_legal { 1.0 } else { -0.1 };
        }
        let is_announced = taken != 0.0 && others().any(|value| value == taken);
        // A heap that the take is subtracted from must be the one that the player left.
        if is_derived
            && with_role(Role::Heap).next_back().is_some_and(|it| it.1 != before && it.1 != after)
        {
            return -1.0;
        }
        let plausibility = match taken {
            _ if after <= 0.0 && !is_announced => -0.5,
            _ if is_legal => 1.0,
            0.0 => 0.3,
            _ if taken > 0.0 || is_announced => 0.5,
            _ if after < before + sample.take.unwrap_or(0.0) => 0.1,
            _ => -0.2,
        };
        credit
            + plausibility
            + bonus(
                is_announced || is_derived && with_role(Role::Heap).any(|it| it.1 == before),
                0.4,
            )
            + bonus(taken != 0.0 && sample.free.iter().any(|it| it.1 == before), 0.3)
    }

    /// The slots that nearly always hold what the computer took.
    fn take_slots(&self, roles: &[Role]) -> impl Iterator<Item = usize> {
        let mut tallies = vec![(0_usize, 0_usize, false); self.slots.len()];
        for Transition { sample, before, after } in self.transitions(roles) {
            let Some((before, after)) = before.zip(after).filter(|_| sample.take.is_some()) else {
                continue;
            };
            for &(slot, value) in &sample.free {
                let (seen, agreed, is_telling) = &mut tallies[slot];
                *seen += 1;
                *agreed += usize::from(value == before - after);
                // A smart reply to taking 1 takes as many as it leaves, and 1 is printed anyway.
                *is_telling |= value != after && value != 1.0 && Some(value) != sample.take;
            }
        }
        tallies.into_iter().enumerate().filter_map(move |(slot, (seen, agreed, is_telling))| {
            let is_telling = is_telling && seen >= 4 || self.sounds_like_a_take[slot] && seen >= 2;
            (is_telling && roles[slot] != Role::Heap && agreed * 10 >= seen * 9).then_some(slot)
        })
    }
}
