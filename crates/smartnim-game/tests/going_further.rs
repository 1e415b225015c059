//! The ladder, the exploring board, moves as links carry them, and stepping back through a chapter.
#![allow(clippy::unwrap_used)]

mod common;

use common::{every_rules, options, play_out, rules};
use smartnim_core::{Move, Rules};
use smartnim_game::frontend::{
    Action, Chapter, Controller, Dice, Effect, Explore, Learn, Purpose, Step, Topic, replay, say,
    transcript,
};
use smartnim_game::{Game, Lang, Level, Localize, Options, Player};

fn dealt(options: Options) -> Controller {
    let mut controller = Controller::new(options, Some(1), 0);
    controller.act(Action::Rematch);
    controller
}

fn submit(controller: &mut Controller, line: &str) -> Vec<Effect> {
    controller.act(Action::Submit(line.to_owned()))
}

fn win(controller: &mut Controller) {
    while let Some(winning) = controller.view().unwrap().position.winning_move() {
        let typed = say::notation(controller.view().unwrap().position, &winning);
        submit(controller, &typed);
    }
    assert_eq!(controller.record().unwrap().winner(), Some(Player::Human));
}

#[test]
fn the_ladder_climbs_the_levels_and_then_every_rule_of_the_course_once() {
    let mut controller = dealt(options(Rules::default(), |dumb| dumb.level = Some(Level::Dumb)));
    assert_eq!(controller.view().unwrap().challenge, None);
    let mut rungs = Vec::new();
    win(&mut controller);
    while let Some(next) = controller.view().unwrap().challenge {
        rungs.push(format!("{} {} {}", next.rules.rule(), next.rules.last(), next.level));
        controller.act(Action::Challenge);
        win(&mut controller);
    }
    let expected = [
        "half loses medium",
        "half loses smart",
        "classic wins smart",
        "classic loses smart",
        "set:1,3,4 wins smart",
        "fibonacci wins smart",
        "wythoff wins smart",
        "kayles wins smart",
        "max:3 wins smart",
    ];
    assert_eq!(rungs, expected);
}

#[test]
fn exploring_moves_for_both_sides_and_changes_only_the_hints_of_the_game() {
    let mut controller = dealt(options(rules("classic"), |game| game.heaps = Some(vec![3, 5, 7])));
    controller.act(Action::Explore(Explore::Here));
    let game = controller.record().cloned().unwrap();
    assert!(game.is_assisted());
    let analysis = controller.view().unwrap().analysis().unwrap();
    assert_eq!(analysis.winning, [0, 1, 2].map(|heap| Move::single(heap, 1)));
    assert_eq!(analysis.localize(Lang::En), "Player 1 wins, with any of these moves:");
    submit(&mut controller, "a1");
    let analysis = controller.view().unwrap().analysis().unwrap();
    assert_eq!(analysis.localize(Lang::En), "No move wins: with best play Player 1 wins.");
    for line in ["a2", "b5", "c7", "undo"] {
        assert!(!submit(&mut controller, line).iter().any(|effect| matches!(effect, Effect::Save)));
    }
    assert_eq!(controller.view().unwrap().position.heaps(), [0, 0, 7]);
    assert_eq!(controller.record(), Some(&game));
}

#[test]
fn exploring_from_a_review_keeps_the_way_there_and_costs_nothing() {
    let mut controller = dealt(options(Rules::default(), |game| game.heaps = Some(vec![8])));
    win(&mut controller);
    controller.act(Action::Review(Step::To(2)));
    controller.act(Action::Explore(Explore::Here));
    assert_eq!(controller.view().unwrap().position.heaps(), [7]);
    controller.act(Action::Undo);
    assert_eq!(controller.view().unwrap().position.heaps(), [8]);
    assert!(!controller.record().unwrap().is_assisted());
}

#[test]
fn a_transcript_replays_as_the_same_game_under_every_rule() {
    for (seed, rules) in
        (0..5).flat_map(|seed| every_rules().into_iter().map(move |rules| (seed, rules)))
    {
        let setup = options(rules, |game| game.two_players = true).setup(seed).unwrap();
        let (mut game, mut dice) = (Game::new(setup.clone()), Dice::new(seed, Purpose::Reply, 0));
        play_out(&mut game, |position| position.random_move(|| dice.word()));
        let (replayed, fault) = replay(setup, &transcript(game.record()));
        assert!(fault.is_none(), "{fault:?}");
        assert_eq!(&replayed, game.record());
    }
}

#[test]
fn rewinding_takes_back_each_skip_of_the_whole_course() {
    let mut controller = Controller::new(Options::default(), None, 0);
    controller
        .act(Action::Learn(Learn::Open(Topic::Chapter(Chapter::all().next().unwrap()), None)));
    let shown = |controller: &Controller| {
        let card = controller.card(Lang::En).unwrap();
        format!("{} {} {} {:?}", card.title, card.step, card.text, card.picture)
    };
    let mut seen = Vec::new();
    while seen.last() != Some(&shown(&controller)) {
        seen.push(shown(&controller));
        controller.act(Action::Learn(Learn::Skip));
    }
    assert!(seen.len() > 100);
    for card in seen.iter().rev() {
        assert_eq!(&shown(&controller), card);
        controller.act(Action::Learn(Learn::Rewind));
    }
}
