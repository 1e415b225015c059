//! Finds the ways through a program's opening questions, by trying their answers.
//!
//! The questions form a tree, which is searched twice. The first search stops at the first game,
//! and so learns which prompt asks for a move. The second follows every offered answer to that
//! prompt, or to wherever it ends.

mod answers;
mod guesses;
mod thinning;
mod trial;

use std::collections::BTreeSet;
use std::io;

use answers::{Explorer, Leaf, Node, Reach};
use guesses::trial_start;
use thinning::thinned;
use trial::{Manner, Trial};

use super::sitting::{Sitting, Venue};
use crate::evidence::{Basis, Choice, Game, Layout, Passage, Plan, Purpose, Route, heap_range};
use crate::program::Launch;
use crate::text::{Question, Shape, Topic};

const MOST_RUNS: usize = 400;
/// So many runs are enough for all that lies behind an answer that is right.
const LEAST_RUNS_FOR_ANSWER: usize = 60;
const MOST_DEPTH: usize = 12;
const MOST_HANGS: usize = 8;

struct Scout<'a> {
    venue: &'a Venue<'a>,
    seed: u64,
    layout: Layout,
    leaves: Vec<Leaf>,
    /// The prompts whose words ask for a move.
    worded_prompts: BTreeSet<Shape>,
    is_first_search: bool,
    runs: usize,
    /// The count of runs at which the answer that is being followed is given up.
    last_run: usize,
}

/// The layout. If no game was found, its routes are the dead ends, and their openings come along.
pub(super) fn scout(venue: &Venue, seed: u64) -> io::Result<(Layout, Vec<Game>)> {
    let (layout, leaves, worded_prompts) = Default::default();
    let mut scout = Scout {
        venue,
        seed,
        layout,
        leaves,
        worded_prompts,
        is_first_search: true,
        runs: 0,
        last_run: MOST_RUNS,
    };
    scout.explore(&mut Vec::new())?;
    if scout.layout.move_prompts.is_empty() {
        // No game lasts, perhaps because of a fault after the first move.
        scout.layout.move_prompts = std::mem::take(&mut scout.worded_prompts);
    }
    if !scout.layout.move_prompts.is_empty() {
        (scout.is_first_search, scout.runs, scout.leaves) = (false, 0, Vec::new());
        scout.layout.is_partial = false;
        scout.explore(&mut Vec::new())?;
    }
    Ok(scout.finish())
}

impl Explorer for Scout<'_> {
    fn leaves(&mut self) -> &mut Vec<Leaf> {
        &mut self.leaves
    }

    /// A wrong answer leads to question after question at which nothing works, so no answer gets
    /// all the runs that are left.
    fn explore(&mut self, path: &mut Route) -> io::Result<Reach> {
        let outer = self.last_run;
        if !path.is_empty() {
            let share = outer.saturating_sub(self.runs) * 2 / 3;
            self.last_run = outer.min(self.runs + share.max(LEAST_RUNS_FOR_ANSWER));
        }
        let reach = self.search(path);
        self.last_run = outer;
        reach
    }
}

impl Scout<'_> {
    fn search(&mut self, path: &mut Route) -> io::Result<Reach> {
        if self.is_first_search && !self.layout.move_prompts.is_empty() {
            return Ok(Reach::Game);
        } else if self.runs > self.last_run
            || self.venue.hangs() > MOST_HANGS
            || self.venue.is_out_of_time()
        {
            self.layout.is_partial = true;
            return Ok(Reach::Nowhere);
        }
        let (opening, trial) = self.visit(path)?;
        let given = self.venue.hints.answers.get(path.len());
        let question = Question::of(opening.last_text());
        if question.topic == Topic::Move && opening.is_prompt() && given.is_none() {
            self.worded_prompts.insert(opening.prompt);
            // The first move is often asked for in other words than the rest.
            if trial.is_a_game() && self.layout.move_prompts.contains(&trial.replies[0].prompt) {
                self.layout.move_prompts.insert(opening.prompt);
            }
        }
        let reach = if !opening.is_prompt() {
            Reach::End
        } else if given.is_none()
            && self.layout.move_prompts.contains(&opening.prompt)
            && !is_menu(&question, &trial, &opening)
            && (trial.is_a_game()
                || opening.numbers.iter().any(|it| it.value > 1.0)
                || question.topic == Topic::Move)
        {
            if trial.is_a_game() { Reach::Game } else { Reach::Prompt }
        } else if given.is_none() && (path.len() >= MOST_DEPTH || self.is_a_loop(path, &opening)?) {
            return Ok(Reach::Nowhere);
        } else {
            let (prompt, is_tamed) = (opening.prompt, self.venue.program.is_seeded());
            let mut node = Node { explorer: self, path, prompt, question: &question };
            let reach = match given {
                Some(given) => node.give(given)?,
                None => node.try_answers(trial.is_a_game(), is_tamed)?,
            };
            match reach {
                Reach::Nowhere => Reach::Nowhere,
                reach => return Ok(reach),
            }
        };
        let shows_heap =
            heap_range(path).is_some_and(|range| shows(trial_start(range), &opening, &trial));
        let values = opening.numbers.iter().map(|it| it.value).chain(trial.values()).collect();
        self.leaves.push(Leaf { route: path.clone(), reach, opening, shows_heap, values });
        Ok(reach)
    }

    /// Gives the answers of `path`, and holds a trial from there.
    fn visit(&mut self, path: &[Choice]) -> io::Result<(Passage, Trial)> {
        let (opening, mut trial) = self.run(path, self.seed, Manner::default())?;
        let has_drawn = heap_range(path).is_none() && trial.replies.len() < 4;
        if opening.is_prompt() && !trial.is_a_game() && (has_drawn || trial.made_a_choice()) {
            // The heap that it drew may have been tiny, or the other key may be the one to go on.
            let (other, retried) =
                self.run(path, self.seed.wrapping_add(1 << 20), Manner { key: 1, pause: None })?;
            if retried.is_a_game() && other.prompt == opening.prompt {
                trial = retried;
            }
        } else if !opening.is_prompt() && heap_range(path).is_none() {
            let (other, retried) =
                self.run(path, self.seed.wrapping_add(1 << 20), Manner::default())?;
            if other.is_prompt() {
                self.learn_from(path, &retried)?;
                return Ok((other, retried));
            }
        }
        self.learn_from(path, &trial)?;
        Ok((opening, trial))
    }

    fn run(&mut self, path: &[Choice], seed: u64, manner: Manner) -> io::Result<(Passage, Trial)> {
        let mut sitting = self.open(path, seed)?;
        let is_all_given = path.len() >= self.venue.hints.answers.len();
        let take = self.venue.rule.safest_take();
        let trial = if is_all_given {
            Trial::run(&mut sitting, take, &self.layout, manner)
        } else {
            Trial::default()
        };
        Ok((sitting.opening, trial))
    }

    fn open<'v>(&mut self, path: &[Choice], seed: u64) -> io::Result<Sitting<'v>>
    where
        Self: 'v,
    {
        self.runs += 1;
        let start = heap_range(path).map(trial_start);
        Sitting::open(self.venue, Launch { seed, plain: false }, path, start, &self.layout)
    }

    fn learn_from(&mut self, path: &[Choice], trial: &Trial) -> io::Result<()> {
        if !trial.is_a_game() {
            return Ok(());
        }
        self.layout.pauses.extend(trial.pauses());
        let prompts = trial.move_prompts();
        for &prompt in
            prompts.iter().filter(|it| !self.layout.move_prompts.contains(it)).collect::<Vec<_>>()
        {
            // Of two prompts that take turns, one may only be waiting for Enter.
            let test = Manner { pause: Some(prompt), ..Manner::default() };
            let pauses =
                if prompts.len() > 1 { Some(self.run(path, self.seed, test)?.1) } else { None };
            match pauses.filter(Trial::is_a_game).and_then(|it| it.pauses().remove(&prompt)) {
                Some(answer) => drop(self.layout.pauses.insert(prompt, answer)),
                None => drop(self.layout.move_prompts.insert(prompt)),
            }
        }
        Ok(())
    }

    /// Whether the last answer was refused, or has led back to an earlier question.
    fn is_a_loop(&mut self, path: &[Choice], opening: &Passage) -> io::Result<bool> {
        let last_line = |back: usize| {
            opening.steps.iter().nth_back(back).map(|it| it.reply.text.lines().last())
        };
        let is_alike =
            path.iter().any(|it| it.question == opening.prompt) || last_line(0) == last_line(1);
        let Some(last) = path.last().filter(|_| is_alike) else { return Ok(false) };
        let lines = |text: &str| -> Vec<String> {
            text.lines().filter(|it| Shape::of(it).is_some()).map(str::to_owned).collect()
        };
        let now = lines(opening.last_text());
        let earlier = &opening.steps[..opening.steps.len() - 1];
        let asks_again = |before: Vec<String>| {
            let common = before.len().min(now.len()).min(3);
            before == now || common > 1 && before.ends_with(&now[now.len() - common..])
        };
        if earlier.iter().any(|step| asks_again(lines(&step.reply.text))) {
            return Ok(true);
        }
        // Several menus may end in the same "Your choice:". A refusal is the same twice running.
        let again = [path, &[Choice { question: opening.prompt, ..last.clone() }]].concat();
        Ok(Shape::of(self.open(&again, self.seed)?.opening.last_text())
            == Shape::of(opening.last_text()))
    }

    fn finish(mut self) -> (Layout, Vec<Game>) {
        let is_sure = |leaf: &Leaf| leaf.route.iter().all(|choice| choice.basis != Basis::Guessed);
        if self.leaves.iter().any(|leaf| leaf.reach >= Reach::Prompt) {
            // An offered answer that ends the program may be "Quit", or may be a fault.
            self.leaves.retain(|leaf| {
                leaf.reach >= Reach::Prompt || leaf.reach == Reach::End && is_sure(leaf)
            });
            let (games, ends): (Vec<Leaf>, Vec<Leaf>) =
                self.leaves.into_iter().partition(|it| it.reach >= Reach::Prompt);
            let routes =
                |leaves: Vec<Leaf>| thinned(leaves.into_iter().map(|leaf| leaf.route).collect());
            self.layout.routes = [routes(games), routes(ends)].concat();
            return (self.layout, Vec::new());
        }
        self.layout.move_prompts.clear();
        let mut games = Vec::new();
        for (route, leaf) in self.leaves.into_iter().enumerate() {
            let start = heap_range(&leaf.route).map(trial_start);
            let plan = Plan { purpose: Purpose::Honest, route, seed: self.seed, start };
            games.push(Game {
                plan,
                second: 0,
                is_fresh: false,
                opening: leaf.opening,
                turns: Vec::new(),
            });
            self.layout.routes.push(leaf.route);
        }
        (self.layout, games)
    }
}

/// A bare "Your choice:" may end a menu as well as a request for a move. After a menu, the heap
/// that the trial then counts down has not been shown yet.
fn is_menu(question: &Question, trial: &Trial, opening: &Passage) -> bool {
    let later: BTreeSet<Shape> =
        trial.replies.iter().rev().take(4).flat_map(Passage::shapes).collect();
    let mut option_lines = opening.last_text().lines().rev().skip(1).take(2).filter_map(Shape::of);
    question.topic != Topic::Move
        && !question.lists_offers
        && question.offers.len() >= 2
        && option_lines.all(|line| !later.contains(&line))
        && !opening.numbers.iter().any(|it| it.value > 9.0 && it.line + 3 >= opening.lines.len())
}

/// Whether the typed heap shows in the output: as it is, less our first take, or as the sum of the
/// computer's take and what it left.
fn shows(heap: u64, opening: &Passage, trial: &Trial) -> bool {
    let typed =
        opening.numbers.iter().rposition(|it| it.slot == Shape::TYPED).map_or(0, |at| at + 1);
    let later = opening.numbers[typed..]
        .iter()
        .chain(trial.replies.iter().take(1).flat_map(|it| &it.numbers));
    let values: Vec<f64> = later.map(|number| number.value).chain([0.0]).collect();
    let is_heap = |value: f64| (value - heap as f64).abs() <= 1.0;
    values.iter().any(|one| values.iter().any(|other| is_heap(one + other)))
}
