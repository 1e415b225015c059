//! One student's result as the `results.json` of a Gradescope autograder.

use serde_json::{Value, json};
use smartnim_game::{Lang, Localize, tr};

use super::text::{finding_lines, obstacle_lines};
use crate::marks::{Mark, Points, Score};
use crate::wording::CLASS;
use smartnim_judge::Verdict;

/// By this an earlier file is known. Gradescope keeps `extra_data` and ignores what is in it.
pub(super) const OPENING: &str = r#"{"extra_data":{"generator":"smartnim check"},"#;

/// Gradescope adds the tests up, but points are taken off here, and may come to more than the
/// full score. So the first test has the whole score, and each fault follows as 0 out of 0.
pub(super) fn render(mark: &Mark, points: &Points, lang: Lang) -> String {
    let mut output = vec![mark.reason(lang)];
    if let Some(best) = mark.best() {
        output.extend(obstacle_lines(best, lang).into_iter().skip(1));
        output.extend(best.outcome.coverage(lang));
    }
    // Gradescope has no way to leave a score open.
    output.extend(mark.score.is_none().then(|| tr!(CLASS, lang, "not-marked-yet")));
    let score = mark.score.unwrap_or(Score::ZERO);
    let has_passed = mark.verdict == Some(Verdict::Pass);
    let mut tests =
        vec![test(tr!(CLASS, lang, "lab-title"), [score, points.full()], has_passed, &output)];
    for fault in mark.best().iter().flat_map(|best| best.faults()) {
        let (title, cost) = (fault.kind.localize(lang), points.cost(fault.kind));
        let name = match cost {
            Score::ZERO if fault.kind.is_note() => tr!(CLASS, lang, "note-title", title = title),
            cost => tr!(CLASS, lang, "costs", title = title, points = cost),
        };
        let is_harmless = fault.kind.is_note() && cost == Score::ZERO;
        tests.push(test(name, [Score::ZERO; 2], is_harmless, &finding_lines(fault, lang)));
    }
    format!("{OPENING}\"score\":{score},\"tests\":{}}}\n", Value::from(tests))
}

fn test(name: String, [score, most]: [Score; 2], has_passed: bool, output: &[String]) -> Value {
    json!({
        "name": name,
        "score": score.to_json(),
        "max_score": most.to_json(),
        "status": if has_passed { "passed" } else { "failed" },
        "output": output.join("\n"),
        "output_format": "text",
    })
}
