//! Plays the samples whose evidence the judge's own tests keep.

use std::fs::File;

use flate2::Compression;
use flate2::write::GzEncoder;
use smartnim_core::Rules;
use smartnim_judge::{Finding, Outcome};

use super::*;

/// How the line differs from what a check of its sample finds.
fn difference(line: &str, crates: &Path) -> Option<String> {
    let [sample, rule, expected] = line.split(" | ").collect::<Vec<_>>()[..] else {
        panic!("{line}")
    };
    let (rule, last) = rule.split_once(' ').unwrap();
    let rules = Rules::new(rule.parse().unwrap()).with_last(last.parse().unwrap());
    let seed = std::env::var("SEED").map_or(0, |seed| seed.parse().unwrap());
    let judge = smartnim_judge::Settings { rules, seed, ..Default::default() };
    let submission = Submission::File(crates.join("smartnim-run/tests/samples").join(sample));
    let (outcome, evidence) =
        with_program(&submission, &Settings::default(), &|| false, |program| {
            smartnim_judge::check_with_evidence(program, &judge)
        })
        .unwrap();
    if std::env::var_os("UPDATE_EVIDENCE").is_some() {
        let name = sample.split_once('/').unwrap().1;
        let file =
            File::create(crates.join(format!("smartnim-judge/tests/evidence/{name}.json.gz")));
        let mut json = GzEncoder::new(file.unwrap(), Compression::best());
        io::Write::write_all(&mut json, &serde_json::to_vec(&evidence).unwrap()).unwrap();
    }
    // Only the faulty lines need more than the evidence, since they come of running the program again.
    let untraced = |outcome: &Outcome| {
        let findings = outcome.findings.iter().chain(&outcome.notes);
        let findings = findings.map(|it| Finding { source_line: None, trail: None, ..it.clone() });
        (findings.collect::<Vec<_>>(), outcome.reason.clone(), outcome.covered.clone())
    };
    let again = smartnim_judge::verdict(evidence, false).unwrap();
    assert_eq!(untraced(&again), untraced(&outcome), "{sample}");
    (outcome.summary() != expected).then(|| format!("{line}, but got {}", outcome.summary()))
}

#[test]
#[ignore = "needs Python, a JDK and C and C++ compilers"]
fn each_sample_gets_its_verdict_and_its_evidence_gives_the_same() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let list =
        std::fs::read_to_string(crates.join("smartnim-judge/tests/evidence/verdicts.txt")).unwrap();
    let lines: Vec<&str> = list.lines().collect();
    let differences: Vec<String> = thread::scope(|scope| {
        let play = |part: &[&str]| {
            part.iter().filter_map(|line| difference(line, crates)).collect::<Vec<_>>()
        };
        let parts: Vec<_> = lines
            .chunks(lines.len().div_ceil(3))
            .map(|part| scope.spawn(move || play(part)))
            .collect();
        parts.into_iter().flat_map(|part| part.join().unwrap()).collect()
    });
    assert!(differences.is_empty(), "{differences:#?}");
}
