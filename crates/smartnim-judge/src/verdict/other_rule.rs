//! Recognises a program that plays another of the known games, on both sides.

use std::collections::BTreeSet;

use smartnim_core::Rules;

use super::{advised, reason};
use crate::findings::{Case, wrong_winner};
use crate::outcome::{Reason, ReasonKind, sentence};
use crate::reading::{Fate, Leniency};
use crate::rule::{Rule, whole};
use crate::transcript::Transcript;

/// A computer that is faultless in fewer moves than this may be so by luck.
const LEAST_WINS: usize = 20;
/// A larger limit cannot be told from none.
const LARGEST_LIMIT: i64 = 20;

pub(super) fn find(case: &Case) -> Option<Reason> {
    let replies = case.rounds().filter_map(|seen| Some((seen.route, seen.fair_reply()?)));
    let replies = replies.map(|(route, reply)| {
        Some((route, reply.heap, whole(reply.take).filter(|_| reply.claimed.is_none())?))
    });
    let replies: Vec<(usize, i64, i64)> = replies.collect::<Option<_>>()?;
    // Each take of the player's, with whether it was let through. At the last items it can seldom be told.
    let takes = case.rounds().filter_map(|seen| {
        let (heap, take) =
            seen.round.heap.zip(seen.round.take).filter(|(heap, take)| *heap > 3 && *take > 0)?;
        match seen.round.fate? {
            Fate::Played | Fate::Accepted(Leniency::Played) => Some((heap, take, true)),
            Fate::Refused => Some((heap, take, false)),
            _ => None,
        }
    });
    let takes: Vec<(i64, i64, bool)> = takes.collect();
    let by_computer: BTreeSet<i64> = replies.iter().map(|(.., take)| *take).collect();
    let by_player = takes.iter().filter(|(.., is_let)| *is_let).map(|(_, take, _)| *take).max();

    let ours = &case.rule.rules;
    let mut names = vec![ours.rule().to_string(), "half".to_owned(), "half-strict".to_owned()];
    // One too many for the player alone is a slip of a game that has a fixed limit.
    let limits = by_computer
        .last()
        .copied()
        .into_iter()
        .chain(by_player.filter(|_| case.rule.is_the_exercise()));
    names.extend(limits.filter(|most| *most <= LARGEST_LIMIT).map(|most| format!("max:{most}")));
    if (2..=6).contains(&by_computer.len()) {
        names.push(format!(
            "set:{}",
            by_computer.iter().map(i64::to_string).collect::<Vec<_>>().join(",")
        ));
    }
    let said = wrong_winner::endings(case).into_iter().find_map(|ending| {
        let round = ending.seen.round;
        let player_took_last = round.faced == Some(0);
        let is_empty =
            player_took_last || round.reply.is_some_and(|reply| reply.take == reply.heap as f64);
        is_empty.then_some(if ending.named?.is_player == player_took_last {
            "wins"
        } else {
            "loses"
        })
    });
    let lasts = ["loses", "wins"].into_iter().filter(|last| said.is_none_or(|said| said == *last));
    let candidates = names.iter().flat_map(|name| lasts.clone().map(move |last| (name, last)));
    let candidates = candidates.filter_map(|(name, last)| {
        Some(Rules::new(name.parse().ok()?).with_last(last.parse().ok()?))
    });
    let fit = |rules: Rules| {
        let rule = Rule::new(rules);
        let is_legal =
            replies.iter().all(|(_, heap, take)| *heap <= 3 || rule.is_legal(*heap, *take));
        let allows = |rule: &Rule| {
            takes.iter().all(|(heap, take, is_let)| rule.is_legal(*heap, *take) == *is_let)
        };
        let is_limit =
            allows(&rule) && !allows(case.rule) && takes.iter().any(|(.., is_let)| !is_let);
        let is_flawless = |rule: &Rule| {
            case.routes.iter().any(|route| {
                let on_route = replies.iter().filter(|(on, ..)| on == route);
                let hits: Vec<bool> =
                    on_route.filter_map(|(_, heap, take)| rule.is_hit(*heap, *take)).collect();
                hits.len() >= LEAST_WINS && !hits.contains(&false)
            })
        };
        let is_aimed = is_flawless(&rule) && !is_flawless(case.rule);
        (is_legal && (is_limit || is_aimed)).then_some((is_aimed, rule.rules))
    };
    let (_, rules) = candidates
        .filter(|rules| rules != ours)
        .filter_map(fit)
        .min_by_key(|(is_aimed, _)| !is_aimed)?;
    let flags = format!("--rule {} --last {}", rules.rule(), rules.last());
    let game = &case.study.evidence.games[case.rounds().next()?.game];
    let reason = reason(
        ReasonKind::OtherRule,
        sentence!("other-rule", flags = &*flags),
        Transcript::of(game, 0, 3),
    );
    Some(advised(reason, "--rule", sentence!("advice-rule", flags = &*flags)))
}
