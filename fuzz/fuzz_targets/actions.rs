//! Games, puzzles and the course, an action a line: what is lit is legal, and what is saved opens.
#![no_main]

use smartnim_core::{Rules, Span};
use smartnim_game::frontend::{
    Action, Chapter, Controller, Edit, Effect, Form, Learn, Step, Subject, Topic,
};
use smartnim_game::{Lang, Localize, Options, Record};

/// A table for a large heap takes seconds by design, so only these rules are played.
const RULES: [&str; 12] = [
    "half",
    "half-strict",
    "classic",
    "max:3",
    "set:2,5..7",
    "fibonacci",
    "wythoff",
    "moore:2",
    "kayles",
    "lasker",
    "octal:0.137",
    "octal:4.3",
];

/// The first character chooses the action, and the rest is its text or its numbers.
fn action(line: &str) -> Option<Action> {
    let (kind, text) = line.split_at_checked(1)?;
    let number = |at: usize| text.split(' ').nth(at).and_then(|it| it.parse().ok()).unwrap_or(0);
    let (heap, count): (usize, u64) = (number(0) as usize, number(1));
    let rule = RULES[heap % RULES.len()];
    Some(match kind {
        "S" => {
            let heaps = text.splitn(3, ' ').nth(2).unwrap_or_default().to_owned();
            let (last, two_players) = ("loses".parse().ok().filter(|_| count == 1), count == 2);
            let mut form = Form { heaps, last, two_players, ..Form::default() };
            form.write_rule(rule);
            Action::Start(form)
        }
        "P" => {
            Action::Puzzles { rules: Rules::new(rule.parse().ok()?), seed: count.checked_sub(1) }
        }
        "C" => {
            let topic = Topic::Chapter(Chapter::all().nth(heap)?);
            Action::Learn(Learn::Open(topic, Some(count as usize)))
        }
        "D" => Action::Learn(Learn::Open(Topic::Daily(text.parse().ok()?), None)),
        "c" => Action::Learn(Learn::Choose(heap)),
        "o" => Action::Learn(Learn::Onward),
        "k" => Action::Learn(Learn::Skip),
        "b" => Action::Learn(Learn::Previous),
        ">" => Action::Submit(text.to_owned()),
        "t" => Action::Edit(Edit::Type(text.to_owned())),
        "w" => Action::Edit(Edit::Write(text.to_owned())),
        "p" => Action::Edit(Edit::Pick { heap, count }),
        "+" => Action::Edit(Edit::More(heap)),
        "-" => Action::Edit(Edit::Fewer(heap)),
        "*" => Action::Edit(Edit::ManyMore),
        "/" => Action::Edit(Edit::ManyFewer),
        "^" => Action::Edit(Edit::Point(heap)),
        "g" => Action::Edit(Edit::Toggle),
        "i" => Action::Edit(Edit::Touch { heap, item: count }),
        "v" => Action::Edit(Edit::Cover(Span { heap, before: count, count: number(2) })),
        "[" => Action::Edit(Edit::Left),
        "]" => Action::Edit(Edit::Right),
        "x" => Action::Edit(Edit::Clear),
        "!" => Action::Confirm,
        "h" => Action::Hint,
        "u" => Action::Undo,
        "r" => Action::Redo,
        "?" => Action::Why,
        "a" => Action::Pass,
        "L" => Action::Review(Step::Lesson),
        "T" => Action::Review(Step::To(heap)),
        "B" => Action::Review(Step::By(heap as isize)),
        "M" => Action::Review(Step::NextMistake),
        "R" => Action::Retry,
        "N" => Action::Rematch,
        "G" => Action::ShowGame,
        "Z" => Action::ShowPuzzle,
        "<" => Action::Back,
        _ => return None,
    })
}

libfuzzer_sys::fuzz_target!(|lines: &str| {
    let mut controller = Controller::new(Options::default(), Some(1), 1);
    for action in lines.lines().filter_map(action).take(40) {
        let effects = controller.act(action);
        if effects.iter().any(|effect| matches!(effect, Effect::Save)) {
            let record = controller.record().unwrap();
            assert_eq!(Record::from_bytes(record.to_json().as_bytes()).as_ref(), Ok(record));
        }
        controller
            .notes()
            .iter()
            .for_each(|it| smartnim_fuzz::assert_plain(&it.localize(Lang::Zh)));
        let Some(view) = controller.view() else { continue };
        if let Some(marked) = &view.marked {
            assert_eq!(view.position.check(marked), Ok(()));
        }
        view.why();
        let is_course = matches!(view.subject, Subject::Course(_));
        assert_eq!(controller.card(Lang::En).is_some(), is_course);
    }
});
