//! The `period` command: whether a rule's Grundy values repeat.

use std::io::{self, Write};

use serde::Serialize;
use smartnim_core::values::Table;
use smartnim_core::{Finding, Last, Rule, Rules, Survey};
use smartnim_game::{Lang, Localize, tr};

use crate::args::values;
use crate::failure::Failure;
use crate::output::period::{PERIOD, finding};
use crate::output::progress::Progress;

#[derive(clap::Args)]
pub struct PeriodArgs {
    #[arg(long, value_name = "RULE", value_parser = values::rule())]
    rule: Option<Rule>,
    #[arg(long, value_name = "N", value_parser = values::number, allow_negative_numbers = true)]
    to: Option<u64>,
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Document {
    rule: String,
    preperiod: Option<String>,
    period: Option<String>,
    largest: String,
    to: String,
}

pub fn run(args: PeriodArgs, lang: Lang) -> Result<(), Failure> {
    let rule = args.rule.unwrap_or_default();
    if args.to.is_some_and(|to| to > Table::MAX_HEAP) {
        return Err(Failure::Usage(tr!(PERIOD, lang, "period-too-far", most = Table::MAX_HEAP)));
    }
    let mut progress = Progress::of_tabulating(lang);
    let survey = rule.survey(args.to, &mut |done, total| progress.report(done, total));
    drop(progress);
    let Some(survey) = survey else {
        return Err(Failure::Usage(tr!(PERIOD, lang, "period-no-values", rule = rule)));
    };
    let mut out = io::stdout().lock();
    if args.json {
        write_json(&rule, survey, &mut out)?;
    } else {
        write_text(rule, survey, &mut out, lang)?;
    }
    Ok(())
}

fn write_json(rule: &Rule, survey: Survey, out: &mut impl Write) -> io::Result<()> {
    let (preperiod, period) = match survey.finding {
        Finding::Periodic { preperiod, period } => {
            (Some(preperiod.to_string()), Some(period.to_string()))
        }
        Finding::Unproved | Finding::Unprovable | Finding::Unbounded => (None, None),
    };
    let (largest, to) = (survey.largest.to_string(), survey.last_heap.to_string());
    let document = Document { rule: rule.to_string(), preperiod, period, largest, to };
    serde_json::to_writer(&mut *out, &document)?;
    writeln!(out)
}

fn write_text(rule: Rule, survey: Survey, out: &mut impl Write, lang: Lang) -> io::Result<()> {
    // Grundy values belong to the game in which the last move wins.
    writeln!(out, "{}", Rules::new(rule).with_last(Last::Wins).localize(lang))?;
    writeln!(out, "{}", finding(survey, lang))?;
    let key = match survey.finding {
        Finding::Periodic { .. } => "period-largest",
        Finding::Unproved | Finding::Unprovable | Finding::Unbounded => "period-largest-so-far",
    };
    writeln!(out, "{}", tr!(PERIOD, lang, key, largest = survey.largest, last = survey.last_heap))?;
    if survey.finding == Finding::Unproved && survey.last_heap < Table::MAX_HEAP {
        writeln!(out, "{}", tr!(PERIOD, lang, "period-go-further"))?;
    }
    Ok(())
}
