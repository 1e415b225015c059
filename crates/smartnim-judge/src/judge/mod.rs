//! Decides what the evidence proves. A fault has to be seen in two games and survive its replay,
//! and a pass has to be seen as well: whatever is neither leaves the program unchecked.
//!
//! | Module | Job |
//! |---|---|
//! | `study` | Reads all the games |
//! | `trust` | Whether the reading can be trusted, and whether the rule is the right one |
//! | `faults`, `strategy`, `unstarted` | The cases against a program |
//! | `confirmation` | Whether a case stands when it is played again |
//! | `gaps` | What a pass still lacks |
//! | `cause`, `findings`, `account` | The outcome's causes, sentences and trace |

mod account;
mod cause;
mod confirmation;
mod faults;
mod findings;
mod gaps;
mod strategy;
mod study;
mod trust;
mod unstarted;

use std::collections::BTreeMap;

use confirmation::{Example, Standing};
pub(crate) use confirmation::{MOST_EXAMPLES, MOST_REPLAYS};
pub(crate) use findings::outcome;
use strategy::{Mode, Skill};
use study::{Case, count_games};
pub(crate) use study::{Lead, Study};

use crate::evidence::{Attempt, Basis};
use crate::outcome::{Kind, Obstacle};
use crate::reading::{Event, Failure};
use crate::text::{Blame, Level, Question, Topic};

#[derive(Debug, Default)]
pub(crate) struct Judgement {
    /// The cases of each fault and note. The first is the example, and has been confirmed.
    proven: BTreeMap<Kind, Vec<Case>>,
    /// Why the program cannot pass, even if it has no fault.
    obstacle: Option<Obstacle>,
    modes: Vec<Mode>,
    /// Games that would tell more.
    pub leads: Vec<Lead>,
    /// Examples that wait for their replay.
    pub unconfirmed: Vec<Example>,
}

impl Judgement {
    pub fn of(study: &Study) -> Self {
        let mut judgement = Self::default();
        let mut doubtful = Vec::new();
        if study.evidence.layout.move_prompts.is_empty() {
            match unstarted::judge(study) {
                Ok(crashes) => drop(judgement.proven.insert(Kind::Crash, crashes)),
                Err(obstacle) => judgement.obstacle = Some(obstacle),
            }
        } else {
            let charges = faults::charges(study);
            (judgement.proven, judgement.leads, doubtful) =
                (charges.proven, charges.leads, charges.doubtful);
            judgement.obstacle = trust::distrust(study);
            match judgement.obstacle {
                Some(_) => judgement.keep_what_needs_no_reading(study),
                None => judgement.judge_the_play(study),
            }
        }
        judgement.confirm(study, &mut doubtful);
        if judgement.obstacle.is_none() && judgement.proven.keys().all(|kind| kind.is_note()) {
            let (obstacle, leads) =
                gaps::find(study, strategy::best_mode(&judgement.modes), &doubtful);
            judgement.obstacle = obstacle;
            judgement.leads.extend(leads);
        }
        judgement
    }

    /// A program that cannot be read may still be seen to break down, or to end, at the first
    /// legal move. That counts only where its words leave no doubt that it asked for a move.
    fn keep_what_needs_no_reading(&mut self, study: &Study) {
        let is_unreadable = matches!(self.obstacle, Some(Obstacle::Unreadable(_)));
        let is_named = trust::is_named(study);
        let is_plain = |case: &Case| {
            let game = &study.evidence.games[case.game];
            let asks_move =
                || case.passage == 1 && Question::of(game.opening.last_text()).topic == Topic::Move;
            let is_least = game
                .turns
                .first()
                .is_none_or(|it| it.attempt == Attempt::Take(study.rule().safest_take() as i64));
            is_unreadable
                && is_least
                && match case.event {
                    Event::Failed { failure: Failure::Crash(Blame::Own), .. } => case.passage <= 1,
                    Event::Failed { .. } => asks_move() || is_named && case.passage == 1,
                    Event::EndedEarly { is_announced, .. } => is_announced && asks_move(),
                    _ => false,
                }
        };
        self.proven.values_mut().for_each(|cases| cases.retain(is_plain));
        self.proven.retain(|_, cases| count_games(cases) >= 2);
        self.leads.clear();
    }

    fn judge_the_play(&mut self, study: &Study) {
        self.modes = strategy::modes(study);
        let Some(best) = strategy::best_mode(&self.modes) else { return };
        self.leads.extend(&best.leads);
        let routes = &study.evidence.layout.routes;
        let guess_on =
            |route: usize| routes[route].iter().position(|it| it.basis == Basis::Guessed);
        let ask_for_help = |route: usize| {
            let (at, choices) = (guess_on(route)?, &routes[route]);
            let setup = unstarted::setup_for(&choices[..at], &choices[at + 1..]);
            Some(Obstacle::UnknownQuestion { output: choices[at].asked.clone(), setup })
        };

        // After a guessed answer a program may do anything. A fault counts there only if the
        // computer shows that the answer was a real one by playing well, or if no answer avoids it.
        let is_bright = |route: usize| {
            best.routes.contains(&route) && !matches!(best.skill, Skill::Dumb | Skill::Unclear)
        };
        for (kind, cases) in &mut self.proven {
            let is_everywhere =
                study.game_routes().iter().all(|route| cases.iter().any(|it| it.route == *route));
            let first = cases[0].route;
            cases.retain(|case| {
                kind.is_note()
                    || is_everywhere
                    || guess_on(case.route).is_none()
                    || is_bright(case.route)
            });
            if count_games(cases) < 2 {
                self.obstacle = ask_for_help(first);
            }
        }
        self.proven.retain(|_, cases| count_games(cases) >= 2);

        // The smart mode may lie behind an answer that was never found.
        let hidden = best.routes.iter().find_map(|&route| ask_for_help(route));
        let may_be_hidden =
            best.label.is_none() && (hidden.is_some() || study.evidence.layout.is_partial);
        match (best.skill, &best.misses[..]) {
            (Skill::Dumb | Skill::Unclear, _) if may_be_hidden => {
                self.obstacle = hidden.or(Some(Obstacle::NoVerdictOnMode))
            }
            (Skill::Unclear, _) => self.obstacle = Some(Obstacle::NoVerdictOnMode),
            (_, misses) if count_games(misses) >= 2 => {
                drop(self.proven.insert(Kind::MissedWin, misses.to_vec()))
            }
            (_, [miss, ..]) => {
                self.leads
                    .extend(miss.event.heap().map(|heap| Lead::Heap { route: miss.route, heap }));
                self.leads.push(Lead::Again { game: miss.game, passage: miss.passage });
                self.obstacle = Some(Obstacle::NoVerdictOnMode);
            }
            (_, []) => {}
        }

        let large = faults::above_100(study, best.skill == Skill::Smart, &self.proven);
        if count_games(&large) >= 2 {
            self.proven.insert(Kind::WrongAbove100, large);
        }
        let called_dumb: Vec<&Mode> =
            self.modes.iter().filter(|it| it.label == Some(Level::Dumb)).collect();
        if !called_dumb.is_empty() && self.modes.iter().all(|mode| mode.skill == Skill::Smart) {
            let hits = study.cases().filter(|it| {
                called_dumb[0].routes.contains(&it.route) && study.is_hit(it.event).is_some()
            });
            self.proven.insert(Kind::NoDumbMode, hits.collect());
        }
    }

    /// Puts the plainest confirmed case of each fault first, and drops the faults that have none.
    fn confirm(&mut self, study: &Study, doubtful: &mut Vec<Case>) {
        let unconfirmed = &mut self.unconfirmed;
        self.proven.retain(|kind, cases| {
            cases.sort_by_key(|case| findings::obscurity(study, case));
            if kind.is_note() {
                return true;
            }
            let mut games = Vec::new();
            let examples = (0..cases.len()).filter(|&index| {
                let is_new = !games.contains(&cases[index].game);
                games.push(cases[index].game);
                is_new
            });
            let examples = examples
                .take(MOST_EXAMPLES)
                .map(|it| (it, confirmation::standing(study, cases[it])));
            match examples.into_iter().find(|(_, standing)| *standing != Standing::Refuted) {
                Some((index, Standing::Confirmed)) => {
                    cases.swap(0, index);
                    return true;
                }
                Some((index, _)) => unconfirmed.push(confirmation::example(study, cases[index])),
                None => {}
            }
            doubtful.push(cases[0]);
            false
        });
    }
}
