//! Chooses which games to play, until the judge has the evidence for a verdict.
//!
//! How many games are played depends on what they show, and only for a very slow program on how fast
//! they go. So the same seed gives the same report on any machine.

mod orders;
mod running;

use std::collections::BTreeSet;
use std::io;
use std::time::Duration;

use smartnim_game::frontend::{Dice, Purpose as DicePurpose};

use self::orders::{Order, varied};
use super::player::Style;
use super::scout::scout;
use super::sitting::Venue;
use crate::evidence::{Attempt, Evidence, Plan, Purpose, heap_range};
use crate::judge::{Judgement, Lead, MOST_EXAMPLES, MOST_REPLAYS, Study};
use crate::reading::{Lexicon, Side, Tally};
use crate::rule::LARGEST_USUAL_HEAP;

const MOST_ROUNDS: usize = 8;
/// After this long, a slow program is no longer led to each heap again and again. It would run out
/// of time before the games that a verdict cannot do without.
const TIME_FOR_THOROUGHNESS: Duration = Duration::from_secs(80);
const LARGE_STARTS: [u64; 8] = [127, 128, 129, 200, 256, 300, 1000, 1024];

/// Plays the program, and returns all that it printed.
pub(crate) fn gather(venue: &Venue, seed: u64) -> io::Result<Evidence> {
    let mut dice = Dice::new(seed, DicePurpose::Simulation, 0);
    let (layout, games) = scout(venue, dice.word())?;
    let (rule, is_tamed) = (venue.rule.clone(), venue.program.is_seeded());
    let mut campaign = Campaign {
        venue,
        seed,
        dice,
        openers: vec![Side::Player; layout.routes.len()],
        evidence: Evidence { rule, layout, games, is_tamed, is_cut_short: false },
        lexicon: None,
        tally: Tally::default(),
        hung_at: Vec::new(),
        refused_starts: BTreeSet::new(),
        is_sleepy: false,
        may_follow_clock: false,
        follows_clock: false,
    };
    if !campaign.evidence.layout.move_prompts.is_empty() {
        campaign.experiment()?;
    }
    campaign.confirm()?;
    Ok(campaign.evidence)
}

struct Campaign<'a> {
    venue: &'a Venue<'a>,
    seed: u64,
    dice: Dice,
    evidence: Evidence,
    lexicon: Option<Lexicon>,
    tally: Tally,
    /// Who opened the latest game on each route.
    openers: Vec<Side>,
    hung_at: Vec<u64>,
    refused_starts: BTreeSet<u64>,
    is_sleepy: bool,
    /// Two games in a row went alike, although the checker did not seed them.
    may_follow_clock: bool,
    /// All its games within one second draw alike, so they are spread over many seconds.
    follows_clock: bool,
}

impl Campaign<'_> {
    fn experiment(&mut self) -> io::Result<()> {
        let all: Vec<usize> = (0..self.evidence.layout.routes.len()).collect();
        self.play_each(&all, 8, 3, |_| Style::Least)?;
        // How it words a refusal has to be known before the last move of a game can be read.
        let orders = all
            .iter()
            .map(|&it| self.order(Purpose::Cheating, it, Style::Script(vec![Attempt::Take(-1)])))
            .collect();
        self.play(orders, false)?;
        self.learn(|_| ());
        self.play_each(&all, 12, 2, varied)?;
        let routes = self.learn(|study| study.game_routes());
        if self.lexicon.as_ref().is_some_and(|lexicon| lexicon.is_guess) || routes.is_empty() {
            return Ok(());
        }
        self.test_for_repeatability()?;
        let effort = if self.evidence.is_tamed { 2 } else { 1 };
        self.play_each(&routes, 24 * effort, 10 * effort, varied)?;
        let (routes, bright) = self.learn(|study| (study.game_routes(), study.bright_routes()));

        let covered = |campaign: &Self| {
            if campaign.is_late() { 0 } else { campaign.tally.mastery.progress() }
        };
        self.play_while_rising(&bright, Purpose::Honest, 12 * effort, covered)?;
        for &route in &routes {
            let tried = |campaign: &Self| campaign.tally.cells.values().map(|it| it.tries()).sum();
            self.play_while_rising(&[route], Purpose::Cheating, 4 * effort, tried)?;
        }
        self.try_the_unusual(&bright, &routes)?;
        self.follow_leads()
    }

    /// Plays some games again. If they all go the same way, the seed decides the program's mode.
    fn test_for_repeatability(&mut self) -> io::Result<()> {
        let games = &self.evidence.games;
        let mut longest: Vec<usize> = (0..games.len()).collect();
        longest.sort_by_key(|&index| std::cmp::Reverse(games[index].turns.len().min(5)));
        if self.evidence.is_tamed {
            let orders =
                longest.iter().take(12).map(|&it| self.replay_of(it, usize::MAX)).collect();
            return self.play(orders, false);
        }
        let again = |campaign: &Self| campaign.replay_of(longest[0], usize::MAX);
        self.play(vec![again(self), again(self)], false)?;
        // Without a seed of ours, games that are alike now and differ later follow the clock.
        let last_texts = |campaign: &Self, back: usize| {
            let game = &campaign.evidence.games[campaign.evidence.games.len() - back];
            (0..=game.turns.len())
                .map(|it| game.passage(it).last_text().to_owned())
                .collect::<Vec<String>>()
        };
        let texts = last_texts(self, 1);
        self.may_follow_clock = texts == last_texts(self, 2);
        for _ in 0..if self.may_follow_clock { 2 } else { 0 } {
            self.venue.program.await_next_second();
            self.play(vec![again(self)], false)?;
            self.follows_clock |= last_texts(self, 1) != texts;
        }
        Ok(())
    }

    /// A word, the end of input, and heaps beyond the exercise's.
    fn try_the_unusual(&mut self, bright: &[usize], routes: &[usize]) -> io::Result<()> {
        let mut orders = Vec::new();
        for attempt in [Attempt::Word, Attempt::EndOfFile].repeat(3) {
            orders.extend(
                routes
                    .first()
                    .map(|&it| self.order(Purpose::Cheating, it, Style::Script(vec![attempt]))),
            );
        }
        let takes_large = |route: &&usize| {
            heap_range(&self.evidence.layout.routes[**route])
                .is_some_and(|it| *it.end() == LARGEST_USUAL_HEAP)
        };
        if let Some(&route) =
            bright.iter().find(takes_large).filter(|_| self.venue.rule.is_the_exercise())
        {
            for start in LARGE_STARTS {
                let Order { plan, style } = self.order(Purpose::Large, route, Style::Least);
                orders.push(Order { plan: Plan { start: Some(start), ..plan }, style });
            }
        }
        self.play(orders, false)
    }

    /// Plays what the judge asks for: odd sightings once more, and whatever a pass still lacks.
    fn follow_leads(&mut self) -> io::Result<()> {
        for _ in 0..MOST_ROUNDS {
            let mut leads = self.learn(|study| Judgement::of(study).leads);
            leads.retain(|lead| !(self.is_late() && matches!(lead, Lead::MoreHeaps { .. })));
            if leads.is_empty() || self.must_stop() {
                break;
            }
            let mut orders = Vec::new();
            for lead in leads {
                for round in 0..lead.games() {
                    orders.push(self.order_for(&lead, round));
                }
                self.follows_clock |= match lead {
                    Lead::MoreDraws { .. } => !self.evidence.is_tamed,
                    Lead::MoreHeaps { .. } => self.may_follow_clock,
                    _ => false,
                };
            }
            self.play(orders, false)?;
        }
        Ok(())
    }

    /// Replays the best example of each fault in a fresh process, and plays its control.
    fn confirm(&mut self) -> io::Result<()> {
        for _ in 0..MOST_EXAMPLES * MOST_REPLAYS {
            let wanted = Judgement::of(&Study::of(&self.evidence)).unconfirmed;
            if wanted.is_empty() || self.venue.is_interrupted() {
                break;
            }
            for example in wanted {
                let replay = self.replay_of(example.game, example.passage);
                if let (Some(other), Style::Script(script)) = (example.control, &replay.style) {
                    let script = [&script[..script.len().saturating_sub(1)], &[other]].concat();
                    let plan = Plan { purpose: Purpose::Control(example.game), ..replay.plan };
                    self.play(vec![Order { plan, style: Style::Script(script) }], false)?;
                }
                self.play(vec![replay], true)?;
            }
        }
        Ok(())
    }

    /// Shares `total` honest games among the routes, each of which gets at least `least`.
    fn play_each(
        &mut self,
        routes: &[usize],
        total: usize,
        least: usize,
        style: fn(usize) -> Style,
    ) -> io::Result<()> {
        let rounds = total.div_ceil(routes.len().max(1)).max(least);
        let mut games = (0..rounds)
            .flat_map(|round| routes.iter().map(move |&route| (route, round)))
            .peekable();
        while games.peek().is_some() {
            let batch = games.by_ref().take(self.batch_size());
            let orders = batch
                .map(|(route, round)| self.order(Purpose::Honest, route, style(round)))
                .collect();
            self.play(orders, false)?;
        }
        Ok(())
    }

    /// Plays on the routes in turn until `progress` has not risen for `patience` games.
    fn play_while_rising(
        &mut self,
        routes: &[usize],
        purpose: Purpose,
        patience: usize,
        progress: fn(&Self) -> usize,
    ) -> io::Result<()> {
        let (mut idle, mut round) = (0, 0);
        while idle < patience && round < 20 * patience && !routes.is_empty() && !self.must_stop() {
            let (before, size) = (progress(self), self.batch_size());
            let order = |round: usize| {
                let style = match (purpose, round % 5, self.tally.mastery.suspect()) {
                    (Purpose::Honest, 0 | 2, Some(suspect)) => Style::Through(suspect),
                    (Purpose::Honest, 0..=3, _) => Style::Cover,
                    _ => varied(round),
                };
                self.order(purpose, routes[round % routes.len()], style)
            };
            let orders = (round..round + size).map(order).collect();
            self.play(orders, false)?;
            round += size;
            idle = if progress(self) > before { 0 } else { idle + size };
        }
        Ok(())
    }

    fn is_late(&self) -> bool {
        self.venue.program.clock() > TIME_FOR_THOROUGHNESS
    }

    /// Reads all the games anew, and asks `question` of the result.
    fn learn<T>(&mut self, question: impl FnOnce(&Study) -> T) -> T {
        let study = Study::of(&self.evidence);
        let answer = question(&study);
        self.tally = study.tally;
        self.lexicon = Some(study.lexicon);
        answer
    }
}
