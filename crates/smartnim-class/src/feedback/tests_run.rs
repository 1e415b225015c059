//! The part of a page that can go into a lab report as its section on testing.

use maud::{Markup, html};
use smartnim_game::{Lang, Localize};
use smartnim_judge::TestsRun;

use super::transcript;

pub(super) fn section(tests: &TestsRun, lang: Lang) -> Markup {
    let columns = ["tests-tried", "tests-expected", "tests-observed", "tests-result"];
    html! {
        @if !tests.cases.is_empty() {
            h2 { (say!(lang, "tests-heading")) }
            p.soft { (say!(lang, "tests-help")) }
            .card.scrolls { table.tests {
                thead { tr { @for key in columns { th { (say!(lang, key)) } } } }
                tbody {
                    @for case in &tests.cases {
                        @let (class, result) = match case.is_right {
                            Some(true) => ("pass", "tests-right"),
                            Some(false) => ("fail", "tests-wrong"),
                            None => ("unchecked", "tests-open"),
                        };
                        tr.(class) {
                            @for text in [&case.tried, &case.expected, &case.observed] {
                                td { (text.localize(lang)) }
                            }
                            td { (say!(lang, result)) }
                        }
                    }
                }
            } }
            .games {
                @for (key, game) in [("tests-won", &tests.won), ("tests-lost", &tests.lost)] {
                    div {
                        h3 { (say!(lang, key)) }
                        @if game.0.is_empty() { p.soft { (say!(lang, "tests-no-game")) } }
                        (transcript(game))
                    }
                }
            }
        }
    }
}
