//! Plays one game: blindly while the heap cannot be read, and afterwards towards what is needed.

use std::collections::BTreeSet;
use std::io;
use std::time::Duration;

use smartnim_game::frontend::{self, Dice};

use super::needs::{Needs, SMALL, Situation};
use super::session::{Host, Session};
use crate::evidence::{Game, Purpose};
use crate::findings::hang::TRIES_AT_A_REFUSAL;
use crate::program::{Input, Patience};
use crate::reading::{Fate, Follower, Reading, Round, Screen};
use crate::rule::{Rule, SMALLEST_START};
use crate::study::Study;
use crate::text::Shape;

const MOST_TURNS: usize = 160;
/// Some programs give up checking after three tries.
const LONGEST_BURST: usize = 5;
pub(crate) const WORD: &str = "abc";

#[derive(Clone, Debug)]
pub(super) enum Plan {
    /// So many small takes.
    Blind(usize),
    Steered(Needs),
    /// The heaps and takes of a game that is to be seen again, and the heap that the computer then faced.
    Repeat(Vec<(i64, i64)>, Option<i64>),
    Garbage(Input),
}

#[derive(Clone, Debug)]
pub(super) struct Order {
    pub route: usize,
    pub purpose: Purpose,
    pub seed: u64,
    pub start: i64,
    pub plan: Plan,
}

pub(super) struct Played {
    pub game: Game,
    /// Those that the player has read.
    pub screens: Vec<Screen>,
    pub idle_time: Duration,
}

/// `prompts` are those that scouting took for move prompts.
pub(super) fn play(
    host: &Host,
    study: &Study,
    prompts: &BTreeSet<Shape>,
    order: &Order,
) -> io::Result<Played> {
    let &Order { route, purpose, seed, start, .. } = order;
    let reading = study.readings[route].as_ref();
    let learnt = reading.iter().flat_map(|reading| &reading.move_prompts);
    let prompts: BTreeSet<Shape> = learnt.chain(prompts).copied().collect();
    let choices = &study.evidence.routes[route].choices;
    let mut session = Session::open(host, choices, &prompts, seed, start)?;
    session.reach_the_game(seed, start);
    // The heap that was typed may have been refused.
    let has_begun = session.last().is_prompt() && session.asks_for_move();
    let mut dice = Dice::new(seed, frontend::Purpose::Reply, 0);
    let mut screens = Vec::new();
    match (&order.plan, reading) {
        _ if !has_begun => {}
        (Plan::Blind(turns), _) => play_blindly(&mut session, &study.rule, *turns, &mut dice),
        (Plan::Garbage(input), _) => {
            for _ in 0..if *input == Input::EndOfFile { 3 } else { 1 } {
                if session.last().is_prompt() {
                    session.type_in(input.clone(), Patience::PROBE);
                }
            }
        }
        (_, Some(reading)) => {
            screens = Player::new(study, order, dice).play(&mut session, study, reading)
        }
        (_, None) => {}
    }
    let idle_time = session.idle_time();
    let game = Game { route, purpose, seed, draw: seed, start, passages: session.passages };
    Ok(Played { game, screens, idle_time })
}

/// The takes differ at first, so that the numbers on the screen can be told apart.
fn play_blindly(session: &mut Session, rule: &Rule, turns: usize, dice: &mut Dice) {
    let takes = rule.takes(SMALLEST_START);
    for turn in 0..turns {
        let choices = &takes[..takes.len().min(if turn < 3 { 3 } else { 1 })];
        session.take(pick(dice, choices).unwrap_or(rule.least()));
        if !session.last().is_prompt() || session.is_announced() {
            return;
        }
    }
}

pub(super) fn pick(dice: &mut Dice, among: &[i64]) -> Option<i64> {
    let last = among.len().checked_sub(1)?;
    Some(among[dice.within(&(0..=last as u64)) as usize])
}

struct Player<'a> {
    rule: &'a Rule,
    order: &'a Order,
    dice: Dice,
    needs: Needs,
    script: Vec<(i64, i64)>,
    /// For how many more moves it keeps a win, so that the computer meets lost heaps too.
    hold: u64,
    /// The cheats that are still to be typed at this prompt.
    burst: Vec<i64>,
}

impl<'a> Player<'a> {
    fn new(study: &'a Study, order: &'a Order, mut dice: Dice) -> Self {
        let (needs, script) = match &order.plan {
            Plan::Steered(needs) => (needs.clone(), Vec::new()),
            Plan::Repeat(script, heap) => (
                Needs { heaps: heap.iter().copied().collect(), ..Needs::default() },
                script.clone(),
            ),
            _ => Default::default(),
        };
        let rule = &study.rule;
        // Only a player who keeps the win brings a smart computer to lost heaps, and meets won ones.
        let needs_lost = needs.heaps.range(..=4 * SMALL).any(|heap| rule.is_lost(*heap));
        let hold = match dice.within(&(0..=if needs_lost { 2 } else { 5 })) {
            0 => u64::MAX,
            1 => dice.within(&(1..=4)),
            _ => 0,
        };
        Self { rule, order, dice, needs, script, hold, burst: Vec::new() }
    }

    fn play(mut self, session: &mut Session, study: &Study, reading: &Reading) -> Vec<Screen> {
        let mut screens = Vec::new();
        let typed = study.evidence.routes[self.order.route].typed_heap(self.order.start);
        let mut follower = Follower::new(reading, self.rule, typed);
        for turn in 1..=MOST_TURNS {
            screens.push(Screen::of(session.last(), study.heap_pattern.as_ref()));
            follower.see(&screens[turn - 1]);
            let rounds = follower.rounds();
            let is_accepted = |fate| matches!(fate, Some(Fate::Accepted(_)));
            let refusals =
                rounds.iter().rev().take_while(|round| round.fate == Some(Fate::Refused));
            let (cheats, legal): (Vec<&Round>, Vec<&Round>) =
                refusals.partition(|round| round.cheat(self.rule).is_some());
            // One more round bears an accepted cheat out, and any further ones would show nothing.
            let is_spoilt = rounds.iter().rev().skip(1).any(|round| is_accepted(round.fate));
            let replies = rounds.iter().filter_map(|round| round.reply);
            let is_spoilt = is_spoilt || replies.filter(|reply| reply.take <= 0.0).count() >= 3;
            if follower.is_over()
                || !session.last().is_prompt()
                || is_spoilt
                || legal.len() >= TRIES_AT_A_REFUSAL
            {
                break;
            }
            if cheats.is_empty() {
                self.burst.clear();
            }
            let may_cheat = cheats.is_empty() && !is_accepted(rounds[turn - 1].fate);
            let take = match follower.heaps()[..] {
                [heap] => {
                    let situation = Situation::new(rounds[0].reply.is_some(), turn == 1, heap);
                    (self.scripted(heap))
                        .or_else(|| {
                            self.rule.takes(heap).first().copied().filter(|_| !legal.is_empty())
                        })
                        .or_else(|| self.burst.pop())
                        .or_else(|| may_cheat.then(|| self.cheat(situation, heap)).flatten())
                        .or_else(|| self.legal_take(heap))
                }
                _ => None,
            };
            session.take(take.unwrap_or(self.rule.least()));
        }
        screens
    }

    fn scripted(&mut self, heap: i64) -> Option<i64> {
        let index = self.script.iter().position(|(at, _)| *at == heap)?;
        Some(self.script.remove(index).1)
    }

    /// A cheat that is new in this situation, with others to follow it if it is refused.
    fn cheat(&mut self, situation: Situation, heap: i64) -> Option<i64> {
        if self.order.purpose != Purpose::Cheating || matches!(self.order.plan, Plan::Repeat(..)) {
            return None;
        }
        let cheats = self.rule.cheats(heap);
        let is_new = |index: &usize| !self.needs.cheats.contains(&(situation, *index));
        let new: Vec<i64> =
            (0..situation.cheats()).filter(is_new).map(|index| index as i64).collect();
        let index = pick(&mut self.dice, &new)? as usize;
        self.needs.cheats.insert((situation, index));
        let more = pick(&mut self.dice, &[0, 0, 1, LONGEST_BURST as i64 - 1]).unwrap_or(0);
        self.burst = (0..more).filter_map(|_| pick(&mut self.dice, &cheats)).collect();
        Some(cheats[index])
    }

    fn legal_take(&mut self, heap: i64) -> Option<i64> {
        let (rule, needs) = (self.rule, &self.needs);
        let held = rule.winning_take(heap).filter(|_| self.hold > 0);
        self.hold = self.hold.saturating_sub(held.is_some().into());
        let takes = rule.takes(heap);
        let those = |test: &dyn Fn(i64) -> bool| {
            takes.iter().copied().filter(|take| test(*take)).collect::<Vec<i64>>()
        };
        let is_needed = |take: i64| needs.heaps.contains(&(heap - take));
        let wants_most = self.dice.within(&(0..=3)) == 0;
        let preferences = [
            those(&|take| heap <= SMALL && !needs.takes.contains(&(heap, take))),
            held.into_iter().collect(),
            those(&|take| is_needed(take) && rule.telling_heaps.contains(&(heap - take))),
            those(&|take| wants_most && heap % 2 == 0 && take == rule.most(heap)),
            those(&is_needed),
            those(&|_| true),
        ];
        preferences.iter().find_map(|takes| pick(&mut self.dice, takes))
    }
}
