//! What a prompt seems to ask. It is a first guess, which the games then test.

use lazy_regex::regex;

use super::numbers::numbers;
use super::offers::{Level, Offer, offers};
use super::words::*;
use super::{Shape, plain};
use crate::rule::whole;

const LONGEST_TAIL: usize = 1500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Move,
    Heap,
    Name,
    /// It waits for Enter.
    Pause,
    /// It asks for the most that may be taken, or whether the last item wins.
    Rules,
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Question {
    /// The prompt's last line with words, and what follows it.
    pub asked: String,
    pub topic: Topic,
    pub offers: Vec<Offer>,
    /// The offers stand in the prompt itself, not in lines above it that may be something else.
    pub lists_offers: bool,
    /// The least and the greatest number that it says it wants.
    pub least: Option<i64>,
    pub most: Option<i64>,
}

impl Question {
    pub fn of(text: &str) -> Self {
        let (above, asked) = split_off_prompt(text);
        let lines = above.iter().copied().chain([&*asked]);
        // Questions may be counted, as in "(2/3) Level?".
        let counter = regex!(r"^\s*[(\[][1-9]/\d[)\]] *(\pL)");
        let uncounted = |line| counter.replace(&plain(line), "$1").into_owned();
        let lines: Vec<String> = lines.map(uncounted).collect();
        let (offers, lists_offers) =
            offers(&lines.iter().map(String::as_str).collect::<Vec<&str>>());
        let lower = lines[above.len()].to_ascii_lowercase();
        let (least, most) = stated_range(&lower);
        let mut question = Self { asked, topic: Topic::Other, offers, lists_offers, least, most };
        question.topic = question.topic_of(&lower);
        if question.yes_and_no().is_some() && offers_smart_mode(&lower) {
            question.offers[0].level = Some(Level::Smart);
            question.offers[1].level = Some(Level::Dumb);
        }
        question
    }

    /// What [`Self::asked`] would be, for far less work.
    pub fn asked_in(text: &str) -> String {
        split_off_prompt(text).1
    }

    /// The keys for yes and for no, if those are all that it offers.
    pub fn yes_and_no(&self) -> Option<[&str; 2]> {
        self.letter_pair().filter(|[_, no]| no.starts_with(['n', 'N', '否']))
    }

    /// The two keys of a question such as "(y/n)".
    fn letter_pair(&self) -> Option<[&str; 2]> {
        let is_word = |offer: &Offer| !offer.key.starts_with(|it: char| it.is_ascii_digit());
        match &self.offers[..] {
            [one, other] if self.lists_offers && is_word(one) && is_word(other) => {
                Some([&one.key, &other.key])
            }
            _ => None,
        }
    }

    fn topic_of(&self, lower: &str) -> Topic {
        // From the last clause that names a topic, without what is in brackets.
        let text = regex!(r"\([^)]*\)|\[[^\]]*\]").replace_all(lower, " ");
        let is_topical =
            |it: &str| [TAKE, HEAP, STARTING_HEAP, NAME].iter().any(|words| words.occur_in(it));
        let clause =
            regex!(r"[^,.;!?:。]+").find_iter(&text).filter(|it| is_topical(it.as_str())).last();
        let core = &text[clause.map_or(0, |clause| clause.start())..];
        // "Take 1 to 3" lists numbers, but a menu has words between them.
        let is_menu = self.lists_offers
            && (self.yes_and_no().is_some()
                || self.offers.iter().any(|offer| offer.level.is_some())
                || self.letter_pair().is_some() && !GIVE_UP.occur_in(lower)
                || regex!(r"先|谁|first|who|模式|mode").is_match(lower));
        let asks_limit = TAKE.occur_in(lower)
            && AT_MOST.occur_in(lower)
            && !THE_GAME.occur_in(lower)
            && !lower.contains(|it: char| it.is_ascii_digit());
        if is_pause(lower) && !self.lists_offers {
            Topic::Pause
        } else if self.lists_offers && LAST.occur_in(lower) && WINS.occur_in(lower) || asks_limit {
            Topic::Rules
        } else if is_menu {
            Topic::Other
        } else if NAME.occur_in(core) {
            Topic::Name
        } else if TAKE.occur_in(core) && !STARTING_HEAP.occur_in(core) {
            Topic::Move
        } else if (HEAP.occur_in(core) || STARTING_HEAP.occur_in(core))
            && (!self.lists_offers || self.most.is_some())
        {
            Topic::Heap
        } else {
            Topic::Other
        }
    }
}

/// The lines above the prompt, and the prompt on one line.
fn split_off_prompt(text: &str) -> (Vec<&str>, String) {
    let start = text.char_indices().rev().nth(LONGEST_TAIL).map_or(0, |(at, _)| at);
    let mut lines: Vec<&str> = text[start..].lines().filter(|it| !it.trim().is_empty()).collect();
    let prompt =
        lines.split_off(lines.iter().rposition(|line| Shape::of(line).is_some()).unwrap_or(0));
    (lines, prompt.join(" ").trim().to_owned())
}

/// Whether a yes can mean nothing but the smart mode.
fn offers_smart_mode(lower: &str) -> bool {
    SMART.occur_in(lower)
        && (MODE.occur_in(lower) || COMPUTER.occur_in(lower))
        && !DUMB.occur_in(lower)
        && !regex!(r"first|start|begin|ready|rule|off|disable|先|开始|准备|规则|关").is_match(lower)
}

fn is_pause(lower: &str) -> bool {
    let Some(press) = PRESS.find(lower).map(|at| at.start).min() else { return false };
    let (before, request) = lower.split_at(press);
    // "Type a number and press Enter" wants more than Enter.
    let wants_more =
        regex!(r"(?:\band|then|or|并|后|再|或|\()[ ,]*$|输入|type|how many").is_match(before);
    ANY_KEY.occur_in(request) && !wants_more && !regex!(r"default|random|默认|随机").is_match(lower)
}

fn stated_range(lower: &str) -> (Option<i64>, Option<i64>) {
    let written = numbers(lower).into_iter().filter(|number| !number.slot.is_drawn());
    let stated: Vec<i64> = written.filter_map(|number| whole(number.value)).collect();
    match stated[..] {
        [least, most, ..] if least < most && most >= 10 => (Some(least), Some(most)),
        // One more, since "more than 10" and "at least 10" are told apart by words alone.
        [least] if AT_LEAST.occur_in(lower.trim_end_matches(['>', ' '])) => (Some(least + 1), None),
        [most] if AT_MOST.occur_in(lower) && most >= 10 => (None, Some(most)),
        _ => (None, None),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The keys, with + after the smart one and - after the dumb one.
    fn keys(text: &str) -> String {
        let offers = Question::of(text).offers.into_iter().map(|offer| match offer.level {
            Some(Level::Smart) => offer.key + "+",
            Some(Level::Dumb) => offer.key + "-",
            None => offer.key,
        });
        offers.collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn finds_what_is_offered_in_any_layout_and_language() {
        for (text, expected) in [
            ("请选择：１.傻瓜模式 ２.聪明模式", "1- 2+"),
            ("聪明模式输入1，傻瓜模式输入0：", "1+ 0-"),
            ("聪明的游戏 1.傻瓜 2.聪明", "1 2"),
            ("1. Take half\n2. Last loses\nLevel\n a) Easy\n b) Hard\nChoice: ", "a- b+"),
            ("1. Rule\n2. Rule\n3. Rule\n1. Spielen\n2. Ende\n> ", "1 2"),
            ("Player 1, who's first?\ny: you\nn: me\n(y/n): ", "y n"),
            ("Player 1, ¿empiezas? [s/n] ", "s n"),
            ("Level (1-3): ", "1 2 3"),
            ("Level (1 to 3): ", "1 2 3"),
            ("模式(smart/stupid)：", "smart+ stupid-"),
            ("Who starts, 'player' or 'computer'? ", "player computer"),
            ("是否先手？(是/否)", "是 否"),
            ("(s)mart or (d)umb? ", "s d"),
            ("<e> easy  <h> hard\nYour choice: ", "e- h+"),
            ("Type smart or dumb to choose: ", "smart+ dumb-"),
            ("难度(a容易/b困难)：", "a- b+"),
            ("Heap (10-100): ", ""),
            ("(1/3) Heap: ", ""),
            ("0/1? ", "0 1"),
            ("你先拿吗？（想请输入Y，不想请输入N）", "Y N"),
            ("拿几个（最少是1，最多是剩下物品的一半）：", "1"),
            ("先手？输入 me 或 pc：", "me pc"),
            ("[2/3] 输入 smart 或 dumb：", "smart+ dumb-"),
            ("电脑是否使用聪明模式？(y/n)", "y+ n-"),
            ("Rex (dumb) or Max (smart)? ", "dumb smart"),
            ("Go first against the smart computer? (y/n)", "y n"),
        ] {
            assert_eq!(keys(text), expected, "{text}");
        }
    }

    #[test]
    fn guesses_the_topic_and_the_range() {
        for (text, topic) in [
            ("Pile size is 9. Remove how many (1-4)? ", Topic::Move),
            ("请输入可拿取的物品总数：", Topic::Heap),
            ("谁先拿 1.玩家 0.电脑：", Topic::Other),
            ("强度 0:随机取 1:最优", Topic::Other),
            ("石子个数n=? (2<=n<=1000)", Topic::Heap),
            ("Press Enter to see my move.", Topic::Pause),
            ("Heap size (or just press Enter for the default): ", Topic::Heap),
            ("Type how many you take and press Enter: ", Topic::Move),
            ("How many stones can you take at most? ", Topic::Rules),
            ("Take at most half: ", Topic::Move),
        ] {
            assert_eq!(Question::of(text).topic, topic, "{text}");
        }
        let range = |text| (Question::of(text).least, Question::of(text).most);
        assert_eq!(range("石子数量（5~200）："), (Some(5), Some(200)));
        assert_eq!(range("上限（不少于20）："), (Some(21), None));
        assert_eq!(range("Stones, at most 50> "), (None, Some(50)));
    }
}
