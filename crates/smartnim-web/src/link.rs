//! The link to a game: a URL fragment that takes the names of the terminal program's flags.

use std::fmt;

use smartnim_core::{Last, NumberError, RuleError, Rules, read_heaps, read_number};
use smartnim_game::frontend::{decimal_strings, quote, say, transcript};
use smartnim_game::{Lang, Localize, Options, Record, Setup, UnknownName, tr};

use crate::PAGE;
use crate::address::under;

/// Far more than people play, and few enough for any browser's address.
const MAX_MOVES: usize = 2000;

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
    /// Both sides' moves so far, as they are typed.
    pub moves: Vec<String>,
    /// Whether it opens the exploring board in place of a game.
    pub explores: bool,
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
    TooManyMoves,
    Number(NumberError),
    Rule(RuleError),
    Name(UnknownName),
}

impl Link {
    pub(crate) const NAMES: [&str; 10] = [
        "heaps",
        "rule",
        "last",
        "level",
        "first",
        "random",
        "two-players",
        "seed",
        "moves",
        "explore",
    ];

    /// Reads a fragment that has no `lang`, with or without its `#`. Whether a game can start from it is for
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

    /// The link that gives everyone this very start, and the same replies.
    pub fn of(setup: &Setup) -> Self {
        Self { seed: Some(setup.seed()), ..Self::asking(setup.options()) }
    }

    /// The link to a game as it stands, or to its start if it has too many moves.
    pub(crate) fn of_game(record: &Record) -> Self {
        let moves = (record.moves().len() <= MAX_MOVES).then(|| transcript(record));
        Self { moves: moves.unwrap_or_default(), ..Self::of(record.setup()) }
    }

    /// The exploring board has no computer, and so needs no seed.
    pub(crate) fn exploring(record: &Record) -> Self {
        let start = record.setup().start();
        let mut options = under(start.rules());
        options.heaps = Some(start.heaps().to_vec());
        Self { options, seed: None, explores: true, ..Self::of_game(record) }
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
            "moves" => self.moves = read_moves(value)?,
            "explore" => self.explores = read_switch(value)?,
            _ => return Err(Cause::UnknownSetting),
        }
        if options.two_players && (options.level.is_some() || options.first.is_some()) {
            return Err(Cause::NoComputer);
        }
        Ok(())
    }
}

/// A fragment's names and values, decoded.
pub(crate) fn settings(fragment: &str) -> impl Iterator<Item = (String, String)> {
    form_urlencoded::parse(fragment.strip_prefix('#').unwrap_or(fragment).as_bytes()).into_owned()
}

fn read_moves(list: &str) -> Result<Vec<String>, Cause> {
    let moves = list.split(',').filter(|typed| !typed.is_empty()).map(str::to_owned);
    let moves = Vec::from_iter(moves.take(MAX_MOVES + 1));
    (moves.len() <= MAX_MOVES).then_some(moves).ok_or(Cause::TooManyMoves)
}

/// A `+` would be read as a space, and a bare space ends a link in a message.
fn encode_move(typed: &str) -> String {
    let encoded: String = form_urlencoded::byte_serialize(typed.as_bytes()).collect();
    encoded.replace('+', "%20").replace("%40", "@")
}

fn read_switch(value: &str) -> Result<bool, Cause> {
    match value {
        "" | "true" | "1" => Ok(true),
        "false" | "0" => Ok(false),
        _ => Err(Cause::NotASwitch),
    }
}

/// Only the moves need escaping. The rest is names, digits, commas and colons.
impl fmt::Display for Link {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Options { rules, heaps, level, first, random, two_players, .. } = &self.options;
        let moves = Vec::from_iter(self.moves.iter().map(|typed| encode_move(typed)));
        let parts = [
            heaps.as_ref().map(|heaps| format!("heaps={}", decimal_strings(heaps).join(","))),
            Some(format!("rule={}&last={}", rules.rule(), rules.last())),
            level.map(|level| format!("level={level}")),
            first.map(|first| format!("first={first}")),
            random.then(|| "random=true".to_owned()),
            two_players.then(|| "two-players=true".to_owned()),
            self.seed.map(|seed| format!("seed={seed}")),
            self.explores.then(|| "explore".to_owned()),
            (!moves.is_empty()).then(|| format!("moves={}", moves.join(","))),
        ];
        formatter.write_str(&parts.into_iter().flatten().collect::<Vec<_>>().join("&"))
    }
}

impl Localize for LinkError {
    fn localize(&self, lang: Lang) -> String {
        let cause = match self.cause {
            Cause::UnknownSetting => {
                let names = say::list(Link::NAMES.into_iter().chain(["lang"]), lang);
                tr!(PAGE, lang, "page-link-unknown", names = names)
            }
            Cause::Repeated => tr!(PAGE, lang, "page-link-repeated"),
            Cause::NotASwitch => tr!(PAGE, lang, "page-link-switch"),
            Cause::NoComputer => tr!(PAGE, lang, "page-link-no-computer"),
            Cause::TooManyMoves => tr!(PAGE, lang, "page-link-too-long", most = MAX_MOVES),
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
