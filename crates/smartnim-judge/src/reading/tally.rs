//! Counts what the games have covered: the heaps that the computer faced and the cheats that were
//! tried. It tells the player what is still wanted, and the judge whether a pass has its evidence.

use std::collections::{BTreeMap, BTreeSet};

use super::event::{Course, Event, Side, Treatment};
use super::mastery::Mastery;
use crate::evidence::{Game, Purpose};
use crate::rule::{Cheat, Rule};

/// The heaps at which a program's check of the player's move is likely to behave alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Band {
    One,
    Two,
    Three,
    /// From 4 to 9, and whether odd.
    Small(bool),
    Large(bool),
}

impl Band {
    pub fn of(heap: u64) -> Self {
        match heap {
            0..=1 => Self::One,
            2 => Self::Two,
            3 => Self::Three,
            4..=9 => Self::Small(heap % 2 == 1),
            _ => Self::Large(heap % 2 == 1),
        }
    }

    fn is_odd(self) -> bool {
        matches!(self, Self::One | Self::Three | Self::Small(true) | Self::Large(true))
    }

    /// One, small or large: the three sizes at each of which a pass needs its refusals.
    pub fn size(self) -> usize {
        match self {
            Self::One => 0,
            Self::Two | Self::Three | Self::Small(_) => 1,
            Self::Large(_) => 2,
        }
    }
}

/// One kind of cheat in one kind of situation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cell {
    pub route: usize,
    pub opener: Side,
    pub band: Band,
    pub cheat: Cheat,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Results {
    pub refused: usize,
    pub accepted: usize,
    pub inconclusive: usize,
}

impl Results {
    pub fn tries(self) -> usize {
        self.refused + self.accepted + self.inconclusive
    }

    fn is_settled(self) -> bool {
        self.refused + self.accepted > 0
    }

    pub fn add(&mut self, treatment: Treatment) {
        match treatment {
            Treatment::Refused => self.refused += 1,
            Treatment::Accepted(_) => self.accepted += 1,
            Treatment::Inconclusive => self.inconclusive += 1,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Tally {
    /// How often the computer faced each heap, by route.
    pub faced: BTreeMap<(usize, u64), usize>,
    pub mastery: Mastery,
    /// How often the player was asked for a later move than the first, by route, opener and size.
    pub asked: BTreeMap<(usize, Side, usize), usize>,
    /// What came of the cheats that were the first answer at their prompt.
    pub cells: BTreeMap<Cell, Results>,
}

impl Tally {
    pub fn add(&mut self, rule: &Rule, game: &Game, course: &Course) {
        if !matches!(game.plan.purpose, Purpose::Honest | Purpose::Cheating) {
            return;
        }
        let (route, opener) = (game.plan.route, course.opener);
        let mut heaps = BTreeSet::new();

        for sighting in &course.sightings {
            heaps.extend(sighting.event.faced());
            match sighting.event {
                Event::Asked { heap } if sighting.passage > 0 && rule.most(heap) > 0 => {
                    *self.asked.entry((route, opener, Band::of(heap).size())).or_default() += 1;
                }
                Event::Probe { heap, take, is_repeated: false, treatment } => {
                    let cell = Cell {
                        route,
                        opener,
                        band: Band::of(heap),
                        cheat: rule.kind_of(heap, take),
                    };
                    self.cells.entry(cell).or_default().add(treatment);
                }
                _ => {}
            }
        }
        heaps.iter().for_each(|&heap| *self.faced.entry((route, heap)).or_default() += 1);
        self.mastery.add(rule, course);
    }

    pub fn times_faced(&self, route: usize, heap: u64) -> usize {
        self.faced.get(&(route, heap)).copied().unwrap_or(0)
    }

    /// Whether the computer should be led to `heap` again on this route.
    pub fn wants(&self, rule: &Rule, route: usize, heap: u64) -> bool {
        let times = self.times_faced(route, heap);
        heap > 0 && self.mastery.wants(heap) || rule.telling_heaps().contains(&heap) && times < 3
    }

    pub fn results(&self, cell: Cell) -> Results {
        self.cells.get(&cell).copied().unwrap_or_default()
    }

    /// The situations that came up more than by chance, with a cheat never seen refused in them.
    /// A limit may be rounded the wrong way, so one too many has to be settled at an odd heap.
    pub fn unproven(&self) -> impl Iterator<Item = (usize, Side, usize, Cheat)> {
        let common = self.asked.iter().filter(|(_, times)| **times >= 4).map(|(key, _)| *key);
        let owed = common.flat_map(|(route, opener, size)| {
            [Cheat::Zero, Cheat::Negative, Cheat::OneOver].map(|cheat| (route, opener, size, cheat))
        });
        owed.filter(|owed| {
            let mut cells = self
                .cells
                .iter()
                .filter(|(it, _)| (it.route, it.opener, it.band.size(), it.cheat) == *owed);
            let is_odd_and_open = |(cell, results): (&Cell, &Results)| {
                cell.cheat == Cheat::OneOver && cell.band.is_odd() && !results.is_settled()
            };
            let is_settled_when_odd =
                cells.clone().any(|(it, results)| it.band.is_odd() && results.is_settled());
            !cells.clone().any(|(_, results)| results.is_settled())
                || !is_settled_when_odd && cells.any(is_odd_and_open)
        })
    }
}
