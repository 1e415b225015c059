//! Attaching the help texts to the parser.
//!
//! The keys are `about-COMMAND`, `usage-COMMAND`, an optional `after-COMMAND`, and for each
//! argument `help-COMMAND-ARGUMENT` or else `help-ARGUMENT`.

use clap::{Arg, Command};
use smartnim_game::frontend::{Catalog, say};
use smartnim_game::{Lang, catalog, tr};

use super::ARGS;

static SOLVE_HELP: Catalog = catalog!("solve-help");
static CHECK_HELP: Catalog = catalog!("check-help");

fn text(lang: Lang, key: &str) -> Option<String> {
    let key = key.replace('_', "-");
    let rules = match key.as_str() {
        "help-rule" => say::rule_patterns(lang),
        "after-smartnim" | "after-play" => say::rule_table(lang),
        _ => String::new(),
    };
    let find = |catalog: &Catalog| catalog.find(lang, &key, &[("rules", &rules)]);
    [&ARGS, &SOLVE_HELP, &CHECK_HELP].into_iter().find_map(find)
}

/// What `smartnim -h` lists, so that it fits a window of 80 by 24.
const FIRST_COMMANDS: [&str; 6] = ["learn", "puzzle", "review", "stats", "solve", "check"];
const FIRST_OPTIONS: [&str; 5] = ["rule", "level", "first", "resume", "lang"];

/// The top command's help for a newcomer.
pub fn shortened(top: Command, lang: Lang) -> Command {
    let shorten_argument = |argument: Arg| match argument.get_id().as_str() {
        "rule" => argument.help(tr!(ARGS, lang, "short-rule")),
        id => {
            let is_listed = FIRST_OPTIONS.contains(&id);
            argument.hide(!is_listed)
        }
    };
    let shorten_command = |command: Command| {
        let is_listed = FIRST_COMMANDS.contains(&command.get_name());
        command.hide(!is_listed)
    };
    let top = top.mut_args(shorten_argument).mut_subcommands(shorten_command);
    top.after_help(tr!(ARGS, lang, "short-more"))
}

pub fn described(command: Command, lang: Lang) -> Command {
    let name = command.get_name().to_owned();
    let describe_argument = |argument: Arg| {
        let id = argument.get_id().as_str();
        let help =
            text(lang, &format!("help-{name}-{id}")).or_else(|| text(lang, &format!("help-{id}")));
        let heading =
            if argument.is_positional() { "heading-arguments" } else { "heading-options" };
        let takes_value = argument.get_action().takes_values();
        let argument = argument.help_heading(tr!(ARGS, lang, heading));
        let argument = argument.hide_possible_values(takes_value).hide_default_value(takes_value);
        help.into_iter().fold(argument, Arg::help)
    };
    let style = *command.get_styles().get_usage();
    let usage = tr!(ARGS, lang, "heading-usage");
    let mut command = command
        .help_template(format!(
            "{{about}}\n\n{style}{usage}:{style:#}\n  {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .subcommand_help_heading(tr!(ARGS, lang, "heading-commands"))
        .max_term_width(100)
        .mut_args(describe_argument)
        .mut_subcommands(|subcommand| described(subcommand, lang));
    if let Some(about) = text(lang, &format!("about-{name}")) {
        command = command.about(about);
    }
    if let Some(usage) = text(lang, &format!("usage-{name}")) {
        command = command.override_usage(usage.replace('\n', "\n  "));
    }
    if let Some(after) = text(lang, &format!("after-{name}")) {
        command = command.after_help(after);
    }
    command
}
