//! Adds new work to a class. Earlier work goes only where the new takes its place.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use crate::class::{Class, HandIn, Site};

pub(crate) fn join(class: &mut Class, new_work: Vec<HandIn>) {
    let given: HashSet<String> = new_work.iter().map(|hand_in| hand_in.place.clone()).collect();
    let mut by_place: HashMap<String, Vec<usize>> = HashMap::new();
    let mut moved: HashMap<(String, String), usize> = HashMap::new();
    for (at, earlier) in class.hand_ins.iter().enumerate() {
        by_place.entry(earlier.place.clone()).or_default().push(at);
        if !given.contains(&earlier.place) {
            moved.extend(signs(earlier).map(|sign| (sign, at)));
        }
    }
    let (count, mut replaced) = (class.hand_ins.len(), HashSet::new());
    for mut hand_in in new_work {
        let is_same_work = |at: &&usize| {
            let earlier = &class.hand_ins[**at];
            let is_successor = match earlier.claim.site {
                // The next `nim.py` in the teacher's downloads is not by whoever wrote the last.
                Site::ByHand => earlier.typed_owners.is_none(),
                // Another download may be the older one, so its work is one more version.
                _ => earlier.path == hand_in.path,
            };
            !replaced.contains(*at) && (earlier.content == hand_in.content || is_successor)
        };
        let same_place = by_place.get(&hand_in.place).and_then(|all| all.iter().find(is_same_work));
        let renamed = (String::new(), hand_in.content.clone());
        let mut elsewhere = signs(&hand_in).chain([renamed]).filter_map(|sign| moved.get(&sign));
        match same_place.or_else(|| elsewhere.find(|at| !replaced.contains(*at))).copied() {
            Some(at) => {
                let earlier = &mut class.hand_ins[at];
                (hand_in.number, hand_in.ownership) = (earlier.number, earlier.ownership.clone());
                hand_in.typed_owners = earlier.typed_owners.take();
                keep_marks(earlier, &mut hand_in);
                *earlier = hand_in;
                replaced.insert(at);
            }
            None => {
                let same_account = by_place.get(&hand_in.place).into_iter().flatten();
                hand_in.typed_owners = same_account
                    .filter(|_| hand_in.claim.site != Site::ByHand)
                    .filter_map(|at| class.hand_ins[*at].typed_owners.clone())
                    .find(|owners| !owners.is_empty());
                hand_in.number = class.next_number();
                class.hand_ins.push(hand_in);
            }
        }
    }
    // A folder that was one hand-in may now be divided, or the other way round.
    let given: HashSet<&Path> = given.iter().map(Path::new).collect();
    let around: HashSet<&Path> = given.iter().flat_map(|place| place.ancestors().skip(1)).collect();
    let mut at = 0..;
    class.hand_ins.retain(|earlier| {
        let is_untouched = at.next().is_some_and(|at| at < count && !replaced.contains(&at));
        let place = Path::new(&earlier.place);
        let overlaps =
            around.contains(place) || place.ancestors().skip(1).any(|outer| given.contains(outer));
        !(is_untouched && overlaps && earlier.typed_owners.is_none())
    });
}

/// By these a hand-in is known after it has moved: by its name and its files, or by its files
/// alone if it had no owner, since the teacher may have renamed it.
fn signs(hand_in: &HandIn) -> impl Iterator<Item = (String, String)> + use<> {
    let name = Path::new(&hand_in.path).file_name().unwrap_or_default().to_string_lossy();
    // Every section has its own `01.py`.
    let is_serial = hand_in.claim.wording.len() < 4 && hand_in.claim.wording.parse::<u32>().is_ok();
    let named = (!is_serial)
        .then(|| (format!("{} {name}", hand_in.claim.wording), hand_in.content.clone()));
    let is_ownerless = hand_in.ownership.is_open && hand_in.claim.is_nameless;
    named.into_iter().chain(is_ownerless.then(|| (String::new(), hand_in.content.clone())))
}

/// A machine that fails today does not take away what the same program was found to do before.
fn keep_marks(earlier: &HandIn, hand_in: &mut HandIn) {
    for program in hand_in.programs.iter_mut().filter(|program| program.was_let_down()) {
        let same = earlier.programs.iter().find(|known| known.content == program.content);
        if let Some(known) =
            same.filter(|known| !known.was_let_down() && earlier.rules == hand_in.rules)
        {
            (program.outcome, program.stamp) = (known.outcome.clone(), known.stamp.clone());
        }
    }
}
