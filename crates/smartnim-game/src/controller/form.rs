//! A set-up as it is filled in, and what can be wrong with it.

use smartnim_core::{
    Last, NumberError, Rule, RuleError, Rules, fold_width, read_heaps, read_number,
};

use super::FLOW;
use crate::text::LABELS;
use crate::{First, Lang, Level, Localize, Options, tr};

/// The fields of a set-up. An empty one is left to its default, or to chance.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Form {
    /// The rule's name, such as `max`.
    pub rule: String,
    /// The rule's numbers, as typed.
    pub numbers: String,
    /// The ending.
    pub last: Option<Last>,
    /// The heaps, as typed.
    pub heaps: String,
    /// The computer's level.
    pub level: Option<Level>,
    /// Who starts.
    pub first: Option<First>,
    /// Whether two people play.
    pub two_players: bool,
    /// The seed, as typed.
    pub seed: String,
}

/// The field that cannot be read, and why. It is told by the field's label, never as a flag or link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormError {
    /// The rule's numbers.
    Rule(RuleError),
    /// The heaps.
    Heaps(NumberError),
    /// The seed.
    Seed(NumberError),
}

impl Form {
    /// A form that is filled in with these options.
    pub fn of(options: &Options) -> Self {
        let heaps: Vec<String> = options.heaps.iter().flatten().map(u64::to_string).collect();
        let mut form = Self {
            heaps: heaps.join(" "),
            level: options.level,
            first: options.first,
            two_players: options.two_players,
            ..Self::default()
        };
        form.choose_rules(&options.rules);
        form
    }

    /// Fills the rule in. Heaps that it cannot be played on give way to drawn ones.
    pub fn choose_rules(&mut self, rules: &Rules) {
        self.write_rule(&rules.rule().to_string());
        self.last = Some(rules.last());
        let typed = read_sizes(&self.heaps).ok().map(|heaps| heaps.len());
        if rules.rule().heap_count().is_some_and(|needed| Some(needed) != typed) {
            self.heaps.clear();
        }
    }

    /// Fills the rule's name and numbers in from a text such as `max:3`.
    pub fn write_rule(&mut self, rule: &str) {
        let (name, numbers) = rule.split_once(':').unwrap_or((rule, ""));
        (self.rule, self.numbers) = (name.to_owned(), numbers.to_owned());
    }

    /// The rule and the ending.
    pub fn rules(&self) -> Result<Rules, FormError> {
        let usual = match self.rule.as_str() {
            "" => Rules::default(),
            name => Rules::new(read_rule(name, &self.numbers)?),
        };
        let last = self.last.unwrap_or(usual.last());
        Ok(usual.with_last(last))
    }

    /// Everything but the seed.
    pub fn options(&self) -> Result<Options, FormError> {
        Ok(Options {
            rules: self.rules()?,
            heaps: unless_empty(read_sizes(&self.heaps)).map_err(FormError::Heaps)?,
            level: self.level.filter(|_| !self.two_players),
            first: self.first.filter(|_| !self.two_players),
            random: false,
            two_players: self.two_players,
        })
    }

    /// The seed, if one is filled in.
    pub fn seed(&self) -> Result<Option<u64>, FormError> {
        unless_empty(read_number(&self.seed)).map_err(FormError::Seed)
    }
}

/// A rule from its name and the field for its numbers, into which people also type `max:3`.
pub fn read_rule(name: &str, numbers: &str) -> Result<Rule, FormError> {
    let (lead, numbers) = (format!("{name}:"), fold_width(numbers));
    let numbers = numbers.strip_prefix(&lead).unwrap_or(&numbers);
    format!("{lead}{numbers}").parse().map_err(FormError::Rule)
}

/// Reads `1,000` as one heap and `3,4,5` as three, and refuses `100,200`, which could be either.
pub fn read_sizes(text: &str) -> Result<Vec<u64>, NumberError> {
    match (read_number(text), read_heaps(text)) {
        (Ok(_), Ok(several)) if several.len() > 1 => Err(NumberError::Ambiguous),
        (Ok(one), _) => Ok(vec![one]),
        (Err(_), list) => list,
    }
}

fn unless_empty<T>(read: Result<T, NumberError>) -> Result<Option<T>, NumberError> {
    match read {
        Err(NumberError::Empty) => Ok(None),
        read => read.map(Some),
    }
}

impl Localize for FormError {
    fn localize(&self, lang: Lang) -> String {
        let (label, cause) = match self {
            // The usual words for this speak of a colon, which a form does not have.
            Self::Rule(RuleError::MissingNumber) => return tr!(FLOW, lang, "form-needs-numbers"),
            Self::Rule(RuleError::Number(cause)) => ("label-rule", cause.localize(lang)),
            Self::Rule(cause) => return cause.localize(lang),
            Self::Heaps(cause) => ("label-heaps", cause.localize(lang)),
            Self::Seed(cause) => ("label-seed", cause.localize(lang)),
        };
        tr!(FLOW, lang, "form-field", field = tr!(LABELS, lang, label), cause = cause)
    }
}
