//! Which of some source files start a program, and which of those are the game.

use lazy_regex::{Regex, regex};

use crate::submission::Source;

fn reads_input() -> &'static Regex {
    regex!(r"input\s*\(|stdin|System\.(?:in|console)|IO\.read|scanf|\bcin\b|getchar|\bf?gets\b")
}

/// A beginner's whole game may be called `test.py`, so the name alone makes no test.
fn is_test(source: &Source) -> bool {
    let name = source.path.file_stem().unwrap_or_default().to_string_lossy();
    regex!(r"(?m)^\s*(?:import|from)\s+(?:unittest|pytest|(?:static )?org\.junit)")
        .is_match(&source.text)
        || regex!(r"(?i)^test.|.test$|^setup$|^__init__$").is_match(&name)
            && source.path.extension().is_some_and(|it| it == "py")
            && !reads_input().is_match(&source.text)
}

/// The files that start a program and serve no other.
pub(super) fn programs(sources: &[Source]) -> Vec<&Source> {
    let starts = sources.iter().filter(|source| source.has_main() && !is_test(source));
    let starts: Vec<(&Source, Vec<&Source>)> =
        starts.map(|it| (it, it.companions(sources))).collect();
    let is_among =
        |source: &Source, others: &[&Source]| others.iter().any(|it| it.path == source.path);
    let serves_another = |source: &Source, needed: &[&Source]| {
        starts.iter().any(|(other, needs)| is_among(source, needs) && !is_among(other, needed))
    };
    starts.iter().filter(|(it, needed)| !serves_another(it, needed)).map(|it| it.0).collect()
}

/// The versions of the game among one student's files, leaving out other exercises.
pub(super) fn versions(sources: &[Source]) -> Vec<&Source> {
    let mut found = programs(sources);
    let game = regex!(
        r"(?i)\bnim|尼姆|half|一半|/\s*2\b|>>\s*1|computer|电脑|计算机|stone|matches|marble|石子|火柴|物品"
    );
    for sign in [reads_input(), game] {
        let shows = |source: &&Source| {
            sign.is_match(&source.text)
                || source.companions(sources).iter().any(|it| sign.is_match(&it.text))
        };
        if found.iter().any(shows) {
            found.retain(shows);
        }
    }
    if found.is_empty() {
        // The compiler's complaint about it tells more than "there is no program".
        found.extend(sources.iter().rev().max_by_key(|source| source.likeness(sources)));
    }
    found
}
