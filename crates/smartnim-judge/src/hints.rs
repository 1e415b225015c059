//! What a beginner needs beside a finding: a sentence on a common dead end, and where to learn more.

use lazy_regex::{regex, regex_captures};
use serde::{Deserialize, Serialize};
use smartnim_game::{Lang, Localize};

use crate::outcome::{Cause, Finding, Kind, Reason, ReasonKind, Sentence, sentence};
use crate::rule::Rule;
use crate::trail::Slip;
use crate::transcript::Transcript;

/// A step of the course.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    /// As `smartnim learn` takes it.
    pub chapter: String,
    /// Counted from 1.
    pub step: u64,
}

impl Lesson {
    /// The course has these chapters for the exercise's rule alone, and teaches no Python.
    pub(crate) fn of(kind: Kind, cause: Option<Cause>, rule: &Rule) -> Option<Self> {
        let (chapter, step) = match (kind, cause) {
            _ if !rule.is_the_exercise() => return None,
            (_, Some(Cause::TestsPowerOfTwo)) => ("code", 3),
            (_, Some(Cause::LargeTargetsMissing)) | (Kind::WrongAbove100, _) => ("code", 4),
            (_, Some(Cause::AimsAtPowerOfTwo)) => ("half", 4),
            (
                _,
                Some(
                    Cause::NoCaseForLosingHeaps
                    | Cause::OneMissingFromTargets
                    | Cause::NoCaseForOne
                    | Cause::LastItemRefused,
                ),
            ) => ("half", 2),
            (Kind::MissedWin, _) => ("code", 5),
            (
                Kind::IllegalMove
                | Kind::AcceptsIllegalMove
                | Kind::RefusesLegalMove
                | Kind::WrongWinner,
                _,
            ) => ("half", 1),
            (
                Kind::Crash
                | Kind::Hang
                | Kind::CrashOnText
                | Kind::EndlessAtEof
                | Kind::NoDumbMode,
                _,
            ) => return None,
        };
        Some(Self { chapter: chapter.to_owned(), step })
    }

    /// Where the game's page has it.
    pub fn address(&self) -> String {
        format!("smartnim.html#learn={}&step={}", self.chapter, self.step)
    }
}

impl Localize for Lesson {
    fn localize(&self, lang: Lang) -> String {
        let (chapter, address) = (&*self.chapter, &*self.address());
        sentence!("lesson", chapter = chapter, step = self.step, address = address).localize(lang)
    }
}

impl Finding {
    /// Sentences on the dead ends that its lines or its traceback show.
    pub fn hints(&self, lang: Lang) -> Vec<String> {
        let steps = self.trail.iter().flat_map(|trail| trail.clues.iter().chain([&trail.step]));
        let slips = steps.filter_map(|step| {
            let key = match step.slip? {
                Slip::XorAsPower => "hint-xor",
                Slip::TextAsNumber => "hint-text-equals-number",
            };
            Some(sentence!(key, number = step.line.number as u64))
        });
        let is_crash = matches!(self.kind, Kind::Crash | Kind::CrashOnText);
        let crash = is_crash.then(|| of_crash(&self.transcript, self.kind)).flatten();
        slips.chain(crash).map(|hint| hint.localize(lang)).collect()
    }
}

impl Reason {
    /// A sentence on the dead end that its output shows.
    pub fn hint(&self, lang: Lang) -> Option<String> {
        let hint = match self.kind {
            ReasonKind::CompileError => of_complaint(&self.transcript.0.join("\n")),
            ReasonKind::FailsToStart => of_crash(&self.transcript, Kind::Crash),
            ReasonKind::NeverAsks if self.transcript.0.is_empty() => Some(sentence!("hint-silent")),
            _ => None,
        };
        hint.map(|hint| hint.localize(lang))
    }
}

/// Reads what Python, javac, GCC or Clang says of a source. Each quotes the line at fault.
fn of_complaint(complaint: &str) -> Option<Sentence> {
    const WIDE: &str = "（）［］【】｛｝“”‘’＂＇，：；＝＜＞！＋－＊／。\u{3000}";
    const NARROW: &str = "()[][]{}\"\"''\"',:;=<>!+-*/. ";
    let is_about_a_sign = regex!(
        r"invalid (?:non-printable )?character|illegal character|stray|extended character|unexpected character|non-ASCII|非法字符|游离"
    );
    if is_about_a_sign.is_match(complaint) {
        // Such signs are right within a string, so only the one that the complaint names counts.
        let code = regex_captures!(r"(?:U\+|\\u\{?)([0-9A-Fa-f]{4})", complaint)
            .and_then(|(_, code)| char::from_u32(u32::from_str_radix(code, 16).ok()?));
        let named = regex_captures!(r"extended character (\S)", complaint);
        let sign = code.or(named.and_then(|(_, sign)| sign.chars().next()))?;
        let (_, narrow) = WIDE.chars().zip(NARROW.chars()).find(|(wide, _)| *wide == sign)?;
        return Some(match narrow {
            ' ' => sentence!("hint-wide-space"),
            _ => sentence!("hint-wide", wide = &*sign.to_string(), narrow = &*narrow.to_string()),
        });
    }
    let keys = [
        (regex!(r"(?m)^(?:Indentation|Tab)Error"), "hint-indentation"),
        (regex!(r"(?m)^SyntaxError: expected ':'"), "hint-colon"),
        (regex!(r"(?m)^ *(?:el)?if .*\nSyntaxError: .*Maybe you meant '=='"), "hint-assignment"),
    ];
    keys.into_iter().find(|(sign, _)| sign.is_match(complaint)).map(|(_, key)| sentence!(key))
}

/// Reads the last line of a Python traceback.
fn of_crash(transcript: &Transcript, kind: Kind) -> Option<Sentence> {
    let message = transcript.0.last()?;
    if kind == Kind::CrashOnText {
        let is_conversion = message.starts_with("ValueError: invalid literal for int");
        return is_conversion.then(|| sentence!("hint-not-a-number"));
    }
    if let Some((_, module)) =
        regex_captures!(r"^NameError: name '(random|math|time|sys)' is not defined", message)
    {
        return Some(sentence!("hint-import", module = module));
    }
    let keys = [
        (
            regex!(
                r"^TypeError: (?:'[<>]=?' not supp|unsupported operand).*'(?:str' and 'int|int' and 'str)'"
            ),
            "hint-text",
        ),
        (regex!(r"^TypeError: .*'NoneType'"), "hint-none"),
        (regex!(r"^ValueError: empty range"), "hint-empty-range"),
        (regex!(r"non-integer .* randrange|'float' object cannot be interpreted"), "hint-float"),
        (regex!(r"^UnboundLocalError"), "hint-unbound"),
    ];
    keys.into_iter().find(|(sign, _)| sign.is_match(message)).map(|(_, key)| sentence!(key))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hint(kind: ReasonKind, output: &str) -> String {
        let reason = Reason::new(kind, Default::default());
        let reason = Reason { transcript: Transcript::of_output(output), ..reason };
        reason.hint(Lang::En).unwrap_or_default()
    }

    #[test]
    fn a_full_width_sign_is_named_only_where_the_compiler_stopped_at_it() {
        for (output, said) in [
            ("    print（'：'）\nSyntaxError: invalid character '（' (U+FF08)", "（ is a"),
            ("    x = “a”\nSyntaxError: invalid character '“' (U+201C)", "Type \" in"),
            ("SyntaxError: invalid non-printable character U+3000", "full-width space"),
            ("Nim.java:3: error: illegal character: '\\uff1b'", "Type ; in"),
            ("a.c:2:9: error: extended character ， is not valid in an identifier", "Type , in"),
            ("    if n = 1:\nSyntaxError: invalid syntax. Maybe you meant '==' or ':='", "=="),
        ] {
            assert!(hint(ReasonKind::CompileError, output).contains(said), "{output}");
        }
        for output in [
            "    print('（', €)\nSyntaxError: invalid character '€' (U+20AC)",
            "    print('你好（'\nSyntaxError: '(' was never closed",
        ] {
            assert_eq!(hint(ReasonKind::CompileError, output), "");
        }
    }

    #[test]
    fn a_crash_has_a_hint_only_for_the_exception_that_ended_it() {
        let text = "TypeError: '>' not supported between instances of 'str' and 'int'";
        assert!(hint(ReasonKind::FailsToStart, text).contains("int("));
        assert_eq!(hint(ReasonKind::FailsToStart, &format!("{text}\nKeyError: 1")), "");
        let unknown = |name| format!("NameError: name '{name}' is not defined");
        assert!(hint(ReasonKind::FailsToStart, &unknown("random")).contains("import random"));
        assert_eq!(hint(ReasonKind::FailsToStart, &unknown("heap")), "");
    }
}
