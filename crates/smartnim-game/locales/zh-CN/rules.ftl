rule-half-title = 最多拿一半
rule-half-move = 每次从一堆里至少拿 1 个，最多拿一半
rule-half-help = 从一堆里至少拿 1 个，最多拿一半；只剩 1 个时可以拿走（默认）

rule-half-strict-title = 最多一半（不拿光）
rule-half-strict-move = 每次从一堆里至少拿 1 个，最多拿一半，只剩 1 个就不能再拿
rule-half-strict-help = 从一堆里至少拿 1 个，最多拿一半；只剩 1 个时不能再拿

rule-classic-title = 经典尼姆
rule-classic-move = 每次任选一堆，想拿几个就拿几个
rule-classic-help = 从一堆里拿任意多个

rule-max-title = 巴什博弈（{ $numbers }）
rule-max-move = 每次从一堆里拿 { $numbers ->
        [1] 1
       *[other] 1 到 { $numbers }
    } 个
rule-max-help = 从一堆里拿 1 到 K 个（巴什博弈）
rule-max-menu = 巴什博弈，最多 K 个

rule-set-title = 只能拿{ $numbers ->
        [squares] 平方数
        [fibonacci] 斐波那契数
        [powers-of-2] {" "}2 的幂
       *[other] {" "}{ $numbers }
    }
rule-set-move = 每次从一堆里拿，个数只能是{ $numbers ->
        [squares] 平方数（1、4、9……）
        [fibonacci] 斐波那契数（1、2、3、5、8……）
        [powers-of-2] {" "}2 的幂（1、2、4、8……）
       *[other] {" "}{ $numbers }
    }
rule-set-help = 从一堆里拿列出的个数；也可写 1,3..14、squares、fibonacci、powers-of-2
rule-set-menu = 限定个数

rule-fibonacci-title = 斐波那契博弈
rule-fibonacci-move = 第一步不能全拿，此后每步最多拿上一步的两倍
rule-fibonacci-help = 第一步不能全拿，此后每步最多拿上一步的两倍

rule-wythoff-title = 威佐夫博弈
rule-wythoff-move = 每次从一堆里拿任意多个，或者从两堆里拿同样多
rule-wythoff-help = 共两堆，从一堆里拿任意多个，或从两堆里拿同样多

rule-moore-title = 摩尔尼姆（{ $numbers }）
rule-moore-move = 每次最多选 { $numbers } 堆，每堆想拿几个就拿几个
rule-moore-help = 选 1 到 K 堆，每堆拿任意多个
rule-moore-menu = 摩尔尼姆，最多 K 堆

rule-kayles-title = 凯尔斯（击瓶）
rule-kayles-move = 每次从一排里击倒 1 个瓶，或者相邻的 2 个
rule-kayles-help = 从一排里的任意位置击倒 1 个瓶，或相邻的 2 个

rule-grundy-title = 格兰迪游戏
rule-grundy-move = 每次把一堆分成数量不等的两堆
rule-grundy-help = 只分不拿：把一堆分成数量不等的两堆

rule-lasker-title = 拉斯克尼姆
rule-lasker-move = 每次从一堆里拿任意多个，或者把一堆分成两堆
rule-lasker-help = 从一堆里拿任意多个，或把它分成两堆

rule-octal-title = 八进制游戏 { $numbers }
rule-octal-move = 每次任选一堆，{ $numbers }
rule-octal-help = 按八进制代码（如 0.137）拿取和分堆
rule-octal-menu = 八进制游戏
