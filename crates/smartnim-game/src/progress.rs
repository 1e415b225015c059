//! What a player has achieved outside the games' records, and its stored form.
//!
//! Progress only grows, so two copies can always be merged. A front end merges what is stored into
//! its own copy before each save, and so two windows never undo each other's work.

use serde::{Deserialize, Serialize};
use smartnim_core::Rules;

use crate::day::Day;

/// Format 2 adds `tried`. Without that field progress is written as format 1, which every release
/// that has progress opens.
const FORMAT: u64 = 2;

/// Finished chapters, best streaks, solved days and the rules under which Smart was beaten.
///
/// Names that this release does not know, such as a later release's chapters, are kept as they are.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    format: u64,
    // Sorted lists stand in for sets and maps, whose code would add kilobytes to the page.
    chapters: Vec<String>,
    /// By rule and ending, as [`rules_key`] writes them.
    streaks: Vec<(String, u64)>,
    /// The date, the tries and the hints.
    days: Vec<(String, u64, u64)>,
    beaten: Vec<String>,
    /// As `days`, for the puzzles that were begun and are not solved yet.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    tried: Vec<(String, u64, u64)>,
}

/// What solving a daily puzzle took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    /// The moves that were tried, the winning one included.
    pub tries: u64,
    /// The hints that were asked for.
    pub hints: u64,
}

impl Effort {
    /// The larger of each count. Windows share their counts, so to add them would count twice.
    pub(crate) fn at_least(self, other: Self) -> Self {
        Self { tries: self.tries.max(other.tries), hints: self.hints.max(other.hints) }
    }
}

/// Why stored progress cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProgressError {
    /// It is not what smartnim writes. It is to be set aside before anything is saved.
    Damaged,
    /// A later release wrote it. It is to be left alone.
    Newer,
}

pub(crate) fn rules_key(rules: &Rules) -> String {
    format!("{} {}", rules.rule(), rules.last())
}

/// The rules that a text such as `max:3 wins` names.
pub(crate) fn read_rules_key(key: &str) -> Option<Rules> {
    let (rule, last) = key.rsplit_once(' ')?;
    Some(Rules::new(rule.parse().ok()?).with_last(last.parse().ok()?))
}

impl Default for Progress {
    fn default() -> Self {
        let (chapters, streaks, days, beaten, tried) = Default::default();
        Self { format: 1, chapters, streaks, days, beaten, tried }
    }
}

impl Progress {
    /// A daily puzzle a day would take over a century to come to this.
    pub const MAX_BYTES: usize = 1 << 20;

    /// Reads what [`Self::to_json`] wrote, in any encoding that an editor may have saved it in.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ProgressError> {
        Self::from_json(&encoding_rs::UTF_8.decode(bytes).0)
    }

    /// As [`Self::from_bytes`], for text.
    pub fn from_json(text: &str) -> Result<Self, ProgressError> {
        #[derive(Deserialize)]
        struct Version {
            format: u64,
        }
        match serde_json::from_str(text) {
            Ok(Version { format: 1..=FORMAT }) => {
                // Merging sorts the lists, whatever was done to them.
                let mut progress = Self::default();
                progress.merge(serde_json::from_str(text).map_err(|_| ProgressError::Damaged)?);
                Ok(progress)
            }
            Ok(Version { format }) if format > FORMAT => Err(ProgressError::Newer),
            _ => Err(ProgressError::Damaged),
        }
    }

    /// The stored form: one line of JSON.
    pub fn to_json(&self) -> String {
        let format = if self.tried.is_empty() { 1 } else { FORMAT };
        // Strings and integers always serialize.
        serde_json::to_string(&Self { format, ..self.clone() }).unwrap_or_default() + "\n"
    }

    /// Adds what is `stored`. A day keeps the result that was stored first.
    pub fn merge(&mut self, stored: Self) {
        stored.chapters.iter().for_each(|chapter| _ = self.finish(chapter));
        stored.beaten.into_iter().for_each(|key| _ = add(&mut self.beaten, key));
        stored.streaks.into_iter().for_each(|(key, streak)| _ = self.raise(key, streak));
        for (day, tries, hints) in stored.tried {
            self.try_day(&day, Effort { tries, hints });
        }
        for solved in stored.days {
            self.tried.retain(|(day, ..)| *day != solved.0);
            match self.days.binary_search_by(|(day, ..)| day.cmp(&solved.0)) {
                Ok(at) => self.days[at] = solved,
                Err(at) => self.days.insert(at, solved),
            }
        }
    }

    /// Whether the chapter with this name is finished.
    pub fn has_finished(&self, chapter: &str) -> bool {
        self.chapters.iter().any(|finished| finished == chapter)
    }

    /// The longest streak under these rules.
    pub fn streak(&self, rules: &Rules) -> u64 {
        self.find_streak(&rules_key(rules)).map_or(0, |at| self.streaks[at].1)
    }

    /// The longest streak under each rule that has one.
    pub fn streaks(&self) -> impl Iterator<Item = (Rules, u64)> {
        self.streaks.iter().filter_map(|(key, streak)| Some((read_rules_key(key)?, *streak)))
    }

    /// The rules under which Smart was beaten without help.
    pub fn beaten(&self) -> impl Iterator<Item = Rules> {
        self.beaten.iter().filter_map(|key| read_rules_key(key))
    }

    /// What a day's puzzle took when it was first solved.
    pub fn solved(&self, day: Day) -> Option<Effort> {
        let (_, tries, hints) = self.days[self.find_day(day).ok()?];
        Some(Effort { tries, hints })
    }

    /// What a day's puzzle has taken so far, while it is not solved.
    pub fn tried(&self, day: Day) -> Effort {
        let day = day.to_string();
        let found = self.tried.iter().find(|(other, ..)| *other == day);
        found.map(|&(_, tries, hints)| Effort { tries, hints }).unwrap_or_default()
    }

    /// How many daily puzzles are solved.
    pub fn days_solved(&self) -> usize {
        self.days.len()
    }

    fn find_streak(&self, key: &str) -> Result<usize, usize> {
        self.streaks.binary_search_by(|(other, _)| other.as_str().cmp(key))
    }

    fn find_day(&self, day: Day) -> Result<usize, usize> {
        let day = day.to_string();
        self.days.binary_search_by(|(other, ..)| other.cmp(&day))
    }

    // Each of the following says whether it changed anything.

    pub(crate) fn finish(&mut self, chapter: &str) -> bool {
        add(&mut self.chapters, chapter.to_owned())
    }

    pub(crate) fn beat_smart(&mut self, rules: &Rules) -> bool {
        add(&mut self.beaten, rules_key(rules))
    }

    pub(crate) fn reach_streak(&mut self, rules: &Rules, streak: u64) -> bool {
        self.raise(rules_key(rules), streak)
    }

    pub(crate) fn try_day(&mut self, day: &str, effort: Effort) -> bool {
        if effort == Effort::default() || self.days.iter().any(|(solved, ..)| solved == day) {
            return false;
        }
        match self.tried.binary_search_by(|(other, ..)| other.as_str().cmp(day)) {
            Ok(at) => {
                let (_, tries, hints) = &mut self.tried[at];
                let before = Effort { tries: *tries, hints: *hints };
                Effort { tries: *tries, hints: *hints } = before.at_least(effort);
                before.at_least(effort) != before
            }
            Err(at) => {
                self.tried.insert(at, (day.to_owned(), effort.tries, effort.hints));
                true
            }
        }
    }

    pub(crate) fn solve(&mut self, day: Day, Effort { tries, hints }: Effort) -> bool {
        self.tried.retain(|(other, ..)| *other != day.to_string());
        let place = self.find_day(day);
        place.inspect_err(|&at| self.days.insert(at, (day.to_string(), tries, hints))).is_err()
    }

    fn raise(&mut self, key: String, streak: u64) -> bool {
        match self.find_streak(&key) {
            Ok(at) if streak > self.streaks[at].1 => self.streaks[at].1 = streak,
            Err(at) if streak > 0 => self.streaks.insert(at, (key, streak)),
            _ => return false,
        }
        true
    }
}

/// Adds a name to a sorted list, and says whether it was new.
fn add(names: &mut Vec<String>, name: String) -> bool {
    names.binary_search(&name).inspect_err(|&at| names.insert(at, name)).is_err()
}
