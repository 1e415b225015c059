//! Learns what a program's output means, and then tells from it what happened in each game.

mod anchor;
mod claims;
mod follower;
mod scene;
mod screen;
mod stories;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

pub(crate) use anchor::Role;
use anchor::{Anchor, Pick, Sample, Start, by_place, roles};
pub(crate) use follower::{Follower, Round};
use screen::Place;
pub(crate) use screen::Screen;
pub(crate) use stories::{Fate, Leniency, Move, Trouble};

use crate::evidence::Choice;
use crate::rule::{Rule, whole};
use crate::text::words::{COMPUTER, HEAP, THE_GAME};
use crate::text::{Shape, announces_the_end, prompt_shape};

/// Trying every anchor on more games than this finds no better one.
const GAMES_TO_SEARCH: usize = 12;

/// The output of one game. The first screen is the opening.
#[derive(Clone, Copy)]
pub(crate) struct Log<'a> {
    /// The starting heap that was typed, if any.
    pub typed: Option<i64>,
    pub screens: &'a [Screen],
}

/// How the output of one route is read.
#[derive(Clone, Debug, Default)]
pub(crate) struct Reading {
    /// A place without a role is known to say nothing about the game.
    places: BTreeMap<Place, Vec<Role>>,
    /// For a reply of unusual length, in which places cannot be told apart.
    slots: BTreeMap<Shape, Vec<Role>>,
    /// Slots that go on showing the computer's last take, as a status line does.
    lingering: BTreeSet<Shape>,
    /// At how many heaps the rounds were played that it was learnt from.
    pub heaps_seen: usize,
    start: Option<Start>,
    /// Whether the number that is typed before the game is its heap.
    pub follows_typed_heap: bool,
    /// Whether anything but the typed moves changes the heap.
    pub has_computer: bool,
    pub move_prompts: BTreeSet<Shape>,
    /// Lines that come in the midst of a game. Any other may be part of its end.
    familiar: BTreeSet<Shape>,
    opening_lines: BTreeSet<Shape>,
    /// What it asks once a game is surely over, which tells the end in any language.
    closing_prompts: BTreeSet<Shape>,
    /// Whole replies to a move that was played, and to one that was refused.
    played: BTreeSet<Shape>,
    refusals: BTreeSet<Shape>,
    /// Lines that come only after a cheat.
    complaints: BTreeSet<Shape>,
}

impl Reading {
    /// `None` if no number in the honest games behaves like a heap.
    pub fn learn(honest: &[Log], cheating: &[Log], rule: &Rule) -> Option<Self> {
        // Longer games say more.
        let mut searched = honest.to_vec();
        searched.sort_by_key(|log| log.screens.len() < 4);
        searched.truncate(GAMES_TO_SEARCH);
        let mut reading = match Anchor::find(&searched, rule) {
            Some(anchor) => Self::from_play(anchor, honest, rule)?,
            None => Self::from_first_moves(honest)?,
        };
        // A game may be over before the player's first move.
        let begun = honest.iter().filter(|log| log.screens.len() > 1);
        reading.opening_lines = begun.flat_map(|log| log.screens[0].shapes()).collect();
        reading.learn_refusals(cheating, rule);
        reading.learn_closing_prompts(honest, cheating, rule);
        Some(reading)
    }

    fn from_play(anchor: Anchor, logs: &[Log], rule: &Rule) -> Option<Self> {
        let samples = anchor.samples(logs, rule);
        // Where the heap is mostly seen to fall by a legal take, any other round may be in other words.
        let is_legal = |it: &Sample| {
            let take = whole(it.value(Role::ComputersTake));
            take.is_some_and(|take| rule.is_legal(it.before - it.take, take))
        };
        let legal: Vec<Sample> = samples.iter().copied().filter(is_legal).collect();
        let seen = by_place(if legal.len() * 2 > samples.len() { &legal } else { &samples });
        let heaps: BTreeSet<i64> = samples.iter().map(|sample| sample.before).collect();
        let mut reading = Self { heaps_seen: heaps.len(), ..Self::default() };
        for (place, seen) in &seen {
            // A picture may be cut off, so it counts only where nothing else shows the heap.
            let is_anchor =
                |(Anchor::Now(pick) | Anchor::Between(pick) | Anchor::Takes(_, pick)): Anchor| {
                    seen.iter().all(|(sample, number)| pick.read(sample.screen()) == Some(*number))
                };
            let roles = match anchor {
                Anchor::Now(_) if is_anchor(anchor) => vec![Role::Now],
                Anchor::Between(_) if is_anchor(anchor) => vec![Role::Between],
                Anchor::Takes(..) if is_anchor(anchor) => vec![Role::ComputersTake],
                _ if place.0.is_drawn()
                    && !matches!(anchor, Anchor::Now(Pick::Slot(slot, _)) if slot == place.0) =>
                {
                    Vec::new()
                }
                _ => roles(seen),
            };
            reading.places.insert(*place, roles);
        }
        reading.learn_claims(&seen);
        for ((slot, ..), roles) in &reading.places {
            reading.slots.entry(*slot).or_default().extend(roles);
        }
        for ((slot, ..), _) in reading.places.iter().filter(|(_, roles)| roles.is_empty()) {
            reading.slots.remove(slot);
        }

        let takes: Vec<f64> = samples.iter().map(|it| it.value(Role::ComputersTake)).collect();
        let shows_takes = reading.shows(Role::ComputersTake);
        reading.has_computer =
            shows_takes || takes.iter().filter(|take| **take != 0.0).count() * 10 > takes.len();
        // A balance that falls by the answer and a fee is another exercise.
        let mut lines = logs.iter().flat_map(|log| log.screens).flat_map(|screen| &screen.lines);
        let is_the_game = shows_takes
            || takes.iter().any(|take| *take != takes[0])
            || lines.any(|(line, _)| [THE_GAME, COMPUTER, HEAP].iter().any(|it| it.occur_in(line)));

        let mut counts: BTreeMap<Shape, usize> = BTreeMap::new();
        for screen in samples.iter().map(Sample::screen) {
            reading.move_prompts.insert(screen.prompt);
            reading.played.insert(screen.wording);
            screen.shapes().for_each(|shape| *counts.entry(shape).or_default() += 1);
        }
        let first_turns = samples.iter().filter(|sample| sample.turn == 1);
        reading.move_prompts.extend(first_turns.map(|sample| sample.log.screens[0].prompt));
        // A few samples may be games that ended and began again, which must not seem familiar.
        let lines: BTreeMap<Shape, &str> =
            (samples.iter().flat_map(|sample| &sample.screen().lines))
                .filter_map(|(line, shape)| Some(((*shape)?, &**line)))
                .collect();
        counts.retain(|shape, count| {
            *count >= 2 && (*count * 3 > samples.len() || !announces_the_end(lines[shape]))
        });
        reading.familiar = counts.into_keys().collect();
        reading.learn_start(anchor, logs, rule);
        is_the_game.then_some(reading)
    }

    /// The start is the largest number from which the first round follows. Of equals it is the first
    /// that is printed, since the one that was typed may only be a bound.
    fn learn_start(&mut self, anchor: Anchor, logs: &[Log], rule: &Rule) {
        let is_played =
            |screen: &Screen| screen.is_prompt() && self.played.contains(&screen.wording);
        let logs: Vec<&Log> =
            logs.iter().filter(|log| log.screens.get(1).is_some_and(is_played)).collect();
        let hides_takes = !self.shows(Role::ComputersTake);
        let mut best = None;
        for start in Start::all(&logs.iter().map(|log| **log).collect::<Vec<_>>()) {
            let (mut exact, mut fitting) = (0, Vec::new());
            for log in &logs {
                let (opening, first) = (&log.screens[0], &log.screens[1]);
                let Some((heap, _)) = start.read(opening, log.typed) else { continue };
                let (take, now) = (first.take.unwrap_or(0), self.value(first, Role::Now));
                let faced = anchor.heaps(log)[0]
                    .or_else(|| Some(self.value(first, Role::Between)? + take as f64))
                    .or_else(|| Some(now? + self.value(first, Role::ComputersTake)? + take as f64));
                let opened = self.value(opening, Role::ComputersTake).unwrap_or(0.0);
                let follows = hides_takes
                    && faced.and_then(whole).is_some_and(|faced| rule.is_legal(heap, heap - faced));
                let is_exact =
                    faced.is_some_and(|it| it == heap as f64 || it + opened == heap as f64);
                exact += usize::from(is_exact);
                if is_exact || follows {
                    fitting.push(heap);
                }
            }
            // A constant that only fits loosely may be the "100" in a sentence on the rules.
            let is_borne_out =
                exact * 4 > logs.len() || fitting.iter().any(|heap| *heap != fitting[0]);
            if is_borne_out && fitting.len() * 5 >= logs.len() * 4 {
                self.follows_typed_heap |= start == Start::Typed;
                best = best.max(Some((
                    fitting.iter().sum::<i64>(),
                    start != Start::Typed,
                    Reverse(start),
                )));
            }
        }
        self.start = best.map(|(.., Reverse(start))| start);
    }

    /// For a program that never gets past its first round, where only the start can be found.
    fn from_first_moves(logs: &[Log]) -> Option<Self> {
        let is_short = |log: &Log| log.screens.iter().take(3).any(|screen| !screen.is_prompt());
        let first =
            logs.iter().find(|log| log.screens.len() > 1).filter(|_| logs.iter().all(is_short))?;
        let start = Start::all(logs).into_iter().find(|start| {
            let is_named = match *start {
                Start::Typed => true,
                Start::Printed(slot, index) => first.screens[0]
                    .nth(slot, index)
                    .is_some_and(|number| HEAP.occur_in(first.screens[0].line_of(number))),
            };
            let heaps: BTreeSet<_> =
                logs.iter().map(|log| start.read(&log.screens[0], log.typed)).collect();
            // One number that never changes may be anything, but nothing is read from a game that fails at once.
            let fails = |log: &Log| log.screens.get(1).is_some_and(|screen| screen.is_crash());
            is_named
                && (heaps.len() > 2 || logs.iter().all(fails))
                && heaps.iter().flatten().all(|(heap, _)| *heap >= 4)
        })?;
        let mut reading = Self { start: Some(start), has_computer: true, ..Self::default() };
        reading.follows_typed_heap = start == Start::Typed;
        reading.move_prompts.insert(first.screens[0].prompt);
        for place in &first.screens[1].places {
            let is_between = logs.iter().all(|log| {
                let left = |screen: &Screen| {
                    Some(start.read(&log.screens[0], log.typed)?.0 - screen.take?)
                };
                let shown = |screen: &Screen| whole(screen.at(*place)?.value);
                log.screens.get(1).is_none_or(|screen| shown(screen) == left(screen))
            });
            if is_between {
                reading.places.insert(*place, vec![Role::Between]);
                reading.slots.insert(place.0, vec![Role::Between]);
            }
        }
        Some(reading)
    }

    /// A prompt after the last take may also be a refusal of it, which only cheats can rule out.
    fn learn_closing_prompts(&mut self, honest: &[Log], cheating: &[Log], rule: &Rule) {
        let is_cheat = |screen: &&Screen| screen.take.is_some_and(|take| take <= 0);
        let after_cheats = cheating.iter().flat_map(|log| log.screens).filter(is_cheat);
        let after_cheats: BTreeSet<Shape> = after_cheats.map(|screen| screen.prompt).collect();
        let mut prompts = BTreeSet::new();
        for log in honest.iter().filter(|_| !after_cheats.is_empty()) {
            let rounds = Follower::rounds_of(self, rule, log);
            let is_last = |round: &Round| round.faced.is_some_and(|heap| heap <= rule.least());
            let last = rounds.iter().position(is_last).map(|turn| &log.screens[turn]);
            prompts.extend(last.filter(|screen| screen.is_prompt()).map(|screen| screen.prompt));
        }
        self.closing_prompts = &prompts - &after_cheats;
    }

    fn learn_refusals(&mut self, logs: &[Log], rule: &Rule) {
        let mut repeats: BTreeMap<Shape, Vec<bool>> = BTreeMap::new();
        for pair in logs.iter().flat_map(|log| log.screens.windows(2)) {
            let last = |screen: &Screen, slot| {
                screen.numbers.iter().rfind(|it| it.slot == slot).map(|it| it.value)
            };
            // Near the end of a game, takes of 1 follow one another in words of their own.
            let may_be_refusal = |value: f64| {
                pair[1].take.is_some_and(|take| take <= 0)
                    || value > 1.0 && !self.played.contains(&pair[1].wording)
            };
            for number in pair[1].numbers.iter().filter(|number| may_be_refusal(number.value)) {
                repeats
                    .entry(number.slot)
                    .or_default()
                    .push(last(&pair[0], number.slot) == Some(number.value));
            }
        }
        // Where some of these cheats are accepted, the computer has moved again.
        repeats.retain(|_, repeats| {
            let count = repeats.iter().filter(|is_repeat| **is_repeat).count();
            count >= 3 && count * 2 > repeats.len()
        });
        let is_take =
            |slot: &Shape| self.slots.get(slot).is_some_and(|it| it.contains(&Role::ComputersTake));
        self.lingering = repeats.into_keys().filter(is_take).collect();

        // A refusal is sure once the game has gone on from it. At small heaps the words may differ.
        let mut refusals = Vec::new();
        for log in logs {
            let rounds = Follower::rounds_of(self, rule, log);
            for (turn, (round, screen)) in rounds.iter().zip(log.screens).enumerate() {
                let goes_on = rounds[turn + 1..].iter().any(|later| later.reply.is_some());
                let is_large = round.cheat(rule).is_some_and(|(heap, _)| heap >= 4);
                if is_large && round.fate == Some(Fate::Refused) && goes_on {
                    refusals.push(screen);
                }
            }
        }
        for screen in refusals {
            self.refusals.insert(screen.wording);
            self.move_prompts.insert(screen.prompt);
            let lines = self.new_lines(screen).filter_map(|(line, _)| screen.lines[line].1);
            self.complaints.extend(lines.collect::<Vec<Shape>>());
        }
    }

    /// Whether `other` has seen far more, and knows one of these numbers for something else.
    pub fn is_overruled_by(&self, other: &Self) -> bool {
        let differs = |(place, roles): (&Place, &Vec<Role>)| {
            let known = other.places.get(place).filter(|known| !known.is_empty());
            known.is_some_and(|known| !known.iter().any(|role| roles.contains(role)))
        };
        2 * self.heaps_seen < other.heaps_seen && self.places.iter().any(differs)
    }

    /// For another route, whose starting heap may stand elsewhere.
    pub fn lent(&self) -> Self {
        Self { start: None, follows_typed_heap: false, ..self.clone() }
    }

    /// Whether an answer before the game may have been a move, which shows only where the heap and
    /// the takes bear each other out.
    pub fn may_have_missed_a_move(&self, choices: &[Choice]) -> bool {
        let shows_heap = self.shows(Role::Now) || self.shows(Role::Between);
        choices.iter().map(|choice| prompt_shape(&choice.asked)).any(|asked| {
            // Prompts without words all look alike, so there the heap alone has to do.
            let is_borne_out = self.shows(Role::ComputersTake) || asked == Shape::default();
            self.move_prompts.contains(&asked) && !(shows_heap && is_borne_out)
        })
    }

    pub fn shows(&self, role: Role) -> bool {
        self.places.values().any(|roles| roles.contains(&role))
    }

    /// What the number with this index may mean.
    pub fn roles(&self, screen: &Screen, index: usize) -> &[Role] {
        let place = screen.places[index];
        self.places.get(&place).or(self.slots.get(&place.0)).map_or(&[], Vec::as_slice)
    }

    /// The last number that has this role and no other.
    fn value(&self, screen: &Screen, role: Role) -> Option<f64> {
        let index =
            (0..screen.numbers.len()).rfind(|&index| self.roles(screen, index) == [role])?;
        Some(screen.numbers[index].value)
    }

    /// The lines of a reply that come neither in the midst of a game nor at its start.
    pub fn new_lines<'a>(&self, screen: &'a Screen) -> impl Iterator<Item = (usize, &'a str)> {
        let is_new =
            |shape: &Shape| !self.familiar.contains(shape) && !self.opening_lines.contains(shape);
        let lines = screen.lines.iter().enumerate();
        lines
            .filter(move |(_, line)| line.1.as_ref().is_some_and(is_new))
            .map(|(index, line)| (index, &*line.0))
    }

    /// What a reply says that is not said in every game, which at its end is who has won. Another game
    /// may follow, whose words do not count.
    pub fn last_words(&self, screen: &Screen) -> String {
        let new: Vec<(usize, &str)> = self.new_lines(screen).collect();
        let opens =
            |shape: Shape| self.opening_lines.contains(&shape) && !self.familiar.contains(&shape);
        let mut later = new.first().map_or(0, |(first, _)| *first)..screen.lines.len();
        let next_game = later.find(|line| screen.lines[*line].1.is_some_and(opens));
        let own = new.into_iter().filter(|(line, _)| next_game.is_none_or(|next| *line < next));
        own.map(|(_, line)| line).collect::<Vec<_>>().join("\n")
    }

    /// The lines in which the computer says what it takes.
    pub fn computers_lines<'a>(&self, screen: &'a Screen) -> impl Iterator<Item = &'a str> {
        let is_take = |index: &usize| self.roles(screen, *index) == [Role::ComputersTake];
        let takes = (0..screen.numbers.len()).filter(is_take);
        takes.map(|index| screen.line_of(&screen.numbers[index]))
    }
}
