//! Links are a promise: one that worked must give the same game in every later release.
#![allow(clippy::unwrap_used)]

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use smartnim_core::{Last, Rule, Rules};
use smartnim_game::{First, Lang, Level, Localize, Options};
use smartnim_web::Link;

#[test]
fn the_documented_link_is_read_and_written_back() {
    let text = "heaps=3,4,5&rule=classic&last=loses&level=smart&first=human&seed=42";
    let mut options = Options::default();
    options.heaps = Some(vec![3, 4, 5]);
    options.rules = Rules::new(Rule::Classic).with_last(Last::Loses);
    options.level = Some(Level::Smart);
    options.first = Some(First::Human);
    let link = Link { options, seed: Some(42), ..Link::default() };
    assert_eq!(Link::read(&format!("#{text}")).unwrap(), link);
    assert_eq!(link.to_string(), text);
}

#[test]
fn order_escapes_and_spellings_do_not_matter() {
    for (written, usual) in [
        ("last=loses&rule=max%3A3", "rule=max:3&last=loses"),
        ("heaps=3+4%EF%BC%8C5&&", "heaps=3,4,5&rule=half&last=loses"),
        ("random&two-players=1", "rule=half&last=loses&random=true&two-players=true"),
        ("random=false&two-players=0", "rule=half&last=loses"),
        ("", "rule=half&last=loses"),
    ] {
        assert_eq!(Link::read(written).unwrap().to_string(), usual);
    }
}

#[test]
fn an_error_names_the_part_and_the_cause() {
    for (fragment, message) in [
        ("heap=10", "“heap=10”: There is no such setting. The settings are heaps, rule,"),
        ("seed=1&seed=2", "“seed=2”: That setting is given twice."),
        ("random=maybe", "“random=maybe”: That setting is either true or false."),
        ("heaps=-1", "“heaps=-1”: The number cannot be negative."),
        ("seed=18446744073709551616", "can be at most 18446744073709551615."),
        ("rule=max", "“rule=max”: This rule needs its numbers"),
        ("level=hard", "“level=hard”: The choices are dumb, medium, smart."),
        ("two-players&first=human", "“first=human”: A game of two players takes neither"),
        ("first=%E2%80%AEme", "“first=\\u{202e}me”: The choices are human, computer, random."),
    ] {
        let error = Link::read(fragment).unwrap_err();
        assert!(error.to_string().contains(message), "{fragment}: {error}");
        assert!(error.localize(Lang::Zh).ends_with('。'), "{fragment}");
    }
}

const SETTING: &str = "heaps=[0-9]{1,3}(,[0-9]{1,19}){0,2}|seed=[0-9]{1,20}|random|two-players\
    |rule=(half|half-strict|classic|max:[0-9]|set:1,[1-9]|fibonacci|wythoff|moore:[0-9])\
    |last=(wins|loses)|level=(dumb|medium|smart)|first=(human|computer|random)|explore\
    |moves=([a-c]?[0-9](@|%2B|%20|,)){0,4}|.{0,8}";

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(1000)
    })]

    #[test]
    fn what_is_read_is_written_and_shared_without_loss(
        settings in prop::collection::vec(SETTING, 0..5),
    ) {
        let Ok(link) = Link::read(&settings.join("&")) else { return Ok(()) };
        prop_assert_eq!(&Link::read(&link.to_string()).unwrap(), &link);
        if let Ok(setup) = link.options.setup(link.seed.unwrap_or(7)) {
            let shared = Link::read(&Link::of(&setup).to_string()).unwrap();
            prop_assert_eq!(shared.options.setup(shared.seed.unwrap()).unwrap(), setup);
        }
    }
}
