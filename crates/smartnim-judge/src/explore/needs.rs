//! What has still to be seen on a route, and whether further games are likely to show it.

use std::collections::{BTreeMap, BTreeSet};

use crate::evidence::Purpose;
use crate::reading::Trouble;
use crate::rule::{LARGEST_START, Rule};
use crate::strategy::{Play, Skill, WINS_FOR_A_MISS};
use crate::study::{Seen, Study};

/// Up to this heap every take is tried, since what the computer does next may depend on it.
pub(super) const SMALL: i64 = 8;
const MOST_HONEST_GAMES: usize = 1200;
const MOST_CHEATING_GAMES: usize = 120;

/// Programs check a take in several places: before their loop, at the last items, for each starter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Situation {
    computer_began: bool,
    is_first_move: bool,
    /// The heap itself up to 5, and above that 6 or 7 for even or odd.
    size: i64,
}

impl Situation {
    pub fn new(computer_began: bool, is_first_move: bool, heap: i64) -> Self {
        let size = if is_first_move && heap > 5 { 6 } else { heap.min(6 + heap % 2) };
        Self { computer_began, is_first_move, size }
    }

    /// How many of the rule's cheats are tried here.
    pub fn cheats(self) -> usize {
        if (2..=6).contains(&self.size) && !self.is_first_move { 3 } else { 7 }
    }
}

/// What a route has to show of the computer's play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Duty {
    Legality,
    /// Wins at the telling heaps. Another route shows the rest.
    TellingHeaps,
    AllHeaps,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Needs {
    /// The heaps that the computer has still to face.
    pub heaps: BTreeSet<i64>,
    /// The small heaps and the takes at them that have been played.
    pub takes: BTreeSet<(i64, i64)>,
    /// Which of the rule's cheats have been the first try in each situation.
    pub cheats: BTreeSet<(Situation, usize)>,
    pub wants_honest_games: bool,
    pub wants_cheating_games: bool,
}

impl Needs {
    pub fn of(study: &Study, play: &Play, duty: Duty) -> Self {
        let mut needs = Self::default();
        needs.count_moves(study, play, duty);
        needs.count_cheats(study, play.route);
        needs
    }

    fn count_moves(&mut self, study: &Study, play: &Play, duty: Duty) {
        let (rule, is_answerable) = (&study.rule, duty != Duty::Legality);
        let may_pass = is_answerable && play.skill >= Skill::Drawn;
        // At lost heaps a dumb game looks like a smart one, so a drawn mode needs more of them.
        let times =
            |heap| if play.skill == Skill::Drawn && heap > 3 && rule.is_lost(heap) { 3 } else { 1 };
        let mut wanted: BTreeMap<i64, usize> = (1..=LARGEST_START)
            .map(|heap| (heap, visits(rule, heap, duty) * times(heap)))
            .collect();
        // Since misses are put down to the dumb mode, a smart one that only guesses at some heap would
        // collect its wins there in the end. So each miss that looks like its own asks for more wins.
        if is_answerable && play.skill == Skill::Drawn {
            for (heap, misses) in &play.lone_misses {
                wanted.entry(*heap).and_modify(|visits| *visits += WINS_FOR_A_MISS * misses);
            }
        }
        let is_typed =
            study.readings[play.route].as_ref().is_some_and(|reading| reading.follows_typed_heap);
        let missed: BTreeSet<usize> = play.misses().map(|miss| miss.seen.game).collect();
        let (mut last_news, mut hangs) = (0, BTreeMap::<i64, usize>::new());
        for Seen { game, round, screen, .. } in
            study.rounds_of(study.usual_games(play.route)).filter(|seen| seen.is_honest)
        {
            let mut is_news = round
                .heap
                .zip(round.take)
                .is_some_and(|pair| pair.0 <= SMALL && self.takes.insert(pair) && is_answerable);
            if let Some((heap, left)) =
                round.faced.and_then(|heap| Some((heap, wanted.get_mut(&heap)?)))
            {
                // A game in which the computer has missed may be a dumb one, which shows nothing.
                if *left > 0 && !(may_pass && missed.contains(&game)) {
                    // The largest heaps of a program that draws its own come up too seldom to wait for.
                    *left -= 1;
                    is_news |= heap <= 64 || is_typed;
                }
                if matches!(round.trouble, Some(Trouble::Failed { .. })) && !screen.is_crash() {
                    *hangs.entry(heap).or_default() += 1;
                }
            }
            last_news = last_news.max(if is_news { game } else { 0 });
        }
        let suspects: Vec<i64> =
            play.suspects().filter(|_| is_answerable && play.skill == Skill::Drawn).collect();
        let is_wanted = |(heap, left): &(i64, usize)| {
            *left > 0 && hangs.get(heap).is_none_or(|hangs| *hangs < 2)
        };
        self.heaps = wanted
            .into_iter()
            .filter(is_wanted)
            .map(|(heap, _)| heap)
            .chain(suspects.clone())
            .collect();
        let is_complete = self.heaps.iter().all(|heap| *heap > 64 && !is_typed);

        let games: Vec<usize> = study.games(play.route, Purpose::Honest).collect();
        let idle: Vec<u64> = games
            .iter()
            .filter(|game| **game > last_news)
            .map(|game| study.evidence.games[*game].draw)
            .collect();
        // A program that seeds itself from the clock plays one game all through a second.
        let draws = idle.iter().collect::<BTreeSet<_>>().len();
        // Dumb games hide a slip at a heap where the smart mode has yet to be seen to win.
        let is_often_missed =
            |heap: &i64| play.misses().filter(|miss| miss.heap == *heap).count() >= 6;
        let is_open = !suspects.is_empty()
            || may_pass && (play.is_in_doubt || self.heaps.range(..=32).any(is_often_missed));
        let is_worn_out = match play.skill {
            Skill::Drawn if is_answerable => draws >= if is_open { 200 } else { 50 },
            _ if may_pass => idle.len() >= 18 && draws >= 10,
            _ => idle.len() >= 6,
        };
        let is_done = is_complete && !is_open;
        self.wants_honest_games = !is_worn_out && !is_done && games.len() < MOST_HONEST_GAMES;
    }

    fn count_cheats(&mut self, study: &Study, route: usize) {
        let games: Vec<usize> = study.games(route, Purpose::Cheating).collect();
        let mut last_news = 0;
        for Seen { game, turn, round, .. } in study.rounds_of(games.iter().copied()) {
            let Some((heap, take)) = round.cheat(&study.rule).filter(|_| round.refused.is_none())
            else {
                continue;
            };
            let situation =
                Situation::new(study.accounts[game].rounds[0].reply.is_some(), turn == 1, heap);
            for (index, _) in
                study.rule.cheats(heap).iter().enumerate().filter(|(_, cheat)| **cheat == take)
            {
                last_news = if self.cheats.insert((situation, index)) { game } else { last_news };
            }
        }
        let idle = games.iter().filter(|game| **game > last_news).count();
        // The first games may all have been lost on a wording that was not yet learnt.
        let patience = if self.cheats.len() < 12 { 24 } else { 6 };
        self.wants_cheating_games = idle < patience && games.len() < MOST_CHEATING_GAMES;
    }
}

/// How often the computer is to face a heap. Where it can win, that is until random moves would have
/// passed at most once in 256 checks, or above 32 once in 16. A random take that is out of bounds
/// shows best at the smallest heaps.
fn visits(rule: &Rule, heap: i64, duty: Duty) -> usize {
    let choices = rule.choices(heap);
    let is_telling = rule.telling_heaps.contains(&heap);
    match duty {
        _ if choices == 0 => 0,
        _ if heap <= SMALL && (choices == 1 || rule.is_lost(heap)) => 8,
        Duty::Legality if heap <= SMALL => 4,
        Duty::Legality => usize::from(is_telling),
        _ if rule.is_lost(heap) && is_telling => 3,
        // Only a computer that moves first can meet the largest start.
        Duty::TellingHeaps if !is_telling => usize::from(heap == LARGEST_START),
        _ if is_telling || heap <= 32 => (8.0 / (choices.max(2) as f64).log2()).ceil() as usize,
        _ => 1,
    }
}
