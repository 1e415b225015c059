//! The course of one program's check: learn to read it, probe it, cover its heaps, judge it.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use smartnim_game::frontend::{Dice, Purpose};

use super::ledger::{Ledger, Moment};
use super::player::{KINDS_OF_CHEATING, Player};
use super::steering::Wishes;
use super::{Hints, Plan, Style, setup};
use crate::dialogue::{Program, Stop};
use crate::game::{Game, Mode};
use crate::judge::Kind;
use crate::outcome::{Obstacle, Outcome};
use crate::reading::{Event, Question, classify};
use crate::transcript::Transcript;

/// No game starts after this.
const TIME_CAP: Duration = Duration::from_secs(150);
const LEAST_GAMES_TO_PASS: usize = 30;
const USUAL_GAMES: usize = 130;
/// The limit where the heap can be chosen, one is under suspicion, or some games are dumb.
const AIMED_GAMES: usize = 190;
/// The limit while it stays unclear whether the program has a smart mode.
const MOST_GAMES: usize = 500;
/// Covering ends after this many games in a row that reached no wanted heap.
const FRUITLESS_GAMES: usize = 14;
const MOST_ABANDONED: usize = 8;
/// A program that sleeps this long in a game is played several games at a time.
const SLEEPY: Duration = Duration::from_millis(250);
const SLEEPY_LANES: usize = 12;
const GAMES_PER_SEED: usize = 12;

/// Checks a program. `may_follow_clock` says that it may seed its chance with the time in seconds.
pub(crate) fn examine(
    program: &dyn Program,
    hints: &Hints,
    may_follow_clock: bool,
    interrupted: &AtomicBool,
) -> Outcome {
    let attempt = |assume_heap_question: bool| {
        let state = State { ledger: Ledger::new(may_follow_clock), lanes: 1, ..State::default() };
        let campaign =
            Campaign { program, hints, interrupted, assume_heap_question, state: state.into() };
        campaign.run().unwrap_or_else(Outcome::from)
    };
    let outcome = attempt(false);
    let stuck_at = outcome.obstacle.as_ref().and_then(Obstacle::output);
    if stuck_at.is_some_and(|prompt| {
        matches!(classify(prompt, ""), Question::HeapOrMove | Question::Heap { .. })
    }) {
        let second = attempt(true);
        if second.obstacle.is_none() {
            return second;
        }
    }
    outcome
}

struct Campaign<'a> {
    program: &'a dyn Program,
    hints: &'a Hints,
    interrupted: &'a AtomicBool,
    assume_heap_question: bool,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    ledger: Ledger,
    lanes: usize,
    started: usize,
    /// The current second, and the games begun in it.
    pace: (u64, usize),
    /// The best progress so far, and the games played by then.
    progress: (u32, usize),
    error: Option<io::Error>,
}

impl Campaign<'_> {
    fn run(&self) -> Result<Outcome, Obstacle> {
        self.play_while(|state, round| {
            let tries =
                if state.ledger.games.iter().all(|game| game.setup.heap_refused) { 5 } else { 3 };
            let waited = state.ledger.count_stops(&[Stop::Spinning, Stop::Stalled]) > 0;
            (!state.ledger.has_begun() && round < tries && !waited).then_some(Style::Ones)
        })?;
        if self.state().ledger.has_begun() {
            self.play_each(&[Style::Ones; 3])?;
            self.state().ledger.learn(self.hints.heap_pattern.as_ref());
            self.play_each(&[[Style::Random, Style::Hold]; 4].concat())?;
        }
        self.review()?;
        self.play_each(&[[Style::Text, Style::EndOfFile]; 2].concat())?;
        self.play_each(&(0..3 * KINDS_OF_CHEATING).map(Style::Cheat).collect::<Vec<Style>>())?;
        self.play_while(|state, round| (round < 20).then(|| state.covering_style(round)))?;
        // Rare branches of a program print their heap in words not met before.
        self.review()?;
        self.play_while(|state, round| state.should_go_on().then(|| state.covering_style(round)))?;
        self.review()?;
        self.shorten_stories()?;
        Ok(self.state().conclude())
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn review(&self) -> Result<(), Obstacle> {
        let ledger = &mut self.state().ledger;
        ledger.learn(self.hints.heap_pattern.as_ref());
        // A crash on the first move proves nothing where the heap was only a guess at what it wanted.
        let is_unproven = self.assume_heap_question && !ledger.has_seen_a_move();
        ledger
            .doubt()
            .or(is_unproven.then(|| Obstacle::Unreadable(String::new())))
            .map_or(Ok(()), Err)
    }

    /// Starts games right beside the smallest heap of each fault, to show it in a single move.
    fn shorten_stories(&self) -> Result<(), Obstacle> {
        let (judgement, starts) = {
            let ledger = &self.state().ledger;
            (ledger.judge(), Some(ledger.starts()).filter(|_| ledger.asks_for_heap()))
        };
        let faults = judgement
            .faults
            .iter()
            .filter(|it| matches!(it.kind, Kind::IllegalMove | Kind::MissedWin | Kind::Crash));
        for fault in faults {
            let mut heaps = fault.heaps.iter().map(|heap| heap + 1);
            if let Some(start) =
                starts.as_ref().and_then(|starts| heaps.find(|it| starts.contains(it)))
            {
                self.play_while(|state, round| {
                    let faults = state.ledger.judge().faults;
                    let example = faults.iter().find(|it| it.kind == fault.kind)?.example;
                    let is_short = example.passage <= 1 && example.event.heap() < Some(start);
                    (!is_short && round < 6).then_some(Style::OnesFrom(start))
                })?;
            }
        }
        Ok(())
    }

    fn play_each(&self, styles: &[Style]) -> Result<(), Obstacle> {
        self.play_while(|_, round| styles.get(round).copied())
    }

    /// Plays for as long as `next`, given the number of games that it has granted, names a style.
    fn play_while(
        &self,
        next: impl Fn(&mut State, usize) -> Option<Style> + Sync,
    ) -> Result<(), Obstacle> {
        let (lanes, first) = {
            let state = self.state();
            (state.lanes, state.started)
        };
        let lane = || while self.play_one(|state| next(state, state.started - first)).is_some() {};
        thread::scope(|scope| {
            for _ in 1..lanes {
                // Without another thread, the games only take longer.
                let _ = thread::Builder::new().spawn_scoped(scope, lane);
            }
            lane();
        });
        if self.interrupted.load(Ordering::Relaxed) {
            return Err(Obstacle::Interrupted);
        }
        self.state().error.take().map_or(Ok(()), |error| Err(error.into()))
    }

    fn play_one(&self, next: impl Fn(&mut State) -> Option<Style>) -> Option<()> {
        let mut state = self.state();
        let is_spent = self.program.clock() > TIME_CAP
            || state.ledger.count_stops(&[Stop::Abandoned, Stop::OutOfMemory]) > MOST_ABANDONED;
        if is_spent || state.error.is_some() || self.interrupted.load(Ordering::Relaxed) {
            return None;
        }
        let style = next(&mut state)?;
        let second = self.program.clock().as_secs();
        state.pace = (second, if state.pace.0 == second { state.pace.1 + 1 } else { 1 });
        if state.pace.1 > GAMES_PER_SEED && state.ledger.follows_clock() {
            self.program.await_next_second();
            state.pace = (self.program.clock().as_secs(), 1);
        }
        let (plan, wishes) = state.plan(style, self.assume_heap_question);
        let reader = state.ledger.reader.clone();
        drop(state);

        let began = self.program.clock();
        let started = self.program.start();
        let mut dialogue = started.map_err(|error| self.state().error = Some(error)).ok()?;
        let (setup, opening) = setup::open(&mut *dialogue, &plan, &self.hints.answers);
        let is_sharp =
            began.subsec_millis() >= 15 && began.as_secs() == self.program.clock().as_secs();
        let mut game = Game { setup, opening, turns: Vec::new() };
        Player { dialogue: &mut *dialogue, plan: &plan, reader: &reader, wishes: &wishes }
            .play(&mut game);
        let is_sleepy = dialogue.idle_time() > SLEEPY;
        drop(dialogue);

        let mut state = self.state();
        state.ledger.record(game, Moment { second: began.as_secs(), is_sharp });
        if is_sleepy {
            state.lanes = SLEEPY_LANES;
        }
        Some(())
    }
}

impl State {
    fn plan(&mut self, style: Style, assume_heap_question: bool) -> (Plan, Wishes) {
        let number = self.started;
        self.started += 1;
        let is_plain = matches!(style, Style::OnesFrom(_) | Style::Text | Style::EndOfFile);
        let dumb = !is_plain && number % 4 == 2 && self.ledger.asks_for_mode();
        let wishes = self.ledger.wishes(dumb);
        let mut dice = Dice::new(1, Purpose::Simulation, number as u64);
        let tests_mode_first = !self.ledger.asks_for_mode() && dice.within(&(1..=4)) > 1;
        let (least, most) = self.ledger.starts().into_inner();
        let heap = match style {
            Style::OnesFrom(start) => start,
            Style::Explore => wishes.choose_start(least..=most, &mut dice, tests_mode_first),
            Style::Hold => wishes.choose_start_to_hold(least..=most),
            Style::Text | Style::EndOfFile => 20.clamp(least, most),
            _ => dice.within(&(least.max(most / 4)..=most)),
        };
        let computer_first =
            number % 5 == 3 && matches!(style, Style::Ones | Style::Random | Style::Explore);
        let impatient = self.ledger.silent_hangs() >= 2;
        (
            Plan {
                number,
                style,
                heap,
                dumb,
                computer_first,
                tests_mode_first,
                assume_heap_question,
                impatient,
            },
            wishes,
        )
    }

    fn covering_style(&self, round: usize) -> Style {
        let wishes = self.ledger.wishes(false);
        let period = if wishes.wants(3) { 3 } else { 9 };
        if round.is_multiple_of(period) { Style::Hold } else { Style::Explore }
    }

    fn should_go_on(&mut self) -> bool {
        let (wishes, played) = (self.ledger.wishes(false), self.ledger.games.len());
        let progress = wishes.progress();
        if progress != self.progress.0 {
            self.progress = (progress, played);
        }
        let is_fruitful = played < self.progress.1 + FRUITLESS_GAMES;
        let has_suspects = wishes.suspects.iter().any(|heap| wishes.wants(*heap));
        let can_aim = has_suspects || self.ledger.asks_for_heap() || self.ledger.may_draw_mode();
        let limit = if can_aim { AIMED_GAMES } else { USUAL_GAMES };
        self.started < limit && is_fruitful
            || self.started < MOST_GAMES && self.ledger.judge().undecided
    }

    fn conclude(&self) -> Outcome {
        let (games, judgement) = (&self.ledger.games, self.ledger.judge());
        let mut outcome =
            Outcome { games: games.len(), covered: judgement.covered, ..Outcome::default() };
        let guessed = games.iter().find(|game| game.setup.mode == Mode::Guessed);
        let guessed = guessed.and_then(|game| game.setup.puzzling.clone());
        let mut obstacle = judgement.undecided.then_some(Obstacle::Undecided);
        for fault in judgement.faults {
            let transcript = Transcript::of(&games[fault.example.game], fault.example.passage);
            match (fault.kind, &guessed) {
                // The level that was guessed may be the dumb one.
                (Kind::MissedWin, Some(prompt)) => {
                    obstacle = Some(Obstacle::UnknownQuestion(prompt.clone()))
                }
                (kind, _) if kind.is_note() => outcome.notes.push((fault, transcript)),
                _ => outcome.findings.push((fault, transcript)),
            }
        }
        if let Some(case) = judgement.refusal
            && let Event::RefusedLegal { heap, take } = case.event
        {
            let output = Transcript::of(&games[case.game], case.passage).0.join("\n");
            obstacle = Some(Obstacle::RefusesLegalMove { heap, take, output });
        }
        if games.len() < LEAST_GAMES_TO_PASS {
            obstacle = Some(Obstacle::TooSlow);
        }
        outcome.obstacle = obstacle.filter(|_| outcome.findings.is_empty());
        outcome
    }
}
