heading = { $name }：{ $text }
full-stop = { $text }。
and-more = { $first }，另有 { $more } 项
missing = 未交

## One program

finding-heading = { $title }（{ $kind }）
note-title = 提醒：{ $title }
seen-at = 在 { $games } 局中出现，当时的物品数：{ $heaps }。
likely-cause = 可能的原因：{ $cause }
source-place = { $file } 第 { $number } 行：
source-line = { source-place }{ $text }
trail-heading = { $file } 第 { $number } 行：{ $role }
trail-state = 此处：{ $state }
trail-clues = 程序是这样走到这里的：
trail-clue = 第 { $number } 行
trail-clue-elsewhere = { $file } 第 { $number } 行
tests-heading = 测试
tests-help = 每一行都取自实际进行的对局。同类情形中只要有出错的，表中列出的就是出错的一例。
tests-tried = 测试内容
tests-expected = 预期结果
tests-observed = 实际结果
tests-result = 结论
tests-right = 正确
tests-wrong = 错误
tests-open = 需人工查看
tests-won = 玩家获胜的一局
tests-lost = 玩家落败的一局
tests-no-game = 没有这样的对局进行到结束。
does-not-compile = 编译不通过
same-cause = 同一处错误，不重复扣分
source-heading = { $file } 的源代码
endings-unread = 读不出程序宣布的赢家是谁，请对照它的两种结局。
ending-player = 玩家获胜时：
ending-computer = 电脑获胜时：

## What cannot be run

handed-in-nothing = 里面没有程序。
handed-in-other = 没有 Python、Java、C 或 C++ 程序，只有 { $names }。
archive-no-archiver = 打开这种压缩包需要 bsdtar，但系统里没有。请安装它（Linux 上是 libarchive-tools）或自行解压，再重新检查。
archive-damaged = 压缩包已损坏、设了密码或格式不符。请自行解压后重新检查。
archive-locked = 压缩包设了密码。
archive-large-file = 文件超过 { $mebibytes } MiB，没有解压。
archive-large = 压缩包的内容超过 { $mebibytes } MiB 或 { $files } 个文件和文件夹，没有解压。
archive-code = 压缩包里的源代码超过 { $mebibytes } MiB。请解压并删去第三方库，再重新检查。
archive-deep = 外面已经套了 { $depth } 层压缩包，或者文件夹层数太多，没有打开。
cannot-read = 无法读取：{ $detail }

## One student

reason-missing = 没有找到这个学号或姓名的作业。
reason-inherited = 这是旧版 smartnim 给出的结果。
reason-versions = 以 { $file } 为准，另外检查了 { $others }。
reason-late = 迟交。
version = { $file }（{ $verdict }）
version-counted = 按这个版本计分
version-other = 另一个版本，不扣分
not-marked-yet = 暂未评分，需要老师人工查看。
score-typed = 分数由老师给出。
score-checked = 自动评分为 { $score } 分。
comment-heading = 老师的评语
page-no-owner = 还不知道这是谁的作业，请不要发还这一页。
other-files = 还交了：{ $names }
costs = { $title }（扣 { $points } 分）

remark-maybe-one = { $path } 已按几位学生的作业处理。如果其实是同一个人的，请在 work.csv 里填上同一位作者。
remark-borrows = 程序用到了旁边的 { $path }，那个文件没有写是谁的。
remark-lacks = 程序要用的 { $path } 也许是别的同学的，所以没有提供给它。如果确是本人的，请把两者放进同一个文件夹。
remark-crashes = 代码是从报告、笔记本或文本里取出的，崩溃可能只是因为程序有一部分不在里面。
remark-listings = 报告里的代码分成了几段，无法确定其中哪些才是程序。
remark-submitted = 平台的成绩表显示这位学生交了作业，请重新下载。
remark-versions = 只检查了前 { $count } 个版本。
remark-maybe-among = { $paths } 也许有这位学生的份，所以暂不给分。请在 work.csv 里确定作者。
remark-rules = 这份作业按 { $own } 检查，而多数同学按 { $usual } 检查。
remark-changed = 填写分数之后，作业有了变动。
remark-above-full = 填写的分数超过了满分 { $full } 分。
owner-unknown = 从文件名看不出是名单上的哪位学生。
owner-one-of = 凭文件名不能确定作者，可能是：{ $names }。
owner-rival = 另有一份作业的学号或姓名与此相同，却不是同一个人交的。
owner-several-ids = 文件名里有不止一个学号。
owner-inside = 它在 { $path } 里，写的却是别人的学号或姓名。
owner-group = 这是小组 { $name } 的作业，请在 work.csv 里填上全部组员。
owner-not-on-roster = 名单上找不到这位学生。

## The class

lab-title = 尼姆游戏作业
class-title = 全班总览
class-size = 共 { $count } 人
summary = 共 { $students } 人：{ $passed } 人通过，{ $failed } 人未通过，{ $unchecked } 人无法检查{ $missing ->
        [0] 。
       *[other] ，{ $missing } 人未交。
    }
summary-open = 另有 { $count } 份作业还不知道作者。
open-heading = 这些是谁的作业？
open-help = 请在 work.csv 的“作者”一列填上学号或姓名；不是学生作业的填 x。保存并关闭文件，再运行一次检查。
looks-heading = 需要人工查看
looks-help = 请在 marks.csv 的“得分”和“评语”两列填写，保存并关闭文件，再运行一次检查。
looks-see-table = 原因见上表。
looks-none = 没有，每位学生都已有分数。
copies-heading = 除变量名、提示语和注释外相同的程序
copies-caution = 这不影响分数。照着同一本书或同一个网页写的代码也会相同。
copy-group = 第 { $number } 组
mistakes-heading = 常见错误
mistakes-none = 没有发现错误。
mistakes-scale = 交了作业的 { $count } 人中，犯每类错误的人数，以及可能的原因。
cause-count = { $count } 人：{ $cause }
students-heading = 学生成绩
costs-explained = 满分 { $full } 分，同一类或同一原因的错误只扣一次：{ $costs }。
warning-skipped = 这些文件不是程序，已跳过：{ $names }
warning-hidden-file = { $path } 里有文件重名，其中一个没有解压。
warning-removed = marks.csv 里删去了这些行，相应的学生和作业已移除：{ $names }
warning-rescaled = 满分由 { $from } 分改为 { $to } 分，已填写的分数也按比例换算了。

column-program = 程序
column-verdict = 结论
column-details = 说明
column-causes = 可能的原因
column-covered = 检查过的物品数
column-id = 学号
column-name = 姓名
column-score = 得分
column-reason = 评分依据
column-same-as = 程序相同者
column-files = 文件
column-comment = 评语
column-checked = 自动评分
column-copies = 雷同
column-key = 行标识
column-work = 作业
column-owner = 作者
column-remark = 疑问
column-read-as = 按文件名识别

## Why nothing can be checked

problem-missing = 找不到文件或文件夹 { $path }。
problem-no-programs = { $path } 里没有程序。班级的文件夹或压缩包里，每位学生应有一个程序、子文件夹或压缩包。
problem-no-handout = --handout 指定的 { $path } 里没有代码。
problem-too-much = { $path } 里的文件超过 { $files } 个，或解压后超过 { $unpacked } MiB，或源代码超过 { $code } MiB。请指定一个班的文件夹。
problem-several = --gradescope 只用于一位学生的作业，这里却像是几个人的：{ $names }。检查全班请用 --out。
problem-pattern = “{ $pattern }”不是正则表达式。--heap-pattern 的写法例如："还剩(\d+)个"
problem-rule = 无法检查 { $rule } 规则的程序。可用的规则有 half、half-strict、max:K 和 set:A,B,…。
problem-points = --points 里的“{ $part }”应当写成“类别=扣分”，例如 missed-win=40 或 crash=2.5。可用的类别：{ $kinds }。
table-large = { $path } 超过了 { $mebibytes } MiB、{ $students } 人、{ $rows } 行或 { $cells } 个单元格。
table-unreadable = 无法把 { $path } 当作表格读取。请用 Excel 或 WPS 打开，另存为 CSV 文件，不要设密码。
table-encoding = 无法确定 { $path } 的文字编码。请用 Excel 或 WPS 打开，另存为“CSV UTF-8”。
table-quote = { $path } 第 { $line } 行有一个引号（"）没有配对。
id-rounded = { $path } 第 { $row } 行的学号被表格软件写成了 { $id }，后几位已经丢失。请改用原始文件，或先把这一列设为文本再保存。
roster-no-students = 名单 { $path } 里找不到学生。请给相应的列加上表头“学号”和“姓名”。
roster-repeated = 名单 { $path } 里，学号 { $id } 对应两个不同的姓名。
interrupted = 检查被中断了。

## The marks folder

folder-empty = { $path } 里还没有成绩，请指定要检查的作业。
folder-damaged = { $path } 已损坏（{ $detail }）。请从备份恢复，或换一个新文件夹检查，再把分数抄过去。
folder-lost = 找不到 { $path }。请把它放回来，或换一个新文件夹检查，再把分数抄过去。
folder-newer = { $path } 是更新版本的 smartnim 写的，请使用那个版本。
output-occupied = { $path } 不是 smartnim 生成的原始报告，不能覆盖。请给报告换个名字，或把这个文件移走。
output-twice = 有两份报告都要写入 { $path }。
output-open = { $path } 正被别的程序打开。请保存并关闭它，再重新检查。
output-lock-file = { output-open }如果已经关闭，请删除 { $lock }。
sheet-workbook = { $path } 比 { $name } 新，但 smartnim 只读取 { $name }。请把它另存为这个 CSV 文件，或移出这个文件夹。
sheet-column = { $path } 缺少“{ $column }”一列。请恢复这一列；也可以把文件移走，但上次检查之后填写的内容就不算了。
sheet-score = { $path } 第 { $row } 行的得分“{ $cell }”不是数字。文字请写在“评语”一列。
sheet-twice = { $path } 第 { $row } 行的 { $name } 重复出现了，请删去其中一行。
sheet-other-student = { $path } 第 { $row } 行写的是 { $name }，“行标识”却是另一位学生的。请撤销改动；要更改作业的作者，请用 work.csv。
sheet-added-work = { $path } 第 { $row } 行是手工添加的，请删去。一份作业的几位作者请写在同一行，用分号隔开。
owner-typed-unknown = { $path } 第 { $row } 行的“{ $name }”不在名单上。要添加学生，请同时写上学号和姓名。
owner-typed-unclear = { $path } 第 { $row } 行的“{ $name }”不能唯一确定一位学生。请只写学号，几个人之间用分号隔开。

## Back to the site

upload-written = upload.csv 的“{ $title }”一列已填好成绩，满分 { $maximum } 分。{ $unscored ->
        [0] 其中每位学生都已有分数。
       *[other] 其中还有 { $unscored } 人没有分数。
    }
feedback-written = feedback.zip 里是学生的反馈页，可以直接上传到 Moodle。
upload-choose = 用 --grade-column 选定其中一列之后，才会生成 upload.csv：{ $choices }
upload-unknown = 名单里没有“{ $title }”这一成绩列。请用 --grade-column 从中选择：{ $choices }
upload-no-column = 名单里没有按分数计的成绩列，所以不生成 upload.csv。
upload-no-maximum = 名单里没有“{ $title }”的满分，所以不生成 upload.csv。
upload-no-sheet = 使用 --grade-column 时，--roster 必须是 Moodle、Canvas、Brightspace 或 Blackboard 导出的成绩表。
