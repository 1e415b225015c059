//! What the commands' arguments share: values, the language, help and errors. It knows no command.

pub mod errors;
pub mod help;
mod language;
pub mod values;

use smartnim_core::{Last, Rule, Rules};
use smartnim_game::catalog;
use smartnim_game::frontend::Catalog;

pub use language::take_language;

pub static ARGS: Catalog = catalog!("args");

#[derive(clap::Args)]
pub struct RulesArgs {
    #[arg(long, value_name = "RULE", value_parser = values::rule())]
    rule: Option<Rule>,
    #[arg(long, value_name = "loses|wins", value_parser = values::last())]
    last: Option<Last>,
}

impl RulesArgs {
    pub fn rules(&self) -> Rules {
        let rules = Rules::new(self.rule.clone().unwrap_or_default());
        let last = self.last.unwrap_or(rules.last());
        rules.with_last(last)
    }
}
