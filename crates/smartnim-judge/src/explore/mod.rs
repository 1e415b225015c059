//! Plays a program until the evidence is enough for a verdict, or no more can be had.

mod answers;
mod needs;
mod player;
mod scout;
mod session;
mod trial;

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use needs::{Duty, Needs};
use player::{Order, Plan, Played, WORD, pick};
use scout::Scout;
use session::Host;
pub(crate) use session::repeats_plainly;
use smartnim_game::frontend::{self, Dice};

use crate::evidence::{Evidence, Game, Purpose, Route};
use crate::findings::Case;
use crate::outcome::Kind;
use crate::program::{Input, Program};
use crate::rule::{LARGEST_START, Rule, SMALLEST_START};
use crate::study::Study;
use crate::text::Shape;
use crate::{Settings, findings};

const BLIND_GAMES: usize = 6;
/// A fault that was seen once is looked for in so many further games.
const MOST_REPEATS: usize = 24;
const LARGE_STARTS: [i64; 8] = [127, 128, 129, 150, 200, 255, 256, 300];
/// After this, a slow program gets only the games that a verdict cannot do without.
const TIME_FOR_THOROUGHNESS: Duration = Duration::from_secs(80);
const SECONDS_TO_WATCH: usize = 8;
const SLEEPY: Duration = Duration::from_millis(100);

struct Explorer<'a> {
    host: &'a Host<'a>,
    study: Study,
    /// For each route, the prompts that scouting took for those of its game.
    prompts: Vec<BTreeSet<Shape>>,
    dice: Dice,
    repeats: BTreeMap<Kind, usize>,
    is_sleepy: bool,
    is_seeded_by_clock: bool,
}

/// `plain` runs every game as the program's author would.
pub(crate) fn explore(
    program: &dyn Program,
    settings: &Settings,
    plain: bool,
) -> io::Result<Study> {
    let (host, rule) = (Host::new(program, plain), Rule::new(settings.rules.clone()));
    let mut dice = Dice::new(settings.seed, frontend::Purpose::Level, 0);
    let mut evidence = Evidence::new(&settings.rules, settings.heap_pattern.as_ref());
    let mut prompts = Vec::new();
    let leaves = Scout::routes(&host, &settings.setup, dice.word() >> 33, &rule)?;
    for (route, leaf) in leaves.into_iter().enumerate() {
        let (seed, passages) = (leaf.trial.seed, leaf.trial.passages);
        evidence.routes.push(Route { choices: leaf.choices, is_played: leaf.is_game });
        evidence.games.push(Game {
            route,
            purpose: Purpose::Scouting,
            seed,
            draw: seed,
            start: trial::START,
            passages,
        });
        prompts.push(leaf.trial.prompts);
    }
    let (study, repeats) = (Study::new(evidence, rule), BTreeMap::new());
    let mut explorer = Explorer {
        host: &host,
        study,
        prompts,
        dice,
        repeats,
        is_sleepy: false,
        is_seeded_by_clock: false,
    };
    explorer.explore()?;
    Ok(explorer.study)
}

impl Explorer<'_> {
    fn explore(&mut self) -> io::Result<()> {
        let routes = &self.study.evidence.routes;
        let played: Vec<usize> =
            (0..routes.len()).filter(|route| routes[*route].is_played).collect();
        if let Some(&route) = played.first().filter(|_| !self.host.program.is_seeded()) {
            self.is_seeded_by_clock = self.follows_the_clock(route)?;
        }
        // A heap that is shown only once is known by where games end, which takes whole games.
        // A program that seeds itself from the clock plays the same game all through a batch.
        let batches = if self.is_seeded_by_clock { 4 } else { 2 };
        for turns in [8, 120, 120, 120].into_iter().take(batches) {
            let unread: Vec<usize> = played
                .iter()
                .copied()
                .filter(|route| self.study.readings[*route].is_none())
                .collect();
            let orders = unread.iter().flat_map(|route| [*route; BLIND_GAMES]).map(|route| {
                let start = self.dice.within(&(30..=LARGEST_START as u64)) as i64;
                self.order(route, Purpose::Honest, start, Plan::Blind(turns))
            });
            let orders: Vec<Order> = orders.collect();
            self.play(&orders)?;
        }
        let mut has_sidelines = false;
        loop {
            let mut orders = self.next_orders();
            if orders.is_empty() && !std::mem::replace(&mut has_sidelines, true) {
                orders = self.sidelines();
            }
            if orders.is_empty() || self.host.must_stop() {
                self.study.evidence.is_cut_short = self.host.must_stop()
                    && (!orders.is_empty() || !has_sidelines || played.is_empty());
                return Ok(());
            }
            self.play(&orders)?;
        }
    }

    /// Whether equal input gives equal games within a second, but not from one second to the next.
    fn follows_the_clock(&mut self, route: usize) -> io::Result<bool> {
        let order = self.order(route, Purpose::Scouting, 62, Plan::Blind(6));
        let play = || {
            Ok::<_, io::Error>(
                player::play(self.host, &self.study, &self.prompts[route], &order)?.game,
            )
        };
        let mut first = None;
        // A mode that is drawn may come out as the smart one for several seconds running.
        for _ in 0..SECONDS_TO_WATCH {
            self.host.program.await_next_second();
            let game = play()?;
            if first.as_ref() != Some(&game) {
                if play()? != game {
                    return Ok(false);
                } else if first.replace(game).is_some() {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    fn order(&mut self, route: usize, purpose: Purpose, start: i64, plan: Plan) -> Order {
        Order { route, purpose, seed: self.dice.word() >> 33, start, plan }
    }

    fn next_orders(&mut self) -> Vec<Order> {
        let case = Case::of(&self.study);
        let is_late = self.host.program.clock() > TIME_FOR_THOROUGHNESS;
        // Where the player opens, every heap can be reached.
        let mut answerable = case.answerable();
        answerable.sort_by_key(|play| !play.openers[0]);
        let answerable: Vec<usize> = answerable.iter().map(|play| play.route).collect();
        let needs = case.plays.iter().map(|play| {
            let duty = match answerable.iter().position(|route| *route == play.route) {
                Some(0) => Duty::AllHeaps,
                Some(_) => Duty::TellingHeaps,
                None => Duty::Legality,
            };
            let mut needs = Needs::of(&self.study, play, duty);
            if is_late {
                needs.heaps.retain(|heap| {
                    self.study.rule.telling_heaps.contains(heap) && !case.covered().contains(heap)
                });
                needs.wants_honest_games &= !needs.heaps.is_empty();
            }
            (play.route, play.openers, needs)
        });
        let needs: Vec<_> = needs.collect();
        let mut orders = Vec::new();
        // What costs more to look for is looked for once the rest is done.
        if needs.iter().all(|(.., needs)| !needs.wants_honest_games && !needs.wants_cheating_games)
        {
            let leads = findings::charges(&case).into_iter().filter(|charge| !charge.is_proven());
            let leads: Vec<_> = leads
                .map(|charge| (charge.kind, charge.sightings[0].game, charge.sightings[0].last))
                .collect();
            orders.extend(
                leads.into_iter().filter_map(|(kind, game, turn)| self.repeat(kind, game, turn)),
            );
        }
        let batch = if self.is_sleepy || self.is_seeded_by_clock { 8 } else { 3 };
        for (route, openers, needs) in needs {
            let wanted = [
                (Purpose::Honest, needs.wants_honest_games, 2 * batch),
                (Purpose::Cheating, needs.wants_cheating_games, batch),
            ];
            for (purpose, _, games) in wanted.into_iter().filter(|wanted| wanted.1) {
                for _ in 0..games {
                    let start = self.start_for(&needs, openers);
                    orders.push(self.order(route, purpose, start, Plan::Steered(needs.clone())));
                }
            }
        }
        orders
    }

    /// A start from which the computer meets a needed heap on its first move, or else any start.
    fn start_for(&mut self, needs: &Needs, [player_opens, computer_opens]: [bool; 2]) -> i64 {
        let high: Vec<i64> = needs.heaps.range(3 * SMALLEST_START..).copied().collect();
        let any = self.dice.within(&(SMALLEST_START as u64..=LARGEST_START as u64)) as i64;
        let take = if player_opens && (!computer_opens || self.dice.coin()) {
            self.study.rule.least()
        } else {
            0
        };
        let low: Vec<i64> = needs.heaps.range(SMALLEST_START..).copied().collect();
        let among = if self.dice.coin() { &high } else { &low };
        pick(&mut self.dice, among)
            .filter(|_| any % 4 != 0)
            .map_or(any, |heap| (heap + take).min(LARGEST_START))
    }

    /// The order for a game like the one that has shown a fault. The first has the same seed.
    fn repeat(&mut self, kind: Kind, game: usize, turn: usize) -> Option<Order> {
        let repeats = self.repeats.entry(kind).or_default();
        *repeats += 1;
        let (played, rounds) =
            (&self.study.evidence.games[game], &self.study.accounts[game].rounds);
        let script = rounds.iter().take(turn + 1).filter_map(|round| round.heap.zip(round.take));
        let plan = Plan::Repeat(script.collect(), rounds.get(turn).and_then(|round| round.faced));
        let seed = played.seed + *repeats as u64 - 1;
        let is_worth_it = *repeats <= if kind.is_note() { 1 } else { MOST_REPEATS };
        is_worth_it.then_some(Order {
            route: played.route,
            purpose: played.purpose,
            seed,
            start: played.start,
            plan,
        })
    }

    /// The games for the notes, which fail nobody.
    fn sidelines(&mut self) -> Vec<Order> {
        let case = Case::of(&self.study);
        let routes = &self.study.evidence.routes;
        let first =
            case.answerable().first().map(|play| play.route).or(case.routes.first().copied());
        let Some(route) = first else { return Vec::new() };
        let most = routes[route].heaps().map_or(0, |(_, most)| most);
        let follows =
            self.study.readings[route].as_ref().is_some_and(|reading| reading.follows_typed_heap);
        let large = LARGE_STARTS.into_iter().filter(|start| follows && *start <= most);
        let needs =
            Needs { heaps: (LARGEST_START + 1..=most.min(300)).collect(), ..Needs::default() };
        let mut orders: Vec<Order> = large
            .map(|start| self.order(route, Purpose::Large, start, Plan::Steered(needs.clone())))
            .collect();
        for input in [Input::Line(WORD.to_owned()), Input::EndOfFile] {
            orders.extend([40, 41].map(|start| {
                self.order(route, Purpose::Garbage, start, Plan::Garbage(input.clone()))
            }));
        }
        orders
    }

    fn play(&mut self, orders: &[Order]) -> io::Result<()> {
        let (host, program) = (self.host, self.host.program);
        if self.is_seeded_by_clock && !orders.is_empty() {
            program.await_next_second();
        }
        let results = Mutex::new(BTreeMap::new());
        let play = |index: usize| {
            let order = &orders[index];
            if !host.must_stop() {
                let second = program.clock().as_secs();
                let result = player::play(host, &self.study, &self.prompts[order.route], order);
                results
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .insert(index, (second, result));
            }
        };
        if self.is_sleepy {
            program.side_by_side(orders.len(), &play);
        } else {
            (0..orders.len()).for_each(play);
        }
        let mut games = Vec::new();
        for (second, result) in
            results.into_inner().unwrap_or_else(PoisonError::into_inner).into_values()
        {
            let Played { game, screens, idle_time } = result?;
            self.is_sleepy |= idle_time > SLEEPY;
            let draw = if self.is_seeded_by_clock { second } else { game.draw };
            games.push((Game { draw, ..game }, screens));
        }
        self.study.add(games);
        Ok(())
    }
}
