//! The `review` command.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use serde_json::{Value, json};
use smartnim_core::Move;
use smartnim_game::frontend::{Catalog, decimal_strings, say};
use smartnim_game::{Lang, Localize, Record, Turn, Verdict, catalog, tr};

use crate::columns::{self, Align};
use crate::failure::Failure;
use crate::store;

static REVIEW: Catalog = catalog!("review");

#[derive(clap::Args)]
pub struct ReviewArgs {
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,
    #[arg(long)]
    json: bool,
}

pub fn run(args: ReviewArgs, lang: Lang) -> Result<(), Failure> {
    let opened = args.file.as_deref().map_or_else(store::latest, store::open);
    let record = opened.map_err(|error| Failure::Unusable(error.localize(lang)))?.record;
    let mut out = BufWriter::new(io::stdout().lock());
    if args.json {
        write_json(&record, &mut out)?;
    } else {
        writeln!(out, "{}", record.position().rules().localize(lang))?;
        writeln!(
            out,
            "{}\n",
            tr!(REVIEW, lang, "opponent", level = say::opponent(record.setup().level(), lang))
        )?;
        lines(&record, lang).try_for_each(|line| writeln!(out, "{line}"))?;
    }
    Ok(out.flush()?)
}

/// Every move with its verdict, then the result and the lesson.
pub fn lines(record: &Record, lang: Lang) -> impl Iterator<Item = String> {
    use Align::{Left, Right};
    let heading = [
        "column-number",
        "column-player",
        "column-faced",
        "column-took",
        "column-verdict",
        "column-better",
    ]
    .map(|key| tr!(REVIEW, lang, key));
    // The rows are made twice, since a record's millions of them need not fit in memory.
    let rows = move || {
        std::iter::once(heading.clone()).chain(record.turns().map(move |turn| row(&turn, lang)))
    };
    let widths = columns::widths(rows());
    let result = record
        .winner()
        .map_or_else(|| tr!(REVIEW, lang, "unfinished"), |winner| say::result(winner, lang));
    let table =
        rows().map(move |row| columns::line(&row, widths, [Right, Left, Right, Right, Left, Left]));
    table.chain([String::new(), result, record.lesson().localize(lang)])
}

fn row(turn: &Turn, lang: Lang) -> [String; 6] {
    let (before, verdict) = (turn.before(), turn.verdict());
    let better = match &verdict {
        Verdict::Mistake { better } => say::notation(before, better),
        _ => String::new(),
    };
    let faced = before.heaps().iter().map(u64::to_string).collect::<Vec<_>>().join(" ");
    let took = say::notation(before, turn.chosen());
    [
        turn.number().to_string(),
        turn.player().localize(lang),
        faced,
        took,
        verdict.localize(lang),
        better,
    ]
}

fn write_json(record: &Record, out: &mut impl Write) -> io::Result<()> {
    write!(out, "{{\"moves\":[")?;
    for turn in record.turns() {
        let take = |chosen: &Move| {
            Value::from(decimal_strings(&chosen.counts(turn.before().heaps().len())))
        };
        let verdict = turn.verdict();
        let mut entry = json!({
            "player": turn.player().to_string(),
            "take": take(turn.chosen()),
            "heaps": decimal_strings(turn.after().heaps()),
            "verdict": verdict.to_string(),
        });
        if let Verdict::Mistake { better } = &verdict {
            entry["better"] = take(better);
        }
        write!(out, "{}{entry}", if turn.number() > 1 { "," } else { "" })?;
    }
    let winner = json!(record.winner().map(|winner| winner.to_string()));
    let slipped = json!(record.lesson().slip());
    writeln!(out, "],\"winner\":{winner},\"slipped\":{slipped}}}")
}
