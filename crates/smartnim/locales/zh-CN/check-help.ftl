about-check = 与尼姆游戏的作业程序对局，找出其中的错误
usage-check =
    smartnim check [选项] PATH...
    smartnim check [选项] -- COMMAND...
help-check-paths = 一个程序（.py、.ipynb、.java、.c、.cpp、.docx），或装有全班作业的文件夹、压缩包
help-check-command = 启动程序的命令
help-check-rule = 题目的规则：half（默认）、half-strict、max:K 或 set:A,B,…
help-check-seed = 换一批对局；种子相同，报告就相同（默认为 0）
help-check-trace = 显示对每个程序的了解、每次试探，以及得出结论的依据
help-check-setup = 依次回答开局的问题，例如 "{"{heap}"},2,1"；请选聪明模式
help-check-heap-pattern = 物品数在输出中的位置，例如 "还剩(\d+)个"
help-check-out = 成绩文件夹，保存全班的结果、你填的分数和每位学生的反馈页。不给 PATH 时，只读入你填写的内容
help-check-roster = 学生名单，或课程平台导出的成绩表（CSV 或 Excel）
help-check-grade-column = 名单是课程平台的成绩表时，upload.csv 把成绩填入哪一项作业
help-check-handout = 发给全班的代码，这部分不算雷同
help-check-points = 每类错误扣几分，例如 missed-win=40,crash=10,full=100
help-check-gradescope = 为一位学生写出 Gradescope 所需的 results.json
help-check-csv = 另存一份可用 Excel 打开的表格，每个程序一行
help-check-json = 以 JSON 输出结果
help-check-jobs = 同时检查几个程序（默认为处理器核数的两倍）
help-check-wait-for-quiet = 等程序不再输出时才回答（Linux 以外的系统总是如此）
help-check-uncontained = 即使这个系统无法隔离别人的程序，也照样运行；对于命令，则以你自己的权限运行
after-check =
    在 Linux 5.13 及以上，这些程序接触不到你的文件和网络。其他系统只能隔离 Python 程序，而且没有那么严；
    全班作业里有其他程序时，要经你同意才会运行。

    退出状态：0 全部通过，1 有程序未通过，3 没有未通过的，但有程序无法检查。

check-no-jobs = --jobs 至少是 1。
check-written = 成绩表和反馈页已生成，请打开 { $page }。
check-details = 要看每位学生错在哪里，请加上 --out 文件夹，或单独检查那位学生的程序。
check-unwritten = 成绩文件夹保持原样，下次检查会从中断处继续。
check-unchanged = { $count } 个程序没有变动，不再重新对局。
check-begins = 正在检查 { $count } 个程序……
check-progress = [{ $done }/{ $total }] { $name }：{ $verdict }
