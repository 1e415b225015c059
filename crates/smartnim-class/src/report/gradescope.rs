//! One student's result as the `results.json` of a Gradescope autograder.

use serde_json::{Value, json};
use smartnim_game::Lang;
use smartnim_judge::Verdict;

use super::text::{ending_lines, finding_lines, quoted};
use crate::feedback::{Points, Score, title};
use crate::marks::Mark;

/// By this an earlier file is known. Gradescope keeps `extra_data` and ignores what is in it.
pub(super) const OPENING: &str = r#"{"extra_data":{"generator":"smartnim check"},"#;

/// Gradescope adds the tests up, but points are taken off here, and may come to more than the
/// full score. So the first test has the whole score, and each fault follows as 0 out of 0.
pub(super) fn render(mark: &Mark, points: &Points, lang: Lang) -> String {
    let (mut output, outcome) = (vec![mark.reason(lang)], mark.best().map(|best| &best.outcome));
    if let Some(outcome) = outcome {
        output.extend(outcome.reason.iter().flat_map(|reason| quoted(&reason.transcript)));
        output.extend(ending_lines(outcome, lang));
        output.extend(outcome.coverage(lang));
    }
    let score = mark.score().unwrap_or(Score::ZERO);
    let has_passed = mark.verdict == Some(Verdict::Pass);
    let mut tests =
        vec![test(say!(lang, "lab-title"), [score, points.full()], has_passed, &output)];
    for (fault, cost) in outcome.into_iter().flat_map(|outcome| points.charges(outcome)) {
        let (title, cost) = (title(fault, lang), cost.filter(|cost| *cost > Score::ZERO));
        let name =
            cost.map_or(title.clone(), |cost| say!(lang, "costs", title = title, points = cost));
        tests.push(test(
            name,
            [Score::ZERO; 2],
            fault.kind.is_note() && cost.is_none(),
            &finding_lines(fault, lang),
        ));
    }
    // Gradescope has no way to leave a score open, so such work is tagged for the teacher to find.
    if mark.score().is_none() {
        tests[0]["tags"] = json!(["needs-the-teacher"]);
        tests[0]["name"] = say!(lang, "not-marked-yet").into();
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
