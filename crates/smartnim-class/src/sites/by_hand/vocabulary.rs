//! Which words of a file's name describe the work, and which may name a person.

use lazy_regex::{Regex, regex};

use crate::names::{Script, Word, fold, words};

fn common_english() -> &'static Regex {
    regex!(
        r"(?x)^(?:(?:nim|game|main|play|smart|dumb|computer|stones?|match(?:es)?|marbles?|heap|pile
        |lab|hw|home|work|assign|assignments?|exercises?|experiment|task|project|problem|week|part
        |class|classroom|section|course|export|downloads?|submissions?|submit|upload|attachments?
        |src|source|code|program|python|java|cpp|package|app|lib|bin|build|dist|out|target|debug
        |data|docs?|assets|images?|screenshots?|resources?|tests?|utils?|helpers?|rules|files?
        |report|readme|notes?|marks|results?|solutions?|answers?|untitled|online|text|index|folder
        |final|fixed|fix|new|old|copy|draft|backup|latest|late|revised|updated|version|demo|temp|my
        |sample|example|template|starter|instructions|student|player|human|strategy|logic|board
        )+|v|ex|py|the|of|and|shiyan|zuoye)$"
    )
}

fn common_chinese() -> &'static Regex {
    regex!(
        r"(?x)第?[一二三四五六七八九十]+(?:次|周|章|题|版|班)|实验[一二三四五六七八九十]*
        |作业[一二三四五六七八九十]*|尼姆|游戏|博弈|聪明|智能|人机|对战|模式|[取拿]?(?:石子|火柴|物品)
        |源?(?:代码|程序|文件夹?)|源码|报告|要求|说明|截图|结果|运行|附件|文档|文本|新建|未命名|测试
        |最终版?|最新版?|终[版稿]|初[版稿]|修[改订正]版?|改进版?|[新旧]版|版本|副本|备份|补交|提交|重交
        |班级|课程|设计|上机|练习|项目|题目|答案|名单|成绩|学号|姓名|软件|工程|计算机|计科|科学|技术|导出
        |参考|示例|样例|模板|心得|总结|规则|策略|迟交"
    )
}

/// Whether a word in letters only says what the file is, as `nim` and `FinalReport` do.
pub(crate) fn is_common(word: &str) -> bool {
    common_english().is_match(&fold(word))
}

/// The parts of a Chinese word that are left without the common words.
pub(super) fn uncommon_parts(word: &str) -> impl Iterator<Item = &str> {
    let parts = common_chinese().split(word).map(|part| part.trim_matches(['的', '班']));
    parts.filter(|part| !regex!(r"^[第次周章题版级新旧改终小大与]?$").is_match(part))
}

/// What in a name could tell one student from another. It is empty for `nim_v2` and `实验3`.
pub(super) fn personal_part(stem: &str) -> String {
    let (mut part, mut follows_common_word) = (String::new(), false);
    for word in words(stem) {
        let kept = match word {
            Word { script: Script::Digits, text, .. } if follows_common_word && text.len() < 4 => {
                continue;
            }
            Word { script: Script::Letters, text, .. } if is_common(text) => String::new(),
            Word { script: Script::Chinese, text, .. } => uncommon_parts(text).collect(),
            Word { text, .. } => fold(text),
        };
        follows_common_word = kept.is_empty();
        part += &kept;
    }
    part
}

/// The stem without what marks it as a later version or a copy.
pub(super) fn without_version(stem: &str) -> &str {
    let marks = regex!(
        r"(?xi)(?:[\s_.-]*(?:\(\d{1,2}\)|\(?(?:副本|最终版?|最新版|终[版稿]|修[改订正]版?|改进版|[新旧]版|第.版)\)?)
        |[\s_.-]+\(?(?:copy(?:\s\d+)?|final|fixed|new|old|latest|revised|updated|v\d+(?:\.\d+)*|[改新旧])\)?)+$"
    );
    marks.find(stem).filter(|it| it.start() > 0).map_or(stem, |found| &stem[..found.start()])
}

/// A browser or a file manager numbers files of the same name, whoever wrote them.
pub(super) fn is_numbered(stem: &str) -> bool {
    regex!(r"\(\d{1,2}\)$").is_match(stem)
}
