//! Finds students by ID, account or name, in a time that does not grow with the class.

use std::collections::HashMap;
use std::ops::Range;

use lazy_regex::regex;

use crate::class::{Account, Class, Origin, Person};
use crate::names::{Script, Word, fold, id_key, words};

/// A shorter number may be that of a lab or a version, unless the name begins with it.
const SHORTEST_ID: usize = 4;
/// No name or login has more words.
const MOST_WORDS: usize = 8;

/// Students are known by their places in the class, and each list of them is in order.
#[derive(Debug, Default)]
pub(crate) struct Index {
    ids: HashMap<String, Vec<usize>>,
    /// Logins count as names.
    names: HashMap<String, Vec<usize>>,
    groups: HashMap<String, Vec<usize>>,
    accounts: HashMap<Account, usize>,
}

/// The students that a text speaks of.
#[derive(Debug, Default)]
pub(crate) struct Mentions<'a> {
    pub by_id: Vec<usize>,
    /// For each name in the text, all who have it.
    pub by_name: Vec<&'a [usize]>,
}

impl Mentions<'_> {
    pub fn all(&self) -> impl Iterator<Item = usize> {
        self.by_id.iter().chain(self.by_name.iter().copied().flatten()).copied()
    }

    /// The one student to whom every ID and name in the text points.
    pub fn only(&self) -> Option<usize> {
        let place = match (&self.by_id[..], &self.by_name[..]) {
            ([place], _) | ([], [[place], ..]) => *place,
            _ => return None,
        };
        self.by_name
            .iter()
            .all(|namesakes| namesakes.binary_search(&place).is_ok())
            .then_some(place)
    }
}

impl Index {
    /// The students whom a roster or the teacher vouches for.
    pub fn of_listed(class: &Class) -> Self {
        let listed =
            class.students.iter().enumerate().filter(|(_, one)| one.origin != Origin::Work);
        Self::of(listed.map(|(place, student)| (place, &student.person)))
    }

    pub fn of<'a>(people: impl Iterator<Item = (usize, &'a Person)>) -> Self {
        fn enter(map: &mut HashMap<String, Vec<usize>>, key: String, place: usize) {
            if !key.is_empty() {
                let places = map.entry(key).or_default();
                places.extend((places.last() != Some(&place)).then_some(place));
            }
        }
        let mut index = Self::default();
        for (place, person) in people {
            if let Some(id) = person.id.as_deref().map(id_key) {
                // The letters in front of an ID are often left out.
                let digits = id.trim_start_matches(|sign: char| !('1'..='9').contains(&sign));
                enter(
                    &mut index.ids,
                    Some(digits).filter(|rest| rest.len() > 5).unwrap_or("").into(),
                    place,
                );
                enter(&mut index.ids, id, place);
            }
            let logins = person.logins.iter().map(|login| fold(login));
            for name in spellings(&person.name).into_iter().chain(logins) {
                enter(&mut index.names, name, place);
            }
            enter(&mut index.groups, person.group.as_deref().map(fold).unwrap_or_default(), place);
            index.accounts.extend(person.account.clone().map(|account| (account, place)));
        }
        index
    }

    pub fn with_account(&self, account: &Account) -> Option<usize> {
        self.accounts.get(account).copied()
    }

    pub fn with_id(&self, id: &str) -> Option<usize> {
        if let [place] = self.ids.get(&id_key(id))?[..] { Some(place) } else { None }
    }

    pub fn in_group(&self, name: &str) -> &[usize] {
        self.groups.get(&fold(name)).map_or(&[], Vec::as_slice)
    }

    /// Those whose whole name or login this is, with the family's name first or last.
    pub fn named(&self, name: &str) -> &[usize] {
        turns(&parts(name)).find_map(|name| self.names.get(&name)).map_or(&[], Vec::as_slice)
    }

    /// The IDs and names anywhere in a text that a person made up.
    pub fn mentions(&self, text: &str) -> Mentions<'_> {
        if self.ids.is_empty() && self.names.is_empty() {
            return Mentions::default();
        }
        let words = words(text);
        let stretches = words.iter().enumerate().flat_map(|(index, first)| {
            words[index..].iter().take(MOST_WORDS).map(|last| first.place.start..last.place.end)
        });
        let may_be_id = |place: &Range<usize>| {
            (place.len() >= SHORTEST_ID || place.start == 0)
                && !text[place.clone()].contains([' ', '_', '('])
                && !text[place.end..].starts_with(['班', '级', '组'])
        };
        let ids = stretches.clone().filter(may_be_id);
        let ids =
            ids.filter_map(|place| Some((self.ids.get(&id_key(&text[place.clone()]))?, place)));
        let names = stretches.chain(words.iter().flat_map(chinese_names));
        let names =
            names.filter_map(|place| Some((self.names.get(&fold(&text[place.clone()]))?, place)));
        let mut by_id = longest(ids.collect()).concat();
        by_id.sort_unstable();
        by_id.dedup();
        Mentions { by_id, by_name: longest(names.collect()) }
    }
}

fn parts(name: &str) -> Vec<String> {
    name.split([' ', ',']).map(fold).filter(|part| !part.is_empty()).take(2 * MOST_WORDS).collect()
}

fn turns(parts: &[String]) -> impl Iterator<Item = String> {
    (0..parts.len()).map(|at| parts[at..].concat() + &parts[..at].concat())
}

/// The family's name may come first or last, and middle names may be left out.
fn spellings(name: &str) -> Vec<String> {
    let parts = parts(name);
    let mut spellings: Vec<String> = turns(&parts).collect();
    if let [first, _, .., last] = &parts[..] {
        spellings.extend([format!("{first}{last}"), format!("{last}{first}")]);
    }
    spellings
}

/// What is found other than inside a longer match, as 学生甲 is inside 学生甲乙.
fn longest(found: Vec<(&Vec<usize>, Range<usize>)>) -> Vec<&[usize]> {
    let is_inside = |place: &Range<usize>, other: &Range<usize>| {
        other.start <= place.start && place.end <= other.end && other != place
    };
    let kept =
        found.iter().filter(|(_, place)| !found.iter().any(|other| is_inside(place, &other.1)));
    kept.map(|(students, _)| students.as_slice()).collect()
}

/// Chinese has no spaces, so a name may run on into 实验三. One character more, though, makes it
/// another person's name.
fn chinese_names(word: &Word) -> Vec<Range<usize>> {
    let text = if word.script == Script::Chinese { word.text } else { "" };
    let cuts: Vec<usize> = text.char_indices().map(|(at, _)| at).chain([text.len()]).collect();
    let is_apart = |rest: &str| rest.chars().nth(1).is_some() || "班级号组的改".contains(rest);
    let mut places = Vec::new();
    for (index, &start) in cuts.iter().enumerate().filter(|(_, start)| is_apart(&text[..**start])) {
        for &end in cuts[index..].iter().skip(2).take(MOST_WORDS) {
            if is_apart(&text[end..]) && !regex!(r"^[^的](?:实验|作业|尼姆)").is_match(&text[end..])
            {
                places.push(word.place.start + start..word.place.start + end);
            }
        }
    }
    places
}
