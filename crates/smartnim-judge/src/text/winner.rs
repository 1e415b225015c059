//! Reads from the last lines of a game who is said to have won.

use super::narrow;
use super::words::*;

fn folded(text: &str) -> String {
    text.chars().map(|it| narrow(it).to_ascii_lowercase()).collect()
}

/// Whether `text` says that the player won, or that the player lost. It is `None` unless every
/// clause that names a winner plainly names the same one.
/// "I" is read only if `computer_says_i`, since a student may write it of either side.
pub(crate) fn player_won(text: &str, computer_says_i: bool) -> Option<bool> {
    let text = folded(text);
    let clauses = text.split_inclusive(['\n', ',', '.', '。', ';', '!', '?', '~']);
    let mut readings =
        clauses.filter(|it| computer_says_i || !SPEAKER.occur_in(it)).filter_map(clause_reading);
    readings.next().filter(|&first| readings.all(|other| other == first))
}

fn clause_reading(clause: &str) -> Option<bool> {
    // A clause with a number in it is a score, and one with a question mark an offer.
    if HEDGE.occur_in(clause) || clause.contains(|it: char| it.is_ascii_digit() || it == '?') {
        return None;
    }
    let (wins, loses) =
        (WINS.find(clause).map(|at| at.start).min(), LOSES.find(clause).map(|at| at.start).min());
    let (verb, is_win) = wins.map(|at| (at, true)).xor(loses.map(|at| (at, false)))?;
    let player = PLAYER.find(clause).map(|at| (at.start, true));
    let sides: Vec<(usize, bool)> = player
        .chain(COMPUTER.find(clause).chain(SPEAKER.find(clause)).map(|at| (at.start, false)))
        .collect();
    // "你输给了电脑" has its subject before the verb, and "Winner: you" has nothing there.
    let before: Vec<bool> = sides.iter().filter(|it| it.0 < verb).map(|it| it.1).collect();
    let is_title = lazy_regex::regex!(r"winner|loser|[胜败]者|[赢输]家").is_match(clause);
    let named =
        if before.is_empty() && is_title { sides.iter().map(|it| it.1).collect() } else { before };
    let is_player = named.first().filter(|first| named.iter().all(|other| other == *first))?;
    Some(*is_player == is_win)
}

/// Whether `line` has "I" as its subject.
pub(crate) fn is_in_first_person(line: &str) -> bool {
    let line = folded(line);
    SPEAKER.occur_in(&line) && !COMPUTER.occur_in(&line)
}

/// Whether `text` sounds like the end of a game, whoever won it.
pub(crate) fn speaks_of_winning(text: &str) -> bool {
    let text = folded(text).replace("输入", "").replace("输出", "");
    [WINS, LOSES, GAME_OVER].iter().any(|words| words.occur_in(&text))
}

/// Whether `text` sounds like the refusal of an answer.
pub(crate) fn complains(text: &str) -> bool {
    COMPLAINT.occur_in(&folded(text))
}

pub(crate) fn names_the_game(text: &str) -> bool {
    THE_GAME.occur_in(&folded(text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_plain_statement_names_the_winner() {
        for (text, expected) in [
            ("电脑拿走了最后一个，恭喜你赢了！", Some(true)),
            ("你输给了电脑", Some(false)),
            ("The computer took the last one and loses. You win!", Some(true)),
            ("Winner: computer", Some(false)),
            ("获胜者是玩家", Some(true)),
            ("You didn't win", None),
            ("I win!", None),
            ("拿到最后一个的玩家输", None),
            ("玩家胜 1 局，电脑胜 0 局", None),
            ("You win. The computer wins.", None),
            ("电脑让你赢了", None),
            ("Ganaste.", None),
        ] {
            assert_eq!(player_won(text, false), expected, "{text}");
        }
        assert_eq!(player_won("You took the last one. I win!", true), Some(false));
    }
}
