heading = { $name }：{ $verdict }
full-stop = { $text }。
and-more = { $first }，另有 { $more } 项
missing = 未交

## One program

finding-heading = { $title }（{ $kind }）
note-title = 提醒：{ $title }
note-line = 提醒（{ $kind }）：{ $message }
seen-at = 在 { $games } 局中出现，当时的物品数：{ $heaps }。
likely-cause = 可能的原因：{ $cause }
source-place = { $file } 第 { $number } 行：
source-line = { source-place }{ $text }
does-not-compile = 编译不通过

## What cannot be run

handed-in-nothing = 里面没有程序。
handed-in-other = 没有 Python、Java、C 或 C++ 程序，只有 { $names }。
archive-other = { $name } 不是 zip 格式，无法打开。请解压后重新检查。
archive-damaged = 压缩包已损坏，或者并不是 zip 格式。请自行解压后重新检查。
archive-locked = 压缩包设了密码。
archive-large-file = 文件超过 { $mebibytes } MiB，没有解压。
archive-large = 压缩包的内容超过 { $mebibytes } MiB 或 { $files } 个文件和文件夹，没有解压。
archive-code = 压缩包里的源代码超过 { $mebibytes } MiB。请解压并删去第三方库，再重新检查。
archive-deep = 外面已经套了 { $depth } 层压缩包，或者文件夹层数太多，没有打开。
cannot-read = 无法读取：{ $detail }

## One student

reason-missing = 没有找到这个学号或姓名的作业。
reason-versions = 按 { $file } 计分，另外检查了 { $others }。
reason-in-doubt = 还不能确定这是谁的作业。
reason-late = 迟交。
version = { $file }（{ $verdict }）
version-counted = 按这个版本计分
version-other = 另一个版本，不扣分
not-marked-yet = 暂未评分，需要老师人工查看。
details-withheld = 还不能确定这些文件是谁的，所以没有列出详情。
other-files = 还交了：{ $names }
costs = { $title }（扣 { $points } 分）

remark-maybe-several = { $path } 里也许是几位学生的作业。如果是，请单独检查这个文件夹。
remark-maybe-one = { $path } 已按几位学生的作业处理。如果其实是同一个人的，请在它的名字里写上学号和姓名。
remark-maybe-version = { $path } 算作了另一位学生的作业，但也可能是同一份作业的另一个版本。
remark-one-of = 分不清是谁的作业：{ $names }。请在文件名里只写一个学号。
remark-rival = { $path } 的学号或姓名与此相同，但也许不是同一个人。
remark-other-id = { $path } 的姓名与名单相符，学号却不符。
remark-other-name = { $path } 的学号与名单相符，姓名却不符。
remark-foreign = { $path } 写的是别人的学号或姓名，没有计入。
remark-borrows = 程序用到了旁边的 { $path }，那个文件没有写学号。
remark-not-on-roster = 名单上找不到这位学生。
remark-versions = 只检查了前 { $count } 个版本。
remark-maybe-among = 这些作业无人认领，也许是这位学生的：{ $paths }。

## The class

lab-title = 尼姆游戏作业
class-title = 全班总览
class-size = 共 { $count } 人
summary = 共 { $students } 人：{ $passed } 人通过，{ $failed } 人未通过，{ $unchecked } 人无法检查{ $missing ->
        [0] 。
       *[other] ，{ $missing } 人未交。
    }
looks-heading = 需要人工查看
looks-see-table = 原因见上表。
looks-none = 没有，每位学生都已有分数。
same-heading = 除空白和注释外完全相同的程序
same-caution = 这不影响分数。照着课件或教材写的代码也会相同。
mistakes-heading = 常见错误
mistakes-none = 没有发现错误。
mistakes-scale = 交了作业的 { $count } 人中，犯每类错误的人数，以及可能的原因。
cause-count = { $count } 人：{ $cause }
students-heading = 学生成绩
costs-explained = 满分 { $full } 分，每类错误只扣一次：{ $costs }。
warning-skipped = 这些文件不是程序，已跳过：{ $names }
warning-hidden-file = { $path } 里有文件重名，其中一个没有解压。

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

## Why nothing can be checked

problem-missing = 找不到文件或文件夹 { $path }。
problem-denied = 没有读取 { $path } 的权限。
problem-path = 无法读取 { $path }：{ $error }
problem-no-programs = { $path } 里没有程序。班级的文件夹或压缩包里，每位学生应有一个程序、子文件夹或压缩包。
problem-too-much = { $path } 里的文件超过 { $files } 个，或解压后超过 { $unpacked } MiB，或源代码超过 { $code } MiB。请指定一个班的文件夹。
problem-several = --gradescope 只用于一位学生的作业，这里却像是几个人的：{ $names }。检查全班请用 --out。
problem-pattern = “{ $pattern }”不是正则表达式。--heap-pattern 的写法例如："还剩(\d+)个"
problem-rule = 无法检查 { $rule } 规则的程序。可用的规则有 half、half-strict、max:K 和 set:A,B,…。
problem-points = --points 里的“{ $part }”应当写成“类别=扣分”，例如 missed-win=40 或 crash=2.5。可用的类别：{ $kinds }。
roster-large = 名单 { $path } 超过了 { $mebibytes } MiB、{ $students } 人、{ $rows } 行或 { $cells } 个单元格。请把学号和姓名复制到一个新文件里。
roster-no-table = 无法把名单 { $path } 当作表格读取。请用 Excel 或 WPS 打开，另存为不带密码的 .xlsx 或 .csv 文件。
roster-no-students = 名单 { $path } 里找不到学生。请给相应的列加上表头“学号”和“姓名”。
roster-rounded = 名单 { $path } 第 { $row } 行的学号被表格软件写成了 { $id }，后几位已经丢失。请改用原始的 Excel 文件，或先把这一列设为文本再保存。
roster-repeated = 名单 { $path } 里，学号 { $id } 对应两个不同的姓名。
interrupted = 检查被中断了。
