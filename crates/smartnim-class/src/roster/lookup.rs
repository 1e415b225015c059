//! Finds which students of the roster a file's name mentions.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use lazy_regex::regex;

use super::{Member, Roster};
use crate::words::{Script, Word, fold, has_chinese, id_key, words};

/// A shorter number may be that of a lab or a version, unless the name begins with it.
const SHORTEST_ID: usize = 4;
/// No name or login has more words.
const MOST_WORDS: usize = 8;

/// The folded forms in which one member may appear.
#[derive(Debug)]
struct Keys {
    id: Option<String>,
    names: Vec<String>,
}

impl Keys {
    fn of(member: &Member) -> Self {
        let name = member.name.as_deref().unwrap_or_default();
        let parts: Vec<String> =
            name.split([' ', ',']).map(fold).filter(|it| !it.is_empty()).collect();
        // The surname may come first or last, and middle names may be left out.
        let mut names: Vec<String> =
            (0..parts.len()).map(|at| parts[at..].concat() + &parts[..at].concat()).collect();
        if let [first, _, .., last] = &parts[..] {
            names.extend([format!("{first}{last}"), format!("{last}{first}")]);
        }
        names.extend(member.logins.iter().map(|login| fold(login)));
        Self { id: member.id.as_deref().map(id_key), names }
    }
}

/// The letters in front of an ID are often left out.
fn digits(id: &str) -> &str {
    id.trim_start_matches(|it: char| !it.is_ascii_digit())
}

/// Spares each file's name a comparison with the whole roster.
#[derive(Debug, Default)]
pub(super) struct Index {
    /// One for each member.
    keys: Vec<Keys>,
    members_by_key: HashMap<String, Vec<usize>>,
}

impl Index {
    pub fn of(members: &[Member]) -> Self {
        let keys: Vec<Keys> = members.iter().map(Keys::of).collect();
        let mut members_by_key: HashMap<String, Vec<usize>> = HashMap::new();
        for (member, keys) in keys.iter().enumerate() {
            let ids = keys.id.iter().flat_map(|id| [id.as_str(), digits(id)]);
            for key in ids.chain(keys.names.iter().map(String::as_str)) {
                members_by_key.entry(key.to_owned()).or_default().push(member);
            }
        }
        Self { keys, members_by_key }
    }

    /// The members with a key that is a stretch of whole words, or any part of a Chinese word.
    fn candidates(&self, words: &[Word], spans: &[(Range<usize>, String)]) -> BTreeSet<usize> {
        let spelt = spans.iter().flat_map(|(_, it)| [it.as_str(), it.trim_start_matches('0')]);
        let chinese = words.iter().filter(|word| word.script == Script::Chinese);
        let ends = chinese.flat_map(|it| it.text.char_indices().map(|(at, _)| &it.text[at..]));
        let parts =
            ends.flat_map(|end| end.char_indices().map(|(at, it)| &end[..at + it.len_utf8()]));
        spelt
            .chain(parts)
            .filter_map(|key| self.members_by_key.get(key))
            .flatten()
            .copied()
            .collect()
    }
}

/// Members of the roster, by their places in it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Mentions {
    pub by_id: Vec<usize>,
    /// By name or by login.
    pub by_name: Vec<usize>,
    /// The whole text is the name, or it is a Chinese name, whose end is not in doubt.
    pub is_whole_name: bool,
}

impl Roster {
    pub fn mentions(&self, text: &str) -> Mentions {
        let words = words(text);
        let spans = spans(&words, text);
        let candidates = self.index.candidates(&words, &spans);
        let by_name = self.longest(&candidates, |keys| {
            let spelt = spans.iter().filter(|(_, folded)| keys.names.contains(folded));
            let chinese = keys.names.iter().filter(|name| !name.is_ascii());
            let within = chinese.flat_map(|name| words.iter().filter_map(|it| inside(name, it)));
            spelt.map(|(place, _)| place.clone()).chain(within).collect()
        });
        let by_id = self.longest(&candidates, |keys| {
            let Some(id) = &keys.id else { return Vec::new() };
            let digits = digits(id);
            let is_id = |(place, folded): &&(Range<usize>, String)| {
                let key = folded.trim_start_matches('0');
                let is_one_word = !text[place.clone()].contains([' ', '_', '(']);
                (key == id || digits.len() > 5 && key == digits)
                    && (folded.len() >= SHORTEST_ID || place.start == 0)
                    && is_one_word
            };
            spans.iter().filter(is_id).map(|(place, _)| place.clone()).collect()
        });
        let is_whole_name = by_name.iter().any(|member| {
            let names = &self.index.keys[*member].names;
            names.contains(&fold(text)) || names.iter().any(|name| has_chinese(name))
        });
        Mentions { by_id, by_name, is_whole_name }
    }

    /// The members that are found somewhere other than inside a longer match, as 学生甲 is
    /// inside 学生甲乙.
    fn longest(
        &self,
        candidates: &BTreeSet<usize>,
        places: impl Fn(&Keys) -> Vec<Range<usize>>,
    ) -> Vec<usize> {
        let found: Vec<(usize, Range<usize>)> = candidates
            .iter()
            .map(|&member| (member, &self.index.keys[member]))
            .flat_map(|(member, keys)| places(keys).into_iter().map(move |place| (member, place)))
            .collect();
        let is_inside = |place: &Range<usize>, other: &Range<usize>| {
            other.start <= place.start && place.end <= other.end && other != place
        };
        let kept =
            found.iter().filter(|(_, it)| !found.iter().any(|other| is_inside(it, &other.1)));
        let mut members: Vec<usize> = kept.map(|(member, _)| *member).collect();
        members.dedup();
        members
    }
}

/// Every stretch of whole words, with its folded text.
fn spans(words: &[Word], text: &str) -> Vec<(Range<usize>, String)> {
    let stretches = words.iter().enumerate().flat_map(|(index, first)| {
        words[index..].iter().take(MOST_WORDS).map(|last| first.place.start..last.place.end)
    });
    stretches.map(|place| (place.clone(), fold(&text[place]))).collect()
}

/// Chinese has no spaces, so a name may run on into "实验三". One character more, though, makes
/// it another person's name.
fn inside(name: &str, word: &Word) -> Option<Range<usize>> {
    let start = word.text.find(name).filter(|_| word.script == Script::Chinese)?;
    let (before, after) = (&word.text[..start], &word.text[start + name.len()..]);
    let is_apart = |rest: &str| rest.chars().count() != 1 || "班级号组的改".contains(rest);
    let is_longer_name = regex!(r"^[^的](?:实验|作业|尼姆)").is_match(after);
    let start = word.place.start + start;
    (name.chars().count() > 1 && is_apart(before) && is_apart(after) && !is_longer_name)
        .then_some(start..start + name.len())
}
