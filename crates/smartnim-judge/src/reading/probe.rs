//! Tells from a reply whether an illegal take was refused. A refusal has to be seen, and so has an
//! acceptance: a reply that fits both, or neither, is inconclusive.

use super::ending::{Reply, before_the_result};
use super::event::{Failure, Leniency, Treatment};
use super::lexicon::{Glance, Lexicon};
use crate::evidence::Passage;
use crate::rule::{Rule, count};

const PLAYED: Treatment = Treatment::Accepted(Leniency::Played);

pub(super) enum Reaction {
    /// The next legal move will show whether the take was really dropped.
    AsksAgain,
    Chokes(Failure),
    Other(Treatment),
}

/// One illegal take from `heap`, and the reply to it.
struct Probe<'a> {
    lexicon: &'a Lexicon,
    passage: &'a Passage,
    heap: u64,
    take: i64,
    last_claim: f64,
}

pub(super) fn reaction(
    lexicon: &Lexicon,
    passage: &Passage,
    heap: u64,
    take: i64,
    last_claim: f64,
) -> Reaction {
    let probe = Probe { lexicon, passage, heap, take, last_claim };
    let glance = lexicon.glance(&passage.numbers, Some(take as f64));
    let left = lexicon.counter.count(&passage.numbers, None);
    let has_last_words = lexicon.has_ending_line(passage);
    if let Some(failure) = Failure::of(passage.stop()) {
        return match probe.at_the_end() {
            Treatment::Accepted(leniency) => Reaction::Other(Treatment::Accepted(leniency)),
            _ if has_last_words => Reaction::Other(Treatment::Refused),
            _ => Reaction::Chokes(failure),
        };
    }
    let is_unchanged = left.map_or(glance.claim.is_none(), |left| left == heap as f64);
    if !passage.is_prompt()
        || lexicon.closes(passage)
        || has_last_words && left != Some(heap as f64)
    {
        Reaction::Other(probe.at_the_end())
    } else if is_unchanged {
        probe.may_have_cancelled_out(&glance, left).map_or(Reaction::AsksAgain, Reaction::Other)
    } else {
        Reaction::Other(probe.in_the_game(&glance, left))
    }
}

impl Probe<'_> {
    fn rule(&self) -> &Rule {
        &self.lexicon.rule
    }

    /// The heap that the take would leave.
    fn cheated(&self) -> f64 {
        self.heap as f64 - self.take as f64
    }

    /// A take of −1 and a reply of 1 leave the heap as a refusal does.
    fn may_have_cancelled_out(&self, glance: &Glance, left: Option<f64>) -> Option<Treatment> {
        let reply = -self.take as f64;
        if left.is_none()
            || !count(self.cheated()).is_some_and(|it| self.rule().is_legal(it, reply))
        {
            return None;
        }
        match glance.claim {
            Some(claim) if claim == reply && claim != self.last_claim => Some(PLAYED),
            Some(claim) if claim != reply => None,
            None if glance.heaps.contains(&self.cheated()) => Some(PLAYED),
            None if self.lexicon.has_remark(self.passage) || self.lexicon.shows_takes() => None,
            _ => Some(Treatment::Inconclusive),
        }
    }

    /// Something has changed, and the program asks for the next move.
    fn in_the_game(&self, glance: &Glance, left: Option<f64>) -> Treatment {
        let (heap, has_remark) = (self.heap as f64, self.lexicon.has_remark(self.passage));
        let Some(left) = left else {
            // Only the computer's take is shown, which tells its heap if it is the winning one.
            let wins_from = |from: f64| {
                count(from).and_then(|it| self.rule().winning_take(it)).map(|it| it as f64)
                    == glance.claim
            };
            let nearest = if self.take < 1 {
                self.rule().least(self.heap)
            } else {
                self.rule().most(self.heap)
            };
            return match (wins_from(self.cheated()), wins_from(heap - nearest as f64), has_remark) {
                (true, false, false) => PLAYED,
                (false, true, true) => Treatment::Refused,
                _ => Treatment::Inconclusive,
            };
        };
        match faced(glance, left) {
            Some(faced) if faced == self.cheated() => PLAYED,
            Some(faced) if faced == heap => Treatment::Accepted(Leniency::TurnPassed),
            Some(faced) if self.rule().is_legal(self.heap, heap - faced) => Treatment::Refused,
            // It subtracted first and asked again afterwards.
            _ if left == self.cheated()
                && (glance.claim.is_none_or(|it| it == self.last_claim))
                && self.lexicon.shows_takes() =>
            {
                PLAYED
            }
            // Nothing fits, so the game was given up and another has begun.
            Some(_) if has_remark => Treatment::Refused,
            Some(_) => Treatment::Inconclusive,
            None => self.by_the_heap_alone(left, has_remark),
        }
    }

    /// The computer's take is not shown, so each story is tested by whether it can lead to `left`.
    fn by_the_heap_alone(&self, left: f64, has_remark: bool) -> Treatment {
        let reaches =
            |from: f64| count(from).is_some_and(|it| self.rule().is_legal(it, from - left));
        let by_legal_move =
            self.rule().takes(self.heap).iter().any(|take| reaches((self.heap - take) as f64));
        let (by_cheat, by_passing) =
            (reaches(self.cheated()) || left == self.cheated(), reaches(self.heap as f64));
        match (by_legal_move, has_remark) {
            (true, true) => Treatment::Refused,
            (true, false) if !by_cheat && !by_passing => Treatment::Refused,
            (false, _) if by_passing && (has_remark || !by_cheat) && self.take != 0 => {
                Treatment::Accepted(Leniency::TurnPassed)
            }
            (false, false) if by_cheat => PLAYED,
            (false, true) if self.take == 0 && by_cheat => PLAYED,
            (false, true) if !by_cheat => Treatment::Refused,
            _ => Treatment::Inconclusive,
        }
    }

    /// The game is over. That is a refusal unless the take itself is seen to have ended it.
    fn at_the_end(&self) -> Treatment {
        let (lexicon, rule) = (self.lexicon, self.rule());
        let glance =
            lexicon.glance(before_the_result(lexicon, self.passage), Some(self.take as f64));
        let [lost, won] = &lexicon.ending_lines;
        let says = |own: &_, other: &_| self.passage.shapes().any(|it| is_only_in(it, own, other));
        let is_won = says(won, lost) && !says(lost, won);
        // Where one forced move is left, taking too many ends the game as that move would.
        let is_harmless = rule.is_settled(self.heap) && self.take > 0;
        let shows_take = self.take != 0 && glance.heaps.contains(&self.cheated()) && !is_harmless;
        let is_stale = glance.claim == Some(self.last_claim) && lexicon.has_remark(self.passage);
        let has_moved = glance.claim.is_some()
            && !is_stale
            && rule.is_settled(self.heap)
            && self.take < 1
            && !says(lost, won);
        // The player cannot win from here by any legal move, so the win is the cheat's.
        let is_stolen = is_won && rule.choices(self.heap) == 1 && rule.is_lost(self.heap);
        if (shows_take || is_stolen) && !lexicon.has_remark(self.passage) || has_moved {
            PLAYED
        } else if is_stolen
            && lexicon.glance(&self.passage.numbers, Some(self.take as f64)).claim.is_some()
            && rule.is_settled(self.heap)
        {
            Treatment::Accepted(Leniency::TurnPassed)
        } else {
            Treatment::Refused
        }
    }
}

fn is_only_in<T: Ord>(
    line: T,
    own: &std::collections::BTreeSet<T>,
    other: &std::collections::BTreeSet<T>,
) -> bool {
    own.contains(&line) && !other.contains(&line) && !other.is_empty()
}

/// The heap that the computer faced, if the reply shows it or its take.
fn faced(glance: &Glance, left: f64) -> Option<f64> {
    glance
        .claim
        .map(|claim| left + claim)
        .or_else(|| glance.heaps.iter().copied().rfind(|it| *it != left))
}

/// Judges the illegal take `refused`, which was met with another prompt, by the reply to the legal
/// take after it.
pub(super) fn after_asking_again(lexicon: &Lexicon, reply: &Reply, refused: i64) -> Treatment {
    let (rule, numbers, expected) = (&lexicon.rule, &reply.passage.numbers, reply.faced() as f64);
    let Some(left) = lexicon.counter.count(numbers, None) else { return Treatment::Refused };
    let (before, refused) = (reply.before as f64, refused as f64);
    // The refused take stands in for the legal one, or both are taken.
    let wrong = [before - refused, expected - refused];
    let reaches = |from: f64| count(from).is_some_and(|it| rule.is_legal(it, from - left));
    let glance = lexicon.glance(numbers, Some(reply.take as f64));
    // The computer's take may be printed where it cannot be told from a heap.
    let shows_reply =
        glance.claim.is_none() && reaches(expected) && glance.heaps.contains(&(expected - left));
    match faced(&glance, left) {
        Some(_) if shows_reply => Treatment::Refused,
        Some(faced)
            if faced == expected || glance.heaps.contains(&expected) && left != expected =>
        {
            Treatment::Refused
        }
        Some(faced) if wrong.contains(&faced) => Treatment::Accepted(Leniency::PlayedLater),
        Some(faced) if faced == before => Treatment::Accepted(Leniency::TurnPassed),
        None if reaches(expected) => Treatment::Refused,
        None if wrong.into_iter().any(reaches) => Treatment::Accepted(Leniency::PlayedLater),
        _ => Treatment::Inconclusive,
    }
}
