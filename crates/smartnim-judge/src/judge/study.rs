//! The evidence, read: what happened in each game, and which routes lead to the exercise's game.

use std::collections::BTreeSet;

use crate::evidence::{Attempt, Evidence, Game, Purpose};
use crate::reading::{Course, Event, Lexicon, Side, Sighting, Tally, follow};
use crate::rule::Rule;

/// An event in one of the games.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Case {
    pub game: usize,
    pub route: usize,
    pub passage: usize,
    pub event: Event,
}

/// Where a route leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    Game,
    /// A game in which the heap falls by the typed moves alone.
    TwoPeople,
    NoGame,
}

pub(crate) struct Study<'a> {
    pub evidence: &'a Evidence,
    pub lexicon: Lexicon,
    pub tally: Tally,
    /// One for each game.
    pub courses: Vec<Course>,
    /// One for each route.
    pub destinations: Vec<Destination>,
    /// Games with the same seed and answers were seen to go the same way.
    pub is_repeatable: bool,
}

impl<'a> Study<'a> {
    pub fn of(evidence: &'a Evidence) -> Self {
        let lexicon = Lexicon::learn(evidence);
        let courses: Vec<Course> =
            evidence.games.iter().map(|game| follow(&lexicon, game)).collect();
        let (tally, destinations) = (Tally::default(), Vec::new());
        let mut study =
            Self { evidence, lexicon, tally, courses, destinations, is_repeatable: false };
        study.destinations =
            (0..evidence.layout.routes.len()).map(|it| study.destination(it)).collect();
        for (game, course) in evidence.games.iter().zip(&study.courses) {
            if study.destinations[game.plan.route] == Destination::Game {
                study.tally.add(&evidence.rule, game, course);
            }
        }
        // The replays in fresh processes are those of findings, and stop short of the game's end.
        let games = evidence.games.iter().zip(&study.courses).filter(|(game, _)| !game.is_fresh);
        let repeats = games.filter_map(|(game, course)| match game.plan.purpose {
            Purpose::Replay(original) => Some(*course == study.courses[original]),
            _ => None,
        });
        let repeats: Vec<bool> = repeats.collect();
        study.is_repeatable = evidence.is_tamed && !repeats.is_empty() && !repeats.contains(&false);
        study
    }

    pub fn rule(&self) -> &Rule {
        &self.evidence.rule
    }

    /// The games of their own on `route`.
    pub fn games_on(&self, route: usize) -> impl Iterator<Item = (&Game, &Course)> {
        let games = self.evidence.games.iter().zip(&self.courses);
        games.filter(move |(game, _)| game.plan.route == route && game.is_original())
    }

    pub fn openers(&self, route: usize) -> BTreeSet<Side> {
        self.games_on(route)
            .filter(|(_, it)| it.has_begun)
            .map(|(_, course)| course.opener)
            .collect()
    }

    fn destination(&self, route: usize) -> Destination {
        let (mut moves, mut unmade) = (0, 0);
        for event in self.games_on(route).flat_map(|(_, course)| course.events()) {
            if let Event::Move { take, claimed, .. } = event {
                moves += 1;
                unmade += usize::from(take == 0.0 && claimed.is_none());
            }
        }
        if !self.games_on(route).any(|(_, course)| course.has_begun) {
            Destination::NoGame
        } else if moves > 0 && unmade * 10 >= moves * 9 {
            Destination::TwoPeople
        } else {
            Destination::Game
        }
    }

    /// The routes on which the computer plays.
    pub fn game_routes(&self) -> Vec<usize> {
        (0..self.destinations.len())
            .filter(|&route| self.destinations[route] == Destination::Game)
            .collect()
    }

    /// The routes on which the computer finds the win far more often than by chance.
    pub fn bright_routes(&self) -> Vec<usize> {
        let rates: Vec<(usize, f64)> =
            self.game_routes().into_iter().map(|it| (it, self.hit_rate(&[it]))).collect();
        let best = rates.iter().map(|it| it.1).fold(0.0, f64::max);
        rates.into_iter().filter(|it| it.1 >= best * 0.7).map(|it| it.0).collect()
    }

    /// Whether the event is a move of the computer's that found the win, or one that missed it.
    pub fn is_hit(&self, event: Event) -> Option<bool> {
        let Event::Move { heap, take, .. } = event else { return None };
        self.rule().is_hit(heap, take)
    }

    pub fn hit_rate(&self, routes: &[usize]) -> f64 {
        let cases = self.cases().filter(|case| routes.contains(&case.route));
        let hits: Vec<bool> = cases.filter_map(|case| self.is_hit(case.event)).collect();
        hits.iter().filter(|hit| **hit).count() as f64 / hits.len().max(1) as f64
    }

    /// Whether the player had cheated earlier in the game, so that a misread refusal may be behind it.
    pub fn follows_a_cheat(&self, case: &Case) -> bool {
        let mut earlier =
            self.courses[case.game].sightings.iter().take_while(|it| it.passage <= case.passage);
        earlier.any(|it| matches!(it.event, Event::Probe { .. }))
    }

    /// Whether a probe was judged by the reply to it. One that was met with another prompt is judged
    /// only by the reply to the legal take after it.
    pub fn is_about_last_answer(&self, case: &Case) -> bool {
        let turn =
            case.passage.checked_sub(1).and_then(|it| self.evidence.games[case.game].turns.get(it));
        matches!((case.event, turn.map(|it| it.attempt)), (Event::Probe { take, .. }, Some(Attempt::Take(typed))) if take == typed)
    }

    /// Whether a move of the computer's was read in the same reply.
    pub fn shows_a_move(&self, case: &Case) -> bool {
        let sightings = self.courses[case.game].sightings.iter();
        sightings
            .filter(|it| it.passage == case.passage)
            .any(|it| matches!(it.event, Event::Move { .. }))
    }

    /// The events of the ordinary games, on every route but those for two people.
    pub fn cases(&self) -> impl Iterator<Item = Case> {
        self.cases_for(&[Purpose::Honest, Purpose::Cheating])
    }

    pub fn cases_for(&self, purposes: &'static [Purpose]) -> impl Iterator<Item = Case> {
        let games = self.evidence.games.iter().enumerate().filter(|(_, game)| {
            purposes.contains(&game.plan.purpose)
                && self.destinations[game.plan.route] != Destination::TwoPeople
        });
        games.flat_map(|(index, game)| {
            let case = move |it: &Sighting| Case {
                game: index,
                route: game.plan.route,
                passage: it.passage,
                event: it.event,
            };
            self.courses[index].sightings.iter().map(case)
        })
    }
}

pub(super) fn count_games(cases: &[Case]) -> usize {
    cases.iter().map(|case| case.game).collect::<BTreeSet<usize>>().len()
}

/// A game that would tell the judge more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lead {
    /// More games, to tell a mode that is drawn from one that is never smart.
    MoreDraws {
        route: usize,
    },
    /// More games, to meet a mode that is drawn at the heaps where it has seldom come up.
    MoreHeaps {
        route: usize,
    },
    MoreCheats {
        route: usize,
    },
    /// The computer's move at this heap.
    Heap {
        route: usize,
        heap: u64,
    },
    /// The same in a long game, whose earlier moves show whether the smart mode was drawn.
    Through {
        route: usize,
        heap: u64,
    },
    /// Other moves against the draws of this game, which looked smart but missed at `heap`.
    SameDraw {
        game: usize,
        heap: u64,
    },
    /// The answers of this game, in which something was seen only once.
    Again {
        game: usize,
        passage: usize,
    },
    Cheat {
        route: usize,
        heap: u64,
        take: i64,
    },
}

impl Lead {
    pub fn games(&self) -> usize {
        match self {
            Self::MoreDraws { .. } | Self::MoreHeaps { .. } => 40,
            Self::MoreCheats { .. } => 12,
            _ => 6,
        }
    }
}
