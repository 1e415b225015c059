//! The share link: a URL fragment that takes the names of the terminal program's flags.

use std::fmt;

use smartnim_core::{Last, NumberError, RuleError, Rules, read_heaps, read_number};
use smartnim_game::frontend::{
    Chapter, Form, Learn, Note, Progress, Tone, Topic, decimal_strings, quote, say,
};
use smartnim_game::{Lang, Localize, Options, Setup, UnknownName, tr};

use crate::PAGE;

/// What a link asks for. It is displayed as a fragment without the `#`.
///
/// ```
/// use smartnim_web::Link;
///
/// let link = Link::read("#rule=classic&heaps=3%2C4%2C5&seed=42")?;
/// assert_eq!(link.options.heaps, Some(vec![3, 4, 5]));
/// assert_eq!(link.to_string(), "heaps=3,4,5&rule=classic&last=wins&seed=42");
/// # Ok::<(), smartnim_web::LinkError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    /// The set-up, as far as it is given.
    pub options: Options,
    /// The seed; without one, every visit draws its own.
    pub seed: Option<u64>,
    /// The language; without one, the reader's own.
    pub lang: Option<Lang>,
}

/// Why a fragment is not a link. It names the part at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinkError {
    part: String,
    cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cause {
    UnknownSetting,
    Repeated,
    NotASwitch,
    NoComputer,
    Number(NumberError),
    Rule(RuleError),
    Name(UnknownName),
}

impl Link {
    pub(crate) const NAMES: [&str; 9] =
        ["heaps", "rule", "last", "level", "first", "random", "two-players", "seed", "lang"];

    /// Reads a fragment, with or without its `#`. Whether a game can start from it is for
    /// [`Options::setup`] to say.
    pub fn read(fragment: &str) -> Result<Self, LinkError> {
        let (mut link, mut last, mut seen) = (Self::default(), None, Vec::new());
        for (name, value) in settings(fragment) {
            let read = if seen.contains(&name) {
                Err(Cause::Repeated)
            } else {
                link.set(&name, &value, &mut last)
            };
            read.map_err(|cause| {
                let part = if value.is_empty() { name.clone() } else { format!("{name}={value}") };
                LinkError { part: quote(&part), cause }
            })?;
            seen.push(name);
        }
        if let Some(last) = last {
            link.options.rules = link.options.rules.with_last(last);
        }
        Ok(link)
    }

    /// The link that gives everyone this very game.
    pub fn of(setup: &Setup) -> Self {
        Self { options: setup.options(), seed: Some(setup.seed()), lang: None }
    }

    pub(crate) fn asking(options: Options) -> Self {
        Self { options, ..Self::default() }
    }

    /// Whether following this link could have begun that game.
    pub(crate) fn leads_to(&self, setup: &Setup) -> bool {
        // The rules are compared first, since dealing under a `set` can be slow.
        self.options.rules == *setup.start().rules()
            && self.options.setup(self.seed.unwrap_or(setup.seed())).as_ref() == Ok(setup)
    }

    /// The language that a fragment asks for, even if the rest of it is wrong.
    pub(crate) fn lang_in(fragment: &str) -> Option<Lang> {
        settings(fragment).find(|(name, _)| name == "lang")?.1.parse().ok()
    }

    /// Whether a fragment says anything besides the language, and names no chapter or daily puzzle.
    pub(crate) fn asks_for_game(fragment: &str) -> bool {
        !names_topic(fragment) && settings(fragment).any(|(name, _)| name != "lang")
    }

    fn set(&mut self, name: &str, value: &str, last: &mut Option<Last>) -> Result<(), Cause> {
        let options = &mut self.options;
        match name {
            "heaps" => options.heaps = Some(read_heaps(value).map_err(Cause::Number)?),
            "rule" => options.rules = Rules::new(value.parse().map_err(Cause::Rule)?),
            "last" => *last = Some(value.parse().map_err(Cause::Rule)?),
            "level" => options.level = Some(value.parse().map_err(Cause::Name)?),
            "first" => options.first = Some(value.parse().map_err(Cause::Name)?),
            "random" => options.random = read_switch(value)?,
            "two-players" => options.two_players = read_switch(value)?,
            "seed" => self.seed = Some(read_number(value).map_err(Cause::Number)?),
            "lang" => self.lang = Some(value.parse().map_err(Cause::Name)?),
            _ => return Err(Cause::UnknownSetting),
        }
        if options.two_players && (options.level.is_some() || options.first.is_some()) {
            return Err(Cause::NoComputer);
        }
        Ok(())
    }
}

/// The set-up dialog's fields, which arrive under a link's names. What was typed is left unread, for
/// the form to judge in its own words.
pub(crate) fn read_form(fields: &str) -> Form {
    let mut form = Form::default();
    for (name, value) in settings(fields) {
        match name.as_str() {
            "rule" => form.write_rule(&value),
            "last" => form.last = value.parse().ok(),
            "heaps" => form.heaps = value,
            "level" => form.level = value.parse().ok(),
            "first" => form.first = value.parse().ok(),
            "two-players" => form.two_players = true,
            "seed" => form.seed = value,
            _ => {}
        }
    }
    form
}

/// The settings of a link to a chapter or to the daily puzzle.
pub(crate) const TOPIC_NAMES: [&str; 3] = ["learn", "daily", "step"];

pub(crate) fn names_topic(fragment: &str) -> bool {
    settings(fragment).any(|(name, _)| name == "learn" || name == "daily")
}

/// The fragment for a step of a topic. Links count steps from 1.
pub(crate) fn topic_link(topic: Topic, step: usize) -> String {
    match topic {
        Topic::Chapter(chapter) if step == 0 => format!("learn={}", chapter.id),
        Topic::Chapter(chapter) => format!("learn={}&step={}", chapter.id, step + 1),
        Topic::Daily(day) => format!("daily={day}"),
    }
}

/// How to open what a fragment names. A bare `learn` is the chapter that is due, and a bare `daily`
/// is the puzzle of `today`.
pub(crate) fn read_topic(
    fragment: &str,
    today: &str,
    progress: &Progress,
) -> Option<Result<Learn, Note>> {
    let value = |wanted: &str| Some(settings(fragment).find(|(name, _)| name == wanted)?.1);
    let topic = match (value("learn").as_deref(), value("daily").as_deref()) {
        (None, None) => return None,
        (Some(""), _) => Ok(Topic::Chapter(Chapter::due(progress))),
        (Some(name), _) => Chapter::named(name).map(Topic::Chapter),
        (None, Some(day)) => {
            let day = if day.is_empty() { today } else { day }.parse();
            day.map(Topic::Daily).map_err(|cause| Note::of(Tone::Problem, cause))
        }
    };
    let step = value("step").and_then(|step| step.parse::<usize>().ok()?.checked_sub(1));
    Some(topic.map(|topic| Learn::Open(topic, step.filter(|_| matches!(topic, Topic::Chapter(_))))))
}

fn settings(fragment: &str) -> impl Iterator<Item = (String, String)> {
    form_urlencoded::parse(fragment.strip_prefix('#').unwrap_or(fragment).as_bytes()).into_owned()
}

fn read_switch(value: &str) -> Result<bool, Cause> {
    match value {
        "" | "true" | "1" => Ok(true),
        "false" | "0" => Ok(false),
        _ => Err(Cause::NotASwitch),
    }
}

/// Nothing that is written needs escaping: names, digits, commas and colons.
impl fmt::Display for Link {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Options { rules, heaps, level, first, random, two_players, .. } = &self.options;
        let parts = [
            heaps.as_ref().map(|heaps| format!("heaps={}", decimal_strings(heaps).join(","))),
            Some(format!("rule={}&last={}", rules.rule(), rules.last())),
            level.map(|level| format!("level={level}")),
            first.map(|first| format!("first={first}")),
            random.then(|| "random=true".to_owned()),
            two_players.then(|| "two-players=true".to_owned()),
            self.seed.map(|seed| format!("seed={seed}")),
            self.lang.map(|lang| format!("lang={lang}")),
        ];
        formatter.write_str(&parts.into_iter().flatten().collect::<Vec<_>>().join("&"))
    }
}

impl Localize for LinkError {
    fn localize(&self, lang: Lang) -> String {
        let cause = match self.cause {
            Cause::UnknownSetting => {
                tr!(PAGE, lang, "page-link-unknown", names = say::list(Link::NAMES, lang))
            }
            Cause::Repeated => tr!(PAGE, lang, "page-link-repeated"),
            Cause::NotASwitch => tr!(PAGE, lang, "page-link-switch"),
            Cause::NoComputer => tr!(PAGE, lang, "page-link-no-computer"),
            Cause::Number(cause) => cause.localize(lang),
            Cause::Rule(cause) => cause.localize(lang),
            Cause::Name(cause) => cause.localize(lang),
        };
        tr!(PAGE, lang, "page-link-part", part = self.part, cause = cause)
    }
}

impl fmt::Display for LinkError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.localize(Lang::En))
    }
}

impl std::error::Error for LinkError {}
