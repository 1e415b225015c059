//! What the name of a file or a folder says about whose work it is.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use lazy_regex::{regex, regex_captures};

use super::tree::Entry;
use super::vocabulary::{is_common, is_numbered, personal_part, uncommon_parts, without_version};
use crate::roster::{Mentions, Roster};
use crate::words::{Script, fold, has_chinese, id_key, tidy, words};

#[derive(Clone, Debug, Default)]
pub(super) struct Label {
    /// The name less its endings, its marks of a version and what a course site has added.
    pub stem: String,
    /// It ends in a number in brackets, as a second download does.
    pub is_numbered: bool,
    /// The part of the stem that could tell one student from another.
    pub personal: String,
    pub id: Option<String>,
    /// Further numbers like the ID, as on the work of a pair.
    pub other_ids: Vec<String>,
    pub name: Option<String>,
    /// The course site's own number for the student, which is not the student's ID.
    pub account: Option<String>,
    /// What the student called the file, before a course site added to that.
    pub own_name: Option<String>,
    pub is_late: bool,
    pub mentions: Mentions,
}

impl Label {
    /// Neighbours are read together, because what most of them have in common, such as the
    /// course's name or number, is no student's.
    pub fn of_each(entries: &[Entry], roster: &Roster) -> Vec<Self> {
        let mut labels: Vec<Self> = entries.iter().map(|it| Self::of_site(it, roster)).collect();
        strip_assignment(entries, &mut labels);
        let mut counts: HashMap<String, usize> = HashMap::new();
        // One student's several files count once.
        let stems: HashMap<String, String> =
            labels.iter().map(|it| (it.personal.clone(), it.stem.clone())).collect();
        for stem in stems.values() {
            let parts: BTreeSet<String> =
                name_parts(stem).into_iter().map(|it| fold(it.1)).collect();
            let ids = id_candidates(stem).into_iter().map(|it| fold(it.1));
            parts.into_iter().chain(ids).for_each(|part| *counts.entry(part).or_default() += 1);
        }
        let uses = |part: &str| counts.get(&fold(part)).copied().unwrap_or(0);
        let is_shared = |part: &str| uses(part) >= 3 && 2 * uses(part) > stems.len();
        for (entry, label) in entries.iter().zip(&mut labels).filter(|it| it.1.account.is_none()) {
            label.mentions = roster.mentions(&label.stem);
            // A user name on GitHub may have any digits in it.
            if entry.is_repository()
                && !regex!(r"(?:^|[-_])[a-zA-Z]?\d{6}|\p{Han}").is_match(&label.stem)
            {
                label.name = Some(label.stem.clone());
                continue;
            }
            let ids = id_candidates(&label.stem).into_iter().filter(|it| !is_shared(it.1));
            let id = ids.clone().min_by_key(|(_, id)| (uses(id), is_date(id), Reverse(id.len())));
            label.name = name_in(&label.stem, id, &is_shared);
            label.id = id.map(|(_, id)| id.to_owned());
            let is_like_id = |other: &&str| {
                id.is_some_and(|(_, id)| {
                    id != *other
                        && id.len() == other.len()
                        && id[..3] == other[..3]
                        && is_date(id) == is_date(other)
                })
            };
            label.other_ids = ids.map(|it| it.1).filter(is_like_id).map(str::to_owned).collect();
        }
        labels
    }

    fn of_site(entry: &Entry, roster: &Roster) -> Self {
        let (whole, stem) = (tidy(&entry.name), tidy(entry.stem()));
        let moodle = regex_captures!(r"^(.+?)_(\d+)_assignsubmission_[a-z]+_?(.*)$", &whole);
        let canvas = regex_captures!(
            r"^([\p{Ll}\p{Han}'-]+)_((?i:late)_)?(\d+)_(?:\d{3,}_(.+)|(?:text|link)\.html)$",
            &whole
        );
        let canvas = canvas.filter(|found| !is_common(found.1));
        let (name, account, own_name, is_late) = match (moodle, canvas) {
            (Some((_, name, account, own)), _) => (name, account, own, false),
            (_, Some((_, name, late, account, own))) => (name, account, own, !late.is_empty()),
            _ => {
                let plain = without_version(&stem);
                return Self {
                    stem: plain.to_owned(),
                    is_numbered: is_numbered(&stem),
                    personal: personal_part(plain),
                    ..Self::default()
                };
            }
        };
        // Some schools put the ID into the name that the site shows.
        let id = id_candidates(name).first().map(|(_, id)| (*id).to_owned());
        let mut mentions = roster.mentions(name);
        // A site's name is complete, so a shorter one on the roster is someone else's.
        if id.is_none() && !mentions.is_whole_name {
            mentions = Mentions::default();
        }
        if mentions.by_name.len() > 1 && mentions.by_id.is_empty() {
            let has_account = |it: &usize| roster.members[*it].account.as_deref() == Some(account);
            mentions.by_id = mentions.by_name.iter().copied().filter(has_account).collect();
        }
        let bare = id.as_ref().map_or(name.to_owned(), |id| name.replace(id, ""));
        Self {
            stem: name.to_owned(),
            personal: format!("{}{account}", fold(name)),
            name: Some(bare.trim_matches([' ', '_', '-']).to_owned()).filter(|it| !it.is_empty()),
            account: Some(account.to_owned()),
            own_name: Some(own_name.to_owned()).filter(|name| !name.is_empty()),
            id,
            is_late,
            mentions,
            ..Self::default()
        }
    }

    /// The members of the roster that it may be. An ID decides between namesakes.
    pub fn members(&self, roster: &Roster) -> Vec<usize> {
        let Mentions { by_id, by_name, .. } = &self.mentions;
        let name = |member: &usize| roster.members[*member].name.as_deref().map(fold);
        let others = by_name.iter().filter(|it| by_id.iter().all(|own| name(own) != name(it)));
        by_id.iter().chain(others).copied().collect()
    }

    /// Whether the roster or a course site vouches that this is a student.
    pub fn is_certain(&self) -> bool {
        let Mentions { by_id, by_name, .. } = &self.mentions;
        self.account.is_some() || !by_id.is_empty() || !by_name.is_empty()
    }

    pub fn is_identified(&self) -> bool {
        self.is_certain() || self.id.is_some()
    }

    /// Whether it names a student rather than a class or a day, which also have numbers.
    pub fn is_person(&self) -> bool {
        self.is_certain() || self.id.is_some() && self.name.is_some()
    }

    /// A text that is the same for all of one student's labels. Only strong evidence gives one,
    /// since this is also asked of the files inside a student's folder.
    pub fn identity(&self, roster: &Roster) -> Option<String> {
        let is_serial = self.mentions.by_name.is_empty() && self.id.is_none();
        let member = self.members(roster).first().filter(|_| !is_serial).map(|it| format!("#{it}"));
        let id = self.id.as_deref().filter(|id| id.len() >= 6 && !is_date(id)).map(id_key);
        member.or(self.account.as_ref().map(|it| format!("@{it}"))).or(id)
    }
}

/// GitHub Classroom names each repository `assignment-username`.
fn strip_assignment(entries: &[Entry], labels: &mut [Label]) {
    let repositories = entries.iter().zip(labels).filter(|(entry, _)| entry.is_repository());
    let (names, labels): (Vec<&str>, Vec<&mut Label>) =
        repositories.map(|(entry, label)| (entry.stem(), label)).unzip();
    let [first, _, ..] = names[..] else { return };
    let mut prefixes = first.rmatch_indices('-').map(|(at, _)| &first[..=at]);
    let shared = prefixes.find(|prefix| names.iter().all(|name| name.starts_with(prefix)));
    for (name, label) in names.iter().zip(labels) {
        label.stem = tidy(&name[shared.map_or(0, str::len)..]);
        label.personal = fold(&label.stem);
    }
}

/// The numbers that could be an ID, each with its place.
fn id_candidates(stem: &str) -> Vec<(usize, &str)> {
    let id = regex!(
        r"(?:(?-u:\b)(?:[0-9]{2,4}[A-Z]{1,2}|[A-Z]{1,3}|[a-uw-z]))?([0-9]{4,})(?:[A-Z](?-u:\b))?"
    );
    // To the regular expression, an underscore is part of a word.
    let spaced = stem.replace('_', " ");
    let found = id.captures_iter(&spaced).filter_map(|found| {
        let (whole, digits) = (found.get(0)?, found.get(1)?);
        let prefix = &stem[whole.start()..digits.start()];
        let start = if is_common(prefix) { digits.start() } else { whole.start() };
        let is_glued = stem[..start].ends_with(|it: char| it.is_ascii_alphabetic());
        let is_other = stem[whole.end()..].starts_with(['班', '级', '年', '届'])
            || regex!(r"^(?:19|20)\d\d$").is_match(digits.as_str())
            || digits.len() < 6 && (is_glued || !prefix.is_empty());
        (!is_other).then(|| (start, &stem[start..whole.end()]))
    });
    found.collect()
}

fn is_date(number: &str) -> bool {
    regex!(r"^20\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])(?:\d{6})?$").is_match(number)
}

/// The words that could be part of a person's name, each with its place.
fn name_parts(stem: &str) -> Vec<(usize, &str)> {
    let parts = words(stem).into_iter().flat_map(|word| {
        let parts: Vec<&str> = match word.script {
            Script::Chinese => uncommon_parts(word.text)
                .filter(|part| (2..=4).contains(&part.chars().count()) || part.contains('·'))
                .collect(),
            Script::Letters if !is_common(word.text) => vec![word.text],
            _ => Vec::new(),
        };
        parts.into_iter().map(move |part| (word.place.start, part))
    });
    parts.collect()
}

fn name_in(
    stem: &str,
    id: Option<(usize, &str)>,
    is_shared: &dyn Fn(&str) -> bool,
) -> Option<String> {
    let id = id.map_or(0..0, |(start, id)| start..start + id.len());
    let parts = name_parts(stem).into_iter().filter(|(place, _)| !id.contains(place));
    let (chinese, letters): (Vec<_>, Vec<_>) = parts.partition(|(_, part)| has_chinese(part));
    let names_a_class = |place: usize| regex!(r"^\p{Han}*\d*[班级]").is_match(&stem[place..]);
    let chinese =
        chinese.into_iter().filter(|(_, part)| !is_shared(part)).min_by_key(|(place, _)| {
            (names_a_class(*place), *place < id.start, place.abs_diff(id.start))
        });
    let all: Vec<&str> = letters.iter().map(|(_, word)| *word).collect();
    let own: Vec<&str> = all.iter().copied().filter(|word| !is_shared(word)).collect();
    // Many in a class may share a part of their names.
    let letters = if own.concat().len() < 4 && !own.is_empty() { all } else { own };
    let letters = Some(letters.join(" ")).filter(|name| !name.is_empty());
    chinese.map(|(_, name)| name.to_owned()).or(letters)
}
