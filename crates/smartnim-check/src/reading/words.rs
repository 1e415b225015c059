//! The Chinese and English words by which prompts are recognised.

use std::ops::Range;

/// Lower-case words between `|`. English ones match whole words, or with `*` their beginnings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Words(&'static str);

impl Words {
    /// Where the words stand in `text`, which must be in lower case.
    pub fn find(self, text: &str) -> impl Iterator<Item = Range<usize>> {
        let is_letter = |byte: Option<&u8>| byte.is_some_and(u8::is_ascii_alphabetic);
        self.0.split('|').flat_map(move |entry| {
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
        self.find(text).next().is_some()
    }
}

pub(super) const TAKE: Words = Words(
    "take*|took|taking|remov*|move|pick*|draw*|drew|grab*|subtract*|your turn|your go|\
     拿|取|抓|移除|移走|搬|轮到|回合|该你",
);
pub(super) const QUANTITY: Words = Words(
    "how many|how much|number|integer|amount|count|多少|几|数量|个数|数目|数字|整数|物品数|石子数|大小",
);
pub(super) const HEAP: Words = Words(
    "pile|heap|stack|stone*|marble*|item*|stick*|match*|coin*|object*|token*|counters|pebble*|n|\
     堆|物品|物体|石子|石头|弹珠|弹子|火柴|硬币|棋子|球",
);
/// These make a question one about the starting heap whatever else it says.
pub(super) const STARTING_HEAP: Words = Words(
    "initial*|starting|start with|begin with|play with|at the start|to start|total|size|how big|\
     how large|初始|起始|开局|开始时|一开始|最初|总数|总量|总共|一共|总个数|总的|总物品|大小|规模",
);
pub(super) const RANDOM: Words = Words("random*|随机");
pub(super) const CUSTOM: Words = Words("custom*|manual*|yourself|own|自定义|手动|自己|指定");

pub(super) const MODE: Words =
    Words("mode|level|difficulty|strength|strategy|模式|难度|级别|等级|水平|策略");
pub(super) const SMART: Words = Words(
    "smart*|clever*|hard*|expert|optimal*|perfect*|intelligent*|difficult|unbeatable|impossible|\
     master|genius|strong*|best|wise|advanced|聪明|智能|智慧|困难|高级|高手|专家|大师|最优|地狱|\
     无敌|高难|天才",
);
pub(super) const DUMB: Words = Words(
    "dumb*|stupid*|easy|simple|silly|fool*|naive|random*|beginner|novice|weak*|casual*|basic|\
     not smart|normal|medium|average|ordinary|regular|傻|笨|愚|简单|简易|容易|随机|初级|新手|入门|\
     菜鸟|弱智|不聪明|非聪明|非智能|普通|中等|一般|中级|正常",
);

pub(super) const FIRST: Words = Words("first|who|starter|starts|begins|opens|先|谁|顺序|后手");
pub(super) const WHO: Words = Words("who|谁");
pub(super) const HUMAN: Words =
    Words("you|me|i|player|human|user|myself|person|玩家|自己|我|你|您|人类|人先|用户");
pub(super) const COMPUTER: Words = Words(
    "computer*|cpu|ai|pc|bot|robot|machine|opponent|program|comp|电脑|计算机|机器|对手|对方|程序|系统",
);
pub(super) const GOING_FIRST: Words = Words("first|heads|先|正");
pub(super) const GOING_SECOND: Words = Words("second|tails|后|反");
pub(super) const COIN: Words = Words("heads|toss|flip|正面|猜");

pub(super) const ONE_PLAYER: Words = Words(
    "vs computer|vs. computer|vs ai|vs cpu|against the computer|against computer|one player|\
     single*|pve|人机|单人|与电脑|和电脑",
);
pub(super) const TWO_PLAYERS: Words = Words(
    "vs player|vs. player|vs human|vs. human|friend|two player*|two-player|multiplayer|pvp|\
     双人|人人|两人",
);
pub(super) const START: Words =
    Words("start|play|begin|new game|ready|continue|go on|开始|新游戏|准备|继续|进入|玩");
pub(super) const QUIT: Words = Words("quit|exit|leave|退出|结束|离开");
/// Offers that the checker declines.
pub(super) const EXTRAS: Words = Words(
    "rules|instructions|help|hint*|tutorial|colour*|color*|load|save*|history|规则|说明|帮助|提示|\
     教程|存档|保存|记录",
);
pub(super) const CHINESE: Words = Words("中文|chinese|zh");
pub(super) const ENGLISH: Words = Words("english|英文|英语|en");
pub(super) const YES: Words = Words("yes|y|true|是|好|要");
pub(super) const NO: Words = Words("no|n|false|否|不是|不好|不要|不");
pub(super) const YES_OR_NO: Words =
    Words("do you|would you|are you|shall|should|ready|是否|吗|要不要");
pub(super) const NAME: Words = Words("name|nickname|username|姓名|名字|昵称|用户名|称呼|大名");
pub(super) const GAMES: Words = Words("games|rounds|几局|局数|多少局|几盘");
pub(super) const PRESS: Words = Words("press|hit|push|enter to|按|敲|回车继续|回车开始");
pub(super) const ANY_KEY: Words = Words("enter|return|any key|a key|回车|任意键");
pub(super) const DEFAULT: Words = Words("default|默认");

pub(super) const AGAIN: Words = Words(
    "play again|another game|another round|one more|rematch|replay|restart|new game|again?|\
     再来|再玩|再战|重玩|重新开始|新游戏|下一局|新的一局",
);
pub(super) const GAME_OVER: Words = Words(
    "win|wins|won|winner|lose|loses|lost|game over|victory|congrat*|赢|输了|你输|您输|输掉|获胜|\
     胜|失败|游戏结束|恭喜",
);
pub(super) const COMPLAINT: Words = Words(
    "invalid|illegal|not allowed|not valid|not a valid|not legal|wrong|error|must|cannot|can't|\
     can only|may only|too many|too few|too much|too big|too large|too small|out of range|\
     try again|instead|between|at least|at most|cheat*|adjust*|clamp*|sorry|no way|nope|\
     无效|非法|不合|不符|错误|有误|不对|不能|不可|只能|必须|重新|重试|超出|超过|太多|太少|范围|违规|\
     犯规|至少|最多|自动|调整|改为|作弊",
);
pub(super) const MISHAP: Words = Words("error|exception|went wrong|出错|错误|异常");
pub(super) const THE_GAME: Words = Words("nim|half|尼姆|一半");

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn english_matches_whole_words_even_beside_chinese() {
        assert!(COMPUTER.occur_in("让ai先走"));
        assert!(!COMPUTER.occur_in("wait again"));
        assert!(TAKE.occur_in("it removes 3"));
        assert!(!TAKE.occur_in("a mistake"));
    }
}
