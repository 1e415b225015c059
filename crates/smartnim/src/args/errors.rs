//! The parser's errors, told in the user's language.

use std::error::Error as _;
use std::ffi::OsString;
use std::path::Path;

use clap::Command;
use clap::error::{ContextKind, ContextValue, Error, ErrorKind};
use smartnim_game::frontend::{quote, say};
use smartnim_game::{Lang, tr};

use super::ARGS;
use super::values::Refused;

pub fn explain(error: &Error, top: &Command, arguments: &[OsString], lang: Lang) -> String {
    let subcommand = arguments.get(1).and_then(|name| top.find_subcommand(name));
    let command =
        subcommand.map_or("smartnim".to_owned(), |found| format!("smartnim {}", found.get_name()));
    if subcommand.is_none()
        && let Some(advice) = command_for_file(error, lang)
    {
        return advice;
    }
    let mut lines = vec![cause(error, lang)];
    let value = context(error, ContextKind::InvalidValue, lang);
    if subcommand.is_none()
        && is_about_heap(error)
        && value.starts_with(|first: char| first.is_ascii_alphabetic())
    {
        let names = say::list(top.get_subcommands().map(Command::get_name), lang);
        lines.push(tr!(ARGS, lang, "commands-come-first", names = names));
    }
    let suggested = context(error, ContextKind::SuggestedArg, lang);
    if !suggested.is_empty() {
        lines.push(tr!(ARGS, lang, "did-you-mean", suggested = suggested));
    }
    lines.push(tr!(ARGS, lang, "see-help", command = command));
    lines.join("\n")
}

/// Where a file stands in the place of a heap, the command that was probably meant.
fn command_for_file(error: &Error, lang: Lang) -> Option<String> {
    let Some(ContextValue::String(value)) = error.get(ContextKind::InvalidValue) else {
        return None;
    };
    let path = Path::new(value);
    let extension = path.extension().and_then(|it| it.to_str()).unwrap_or_default();
    let is_file = extension.starts_with(|first: char| first.is_ascii_alphabetic()) || path.exists();
    let kind = if extension == "json" { "record" } else { "program" };
    // Each shell quotes in its own way, so a name that needs it is not offered to be copied.
    let is_plain = |next: char| next.is_alphanumeric() || "._-/".contains(next);
    let file = if value.chars().all(is_plain) && quote(value) == *value { value } else { "PATH" };
    (is_file && is_about_heap(error)).then(|| {
        let refusal = tr!(ARGS, lang, "file-is-no-heap", value = quote(value));
        format!("{refusal}\n{}", tr!(ARGS, lang, "file-needs-command", kind = kind, file = file))
    })
}

fn cause(error: &Error, lang: Lang) -> String {
    let argument = context(error, ContextKind::InvalidArg, lang).replace("...", "");
    let value = context(error, ContextKind::InvalidValue, lang);
    let invalid = |cause: String| {
        let key = if is_about_heap(error) { "invalid-heap" } else { "invalid-value" };
        tr!(ARGS, lang, key, argument = argument, value = value, cause = cause)
    };
    if let Some(Refused(cause)) = error.source().and_then(|source| source.downcast_ref()) {
        return invalid(cause.localize(lang));
    }
    match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => {
            tr!(ARGS, lang, "missing-value", argument = argument)
        }
        ErrorKind::InvalidValue => invalid(tr!(
            ARGS,
            lang,
            "choices",
            names = context(error, ContextKind::ValidValue, lang)
        )),
        ErrorKind::ValueValidation => invalid(String::new()),
        ErrorKind::TooManyValues => {
            tr!(ARGS, lang, "unexpected-value", argument = argument, value = value)
        }
        ErrorKind::MissingRequiredArgument => {
            tr!(ARGS, lang, "missing-argument", argument = argument)
        }
        ErrorKind::InvalidUtf8 => tr!(ARGS, lang, "not-utf8"),
        ErrorKind::ArgumentConflict => match context(error, ContextKind::PriorArg, lang) {
            other if other == argument => tr!(ARGS, lang, "repeated", argument = argument),
            _ if argument.is_empty() => misplaced_command(error, lang),
            other => tr!(ARGS, lang, "conflict", argument = argument, other = other),
        },
        ErrorKind::InvalidSubcommand => misplaced_command(error, lang),
        _ => tr!(ARGS, lang, "unexpected-argument", argument = argument),
    }
}

fn is_about_heap(error: &Error) -> bool {
    matches!(error.get(ContextKind::InvalidArg), Some(ContextValue::String(name)) if name.contains("HEAP"))
}

fn misplaced_command(error: &Error, lang: Lang) -> String {
    tr!(
        ARGS,
        lang,
        "unexpected-argument",
        argument = context(error, ContextKind::InvalidSubcommand, lang)
    )
}

fn context(error: &Error, kind: ContextKind, lang: Lang) -> String {
    match error.get(kind) {
        Some(ContextValue::String(text)) => quote(text),
        Some(ContextValue::Strings(texts)) => say::list(texts.iter().map(|text| quote(text)), lang),
        _ => String::new(),
    }
}
