//! Which of some source files start a program, and which of those are the game.

use std::collections::{HashMap, HashSet};

use lazy_regex::{Regex, regex};

use smartnim_run::{Language, Source};

pub(crate) fn reads_input() -> &'static Regex {
    regex!(r"input\s*\(|stdin|System\.(?:in|console)|IO\.read|scanf|\bcin\b|getchar|\bf?gets\b")
}

pub(crate) fn speaks_of_the_game() -> &'static Regex {
    regex!(
        r"(?i)\bnim|尼姆|half|一半|/\s*2\b|>>\s*1|computer|电脑|计算机|stone|matches|marble|石子|火柴|物品"
    )
}

fn signs_of_a_game() -> [&'static Regex; 2] {
    [reads_input(), speaks_of_the_game()]
}

pub(crate) fn hold_a_game<'a>(sources: impl Iterator<Item = &'a Source> + Clone) -> bool {
    signs_of_a_game().iter().all(|sign| sources.clone().any(|source| sign.is_match(&source.text)))
}

/// A beginner's whole game may be called `test.py`, so the name alone makes no test.
pub(crate) fn is_test(source: &Source) -> bool {
    let name = source.path.file_stem().unwrap_or_default().to_string_lossy();
    regex!(r"(?m)^\s*(?:import|from)\s+(?:unittest|pytest|(?:static )?org\.junit)")
        .is_match(&source.text)
        || regex!(r"(?i)^test.|.test$|^setup$|^__init__$").is_match(&name)
            && source.path.extension().is_some_and(|it| it == "py")
            && !reads_input().is_match(&source.text)
}

/// A file that starts a program, and the files that it needs.
#[derive(Debug)]
pub(crate) struct Start<'a> {
    pub main: &'a Source,
    pub companions: Vec<&'a Source>,
}

impl<'a> Start<'a> {
    pub fn files(&self) -> impl Iterator<Item = &'a Source> + Clone {
        self.companions.iter().copied().chain([self.main])
    }

    pub fn uses(&self, source: &Source) -> bool {
        self.companions.iter().any(|companion| companion.path == source.path)
    }

    /// Whether a Java file that starts nothing calls on this program's class, and so is no
    /// student's work of its own.
    pub fn is_used_by(&self, source: &Source) -> bool {
        let class = self.main.path.file_stem().unwrap_or_default().to_string_lossy();
        [source.language, self.main.language] == [Language::Java; 2]
            && source.text.contains(&format!(" {class}."))
            && !source.text.contains(&format!("class {class}"))
            && !source.has_main()
    }
}

/// The programs among some files, in their order. A file that serves another is no program.
pub(crate) fn starts(sources: &[Source]) -> Vec<Start<'_>> {
    // Asking of every pair whether one needs the other is slow in a large class or a library. But
    // a file that could run alone serves another only if that one has its name.
    let mut mentions: HashMap<&str, HashSet<usize>> = HashMap::new();
    for (index, source) in sources.iter().enumerate() {
        for word in regex!(r"\w+").find_iter(&source.text) {
            mentions.entry(word.as_str()).or_default().insert(index);
        }
    }
    let may_serve = |(index, source): &(usize, &Source)| {
        let stem = source.path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default();
        !source.has_main() || mentions.get(stem).is_some_and(|by| by.iter().any(|it| it != index))
    };
    let (serving, free): (Vec<_>, Vec<_>) = sources.iter().enumerate().partition(may_serve);
    let helpers: Vec<Source> = serving.iter().map(|(_, source)| (*source).clone()).collect();
    let start = |(index, main): (usize, _)| {
        let needed = Source::companions(main, &helpers);
        let is_needed = |source: &&Source| needed.iter().any(|it| it.path == source.path);
        (
            index,
            Start { main, companions: serving.iter().map(|it| it.1).filter(is_needed).collect() },
        )
    };
    let can_start = |(_, source): &(usize, &Source)| source.has_main() && !is_test(source);
    let mut starts: Vec<(usize, Start)> = free.into_iter().filter(can_start).map(start).collect();
    let is_unused = |(_, source): &(usize, &Source)| starts.iter().all(|(_, it)| !it.uses(source));
    let rest: Vec<(usize, Start)> =
        serving.iter().copied().filter(can_start).filter(is_unused).map(start).collect();
    // Of two files that need each other, either may be the one to start.
    let serves =
        |one: &Start| rest.iter().any(|(_, other)| other.uses(one.main) && !one.uses(other.main));
    let serving: Vec<bool> = rest.iter().map(|(_, it)| serves(it)).collect();
    starts.extend(rest.into_iter().zip(serving).filter(|(_, serves)| !serves).map(|it| it.0));
    starts.sort_by_key(|(index, _)| *index);
    starts.into_iter().map(|(_, start)| start).collect()
}

/// The versions of the game among one student's files, leaving out other exercises.
pub(crate) fn versions(sources: &[Source]) -> Vec<&Source> {
    let mut found = starts(sources);
    for sign in signs_of_a_game() {
        let shows = |start: &Start| start.files().any(|file| sign.is_match(&file.text));
        if found.iter().any(shows) {
            found.retain(shows);
        }
    }
    let mut found: Vec<&Source> = found.iter().map(|start| start.main).collect();
    if found.is_empty() {
        // The compiler's complaint about it tells more than "there is no program".
        found.extend(sources.iter().rev().max_by_key(|source| source.likeness(sources)));
    }
    found
}
