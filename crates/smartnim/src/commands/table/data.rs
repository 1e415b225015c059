//! A table as CSV and as JSON.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::Table;
use crate::commands::solve::answer::{Answer, Count, RuleNames};

/// No cell needs quoting: each is a number or a fixed word.
pub fn write_csv(table: &Table, out: &mut impl Write) -> io::Result<()> {
    let splits = table.rules.rule().splits();
    let header = if table.is_grid {
        "heap_a,heap_b,outcome,take_a,take_b,leaves_a,leaves_b"
    } else if splits {
        "heap,outcome,take,leaves,grundy,split"
    } else {
        "heap,outcome,take,leaves,grundy"
    };
    writeln!(out, "{header}")?;
    for position in table.positions() {
        let Answer { heaps, outcome, winning, .. } = Answer::of(&position);
        heaps.iter().try_for_each(|Count(heap)| write!(out, "{heap},"))?;
        write!(out, "{outcome}")?;
        let split = winning.as_ref().and_then(|winning| winning.split);
        let mut cells = match winning {
            Some(winning) => {
                let kept = winning.leaves.into_iter().take(heaps.len());
                winning.take.into_iter().chain(kept).map(Some).collect()
            }
            None => vec![None; 2 * heaps.len()],
        };
        if !table.is_grid {
            cells.push(position.grundy_value(0).map(Count));
        }
        cells.extend(splits.then_some(split));
        for cell in cells {
            match cell {
                Some(Count(count)) => write!(out, ",{count}")?,
                None => write!(out, ",")?,
            }
        }
        writeln!(out)?;
    }
    Ok(())
}

#[derive(Serialize)]
struct Document<'a> {
    #[serde(flatten)]
    names: RuleNames,
    #[serde(serialize_with = "rows")]
    rows: &'a Table,
}

#[derive(Serialize)]
struct Row {
    #[serde(flatten)]
    answer: Answer,
    grundy: Option<Count>,
}

fn rows<S: Serializer>(table: &Table, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(table.positions().map(|position| Row {
        answer: Answer::of(&position),
        grundy: position.grundy_value(0).map(Count),
    }))
}

pub fn write_json(table: &Table, out: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer(
        &mut *out,
        &Document { names: RuleNames::of(&table.rules), rows: table },
    )?;
    writeln!(out)
}
