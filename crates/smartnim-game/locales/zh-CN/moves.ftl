deed-take = { verb-take } { $taken }
deed-split = { verb-split }{ $heap ->
        [0] 这一堆
       *[other] {" "}{ $heap } 堆
    }分成 { $kept } 个和 { $piece } 个
deed-take-and-split = { verb-take } { $taken }并把余下的分成 { $kept } 个和 { $piece } 个
deed-knock = { verb-knock }{ $heap ->
        [0] {""}
       *[other] {" "}{ $heap } 排的
    }第 { $count ->
        [1] { $first }
       *[other] { $first }、{ $last }
    } 个瓶
taken = { $count } 个
taken-from = { $heap } 堆的 { $count } 个

verb-take = { $form ->
        [did] 拿了
        [instead] 改拿
       *[do] 拿走
    }
verb-split = { $form ->
        [instead] 改为把
       *[do] 把
    }
verb-knock = { $form ->
        [did] 击倒了
        [instead] 改为击倒
       *[do] 击倒
    }

typed-example = { $typed } 表示{ $deed }
typed-examples = 请输入走法（{ $one }，{ $other }）
typed-only-example = 请输入走法（{ $one }）
