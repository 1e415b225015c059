//! A position's answer for programs: a plain line, or JSON.

use std::io;

use serde::{Serialize, Serializer};
use smartnim_core::{Move, Outcome, Position, Rules};

use super::input::Digits;

pub fn name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "win",
        Outcome::Loss => "loss",
    }
}

/// `loss`, or `win` with a tab and the heaps that a winning move leaves.
#[inline]
pub fn push_plain(position: &Position, digits: &[Digits], text: &mut Vec<u8>) {
    // `solve` would copy the move, which costs more than asking twice about the rare loss.
    let Some(chosen) = &position.winning_move() else {
        text.extend_from_slice(name(position.outcome()).as_bytes());
        return text.push(b'\n');
    };
    text.extend_from_slice(b"win");
    if chosen.split().is_some() {
        for (heap, Count(size)) in WinningMove::of(position, chosen).leaves.iter().enumerate() {
            text.push(if heap == 0 { b'\t' } else { b' ' });
            text.extend_from_slice(itoa::Buffer::new().format(*size).as_bytes());
        }
        return text.push(b'\n');
    }
    let (mut takes, mut separator) = (chosen.takes().peekable(), b'\t');
    for (heap, size) in position.heaps().iter().enumerate() {
        text.push(std::mem::replace(&mut separator, b' '));
        let take = takes.next_if(|&(from, _)| from == heap).map_or(0, |(_, count)| count);
        match digits.get(heap) {
            Some(unchanged) if take == 0 => unchanged.push_to(text),
            _ => text.extend_from_slice(itoa::Buffer::new().format(size - take).as_bytes()),
        }
    }
    text.push(b'\n');
}

/// A count as a decimal string, which JavaScript cannot round.
#[derive(Clone, Copy)]
pub struct Count(pub u64);

impl Serialize for Count {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(itoa::Buffer::new().format(self.0))
    }
}

/// The fields that `solve` and `table` give for a position.
#[derive(Serialize)]
pub struct Answer {
    pub heaps: Vec<Count>,
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<Count>,
    pub outcome: &'static str,
    #[serde(rename = "move")]
    pub winning: Option<WinningMove>,
}

#[derive(Serialize)]
pub struct WinningMove {
    pub take: Vec<Count>,
    /// The size of the new piece, which is the last of `leaves`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub split: Option<Count>,
    pub leaves: Vec<Count>,
}

impl WinningMove {
    pub fn of(position: &Position, chosen: &Move) -> Self {
        let counts = |counts: &[u64]| counts.iter().copied().map(Count).collect();
        Self {
            take: counts(&chosen.counts(position.heaps().len())),
            split: chosen.split().map(|(_, piece)| Count(piece)),
            leaves: position.after(chosen).map(|left| counts(left.heaps())).unwrap_or_default(),
        }
    }
}

impl Answer {
    pub fn of(position: &Position) -> Self {
        let (outcome, winning) = position.solve();
        Self {
            heaps: position.heaps().iter().copied().map(Count).collect(),
            limit: position.limit().map(Count),
            outcome: name(outcome),
            winning: winning.map(|chosen| WinningMove::of(position, &chosen)),
        }
    }
}

/// The fields that every JSON result starts with.
#[derive(Serialize)]
pub struct RuleNames {
    pub rule: String,
    pub last: String,
}

impl RuleNames {
    pub fn of(rules: &Rules) -> Self {
        Self { rule: rules.rule().to_string(), last: rules.last().to_string() }
    }
}

/// An object a line, for positions under the same rules.
pub struct JsonLines(RuleNames);

impl JsonLines {
    pub fn new(rules: &Rules) -> Self {
        Self(RuleNames::of(rules))
    }

    pub fn push(&self, position: &Position, text: &mut Vec<u8>) -> io::Result<()> {
        #[derive(Serialize)]
        struct Line<'a> {
            #[serde(flatten)]
            names: &'a RuleNames,
            #[serde(flatten)]
            answer: Answer,
        }
        serde_json::to_writer(&mut *text, &Line { names: &self.0, answer: Answer::of(position) })?;
        text.push(b'\n');
        Ok(())
    }
}
