//! Plays one game, choosing the moves and cheats that tell the most.

use std::collections::BTreeSet;
use std::io;
use std::time::Duration;

use smartnim_game::frontend::Dice;

use super::sitting::{Manners, Sitting, Venue};
use crate::evidence::{Attempt, Game, Layout, Passage, Plan, Purpose, Turn};
use crate::program::{Input, Launch};
use crate::reading::{Band, Cell, Follower, Lexicon, Tally};
use crate::rule::{Cheat, LARGEST_USUAL_HEAP};
use crate::text::{Question, Topic};

const MOST_TURNS: usize = 150;
/// A game in which the heap cannot be read yet is only a sample of the program's wording.
const MOST_BLIND_TURNS: usize = 12;
const MOST_PAUSES: usize = 4;
/// A program that asks again this often at the end of its input will never stop.
const ENDS_OF_FILE: usize = 12;
/// How often a cheat is tried in one kind of situation before it is left inconclusive.
const MOST_TRIES: usize = 6;

/// How the moves of one game are chosen.
#[derive(Clone, Debug)]
pub(super) enum Style {
    /// Always the smallest take, which needs no knowledge of the heap.
    Least,
    /// Winning moves for this many turns, which lead the computer through the lost heaps.
    Win(usize),
    /// Towards the heaps that the computer has faced least.
    Cover,
    /// Towards this heap for the computer.
    Aim(u64),
    /// The same by way of other heaps that it can win, whose moves show which mode is on.
    Through(u64),
    /// Towards this heap for the player, to type this illegal take there.
    Repeat(u64, i64),
    Script(Vec<Attempt>),
}

/// What is known when a game starts.
pub(super) struct Knowledge<'a> {
    pub layout: &'a Layout,
    pub lexicon: Option<&'a Lexicon>,
    pub tally: &'a Tally,
    /// Heaps at which the computer is known to hang. A game stops short of them.
    pub avoided: &'a BTreeSet<u64>,
}

pub(super) struct Player<'a> {
    pub venue: &'a Venue<'a>,
    pub knowledge: &'a Knowledge<'a>,
    pub plan: Plan,
    pub style: Style,
    pub dice: Dice,
    pub is_fresh: bool,
}

impl Player<'_> {
    /// The game, and how long the program idled in it.
    pub fn play(mut self) -> io::Result<(Game, Duration)> {
        let (plan, layout) = (self.plan, self.knowledge.layout);
        let (route, second) = (&layout.routes[plan.route], self.venue.program.clock().as_secs());
        let launch = Launch { seed: plan.seed, plain: self.is_fresh };
        let mut sitting = Sitting::open(self.venue, launch, route, plan.start, layout)?;
        let opening = sitting.reach_the_game(route, layout, plan.seed);
        let mut follower = self.knowledge.lexicon.map(|lexicon| Follower::open(lexicon, &opening));
        let is_turned_away = route.iter().any(|it| it.question == opening.prompt)
            && !layout.move_prompts.contains(&opening.prompt);
        let mut game = Game { plan, second, is_fresh: self.is_fresh, opening, turns: Vec::new() };
        while game.passage(game.turns.len()).is_prompt()
            && game.turns.len() < MOST_TURNS
            && !is_turned_away
        {
            let attempt = match (&self.style, &follower) {
                (Style::Script(script), _) => script.get(game.turns.len()).copied(),
                (_, Some(follower)) if follower.is_over => None,
                (_, Some(follower)) if follower.heap.is_some() => {
                    self.choose(follower, game.turns.len())
                }
                _ => self.blind_take(&game),
            };
            let Some(attempt) = attempt else { break };
            let heap = follower.as_ref().and_then(|follower| follower.heap);
            let passage = self.attempt(&mut sitting, attempt, heap);
            follower.iter_mut().for_each(|follower| follower.read(attempt, &passage));
            let was_played =
                follower.as_ref().is_none_or(|it| it.refused.is_empty() && it.doubted.is_none());
            game.turns.push(Turn { attempt, passage, was_played });
        }
        Ok((game, sitting.idle_time()))
    }

    fn attempt(&self, sitting: &mut Sitting, attempt: Attempt, heap: Option<u64>) -> Passage {
        let (rule, layout) = (self.venue.rule, self.knowledge.layout);
        let mut passage = Passage::default();
        let take = match attempt {
            Attempt::Take(take) => take,
            Attempt::Word => {
                sitting.say(&mut passage, Input::Line("abc".to_owned()), Manners::Rude);
                return passage;
            }
            Attempt::EndOfFile => {
                while passage.steps.is_empty()
                    || passage.is_prompt() && passage.steps.len() < ENDS_OF_FILE
                {
                    sitting.say(&mut passage, Input::EndOfFile, Manners::Rude);
                }
                return passage;
            }
        };
        let is_legal = heap.is_none_or(|heap| rule.is_legal(heap, take as f64));
        let manners = if is_legal { Manners::Proper } else { Manners::Odd };
        sitting.say(&mut passage, Input::Line(take.to_string()), manners);
        // After the end of a game, "press Enter" may lead to the next one.
        let may_be_over = heap.is_none_or(|heap| is_legal && rule.may_end_at(heap - take as u64));
        while passage.is_prompt()
            && passage.steps.len() <= MOST_PAUSES
            && !layout.move_prompts.contains(&passage.prompt)
        {
            let is_pause =
                || !may_be_over && Question::of(passage.last_text()).topic == Topic::Pause;
            let answer = layout
                .pauses
                .get(&passage.prompt)
                .cloned()
                .or_else(|| is_pause().then(String::new));
            let Some(answer) = answer else { break };
            sitting.say(&mut passage, Input::Line(answer), manners);
        }
        passage
    }

    /// The smallest take, for as long as the prompts seem to be those of one game.
    fn blind_take(&self, game: &Game) -> Option<Attempt> {
        let is_known = |back: usize| {
            let passage = game.passage(game.turns.len().saturating_sub(back));
            self.knowledge.layout.move_prompts.contains(&passage.prompt)
        };
        let goes_on = game.turns.is_empty() || is_known(0) || is_known(1);
        (goes_on && game.turns.len() < MOST_BLIND_TURNS)
            .then(|| Attempt::Take(self.venue.rule.safest_take() as i64))
    }

    fn choose(&mut self, follower: &Follower, turn: usize) -> Option<Attempt> {
        let (rule, heap) = (self.venue.rule, follower.heap?);
        if let Some((take, _)) = &follower.doubted {
            return Some(Attempt::Take((*take).max(1) as i64));
        } else if rule.most(heap) == 0 {
            return Some(Attempt::Take(1));
        } else if let Some(cheat) = self.cheat(follower, heap, turn) {
            return Some(Attempt::Take(cheat));
        }
        let take = match follower.refused.first() {
            // Far from the refused take, so that the reply shows which of the two was played. The
            // winning move is kept where it is as good, or the small heaps would never be reached.
            Some(&refused) => {
                let planned = self.legal_take(heap, turn);
                let far = if refused < 1 { rule.most(heap) } else { rule.least(heap) };
                if matches!(self.style, Style::Win(_)) { planned } else { far }
            }
            None => self.legal_take(heap, turn),
        };
        (!self.knowledge.avoided.contains(&(heap - take))).then_some(Attempt::Take(take as i64))
    }

    fn cheat(&mut self, follower: &Follower, heap: u64, turn: usize) -> Option<i64> {
        let rule = self.venue.rule;
        match (&self.style, &follower.refused[..]) {
            _ if self.plan.purpose != Purpose::Cheating => return None,
            (&Style::Repeat(at, take), []) => return (heap == at).then_some(take),
            (Style::Repeat(..), _) | (_, [_, _, ..]) => return None,
            // Half the time a second one follows: many programs ask again only once, or check the
            // two limits one after the other.
            (_, [_]) => {
                let cheat = [Cheat::Zero, Cheat::OneOver][usize::from(self.dice.coin())];
                return self.dice.coin().then(|| rule.cheat(cheat, heap, 0));
            }
            (_, []) => {}
        }
        let cell = |cheat: Cheat| Cell {
            route: self.plan.route,
            opener: follower.opener(),
            band: Band::of(heap),
            cheat,
        };
        let open = Cheat::ALL.into_iter().filter(|&cheat| {
            let results = self.knowledge.tally.results(cell(cheat));
            let is_closed = results.refused > 0 && results.accepted == 0 || results.accepted >= 3;
            // A 0 at the very start may be allowed, and so would show nothing.
            !is_closed && results.tries() < MOST_TRIES && (cheat != Cheat::Zero || turn > 0)
        });
        let open: Vec<Cheat> = open.collect();
        let cheat = *open.get(self.dice.within(&(0..=open.len().max(1) as u64 - 1)) as usize)?;
        // A cheat that ends the game would keep it from ever reaching the small heaps.
        let tried = self.knowledge.tally.results(cell(cheat));
        (tried.tries() == 0 || self.dice.coin())
            .then(|| rule.cheat(cheat, heap, tried.inconclusive))
    }

    fn legal_take(&mut self, heap: u64, turn: usize) -> u64 {
        let rule = self.venue.rule;
        let winning = rule.winning_take(heap);
        let direct =
            |target: u64| heap.checked_sub(target).filter(|take| rule.is_legal(heap, *take as f64));
        let towards = |target: u64| {
            // Only a player who keeps the win can leave a lost heap, or be left any other.
            direct(target)
                .or(winning.filter(|take| heap - take > target))
                .or((heap > target).then(|| rule.least(heap)))
        };
        let chosen = match self.style {
            Style::Least => Some(rule.least(heap)),
            Style::Win(turns) => winning.filter(|_| turn < turns),
            Style::Aim(target) => towards(target),
            Style::Through(target) => direct(target),
            Style::Repeat(at, _) if rule.is_lost(at) => towards(at + 1),
            Style::Repeat(at, _) => winning.filter(|take| heap - take > at),
            Style::Cover | Style::Script(_) => None,
        };
        chosen.unwrap_or_else(|| self.covering_take(heap))
    }

    fn covering_take(&mut self, heap: u64) -> u64 {
        let (rule, tally) = (self.venue.rule, self.knowledge.tally);
        if heap - rule.most(heap) > LARGEST_USUAL_HEAP {
            let choices = rule.choices(heap);
            return rule.nth_take(heap, self.dice.within(&(choices / 2..=choices - 1)));
        }
        let mut takes = rule.takes(heap);
        let first = self.dice.within(&(0..=takes.len() as u64 - 1));
        takes.rotate_left(first as usize);
        // Now and then the largest take, which is the one that programs wrongly refuse.
        if self.dice.within(&(0..=7)) == 0 {
            takes.sort_by_key(|take| *take != rule.most(heap));
            takes.truncate(1);
        }
        let urgency = |take: &u64| {
            let (left, times) = (heap - take, tally.times_faced(self.plan.route, heap - take));
            let is_wanted = tally.wants(rule, self.plan.route, left);
            let is_urgent = is_wanted && rule.telling_heaps().contains(&left);
            // A lost heap shows nothing of the mode, and a smaller one than the target is too late.
            let is_off_course = matches!(self.style, Style::Through(target) if rule.is_lost(left) || left < target && target < heap);
            (self.knowledge.avoided.contains(&left), is_off_course, !is_wanted, !is_urgent, times)
        };
        takes.into_iter().min_by_key(urgency).unwrap_or(1)
    }
}
