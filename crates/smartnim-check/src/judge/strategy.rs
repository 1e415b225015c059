//! Tells a missed win from the play of a dumb mode, which is meant to miss.
//!
//! A program that was told to be smart must never miss. One that was not asked may draw its mode
//! for each game, so its misses count only where chance cannot explain the pattern.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::{Case, GAMES_TO_CONFIRM, Observed, count_games};
use crate::game::Mode;
use crate::reading::Event;
use crate::rule;

/// How rarely a correct program may show a pattern for which it would be accused.
const TOLERANCE: f64 = 1e-4;
/// The least share of smart games, and of dumb ones, that a fair draw of the mode gives.
const LEAST_SHARE: f64 = 1.0 / 3.0;
/// A run of winning moves that a dumb mode finds this rarely marks its game as smart.
const CONVINCING_LUCK: f64 = 1.0 / 200.0;
/// After a first winning move this unlikely, a correct program goes on to miss in at most
/// `SMART_OPENER_MISSES` of its games.
const SMART_OPENER_LUCK: f64 = 1.0 / 12.0;
const SMART_OPENER_MISSES: f64 = 0.25;
const HITS_TO_EXCUSE: i32 = 6;

#[derive(Debug, Default)]
pub(super) struct Strategy {
    /// The misses that count against the program.
    pub misses: Vec<Case>,
    pub suspects: BTreeSet<u64>,
    pub never_smart: bool,
    pub undecided: bool,
}

/// A heap where the computer could win, had a choice and made a legal move.
#[derive(Clone, Copy, Debug)]
struct Chance {
    case: Case,
    heap: u64,
    hit: bool,
    luck: f64,
}

struct Record {
    draw: u64,
    chances: Vec<Chance>,
}

impl Strategy {
    pub fn of(games: &[Observed]) -> Self {
        let records = |wanted: &[Mode]| -> Vec<Record> {
            let games = games.iter().enumerate().filter(|(_, game)| wanted.contains(&game.mode));
            games.map(|(index, game)| Record::of(index, game)).collect()
        };
        let (told, unasked) = (records(&[Mode::Smart]), records(&[Mode::Unknown, Mode::Guessed]));
        if told.len() < unasked.len() {
            return Self::of_unasked(unasked);
        }
        let telling = || told.iter().flat_map(|it| &it.chances).filter(|chance| chance.luck < 0.2);
        let never_smart = telling().filter(|chance| chance.hit).count() * 4 < telling().count();
        Self { misses: misses_of(&told), never_smart, ..Self::default() }
    }

    fn of_unasked(mut records: Vec<Record>) -> Self {
        // Games that shared a seed and went the same way are one piece of evidence.
        let mut seen = HashSet::new();
        records.retain(|it| {
            seen.insert((it.draw, it.chances.iter().map(|it| it.heap).collect::<Vec<u64>>()))
        });

        let verdict =
            |misses: Vec<Case>, never_smart: bool| Self { misses, never_smart, ..Self::default() };
        if let Some(misses) = blind_spot(&records) {
            return verdict(misses, false);
        }

        let openers = one_per_draw(&records, |first| first.hit && first.luck <= SMART_OPENER_LUCK);
        let flawless = openers.iter().filter(|it| it.is_flawless()).count();
        let chance_of_so_few = at_most(flawless, openers.len(), 1.0 - SMART_OPENER_MISSES);
        if chance_of_so_few < TOLERANCE {
            return verdict(misses_of(openers), false);
        }

        let tested = one_per_draw(&records, |first| first.luck < 1.0 && first.heap >= 8);
        let flawless = tested.iter().filter(|it| it.is_flawless()).count();
        if at_most(flawless, tested.len(), LEAST_SHARE) < TOLERANCE {
            let first_hits = tested.iter().filter(|it| it.chances[0].hit).count();
            return verdict(misses_of(tested.iter().copied()), first_hits * 3 < tested.len());
        }

        let convincing =
            records.iter().filter(|it| it.is_flawless() && luck(&it.chances) <= CONVINCING_LUCK);
        let convincing: HashSet<u64> = convincing.map(|record| record.draw).collect();
        let has_smart_games = flawless * 5 >= tested.len() && convincing.len() >= 5
            || flawless * 3 >= tested.len().max(24);
        let suspicion = suspicion(&records);
        let looks_odd = chance_of_so_few < 0.1
            || suspicion.values().any(|balance| *balance > 2 * HITS_TO_EXCUSE);
        let undecided = (looks_odd || !has_smart_games) && !records.iter().all(Record::is_flawless);
        Self { suspects: suspicion.into_keys().collect(), undecided, ..Self::default() }
    }
}

impl Record {
    fn of(game: usize, observed: &Observed) -> Self {
        let chances = observed.sightings.iter().filter_map(|sighting| {
            let Event::Move { heap, take, .. } = sighting.event else { return None };
            let luck = luck_at(heap)?;
            let case =
                Case { game, passage: sighting.passage, event: sighting.event, is_dumb: false };
            let chance = Chance { case, heap, hit: !sighting.event.is_miss(), luck };
            (rule::most(heap) > 1 && rule::is_legal(heap, take)).then_some(chance)
        });
        Self { draw: observed.draw, chances: chances.collect() }
    }

    fn misses(&self) -> impl Iterator<Item = &Chance> {
        self.chances.iter().filter(|chance| !chance.hit)
    }

    fn is_flawless(&self) -> bool {
        self.misses().next().is_none()
    }
}

/// At most how often a dumb mode finds the win, where there is one. Some dumb modes always take
/// 1, or a few, or half.
pub(crate) fn luck_at(heap: u64) -> Option<f64> {
    let most = rule::most(heap);
    let choices = match rule::winning_take(heap)? {
        winning if winning == 1 || winning == most => 1,
        2..=3 => most.min(3),
        4..=10 => most.min(10),
        _ => most,
    };
    Some(1.0 / choices as f64)
}

/// The heaps of the only miss in games that otherwise look smart, until enough hits excuse it.
fn suspicion(records: &[Record]) -> BTreeMap<u64, i32> {
    let mut balance: BTreeMap<u64, i32> = BTreeMap::new();
    for record in records.iter().filter(|it| it.misses().count() <= 1) {
        if luck(record.chances.iter().filter(|it| it.hit)) <= SMART_OPENER_LUCK {
            for chance in &record.chances {
                *balance.entry(chance.heap).or_default() +=
                    if chance.hit { -1 } else { HITS_TO_EXCUSE };
            }
        }
    }
    balance.retain(|_, balance| *balance > 0);
    balance
}

fn misses_of<'a>(records: impl IntoIterator<Item = &'a Record>) -> Vec<Case> {
    records.into_iter().flat_map(Record::misses).map(|chance| chance.case).collect()
}

fn luck<'a>(chances: impl IntoIterator<Item = &'a Chance>) -> f64 {
    chances.into_iter().map(|chance| chance.luck).product()
}

/// The games whose first chance is `wanted`. A later chance would bias the choice, since dumb
/// games last longer.
fn one_per_draw(records: &[Record], wanted: impl Fn(&Chance) -> bool) -> Vec<&Record> {
    let mut draws = HashSet::new();
    let fitting = records.iter().filter(|record| record.chances.first().is_some_and(&wanted));
    fitting.filter(|record| draws.insert(record.draw)).collect()
}

/// The misses in a family of heaps where the program fails even in games that are smart elsewhere.
fn blind_spot(records: &[Record]) -> Option<Vec<Case>> {
    let missed: BTreeSet<u64> = records.iter().flat_map(Record::misses).map(|it| it.heap).collect();
    let mut families: Vec<Box<dyn Fn(u64) -> bool>> = Vec::new();
    for edge in (3..=8).map(|bits| 1_u64 << bits) {
        families.push(Box::new(move |heap| heap >= edge));
        families.push(Box::new(move |heap| heap < edge));
        families.push(Box::new(move |heap| (edge..2 * edge).contains(&heap)));
    }
    families.push(Box::new(|heap| heap.is_power_of_two()));
    families.push(Box::new(|heap| (heap - 1).is_power_of_two()));
    families.push(Box::new(|heap| (heap + 2).is_power_of_two()));
    families.push(Box::new(|heap| heap % 2 == 0));
    families.push(Box::new(|heap| heap % 2 == 1));
    for single in missed {
        families.push(Box::new(move |heap| heap == single));
    }
    families.iter().filter_map(|family| misses_within(records, family)).max_by_key(Vec::len)
}

fn misses_within(records: &[Record], family: &dyn Fn(u64) -> bool) -> Option<Vec<Case>> {
    let (mut tested, mut flawed) = (HashSet::new(), HashSet::new());
    // The games that face the family and are flawless outside it, with the luck that would take.
    let mut clean: Vec<(f64, &Record)> = Vec::new();
    for record in records {
        let outside = || record.chances.iter().filter(|chance| !family(chance.heap));
        let luck = luck(outside());
        if luck < 1.0 {
            tested.insert(record.draw);
        }
        if outside().any(|chance| !chance.hit) {
            flawed.insert(record.draw);
        } else if outside().count() < record.chances.len() {
            clean.push((luck, record));
        }
    }
    // With so few flaws elsewhere there is no dumb mode, and every game is a smart one.
    if at_most(flawed.len(), tested.len(), LEAST_SHARE) < TOLERANCE {
        let misses = misses_of(clean.iter().map(|(_, record)| *record));
        return Some(misses).filter(|it| count_games(it) >= GAMES_TO_CONFIRM);
    }
    // Otherwise the games that miss must far outnumber the dumb ones expected to look so smart.
    [CONVINCING_LUCK, 1.0 / 25.0, 1.0 / 8.0].into_iter().find_map(|threshold| {
        let smart_looking = || clean.iter().filter(move |(luck, _)| *luck <= threshold);
        let expected: f64 =
            smart_looking().map(|(luck, _)| luck / LEAST_SHARE * (1.0 - LEAST_SHARE)).sum();
        let missing = smart_looking().filter(|(_, record)| !record.is_flawless());
        let draws: HashSet<u64> = missing.map(|(_, record)| record.draw).collect();
        // This bounds the chance of so many rare events. It is stricter as there are many families.
        let chance: f64 = (1..=draws.len()).map(|count| expected / count as f64).product();
        (draws.len() > GAMES_TO_CONFIRM && chance < TOLERANCE / 10.0)
            .then(|| misses_of(smart_looking().map(|(_, record)| *record)))
    })
}

/// The probability of at most `successes` in `trials` that each succeed with `probability`.
fn at_most(successes: usize, trials: usize, probability: f64) -> f64 {
    let mut term = (1.0 - probability).powi(trials as i32);
    let mut sum = term;
    for count in 0..successes.min(trials) {
        term *= (trials - count) as f64 / (count + 1) as f64 * probability / (1.0 - probability);
        sum += term;
    }
    sum
}
