//! Reads from the last lines of a game who is said to have won.

use lazy_regex::regex;

use super::words::*;

/// What else a program calls the two sides.
#[derive(Clone, Debug, Default)]
pub(crate) struct Names {
    /// A student may write "I" of either side.
    pub computer_says_i: bool,
    /// The names that were typed for the two sides, or the [`seat`] that the computer plays from.
    pub player: Option<String>,
    pub computer: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Winner {
    pub is_player: bool,
    /// It is stated with a subject and a verb, and not just told by praise or pity.
    pub is_stated: bool,
}

/// `None` unless every clause that names a winner names the same one.
pub(crate) fn winner(text: &str, names: &Names) -> Option<Winner> {
    let mut text = text.to_ascii_lowercase();
    for (name, side) in [(&names.player, "you"), (&names.computer, "computer")] {
        if let Some(name) = name {
            text = text.replace(&name.to_ascii_lowercase(), side);
        }
    }
    let (mut stated, mut implied) = (Vec::new(), Vec::new());
    for sentence in folded(&text).split_inclusive(['\n', '.', '。', '!', '?']) {
        // "The computer took the last one and lost" leaves out the second subject.
        let mut subject = None;
        for clause in clauses(sentence) {
            let sides = sides(clause, names);
            let is_about_player = sides.iter().all(|side| side.1 == Some(true));
            if is_about_player && PRAISE.occur_in(clause) {
                implied.push(true);
                subject = Some(true);
            } else if is_about_player && PITY.occur_in(clause) {
                implied.push(false);
            }
            if let Some((verb, is_win)) = result_in(clause) {
                // "You are defeated" has no one who was defeated after its verb.
                if BEATS.occur_in(clause) && sides.iter().all(|side| side.0 < verb) {
                    continue;
                }
                // "[ ] You won  [x] Computer won" is a form, whose ticks cannot be read.
                let is_second =
                    |side: &&(usize, _)| side.0 > verb && result_in(&clause[side.0..]).is_some();
                if sides.iter().filter(is_second).any(|side| side.1 != sides[0].1) {
                    continue;
                }
                // "你输给了电脑" has its subject before the verb, and "Winner: you" has nothing there.
                let is_title =
                    regex!("winner|loser|victory|champion|冠军|[胜败][者方]|[赢输]家|属于|的是")
                        .is_match(clause);
                let before = sides.iter().rfind(|side| side.0 < verb);
                if before.is_some_and(|side| !is_plain(&clause[side.0..verb])) {
                    continue;
                }
                match before.or(sides.first().filter(|_| is_title)) {
                    Some((_, side)) => stated.extend(side.map(|is_player| is_player == is_win)),
                    None if sides.is_empty() => implied.extend(subject.map(|side| side == is_win)),
                    None => {}
                }
            }
            subject = sides.first().map_or(subject, |side| side.1);
        }
    }
    let is_stated = !stated.is_empty();
    let readings = if is_stated { stated } else { implied };
    let is_player = *readings.first()?;
    readings.iter().all(|other| *other == is_player).then_some(Winner { is_player, is_stated })
}

/// The seat, such as "Player 2", that all of these lines begin with, if they name nobody else. A
/// program may draw the seats anew for each game.
pub(crate) fn seat<'a>(lines: impl Iterator<Item = &'a str>) -> Option<String> {
    let seats = regex!(r"(?i)\bplayer ?[12ab]\b|玩家 ?[12ab]|[甲乙红蓝]方");
    let mut found = lines.map(|line| {
        let seat = seats.find(line)?;
        let (before, rest) = (&line[..seat.start()], &line[seat.end()..]);
        let names_another =
            seats.is_match(rest) || COMPUTER.occur_in(rest) || SPEAKER.occur_in(rest);
        (!before.contains(char::is_alphabetic) && !names_another).then_some(seat.as_str())
    });
    let first = found.next()??;
    found.all(|other| other == Some(first)).then(|| first.to_owned())
}

/// Whether `line` says that the game is over, whoever won it.
pub(crate) fn announces_the_end(line: &str) -> bool {
    let line = folded(line);
    let mut parts = line.split_inclusive(['.', '。', '!', '?']).flat_map(clauses);
    GAME_OVER.occur_in(&line)
        || PRAISE.occur_in(&line)
        || parts.any(|clause| result_in(clause).is_some())
}

fn folded(text: &str) -> String {
    let text = text.to_ascii_lowercase();
    let text = regex!("(?:computer|ai|电脑) ?(?:player|玩家)").replace_all(&text, "computer ");
    // A pause for effect ends no sentence.
    let text = regex!(r"(\bis|是) *(?:\.{2,}|[…—]+)").replace_all(&text, "$1 ");
    // Which side "Player 2" or "we" is cannot be told. In Chinese, "to type" is also "to lose".
    let unknown = regex!(
        r"player ?(?:[12]|one|two|a|b)\b|玩家 ?[12一二甲乙ab]|输入失败|[重新再请另]输入?|输[入出错]|我们"
    );
    unknown.replace_all(&text, "_").into_owned()
}

fn clauses(sentence: &str) -> impl Iterator<Item = &str> {
    regex!("[,;~—]| - | and | so ").split(sentence)
}

/// Where the clause's verb of winning or losing stands, and which it is.
fn result_in(clause: &str) -> Option<(usize, bool)> {
    // A clause with a number in it is a score, and one with a question mark an offer.
    if HEDGE.occur_in(clause) || clause.contains(|it: char| it.is_ascii_digit() || it == '?') {
        return None;
    }
    let first = |verbs: Words, is_win| verbs.find(clause).map(|at| (at.start, is_win)).min();
    first(WINS, true).xor(first(LOSES, false))
}

/// Whether nothing stands between a subject and its verb that could turn their sense, as "cannot" does.
fn is_plain(subject_and_more: &str) -> bool {
    let mut words = regex!("[a-z]+").find_iter(subject_and_more).skip(1);
    words.all(|word| LINKS.occur_in(word.as_str()))
}

/// Where a side is named, and whether it is the player, if that can be told.
fn sides(clause: &str, names: &Names) -> Vec<(usize, Option<bool>)> {
    let speaker = names.computer_says_i.then_some(false);
    let named = [(PLAYER, Some(true)), (COMPUTER, Some(false)), (SPEAKER, speaker)];
    let found = named.map(|(words, side)| words.find(clause).map(move |at| (at.start, side)));
    let mut found: Vec<_> = found.into_iter().flatten().collect();
    found.sort_unstable();
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::plain;

    fn read(text: &str, names: &Names) -> Option<(bool, bool)> {
        winner(&plain(text), names).map(|winner| (winner.is_player, winner.is_stated))
    }

    #[test]
    fn a_statement_names_the_winner_and_a_mood_only_hints() {
        for (text, expected) in [
            ("电脑拿走了最后一个，恭喜你赢了！", Some((true, true))),
            ("你输给了电脑", Some((false, true))),
            ("你输了T_T", Some((false, true))),
            ("The computer took the last one and loses. You win!", Some((true, true))),
            ("Winner: computer", Some((false, true))),
            ("And the winner is... Player!", Some((true, true))),
            ("本场的冠军是——电脑！", Some((false, true))),
            ("获胜者是玩家", Some((true, true))),
            ("获胜方：电脑\n失败方：玩家", Some((false, true))),
            ("所以赢的是你", Some((true, true))),
            ("Human defeats Computer", Some((true, true))),
            ("Congratulations to the computer player, which wins", Some((false, false))),
            ("The computer player wins", Some((false, true))),
            ("祝贺你，赢下这一局！", Some((true, false))),
            ("真遗憾，希望下回能胜利！", Some((false, false))),
            ("I hope that you win next time", None),
            ("Maybe you win next time", Some((false, false))),
            ("You didn't win", None),
            ("The computer cannot lose", None),
            ("You are the winner", Some((true, true))),
            ("human wins: False", None),
            ("胜者：某某  败者：电脑", None),
            ("[ ] You won  [x] Computer won", None),
            ("You were beaten", None),
            ("Computer defeated!", None),
            ("You defeated the computer", Some((true, true))),
            ("I win!", None),
            ("Player two wins", None),
            ("拿到最后一个的玩家输", None),
            ("玩家胜 1 局，电脑胜 0 局", None),
            ("You win. The computer wins.", None),
            ("Ganaste.", None),
        ] {
            assert_eq!(read(text, &Names::default()), expected, "{text}");
        }
        let names = Names {
            computer_says_i: true,
            player: Some("Alex".into()),
            computer: Some("Robin".into()),
        };
        assert_eq!(read("You took the last one. I win!", &names), Some((false, true)));
        assert_eq!(read("You beat me!", &names), Some((true, true)));
        assert_eq!(read("让我们恭喜红方夺得冠军", &names), Some((true, false)));
        assert_eq!(read("Alex wins", &names), Some((true, true)));
        assert_eq!(read("恭喜 Robin 赢得本局", &names), Some((false, true)));
    }

    #[test]
    fn a_seat_is_the_computers_only_if_it_always_moves_from_there() {
        let of = |text: &str| seat(text.lines());
        assert_eq!(of("Player 2 takes 3\nPlayer 2 takes 1").as_deref(), Some("Player 2"));
        assert_eq!(of("Player 2 takes 3\nPlayer 1 takes 1"), None);
        assert_eq!(of("It takes 3. Player 1, your turn"), None);
        assert_eq!(of("Player 1 took 2, the computer 3"), None);
    }

    #[test]
    fn a_taunt_or_a_refusal_announces_nothing() {
        for line in [
            "I am going to win!",
            "你输定了",
            "输入有误",
            "请重输：",
            "重新输！",
            "You lose your turn.",
        ] {
            assert!(!announces_the_end(line), "{line}");
        }
        assert!(announces_the_end("Player 2 wins"));
    }
}
