//! Chinese and English words. They choose which answers are tried, label levels and name the
//! winner; whether a game was played, and how, is told by arithmetic.

use std::ops::Range;

/// Lower-case words between `|`. English ones match whole words, or with `*` their beginnings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Words(&'static str);

impl Words {
    /// Where the words stand in `text`, which must be in lower case.
    pub fn find(self, text: &str) -> impl Iterator<Item = Range<usize>> {
        let is_letter = |byte: Option<&u8>| byte.is_some_and(u8::is_ascii_alphabetic);
        // Most words are absent, and that is far quicker to find out than where they stand.
        let present = self.0.split('|').filter(|entry| text.contains(entry.trim_end_matches('*')));
        present.flat_map(move |entry| {
            let word = entry.trim_end_matches('*');
            text.match_indices(word).filter_map(move |(start, _)| {
                let (before, rest) = text.as_bytes().split_at(start);
                let joined_before = is_letter(before.last()) && is_letter(rest.first());
                let joined_after =
                    is_letter(word.as_bytes().last()) && is_letter(rest.get(word.len()));
                let whole = !joined_before && (!joined_after || entry.ends_with('*'));
                whole.then_some(start..start + word.len())
            })
        })
    }

    pub fn occur_in(self, text: &str) -> bool {
        self.find(&text.to_ascii_lowercase()).next().is_some()
    }
}

pub(crate) const TAKE: Words = Words(
    "take*|took|taking|remov*|move|pick*|draw*|grab*|subtract*|your turn|your go|拿|取|抓|移除|移走|轮到",
);
pub(crate) const HEAP: Words = Words(
    "pile|heap|stack|stone*|marble*|item*|stick*|match*|coin*|object*|token*|pebble*|n|\
     堆|物品|物体|石子|石头|弹珠|火柴|硬币|棋子|球",
);
/// These make a question one about the starting heap even if it speaks of taking.
pub(super) const STARTING_HEAP: Words = Words(
    "initial*|starting|start with|begin with|play with|total|size|初始|起始|开局|总数|总量|总共|一共|大小",
);
pub(super) const NAME: Words = Words("name|nickname|username|姓名|名字|昵称|用户名|称呼|大名");
pub(super) const PRESS: Words = Words("press|hit|push|enter to|按|敲|回车继续|回车开始");
pub(super) const ANY_KEY: Words = Words("enter|return|any key|a key|回车|任意键");
pub(super) const AT_MOST: Words =
    Words("at most|up to|max*|less than|limit|最多|至多|最大|不超过|以内|上限|<");
pub(super) const AT_LEAST: Words =
    Words("at least|min*|more than|greater|最少|至少|最小|大于|不小于|不低于|不少于|>");
pub(super) const LAST: Words = Words("last|最后");
pub(crate) const GIVE_UP: Words =
    Words("give up|quit|exit|resign|surrender|undo|认输|放弃|退出|投降|悔棋");

pub(crate) const MODE: Words = Words("mode|level|difficulty|模式|难度");
pub(crate) const SMART: Words = Words(
    "smart*|clever*|hard*|expert|optimal*|perfect*|intelligent*|unbeatable|impossible|\
     聪明|智能|困难|高手|专家|最优",
);
pub(super) const DUMB: Words = Words(
    "dumb*|stupid*|easy|silly|fool*|naive|random*|beginner|not smart|傻|笨|愚|简单|容易|随机|新手|普通|\
     不聪明|非聪明|非智能",
);

pub(crate) const PLAYER: Words = Words("you|yours|player|human|user|玩家|你|您|人类|用户");
pub(crate) const SPEAKER: Words = Words("i|me|mine|我");
pub(crate) const COMPUTER: Words =
    Words("computer|cpu|ai|pc|bot|robot|machine|opponent|电脑|计算机|机器|对手|对方");
pub(super) const WINS: Words = Words(
    "win|wins|won|winner|champion|victor*|triumph*|beat|beats|beaten|defeats|defeated|赢|胜|冠军|击败|打败",
);
pub(super) const BEATS: Words = Words("beat|beats|beaten|defeats|defeated|击败|打败");
pub(super) const LOSES: Words =
    Words("lose|loses|lost|loser|loose|输|失败|落败|败北|败者|败方|负方");
/// These make a clause about winning something other than this game's result.
pub(super) const HEDGE: Words = Words(
    "not|'t|’t|never|no|if|or|will|'ll|’ll|would|can|could|may|going|gonna|next|who|whoever|turn|toss|\
     almost|by|been|were|true|false|没|不|未|如果|若|否则|谁|会|能|下次|下回|下一|要|的玩家|的人|者输|胜率|胜负|输赢|必|\
     定了|差点|希望|被|回合|机会",
);
pub(super) const LINKS: Words = Words("am|are|is|m|re|s|ve|has|have|just|the|a|our");
pub(super) const PRAISE: Words = Words("congrat*|well done|恭喜|祝贺");
pub(super) const PITY: Words =
    Words("sorry|better luck|next time|too bad|可惜|遗憾|下次|下回|下一次|再接再厉");
pub(super) const GAME_OVER: Words = Words("game over|游戏结束|比赛结束");
pub(crate) const COMPLAINT: Words = Words(
    "invalid|illegal|not allowed|not valid|too many|out of range|cheat*|try again|无效|非法|不合|不符|\
     违规|犯规|作弊|有误|错误|重新输|重输|重新选择",
);
pub(crate) const THE_GAME: Words = Words("nim|half|尼姆|一半");

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn english_matches_whole_words_even_beside_chinese() {
        assert!(COMPUTER.occur_in("让AI先走"));
        assert!(!COMPUTER.occur_in("wait again"));
        assert!(TAKE.occur_in("it removes 3"));
        assert!(!TAKE.occur_in("a mistake"));
    }
}
