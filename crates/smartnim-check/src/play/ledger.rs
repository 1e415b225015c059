//! The games played so far, and what follows from them for the next one.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;
use std::sync::Arc;

use lazy_regex::Regex;

use super::steering::Wishes;
use crate::dialogue::{Input, Stop};
use crate::game::{Game, Mode};
use crate::judge::{Judgement, Kind, Observed, judge};
use crate::outcome::Obstacle;
use crate::reading::{Follower, HeapReader, Sighting, doubt, follow, learn};
use crate::rule;

/// The exercise's heaps end at 100, so a list of targets that ends at 63 is right.
const STARTS: RangeInclusive<u64> = 3..=100;
/// Tried in turn until the program takes one.
const FIRST_STARTS: [u64; 5] = [50, 20, 100, 12, 9];
/// One differing game could have read the clock just as it ticked.
const VARIATIONS_TO_TRUST: usize = 3;

const GAMES_PER_JUDGEMENT: usize = 6;

/// When a game began, by the clock that a program may seed its random numbers from.
#[derive(Clone, Copy, Debug)]
pub(super) struct Moment {
    pub second: u64,
    /// Its first reply came within the same second.
    pub is_sharp: bool,
}

#[derive(Default)]
pub(super) struct Ledger {
    pub games: Vec<Game>,
    pub reader: Arc<HeapReader>,
    /// Good enough to steer by: it is renewed every few games.
    pub recent: Judgement,
    moments: Vec<Moment>,
    sightings: Vec<Vec<Sighting>>,
    looks_dumb: Vec<bool>,
    /// The reply to each series of inputs in each second.
    replies: HashMap<(u64, Vec<String>), String>,
    variations: usize,
    may_follow_clock: bool,
}

impl Ledger {
    pub fn new(may_follow_clock: bool) -> Self {
        Self { may_follow_clock, ..Self::default() }
    }

    pub fn record(&mut self, game: Game, moment: Moment) {
        if self.follows_clock() && moment.is_sharp {
            self.variations += usize::from(self.differs_within_second(&game, moment.second));
        }
        self.games.push(game);
        self.follow(self.games.len() - 1);
        self.moments.push(moment);
        if self.games.len().is_multiple_of(GAMES_PER_JUDGEMENT) || self.games.len() <= 12 {
            self.recent = self.judge();
        }
    }

    fn differs_within_second(&mut self, game: &Game, second: u64) -> bool {
        let mut inputs = Vec::new();
        let steps = game.passages().flat_map(|passage| &passage.steps);
        steps.take_while(|step| step.reply.stop == Stop::Prompt).any(|step| {
            inputs.push(if let Some(Input::Line(line)) = &step.input {
                line.clone()
            } else {
                String::new()
            });
            let first = self.replies.entry((second, inputs.clone()));
            *first.or_insert_with(|| step.reply.text.clone()) != step.reply.text
        })
    }

    /// After `srand(time(NULL))`, all the games of one second draw the same heap and mode.
    pub fn follows_clock(&self) -> bool {
        self.may_follow_clock && self.variations < VARIATIONS_TO_TRUST
    }

    fn draw(&self, game: usize) -> u64 {
        if self.follows_clock() { self.moments[game].second } else { game as u64 }
    }

    fn follow(&mut self, index: usize) {
        let game = &self.games[index];
        let sightings = follow(&self.reader, game);
        let misses = sightings.iter().filter(|sighting| sighting.event.is_miss()).count();
        self.looks_dumb
            .push(game.setup.mode == Mode::Dumb || game.setup.mode != Mode::Smart && misses >= 2);
        self.sightings.push(sightings);
    }

    pub fn may_draw_mode(&self) -> bool {
        !self.asks_for_mode() && self.looks_dumb.contains(&true)
    }

    pub fn learn(&mut self, pattern: Option<&Regex>) {
        self.reader = Arc::new(learn(&self.games, pattern));
        self.sightings.clear();
        self.looks_dumb.clear();
        (0..self.games.len()).for_each(|index| self.follow(index));
        self.recent = self.judge();
    }

    pub fn doubt(&self) -> Option<Obstacle> {
        doubt(&self.reader, &self.games, &self.sightings)
    }

    pub fn judge(&self) -> Judgement {
        let games = self.games.iter().zip(&self.sightings).enumerate();
        let observed = games.map(|(index, (game, sightings))| Observed {
            mode: game.setup.mode,
            draw: self.draw(index),
            sightings: sightings.clone(),
        });
        judge(&observed.collect::<Vec<Observed>>())
    }

    /// A dumb mode is other code than a smart one, so the two are covered separately.
    pub fn wishes(&self, dumb: bool) -> Wishes {
        let judgement = &self.recent;
        let mut wishes = Wishes {
            suspects: judgement.suspects.clone(),
            draws_mode: self.may_draw_mode(),
            ..Wishes::default()
        };
        // At a losing heap the move is random, and the same again at the same turn of one seed.
        let visits = (0..self.games.len())
            .filter(|index| self.looks_dumb[*index] == dumb)
            .flat_map(|index| {
                let faced = self.sightings[index]
                    .iter()
                    .filter_map(|it| Some((it.event.faced()?, it.passage)));
                faced.map(move |(heap, passage)| {
                    (
                        heap,
                        passage,
                        if rule::winning_take(heap).is_none() {
                            self.draw(index)
                        } else {
                            index as u64
                        },
                    )
                })
            });
        for (heap, ..) in visits.collect::<HashSet<(u64, usize, u64)>>() {
            *wishes.faced.entry(heap).or_default() += 1;
        }
        let hang = judgement.faults.iter().find(|fault| fault.kind == Kind::Hang);
        if self.count_stops(&[Stop::Spinning, Stop::Stalled]) > 0 {
            wishes.shunned.extend(hang.iter().flat_map(|fault| &fault.heaps));
        }
        wishes
    }

    pub fn count_stops(&self, stops: &[Stop]) -> usize {
        let stopped = |game: &&Game| game.passages().any(|passage| stops.contains(&passage.stop()));
        self.games.iter().filter(stopped).count()
    }

    /// The games in which a move was met with silence.
    pub fn silent_hangs(&self) -> usize {
        let turns = self.games.iter().filter_map(|game| game.plain_turns().last());
        turns
            .filter(|(_, turn)| matches!(turn.passage.stop(), Stop::Spinning | Stop::Stalled))
            .count()
    }

    pub fn plays_from_given_heap(&self) -> bool {
        let starts_there =
            |game: &&Game| Follower::new(&self.reader, game).heap() == game.setup.heap;
        self.sightings.iter().flatten().any(|sighting| sighting.event.left().is_some())
            && self.games.iter().filter(starts_there).count() * 6 > self.games.len()
    }

    pub fn has_begun(&self) -> bool {
        self.games.iter().any(|game| !game.turns.is_empty())
    }

    pub fn asks_for_mode(&self) -> bool {
        self.games.iter().any(|game| game.setup.mode == Mode::Smart)
    }

    pub fn asks_for_heap(&self) -> bool {
        self.games.iter().any(|game| game.setup.heap.is_some())
    }

    /// The starting heaps that the program is expected to take.
    pub fn starts(&self) -> RangeInclusive<u64> {
        let heaps = |refused: bool| {
            let setups = self.games.iter().map(|game| &game.setup);
            setups.filter(move |it| it.heap_refused == refused).filter_map(|it| it.heap)
        };
        let Some((smallest, largest)) = heaps(false).min().zip(heaps(false).max()) else {
            let next = FIRST_STARTS[heaps(true).count() % FIRST_STARTS.len()];
            return next..=next;
        };
        let stated = self.games.iter().map(|game| game.setup.heap_range).max().unwrap_or_default();
        let least =
            heaps(true).filter(|it| *it < smallest).max().map(|it| (it + smallest).div_ceil(2));
        let most = heaps(true).filter(|it| *it > largest).min().map(|it| (it + largest) / 2);
        let least = least.max(stated.0).unwrap_or(0).max(*STARTS.start()).min(smallest);
        let most = most.or(stated.1).unwrap_or(u64::MAX).min(*STARTS.end()).max(largest);
        least..=most
    }
}
