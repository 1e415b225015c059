//! Cuts a program with many questions down to a few routes.

use crate::evidence::{Choice, Route};

const MOST_ROUTES: usize = 8;

/// Every answer stays on some route, and as many pairs of answers as the limit allows.
pub(super) fn thinned(mut routes: Vec<Route>) -> Vec<Route> {
    if routes.len() <= MOST_ROUTES {
        return routes;
    }
    let mut kept: Vec<Route> = Vec::new();
    loop {
        let is_on_kept = |choices: [&Choice; 2]| {
            kept.iter().any(|route| choices.iter().all(|it| route.contains(it)))
        };
        let news = |route: &Route| {
            let pairs = route.iter().flat_map(|one| route.iter().map(move |other| [one, other]));
            (
                route.iter().filter(|it| !is_on_kept([it, it])).count(),
                pairs.filter(|it| !is_on_kept(*it)).count(),
            )
        };
        match (0..routes.len())
            .rev()
            .map(|index| (news(&routes[index]), index))
            .max_by_key(|it| it.0)
        {
            Some(((answers, pairs), index))
                if answers > 0 || pairs > 0 && kept.len() < MOST_ROUTES =>
            {
                kept.push(routes.remove(index));
            }
            _ => return kept,
        }
    }
}
