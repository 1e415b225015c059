//! The `review` command.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use serde_json::{Value, json};
use smartnim_core::Move;
use smartnim_game::frontend::{decimal_strings, say};
use smartnim_game::{Lang, Localize, Record, Verdict, tr};

use crate::failure::Failure;
use crate::output::moves::{add_leaves, add_split};
use crate::output::review::{REVIEW, lines};
use crate::store;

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
        add_split(&mut entry, "split", turn.chosen());
        if let Verdict::Mistake { better } = &verdict {
            entry["better"] = take(better);
            add_split(&mut entry, "better_split", better);
            add_leaves(&mut entry, "better_leaves", turn.before(), better);
        }
        write!(out, "{}{entry}", if turn.number() > 1 { "," } else { "" })?;
    }
    let winner = json!(record.winner().map(|winner| winner.to_string()));
    let slipped = json!(record.lesson().slip());
    writeln!(out, "],\"winner\":{winner},\"slipped\":{slipped}}}")
}
