//! The course of one program's check: learn to read it, probe it, cover its heaps, judge it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::conclusion::conclude;
use super::ledger::Moment;
use super::player::{KINDS_OF_CHEATING, Player};
use super::schedule::State;
use super::{Hints, Style, setup};
use crate::dialogue::{Program, Stop};
use crate::game::Game;
use crate::judge::Kind;
use crate::outcome::{Obstacle, Outcome};
use crate::reading::{Question, classify};

/// No game starts after this.
const TIME_CAP: Duration = Duration::from_secs(150);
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
        let state = State::new(may_follow_clock);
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
        Ok(conclude(&self.state().ledger))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn review(&self) -> Result<(), Obstacle> {
        let ledger = &mut self.state().ledger;
        ledger.learn(self.hints.heap_pattern.as_ref());
        // It was only a guess that the program wanted a heap.
        let is_unproven = self.assume_heap_question && !ledger.plays_from_given_heap();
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
