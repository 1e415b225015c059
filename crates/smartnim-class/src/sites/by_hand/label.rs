//! The one rule for names that people make: a long number is the ID, and the words that do not
//! describe the work are the name. A roster's IDs and names count wherever they stand.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use lazy_regex::regex;

use super::vocabulary::{is_common, is_numbered, personal_part, uncommon_parts, without_version};
use crate::class::{Claim, Doubt, Person};
use crate::files::Entry;
use crate::names::{Script, fold, has_chinese, id_key, tidy, words};
use crate::roster::Index;

#[derive(Clone, Debug, Default)]
pub(super) struct Label {
    /// The name less its endings and its marks of a version.
    pub wording: String,
    /// What in it could tell one student from another.
    pub personal: String,
    pub id: Option<String>,
    name: Option<String>,
    has_several_ids: bool,
    /// The first listed student whom it mentions.
    pub listed: Option<usize>,
    /// It mentions that student only by a place on the list, as `3.py` does.
    is_serial: bool,
}

impl Label {
    /// Neighbours are read together, because what most of them share, such as the course's name
    /// or number, is no student's.
    pub fn of_each(entries: &[&Entry], index: &Index) -> Vec<Self> {
        let assignment = assignment(entries);
        let wording = |entry: &&Entry| {
            let stem = entry.stem();
            let stem = tidy(if entry.is_repository() { &stem[assignment.len()..] } else { stem });
            let plain = without_version(&stem);
            // A browser numbers files of the same name, whoever wrote them.
            let is_nameless = is_numbered(&stem) && personal_part(plain).is_empty();
            (if is_nameless { &stem } else { plain }.to_owned(), personal_part(plain))
        };
        let wordings: Vec<(String, String)> = entries.iter().map(wording).collect();
        // One student's several files count once.
        let distinct: HashMap<&str, &str> =
            wordings.iter().map(|(all, own)| (&**own, &**all)).collect();
        let mut uses: HashMap<&str, usize> = HashMap::new();
        for wording in distinct.values() {
            let parts = numbers(wording).into_iter().chain(name_parts(wording));
            for part in parts.map(|(_, part)| part).collect::<HashSet<&str>>() {
                *uses.entry(part).or_default() += 1;
            }
        }
        let uses_of = |part: &str| uses.get(part).copied().unwrap_or(0);
        let is_shared = |part: &str| uses_of(part) >= 3 && 2 * uses_of(part) > distinct.len();
        // IDs such as 20230107 look like dates. A class gives itself away by one that does not, or
        // by many of which none comes twice.
        let like_dates = uses.iter().filter(|(part, _)| regex!(r"^20\d{6}$").is_match(part));
        let dates_are_ids = like_dates.clone().any(|(part, _)| !is_date(part))
            || like_dates.clone().count() >= 10 && like_dates.clone().all(|(_, uses)| *uses == 1);
        let label = |(entry, (wording, personal)): (&&Entry, &(String, String))| {
            let mentions = index.mentions(wording);
            let mut ids = numbers(wording);
            ids.retain(|(_, id)| !is_shared(id) && (dates_are_ids || !is_date(id)));
            // A user name may have any digits in it.
            if entry.is_repository()
                && !regex!(r"(?:^|[-_])[a-zA-Z]?\d{6}|\p{Han}").is_match(wording)
            {
                ids.clear();
            }
            let id = ids
                .iter()
                .copied()
                .min_by_key(|(_, id)| (uses_of(id), is_date(id), Reverse(id.len())));
            let is_second = |other: &str| {
                id.is_some_and(|(_, id)| {
                    id != other
                        && id.len() == other.len()
                        && id[..3] == other[..3]
                        && is_date(id) == is_date(other)
                })
            };
            Self {
                wording: wording.clone(),
                personal: personal.clone(),
                id: id.map(|(_, id)| id.to_owned()),
                name: name(wording, id, &is_shared),
                has_several_ids: ids.iter().any(|(_, other)| is_second(other)),
                listed: mentions.all().next().filter(|_| !personal.is_empty()),
                is_serial: mentions.by_name.is_empty() && numbers(wording).is_empty(),
            }
        };
        entries.iter().zip(&wordings).map(label).collect()
    }

    /// Whether it names a student rather than a class or a day, which also have numbers.
    pub fn is_person(&self) -> bool {
        self.listed.is_some() || self.id.is_some() && self.name.is_some()
    }

    /// A text that is the same for all of one student's labels. Only strong evidence gives one,
    /// since this is also asked of the files inside a student's folder.
    pub fn identity(&self) -> Option<String> {
        let listed = self.listed.filter(|_| !self.is_serial).map(|place| format!("#{place}"));
        listed.or_else(|| self.id.as_deref().filter(|id| id.len() > 5).map(id_key))
    }

    /// The same for the versions of one student's work in one folder.
    pub fn key(&self) -> String {
        if self.personal.is_empty() { self.wording.to_lowercase() } else { self.personal.clone() }
    }

    /// Without an ID, namesakes in different folders are different students.
    pub fn claim(&self, folder: &str) -> Claim {
        let name = self.name.clone().or_else(|| self.id.is_none().then(|| self.wording.clone()));
        let person =
            Person { id: self.id.clone(), name: name.unwrap_or_default(), ..Person::default() };
        Claim {
            people: vec![person],
            wording: self.wording.clone(),
            key: self.id.as_deref().map_or_else(|| format!("{folder}/{}", self.key()), id_key),
            is_nameless: self.personal.is_empty(),
            doubts: self.has_several_ids.then_some(Doubt::SeveralIds).into_iter().collect(),
            ..Claim::default()
        }
    }
}

/// The ID in a text, and the rest of it.
pub(crate) fn id_and_name(text: &str) -> Option<(String, String)> {
    let [(start, id)] = numbers(text)[..] else { return None };
    let rest = format!("{} {}", &text[..start], &text[start + id.len()..]);
    Some((id.to_owned(), rest.trim_matches(|sign: char| !sign.is_alphanumeric()).to_owned()))
}

/// What stands before the user name in a class's repositories, as in `nim-lab-username`.
fn assignment<'a>(entries: &[&'a Entry]) -> &'a str {
    let names: Vec<&str> =
        entries.iter().filter(|one| one.is_repository()).map(|one| one.stem()).collect();
    let [first, _, ..] = names[..] else { return "" };
    let mut starts = first.rmatch_indices('-').map(|(at, _)| &first[..=at]);
    starts.find(|start| names.iter().all(|name| name.starts_with(start))).unwrap_or_default()
}

/// The numbers that could be an ID, each with its place.
fn numbers(text: &str) -> Vec<(usize, &str)> {
    let id = regex!(
        r"(?:(?-u:\b)(?:[0-9]{2,4}[A-Z]{1,2}|[A-Z]{1,3}|[a-uw-z]))?([0-9]{4,})(?:[A-Z](?-u:\b))?"
    );
    // To the regular expression, an underscore is part of a word.
    let spaced = text.replace('_', " ");
    let found = id.captures_iter(&spaced).filter_map(|found| {
        let (whole, digits) = (found.get(0)?, found.get(1)?);
        let prefix = &text[whole.start()..digits.start()];
        let start = if is_common(prefix) { digits.start() } else { whole.start() };
        let is_glued = text[..start].ends_with(|sign: char| sign.is_ascii_alphabetic());
        let is_time = regex!(r"20\d\d[-.]?[01]\d[-.]?[0-3]\d[-_ T]?$")
            .is_match(&text[..digits.start()])
            && regex!(r"^[0-2]?\d[0-5]\d(?:[0-5]\d)?$").is_match(digits.as_str());
        let is_other = text[whole.end()..].starts_with(['班', '级', '年', '届'])
            || regex!(r"^(?:19|20)\d\d$").is_match(digits.as_str())
            || digits.len() < 6 && (is_glued || !prefix.is_empty());
        (!is_time && !is_other).then(|| (start, &text[start..whole.end()]))
    });
    found.collect()
}

pub(crate) fn is_date(number: &str) -> bool {
    regex!(r"^20\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])(?:\d{6})?$").is_match(number)
}

/// The words that could be part of a person's name, each with its place.
fn name_parts(text: &str) -> Vec<(usize, &str)> {
    let is_name = |part: &&str| (2..=4).contains(&part.chars().count()) || part.contains('·');
    let parts = words(text).into_iter().flat_map(|word| {
        let parts: Vec<&str> = match word.script {
            Script::Chinese => uncommon_parts(word.text).filter(is_name).collect(),
            Script::Letters if !is_common(word.text) => vec![word.text],
            _ => Vec::new(),
        };
        parts.into_iter().map(move |part| (word.place.start, part))
    });
    parts.collect()
}

/// The Chinese word nearest to the ID, or else the words in letters beside it.
fn name(text: &str, id: Option<(usize, &str)>, is_shared: &dyn Fn(&str) -> bool) -> Option<String> {
    let place = id.map_or(0..0, |(start, id)| start..start + id.len());
    let mut parts = name_parts(text);
    parts.retain(|(at, part)| !place.contains(at) && !is_shared(part));
    let names_a_class = |at: usize| regex!(r"^\p{Han}*\d*[班级]").is_match(&text[at..]);
    let chinese = parts.iter().filter(|(_, part)| has_chinese(part));
    let nearest = chinese
        .min_by_key(|(at, _)| (names_a_class(*at), *at < place.start, at.abs_diff(place.start)));
    let letters = || parts.iter().map(|(_, word)| *word).collect::<Vec<&str>>().join(" ");
    let name = nearest.map(|(_, name)| (*name).to_owned()).or(id.map(|_| letters()));
    name.filter(|name| !fold(name).is_empty())
}
