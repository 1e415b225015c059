heading-usage = 用法
heading-commands = 命令
heading-arguments = 参数
heading-options = 选项

about-smartnim = 和电脑玩尼姆游戏。不带参数运行即可开始。
usage-smartnim =
    smartnim [HEAP...] [选项]
    smartnim 命令 [选项]
after-smartnim = { after-play }
about-play = 玩一局（默认命令）
usage-play = smartnim play [HEAP...] [选项]
after-play =
    规则:
    { $rules }
about-learn = 跟着教程，一章一章自己发现必胜策略
usage-learn =
    smartnim learn [CHAPTER] [OPTIONS]
    smartnim learn --list [--json]
about-puzzle = 做练习题：找出必胜的一步，越做越难
usage-puzzle = smartnim puzzle [选项]
about-review = 复盘保存的对局，看看输在哪一步
usage-review = smartnim review [FILE] [选项]
about-stats = 按规则和难度查看战绩
usage-stats = smartnim stats [选项]
about-completions = 输出命令行补全脚本
usage-completions = smartnim completions SHELL

help-heaps = 每堆的物品数；不写则开局时询问
help-rule = 规则：{ $rules }（默认 half）
help-last = 走最后一步的人输（loses）还是赢（wins）；half 默认输，其余默认赢
help-level = 难度：dumb 傻瓜、medium 中等、smart 聪明（默认）
help-first = 谁先拿：human 你（默认）、computer 电脑、random 随机
help-random = 随机决定物品数、难度（傻瓜或聪明）和先手
help-explore = 推演：替双方走棋，每一步都显示谁能赢、怎么赢
help-two-players = 两人轮流拿，电脑不参加
help-seed = 固定随机种子，以便重现
help-plain = 使用逐行模式，不用全屏界面
help-json = 输出 JSON
help-record = 每走一步都把棋谱保存到这个新文件
help-resume = 继续最近未下完的一局，或 FILE 里的那一局
help-learn-chapter = 章节的名字或序号；不写则从目录里选
help-learn-list = 列出各章，以及哪些已经完成
help-puzzle-daily = 做今天或指定日期的每日一题
help-review-file = 棋谱文件；不写则用最近的一局
help-shell = bash、elvish、fish、powershell 或 zsh
help-lang = 界面语言（默认跟随系统；系统语言不是中文时用英文）
help-help = 显示这份帮助
help-version = 显示版本
short-rule = 换一种规则，如 classic、max:3、wythoff
short-more = 全部命令、选项和规则：smartnim --help

invalid-value = “{ $value }”不能用作 { $argument } 的值。{ $cause }
choices = 可选的值有 { $names }。
invalid-heap = “{ $value }”不能作为物品数。{ $cause }
missing-value = { $argument } 后面需要一个值。
unexpected-value = { $argument } 不接受“{ $value }”这个值。
missing-argument = 缺少 { $argument }。
unexpected-argument = 这里不能使用“{ $argument }”。
repeated = { $argument } 写了不止一次。
conflict = { $argument } 不能和 { $other } 同时使用。
not-utf8 = 有一个参数不是 UTF-8 文本。
commands-come-first = 命令要写在最前面，可用的有 { $names }。
file-is-no-heap = “{ $value }”不是物品数。
file-needs-command = { $kind ->
        [record] 要复盘保存的对局，请运行：smartnim review { $file }
       *[program] 要检查程序或全班的作业，请运行：smartnim check { $file }
    }
did-you-mean = 你是不是想写 { $suggested }？
see-help = 查看用法：{ $command } --help
not-in-digits = 这不是一个数字。请把每一位都写出来，例如 1e18 或 10^18 要写成 1000000000000000000。
