//! Advice is true if a player who reads it once, and follows it to the end, always wins.
#![allow(clippy::unwrap_used)]

mod common;

use std::collections::HashSet;

use common::{every_rules, legal_moves, lists_up_to, rules, with_both_endings};
use smartnim_core::{Last, Outcome, Position};
use smartnim_game::Lang;
use smartnim_game::frontend::say;

/// An explanation in both languages, as a player reads it.
struct Advice {
    english: String,
    chinese: String,
}

/// Whether a move from the first position to the second does as advised.
type Plan = Box<dyn Fn(&Position, &Position) -> bool>;

impl Advice {
    fn says(&self, english: &str, chinese: &str) -> bool {
        let says = self.english.contains(english);
        assert_eq!(says, self.chinese.contains(chinese), "{} {}", self.english, self.chinese);
        says
    }

    fn number_after(&self, english: &str, chinese: &str) -> u64 {
        let number = |text: &str, lead: &str| {
            let rest = text.split_once(lead).unwrap_or_else(|| panic!("{lead}: {text}")).1;
            rest.split(|next: char| !next.is_ascii_digit()).next().unwrap().parse().unwrap()
        };
        let read = number(&self.english, english);
        assert_eq!(read, number(&self.chinese, chinese));
        read
    }

    /// What the words tell the player to do. The solver is not asked who wins.
    fn plan(&self) -> Plan {
        if self.says("ladder", "必败的物品数依次是") {
            let first = self.number_after("ladder ", "依次是 ");
            lone(move |heap| (0..8).any(|steps| ((first + 1) << steps) - 1 == heap))
        } else if self.says("with remainder", "余数为") {
            let modulus = self.number_after("add up to ", "凑成 ");
            let losing = self.number_after("with remainder ", "余数为 ");
            lone(move |heap| heap % modulus == losing)
        } else if self.says("every line of play", "穷举") {
            // These words give no plan of their own, only the solver's verdict.
            Box::new(move |_, left| left.outcome() == Outcome::Loss)
        } else if self.says("The heap has the Grundy value", "这一堆的 SG 值是") {
            balance(2, false)
        } else if self.says("its Grundy value is", "SG 值为") {
            let losing = self.number_after("its Grundy value is ", "SG 值为 ");
            Box::new(move |_, left| values(left) == [losing])
        } else if self.says("XOR", "异或") {
            balance(2, self.says("odd number of 1s", "奇数个"))
        } else if self.says("binary column", "二进制") {
            let ends_one_over = self.says("one more than a multiple", "余 1");
            let lead = if ends_one_over { "a multiple of " } else { "divide by " };
            balance(self.number_after(lead, "除以 "), ends_one_over)
        } else if self.says("Fibonacci", "斐波那契") {
            let aside = u64::from(self.says("last item aside", "放在一边"));
            Box::new(move |faced, left| {
                faced.heaps()[0] - left.heaps()[0] == smallest_term(faced.heaps()[0] - aside)
            })
        } else if self.says("losing pairs", "必败数对") {
            let ends_differently = self.says("(0, 1), (2, 2)", "(0, 1)、(2, 2)");
            golden_pairs(if ends_differently { [(0, 1), (2, 2)] } else { [(0, 0), (1, 2)] })
        } else if self.says("at once", "可以一次") {
            let kept = u64::from(self.says("but the last", "留下最后一个"));
            Box::new(move |_, left| left.heaps().iter().sum::<u64>() == kept)
        } else {
            panic!("say here how to follow this: {}", self.english)
        }
    }
}

fn lone(is_target: impl Fn(u64) -> bool + 'static) -> Plan {
    Box::new(move |_, left| is_target(left.heaps()[0]))
}

/// The numbers that are written in binary: Grundy values where there are any, else the heaps.
fn values(position: &Position) -> Vec<u64> {
    let value = |(heap, &size)| position.grundy_value(heap).unwrap_or(size);
    position.heaps().iter().enumerate().map(value).collect()
}

fn balance(modulus: u64, ends_one_over: bool) -> Plan {
    Box::new(move |_, left| {
        let values = values(left);
        let remainder =
            |bit: u64| values.iter().map(|value| value >> bit & 1).sum::<u64>() % modulus;
        if ends_one_over && values.iter().all(|&value| value <= 1) {
            return remainder(0) == 1;
        }
        (0..8).all(|bit| remainder(bit) == 0)
    })
}

fn smallest_term(number: u64) -> u64 {
    match [21, 13, 8, 5, 3, 2, 1].into_iter().find(|&term| term <= number) {
        Some(term) if term < number => smallest_term(number - term),
        _ => number,
    }
}

fn golden_pairs(first_two: [(u64, u64); 2]) -> Plan {
    Box::new(move |_, left| {
        let &[a, b] = left.heaps() else { panic!("{left:?}") };
        let (smaller, difference) = (a.min(b), a.abs_diff(b));
        let golden = (difference as f64 * (1.0 + 5_f64.sqrt()) / 2.0) as u64;
        first_two.contains(&(smaller, a.max(b))) || difference >= 2 && smaller == golden
    })
}

fn options(position: &Position) -> Vec<Position> {
    legal_moves(position).iter().map(|chosen| position.after(chosen).unwrap()).collect()
}

/// The heaps and limits that have been followed to the end already.
type Proved = HashSet<(Vec<u64>, Option<u64>)>;

/// Whether the player who left `left` wins against every reply, by every move that fits the plan.
/// Nobody needs advice to make a last move that wins.
fn wins_by(plan: &Plan, left: &Position, proved: &mut Proved) -> bool {
    let last_move_wins = left.rules().last() == Last::Wins;
    if left.is_over() {
        return last_move_wins;
    }
    let answers = |faced: &Position, proved: &mut Proved| {
        let mut fitting = options(faced);
        fitting.retain(|next| plan(faced, next) || last_move_wins && next.is_over());
        match faced.is_over() {
            true => !last_move_wins,
            false => !fitting.is_empty() && fitting.iter().all(|next| wins_by(plan, next, proved)),
        }
    };
    !proved.insert((left.heaps().to_vec(), left.limit()))
        || options(left).iter().all(|faced| answers(faced, proved))
}

#[test]
fn advice_that_is_followed_to_the_end_wins() {
    let awkward = ["set:2,4,7", "moore:1", "moore:3", "moore:18446744073709551615"];
    for rules in every_rules().into_iter().chain(with_both_endings(&awkward)) {
        let shapes: [&[u64]; 4] = match rules.rule().splits() {
            true => [&[9], &[4, 4], &[2, 2, 3], &[1, 1, 1, 2]],
            false => [&[25], &[7, 8], &[2, 3, 3], &[1, 2, 2, 2]],
        };
        let starts = shapes.into_iter().flat_map(lists_up_to);
        for start in starts.filter_map(|heaps| Position::new(rules.clone(), heaps).ok()) {
            let [english, chinese] = [Lang::En, Lang::Zh].map(|lang| say::reason(&start, lang));
            let advice = Advice { english, chinese };
            if start.is_over() || advice.says("Only the last item", "不得不拿。") {
                continue;
            }
            // In a lost position the words tell how the other player wins.
            let left = match start.solve() {
                (Outcome::Win, Some(winning)) => start.after(&winning).unwrap(),
                _ => start.clone(),
            };
            let wins = wins_by(&advice.plan(), &left, &mut Proved::new());
            assert!(wins, "{start:?}: {}", advice.english);
        }
    }
}

#[test]
fn wythoffs_pair_is_told_in_the_order_of_the_heaps() {
    for (heaps, pair) in [([12, 10], "(5, 3)"), ([7, 4], "(7, 4)"), ([4, 9], "(4, 7)")] {
        let position = Position::new(rules("wythoff"), heaps).unwrap();
        for lang in [Lang::En, Lang::Zh] {
            assert!(say::reason(&position, lang).contains(pair), "{heaps:?}");
        }
    }
}

#[test]
fn moores_columns_are_divided_by_k_plus_one_or_not_at_all() {
    let position = |most: u64| Position::new(rules(&format!("moore:{most}")), [3, 5]).unwrap();
    let divisor = u64::MAX.to_string();
    let told = |position: Position| {
        [say::idea(&position, Lang::En), say::reason(&position, Lang::En)]
            .into_iter()
            .chain([say::columns(&position).concat()])
            .filter(|text| text.contains(&divisor))
            .count()
    };
    assert_eq!([told(position(u64::MAX - 1)), told(position(u64::MAX))], [3, 0]);
}
