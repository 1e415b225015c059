//! What a program's numbers, lines and prompts stand for, as learnt from its honest games.

use std::collections::{BTreeMap, BTreeSet};

use super::counter::{Counter, Exchange};
use super::fit::{Agreement, Fitting, agreements};
use crate::evidence::{Attempt, Evidence, Game, Passage, Purpose};
use crate::rule::{Rule, count};
use crate::text::{
    Number, Question, Shape, Topic, is_in_first_person, player_won, speaks_of_winning,
};

/// How many games a counter is fitted to at even steps, and with those that have new wording.
const SPREAD_GAMES: usize = 16;
const MOST_GAMES: usize = 48;
/// A counter that saves fewer bits in a game has found nothing.
const LEAST_BITS: f64 = 1.0;

/// What the numbers in a slot are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// The heap as it is at that moment.
    Heap,
    /// The computer's take.
    Take,
    /// The player's take, and after it the computer's.
    EitherTake,
}

#[derive(Clone, Debug)]
pub(crate) struct Lexicon {
    pub rule: Rule,
    pub(super) counter: Counter,
    /// No counter explained the turns, so the heap is only the likeliest number of the opening.
    pub is_guess: bool,
    pub roles: BTreeMap<Shape, Role>,
    /// The slots of openings whose number differs from game to game.
    pub(super) varying: BTreeSet<Shape>,
    pub move_prompts: BTreeSet<Shape>,
    /// The lines that come in the middle of a game.
    pub(super) familiar: BTreeSet<Shape>,
    pub(super) opening_lines: BTreeSet<Shape>,
    /// The unfamiliar lines at the ends of games that the player should lose, and should win.
    pub(super) ending_lines: [BTreeSet<Shape>; 2],
    /// The prompts that follow the end of a game.
    pub(super) closing_prompts: BTreeSet<Shape>,
    /// The computer shows what it has left before it says what it took.
    pub(super) shows_rest_first: bool,
    /// The computer announces its takes as "I".
    computer_says_i: bool,
}

/// What one stretch of numbers shows.
#[derive(Clone, Debug, Default)]
pub(super) struct Glance {
    pub heaps: Vec<f64>,
    /// The take that the computer announces.
    pub claim: Option<f64>,
}

impl Lexicon {
    pub fn learn(evidence: &Evidence) -> Self {
        let honest = evidence.games.iter().filter(|game| game.plan.purpose == Purpose::Honest);
        let honest: Vec<&Game> = honest.filter(|game| !game.turns.is_empty()).collect();
        let (rule, move_prompts) = (&evidence.rule, &evidence.layout.move_prompts);
        let games = &sample(&honest);
        let standing = &standing_slots(evidence);
        let (counter, bits) = Fitting { rule, games, move_prompts, standing }.best();
        let is_guess = bits < LEAST_BITS;
        let varying = varying_slots(&honest);
        let mut lexicon = Self {
            rule: rule.clone(),
            is_guess,
            counter: if is_guess { likeliest_heap(&honest, &varying) } else { counter },
            roles: BTreeMap::new(),
            varying,
            move_prompts: move_prompts.clone(),
            familiar: BTreeSet::new(),
            opening_lines: honest.iter().flat_map(|game| game.opening.shapes()).collect(),
            ending_lines: Default::default(),
            closing_prompts: BTreeSet::new(),
            shows_rest_first: false,
            computer_says_i: false,
        };
        let exchanges: Vec<Exchange> =
            honest.iter().flat_map(|it| lexicon.counter.exchanges(it)).collect();
        lexicon.learn_prompts(&exchanges);
        lexicon.learn_roles(&exchanges);
        lexicon.roles.retain(|slot, role| *role == Role::Heap || !standing.contains(slot));
        lexicon.prefer_shown_heaps(games);
        lexicon.learn_lines(&exchanges, &refusals(evidence));
        let mut announcements = exchanges.iter().flat_map(|it| {
            let takes = it
                .passage
                .numbers
                .iter()
                .filter(|it| lexicon.roles.get(&it.slot) == Some(&Role::Take));
            takes.filter_map(|take| it.passage.texts().nth(take.line))
        });
        lexicon.computer_says_i = announcements.any(is_in_first_person);
        lexicon.shows_rest_first = exchanges.iter().filter(|it| it.take() > Some(0.0)).any(|it| {
            lexicon.glance(lexicon.before_the_claim(&it.passage.numbers), None).heaps.last()
                == it.left.as_ref()
        });
        lexicon
    }

    /// A prompt asks for a move if legal moves typed there were mostly played.
    fn learn_prompts(&mut self, exchanges: &[Exchange]) {
        let mut balance: BTreeMap<Shape, i64> = BTreeMap::new();
        for exchange in exchanges {
            let Some(faced) = count(exchange.faced()) else { continue };
            let is_played = exchange.take().is_some_and(|take| self.rule.is_legal(faced, take));
            if is_played || !self.rule.may_end_at(faced) {
                *balance.entry(exchange.asked).or_default() += if is_played { 1 } else { -1 };
            }
        }
        self.move_prompts.extend(balance.into_iter().filter(|it| it.1 >= 2).map(|it| it.0));
        // A prompt for the last item alone is never followed by a move, so only words can tell.
        let mut unknown: BTreeMap<Shape, &Passage> = BTreeMap::new();
        for exchange in exchanges.iter().filter(|it| it.take().is_some_and(|take| take > 0.0)) {
            unknown.insert(exchange.passage.prompt, exchange.passage);
        }
        unknown.retain(|prompt, passage| {
            !self.move_prompts.contains(prompt)
                && Question::of(passage.last_text()).topic == Topic::Move
                && !speaks_of_winning(&Question::of(passage.last_text()).asked)
        });
        self.move_prompts.extend(unknown.into_keys());
    }

    fn learn_roles(&mut self, exchanges: &[Exchange]) {
        let going_on: Vec<&Exchange> =
            exchanges.iter().filter(|it| self.asks_move(it.passage)).collect();
        let slots = agreements(&self.rule, going_on.iter().copied());
        self.roles = slots.iter().filter_map(|(slot, it)| Some((*slot, role_of(it)?))).collect();
        self.roles.retain(|slot, _| !slot.is_drawn());
        for &slot in &self.counter.heap_slots {
            self.roles.insert(slot, Role::Heap);
        }
        for &slot in &self.counter.take_slots {
            if slots.get(&slot).is_none_or(|it| (it.take + it.echo) * 2 >= it.seen) {
                self.roles.entry(slot).or_insert(Role::Take);
            }
        }
        // Where the heap falls by the player's moves alone, a number that could be a take each
        // time is a move that the computer announces and never makes.
        let unmoved: Vec<&&Exchange> =
            going_on.iter().filter(|it| it.take() == Some(0.0)).collect();
        let mut takes: BTreeMap<Shape, Vec<Option<u64>>> = BTreeMap::new();
        for exchange in &unmoved {
            for number in exchange.passage.numbers.iter().filter(|it| !it.slot.is_drawn()) {
                let is_take =
                    count(exchange.faced()).is_some_and(|it| self.rule.is_legal(it, number.value));
                takes.entry(number.slot).or_default().push(count(number.value).filter(|_| is_take));
            }
        }
        for (slot, values) in takes {
            let is_unexplained =
                slots.get(&slot).is_some_and(|it| !it.holds(it.echo) && !it.holds(it.limit));
            let counts_up = values.windows(2).filter(|it| it[0].map(|it| it + 1) == it[1]).count()
                * 2
                > values.len();
            let legal: Vec<u64> = values.iter().flatten().copied().collect();
            let variety = legal.iter().collect::<BTreeSet<_>>().len() as u64;
            let is_varied = variety >= self.rule.choices(40).clamp(3, 4);
            if is_unexplained && !counts_up && is_varied && legal.len() * 10 >= values.len() * 8 {
                self.roles.entry(slot).or_insert(Role::Take);
            }
        }
    }

    /// Adds to the counter the heaps that only confirm it in honest games. After a cheat the count
    /// cannot be carried on, and they are all there is to go by.
    fn prefer_shown_heaps(&mut self, games: &[&Game]) {
        let counts = |counter: &Counter| -> Vec<Option<f64>> {
            games.iter().flat_map(|game| counter.exchanges(game)).map(|it| it.take()).collect()
        };
        let expected = counts(&self.counter);
        for (slot, _) in self.roles.iter().filter(|(_, role)| **role == Role::Heap) {
            let mut wider = self.counter.clone();
            wider.heap_slots.push(*slot);
            if !self.counter.heap_slots.contains(slot) && counts(&wider) == expected {
                self.counter = wider;
            }
        }
    }

    fn learn_lines(&mut self, exchanges: &[Exchange], refusals: &BTreeSet<&[Option<Shape>]>) {
        let may_end =
            |it: &Exchange| count(it.faced()).is_none_or(|faced| self.rule.may_end_at(faced));
        let middle = exchanges
            .iter()
            .filter(|it| it.take().is_some() && self.asks_move(it.passage) && !may_end(it));
        self.familiar = middle.flat_map(|it| it.passage.shapes()).collect();
        let last =
            exchanges.iter().filter(|it| self.move_prompts.contains(&it.asked) && may_end(it));
        let last: Vec<(&Exchange, u64)> =
            last.filter_map(|it| Some((it, count(it.faced())?))).collect();
        let is_new_game = |it: &Exchange| it.left.is_some_and(|left| left > it.before);
        for (exchange, faced) in &last {
            let passage = exchange.passage;
            // The last move may be refused, in words that no other honest move has met.
            let is_refusal =
                refusals.contains(&passage.lines[..]) && !speaks_of_winning(passage.last_text());
            if self.rule.is_settled(*faced)
                && passage.is_prompt()
                && !self.asks_move(passage)
                && !is_refusal
            {
                self.closing_prompts.insert(passage.prompt);
            }
        }
        for (exchange, faced) in last {
            let passage = exchange.passage;
            let is_over = !passage.is_prompt() || self.closes(passage) || is_new_game(exchange);
            if is_over && self.rule.choices(faced) <= 1 {
                let own = passage
                    .shapes()
                    .filter(|it| !self.familiar.contains(it) && !self.opening_lines.contains(it));
                self.ending_lines[usize::from(self.rule.is_lost(faced))].extend(own);
            }
        }
    }

    /// Whether `passage` ends in a prompt that is known to ask for a move.
    pub fn asks_move(&self, passage: &Passage) -> bool {
        passage.is_prompt() && self.move_prompts.contains(&passage.prompt)
    }

    /// Whether the program announces the computer's takes.
    pub fn shows_takes(&self) -> bool {
        self.roles.values().any(|role| *role != Role::Heap)
    }

    /// Whether `passage` has a line with which honest games end.
    pub(super) fn has_ending_line(&self, passage: &Passage) -> bool {
        passage.shapes().any(|shape| self.ending_lines.iter().any(|lines| lines.contains(&shape)))
    }

    /// Whether `passage` ends in a question that follows the end of a game.
    pub(super) fn closes(&self, passage: &Passage) -> bool {
        self.closing_prompts.contains(&passage.prompt) && !self.asks_move(passage)
    }

    /// The index of the first line that never comes in the middle of a game.
    pub(super) fn first_unfamiliar(&self, passage: &Passage) -> Option<usize> {
        passage.lines.iter().position(|line| line.is_some_and(|it| !self.familiar.contains(&it)))
    }

    /// Whether `passage` has a line that no honest game has, such as a complaint.
    pub(super) fn has_remark(&self, passage: &Passage) -> bool {
        let known =
            [&self.familiar, &self.ending_lines[0], &self.ending_lines[1], &self.closing_prompts];
        passage.shapes().any(|shape| known.iter().all(|lines| !lines.contains(&shape)))
    }

    /// The lines of `passage` that belong neither to the middle of a game nor to its opening.
    pub(super) fn last_words(&self, passage: &Passage) -> String {
        let is_own =
            |shape: &Shape| !self.familiar.contains(shape) && !self.opening_lines.contains(shape);
        let lines =
            passage.texts().zip(&passage.lines).filter(|(_, it)| it.as_ref().is_some_and(is_own));
        lines.map(|(text, _)| text).collect::<Vec<&str>>().join("\n")
    }

    /// Whether `passage` says that the player won, or that the player lost.
    pub(super) fn says_player_won(&self, passage: &Passage) -> Option<bool> {
        player_won(&self.last_words(passage), self.computer_says_i)
    }

    /// The numbers before the last take that is announced; none if there is no such take.
    pub(super) fn before_the_claim<'a>(&self, numbers: &'a [Number]) -> &'a [Number] {
        let is_take =
            |it: &Number| self.roles.get(&it.slot).is_some_and(|role| *role != Role::Heap);
        &numbers[..numbers.iter().rposition(is_take).unwrap_or(0)]
    }

    /// `typed` is the player's take, which some programs echo in the words of the computer's.
    pub(super) fn glance(&self, numbers: &[Number], typed: Option<f64>) -> Glance {
        let (mut glance, mut echo) = (Glance::default(), typed);
        for number in numbers {
            match self.roles.get(&number.slot) {
                Some(Role::Heap) => glance.heaps.push(number.value),
                Some(Role::EitherTake) if echo.take().is_some() => {}
                Some(Role::Take | Role::EitherTake) => glance.claim = Some(number.value),
                None => {}
            }
        }
        glance
    }
}

/// The lines of the replies to a negative take at the first prompt.
fn refusals(evidence: &Evidence) -> BTreeSet<&[Option<Shape>]> {
    let first_turns = evidence.games.iter().filter_map(|game| game.turns.first());
    let cheats = first_turns.filter(|turn| matches!(turn.attempt, Attempt::Take(..0)));
    cheats.map(|turn| &turn.passage.lines[..]).collect()
}

/// The slots that show after a negative take at the first prompt just what they showed before it.
fn standing_slots(evidence: &Evidence) -> BTreeSet<Shape> {
    let mut stands: BTreeMap<Shape, bool> = BTreeMap::new();
    for game in &evidence.games {
        let cheat = game.turns.first().filter(|turn| matches!(turn.attempt, Attempt::Take(..0)));
        let Some(reply) = cheat.map(|turn| &turn.passage) else { continue };
        let shown_before = |number: &Number| {
            game.opening.numbers.iter().any(|it| it.slot == number.slot && it.value == number.value)
        };
        for number in &reply.numbers {
            *stands.entry(number.slot).or_insert(true) &= shown_before(number);
        }
    }
    stands.into_iter().filter_map(|(slot, stands)| stands.then_some(slot)).collect()
}

fn role_of(slot: &Agreement) -> Option<Role> {
    if slot.holds(slot.heap - slot.stale) {
        Some(Role::Heap)
    } else if slot.typed == slot.seen && slot.echo > 0 {
        // An echo of the player's take agrees with the computer's for as long as both take 1.
        None
    } else if slot.holds(slot.take) {
        Some(Role::Take)
    } else {
        (slot.holds(slot.take + slot.echo) && slot.take * 2 >= slot.seen)
            .then_some(Role::EitherTake)
            .filter(|_| slot.echo * 5 >= slot.seen)
    }
}

/// The games to fit a counter to: some from all parts of the check, since a program that is seeded
/// by the clock plays its first games all alike, and those that show a rare slot.
fn sample<'a>(games: &[&'a Game]) -> Vec<&'a Game> {
    let stride = games.len().div_ceil(SPREAD_GAMES).max(1);
    let mut seen: BTreeMap<Shape, usize> = BTreeMap::new();
    let mut chosen = Vec::new();
    for (index, game) in games.iter().enumerate() {
        let passages = (0..=game.turns.len()).map(|it| game.passage(it));
        let slots: BTreeSet<Shape> = passages
            .flat_map(|it| &it.numbers)
            .filter(|it| !it.slot.is_drawn())
            .map(|it| it.slot)
            .collect();
        let is_new = slots.iter().any(|slot| seen.get(slot).is_none_or(|games| *games < 3));
        if index.is_multiple_of(stride) || is_new && chosen.len() < MOST_GAMES {
            slots.into_iter().for_each(|slot| *seen.entry(slot).or_default() += 1);
            chosen.push(*game);
        }
    }
    chosen
}

fn varying_slots(games: &[&Game]) -> BTreeSet<Shape> {
    let mut first: BTreeMap<Shape, f64> = BTreeMap::new();
    let numbers = games.iter().flat_map(|game| &game.opening.numbers);
    numbers
        .filter(|it| *first.entry(it.slot).or_insert(it.value) != it.value)
        .map(|it| it.slot)
        .collect()
}

/// The largest number of an opening that differs from game to game.
fn likeliest_heap(games: &[&Game], varying: &BTreeSet<Shape>) -> Counter {
    let numbers = games.iter().flat_map(|game| &game.opening.numbers);
    let written = numbers
        .filter(|it| !it.slot.is_drawn() && (varying.contains(&it.slot) || varying.is_empty()));
    let largest = written.max_by(|one, other| one.value.total_cmp(&other.value));
    Counter { heap_slots: largest.map(|it| it.slot).into_iter().collect(), take_slots: Vec::new() }
}
