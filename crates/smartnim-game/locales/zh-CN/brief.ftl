nudge-one-heap = 剩下几个时，你最怕轮到自己？从最小的数往上想，再设法把这样的数留给对方。
nudge-two-heaps = 两堆各剩几个时，你最怕轮到自己？从小的想起，找找它们的共同点。
nudge-heaps = 先只想两小堆：各剩几个时，你最怕轮到自己？想通了再加上第三堆。
nudge-lost = 这个局面为什么必败？看看每一种拿法，对方都能怎样应对。

wins-at-once = 这就是最后一步，而走最后一步的人赢。
wins-by-last-item = 这样只给对方留下最后一个。
wins-by-ladder = 这样剩下 { $left }，正是必败数 { $first ->
        [1] 1、3、7、15
       *[other] 2、5、11、23
    }……中的一个，对方一步够不着下一个。
wins-by-remainder = 这样剩下 { $left }，此后每一轮都能和对方凑成 { $modulus } 个。
wins-by-xor = 这样剩下 { $left }，异或为 0，对方怎么拿都会打破平衡。
wins-by-values = 这样剩下 { $left }，各堆 SG 值的异或为 0，对方怎么拿都会打破平衡。
wins-by-odd-ones = 这样剩下奇数堆，每堆一个，最后一个必定归对方。
wins-by-fibonacci = 这样剩下 { $left }，拆成斐波那契数后最小的一项是 { $smallest }，对方拿不了这么多。
wins-by-pair = 这样剩下必败数对 { $left }，对方一步到不了另一个必败数对。
wins-plainly = 这样剩下 { $left }，对方怎么拿都会把胜机送回来。
