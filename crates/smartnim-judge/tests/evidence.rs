//! Judges the saved evidence of real programs, with no process and no interpreter.
//!
//! `evidence/verdicts.txt` names each sample of the run crate, its rule and its right verdict. The run
//! crate's test `samples` plays the same list, and with `UPDATE_EVIDENCE=1` saves what it saw here.
#![allow(clippy::unwrap_used)]

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use flate2::read::GzDecoder;
use smartnim_judge::{Evidence, Outcome, verdict};

fn judged(sample: &str) -> Outcome {
    let name = sample.split_once('/').unwrap().1;
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/evidence/{name}.json.gz"));
    let json = BufReader::new(GzDecoder::new(File::open(file).unwrap()));
    let evidence: Evidence = serde_json::from_reader(json).unwrap();
    verdict(evidence, false).unwrap()
}

#[test]
fn saved_evidence_gives_each_sample_its_verdict() {
    let wrong = include_str!("evidence/verdicts.txt").lines().filter_map(|line| {
        let [sample, _, expected] = line.split(" | ").collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let summary = judged(sample).summary();
        (summary != expected).then(|| format!("{line}, but got {summary}"))
    });
    assert_eq!(wrong.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn endings_that_cannot_be_read_are_left_to_a_person() {
    let endings = judged("subtle/seats_by_code.py").unread_endings.unwrap();
    assert!(endings.player_won.0.concat().contains("seat wins"), "{endings:?}");
    assert_ne!(endings.player_won, endings.computer_won);
    assert_eq!(judged("subtle/settles_at_two.py").unread_endings, None);
}
