//! The page's address, and the places that its fragment can name.

use smartnim_core::Rules;
use smartnim_game::frontend::{Chapter, Day, List, Note, Progress, Section, Tone, Topic, quote};
use smartnim_game::{Lang, Localize, Options, tr};

use crate::PAGE;
use crate::link::{Link, settings};

/// The settings that a fragment can have besides a game's.
const OTHER_NAMES: [&str; 7] =
    ["lang", "learn", "step", "daily", "puzzles", "contents", "statistics"];

/// An address, taken apart.
#[derive(Clone, Debug, Default)]
pub(crate) struct Address {
    /// Everything before the fragment.
    pub(crate) base: String,
    /// The settings as they were written, without the language.
    pub(crate) fragment: String,
    /// The language as it was written.
    pub(crate) lang: Option<String>,
}

impl Address {
    /// People also write settings after `?`, so those move behind the `#`, unless it has them
    /// already. Whatever else is in the query belongs to the host, and stays.
    pub(crate) fn read(address: &str) -> Self {
        let (front, fragment) = address.split_once('#').unwrap_or((address, ""));
        let (path, query) = front.split_once('?').unwrap_or((front, ""));
        let name = |part: &str| part.split('=').next().unwrap_or(part).to_owned();
        let is_setting = |part: &&str| {
            Link::NAMES.iter().chain(&OTHER_NAMES).any(|&setting| setting == name(part))
        };
        let (mut ours, hosts): (Vec<&str>, Vec<&str>) = query.split('&').partition(is_setting);
        ours.retain(|part| !fragment.split('&').any(|given| name(given) == name(part)));
        ours.extend(fragment.split('&').filter(|part| !part.is_empty()));
        let lang = value_of("lang", &ours.join("&"));
        ours.retain(|part| name(part) != "lang");
        let base = match hosts.join("&") {
            query if query.is_empty() => path.to_owned(),
            query => format!("{path}?{query}"),
        };
        Self { base, fragment: ours.join("&"), lang }
    }

    /// The language that it asks for, or else the note that it is not spoken.
    pub(crate) fn lang(&self) -> Option<Result<Lang, Note>> {
        let asked = self.lang.as_ref()?;
        let name = quote(asked);
        Some(Lang::from_locale(asked).ok_or_else(|| {
            Note::new(Tone::Problem, move |lang| tr!(PAGE, lang, "page-bad-lang", name = name))
        }))
    }

    /// The address of another place on this page.
    pub(crate) fn leading_to(&self, fragment: &str) -> String {
        match fragment {
            "" => self.base.clone(),
            fragment => format!("{}#{fragment}", self.base),
        }
    }
}

/// Where a fragment leads.
pub(crate) enum Destination {
    /// The game that the tab has.
    Game,
    /// The game or the exploring board that a link describes.
    Linked(Link),
    /// Without rules, the puzzles that were shown last.
    Puzzles(Option<Rules>),
    /// Without a step, where the chapter was left.
    Chapter(&'static Chapter, Option<usize>),
    /// Without a day, today's puzzle.
    Daily(Option<Day>),
    List(List),
}

impl Destination {
    /// The error says why the fragment leads nowhere.
    pub(crate) fn read(fragment: &str, progress: &Progress) -> Result<Self, Note> {
        let value = |name: &str| value_of(name, fragment);
        let link = |text: &str| Link::read(text).map_err(|cause| Note::of(Tone::Problem, cause));
        Ok(if let Some(name) = value("learn") {
            let chapter =
                if name.is_empty() { Chapter::due(progress) } else { Chapter::named(&name)? };
            let step = value("step").and_then(|step| step.parse::<usize>().ok()?.checked_sub(1));
            Self::Chapter(chapter, step)
        } else if let Some(day) = value("daily") {
            let day = (!day.is_empty()).then(|| day.parse()).transpose();
            Self::Daily(day.map_err(|cause| Note::of(Tone::Problem, cause))?)
        } else if value("puzzles").is_some() {
            let rest = Vec::from_iter(fragment.split('&').filter(|it| !it.starts_with("puzzles")));
            let rules = link(&rest.join("&"))?.options.rules;
            Self::Puzzles((!rest.is_empty()).then_some(rules))
        } else {
            match fragment {
                "" => Self::Game,
                "contents" => Self::List(List::Contents),
                "statistics" => Self::List(List::Statistics),
                _ => Self::Linked(link(fragment)?),
            }
        })
    }
}

/// The fragment that leads to a section. The daily puzzle's date is left out unless it `is_dated`,
/// so that a bookmark follows the days.
pub(crate) fn fragment_of(section: Section, is_dated: bool) -> String {
    match section {
        Section::Game | Section::Review(_) => String::new(),
        Section::Explore(record) => Link::exploring(record).to_string(),
        Section::Puzzles(rules) => format!("puzzles&{}", Link::asking(under(rules))),
        // Links count steps from 1.
        Section::Study(Topic::Chapter(chapter), step) => {
            format!("{}&step={}", chapter_link(chapter), step + 1)
        }
        Section::Study(Topic::Daily(day), _) if is_dated => format!("daily={day}"),
        Section::Study(Topic::Daily(_), _) => "daily".to_owned(),
        Section::List(List::Contents) => "contents".to_owned(),
        Section::List(List::Statistics) => "statistics".to_owned(),
    }
}

pub(crate) fn chapter_link(chapter: &Chapter) -> String {
    format!("learn={}", chapter.id)
}

/// Options that give only the rule and the ending.
pub(crate) fn under(rules: &Rules) -> Options {
    let mut options = Options::default();
    options.rules = rules.clone();
    options
}

/// The message above the board that is shown in place of what a link asked for.
pub(crate) fn bad_link(cause: Note) -> Note {
    Note::new(Tone::Problem, move |lang| {
        tr!(PAGE, lang, "page-bad-link", cause = cause.localize(lang))
    })
}

fn value_of(wanted: &str, fragment: &str) -> Option<String> {
    Some(settings(fragment).find(|(name, _)| name == wanted)?.1)
}
