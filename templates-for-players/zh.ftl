### Simplified Chinese, for a player's own pages. Model-made, and not checked by a native speaker.

language-name = 简体中文
card-game = 七张牌桥牌
own-copy = 给 { $name } · 由人工智能模型翻译

## The rule sheet. The variants of one message must be about as long as each other.

sheet-goal = 比同桌的其他人赢得更多的墩。
sheet-ready-title = 准备
sheet-ready = 用28张牌：每种花色的A和2到7。年纪最大的人发牌，除非领队指定别人。把牌一张一张全部发完，有的人可能多一张。发牌人右边的人记分。
sheet-play-title = 打一墩牌
sheet-play = 发牌人左边的人先出牌，出哪一张都可以。然后向左轮流，每人出一张。这几张牌合起来叫一墩。
sheet-follow = { $trumping ->
    [when-unable] 如果你有和第一张牌花色相同的牌，就必须出这种花色。只有手里没有这种花色时，才可以出别的任何一张牌。
   *[any-time] 如果你有第一张牌的花色，就出这种花色或者主牌：主牌随时都可以出。没有这种花色时，可以出任何一张。
    }
sheet-win-title = 谁赢这一墩？
sheet-ace = { $ace ->
    [high] 每种花色里，A是最大的牌。
   *[low] 每种花色里，A是最小的牌。
    }
sheet-strongest = 最大
sheet-weakest = 最小
sheet-trump = { $trump ->
    [clubs] 梅花（♣）是主牌。任何主牌都比其他花色的牌大，最大的主牌赢这一墩。如果这一墩里没有主牌，就由第一张牌的花色里最大的牌赢。
    [diamonds] 方块（♦）是主牌。任何主牌都比其他花色的牌大，最大的主牌赢这一墩。如果这一墩里没有主牌，就由第一张牌的花色里最大的牌赢。
    [hearts] 红桃（♥）是主牌。任何主牌都比其他花色的牌大，最大的主牌赢这一墩。如果这一墩里没有主牌，就由第一张牌的花色里最大的牌赢。
    [spades] 黑桃（♠）是主牌。任何主牌都比其他花色的牌大，最大的主牌赢这一墩。如果这一墩里没有主牌，就由第一张牌的花色里最大的牌赢。
   *[none] 没有主牌：四种花色都一样。和第一张牌花色不同的牌不管多大，都不能赢这一墩。每一墩总是由第一张牌的花色里最大的那一张牌赢。
    }
sheet-led = 先出
sheet-takes = 赢
sheet-example-followed = 大家都出了第一张牌的花色。最大的牌赢这一墩。
sheet-example-mixed = { $trump ->
    [none] 有一个人只能出别的花色。那张牌不能赢这一墩。
   *[other] 有一个人没有第一张牌的花色。他的主牌赢这一墩。
    }
sheet-next-title = 接着打
sheet-lead = { $lead ->
    [winner] 赢了的人把这一墩牌扣在自己面前。然后由赢了的人自己先出下一墩的第一张牌。
   *[left-of-winner] 赢了的人把这一墩牌扣在自己面前。然后由他左边的人先出下一墩的第一张牌。
    }
sheet-end = 有人把牌出完时，把这一墩打完，这一轮就结束了。记下每个人赢的墩数。{ $rounds ->
    [1] 一局只有一轮。
   *[other] 一局有{ $rounds }轮，都由同一个人发牌。
    }总墩数最多的人赢这一局。
sheet-end--by-the-clock = 有人把牌出完时，把这一墩打完，这一轮就结束了。记下每个人赢的墩数。同一个人接着发牌，一轮接一轮，响铃时打完这一墩就停下。总墩数最多的人赢这一局。

## The tournament sheet

tournament-title = 比赛
tournament-silence-title = 保持安静！
tournament-silence = 先练习，你们这一桌准备好了就告诉领队。交回规则纸以后，谁都不能说话，也不能写字。可以指东西、打手势、画画。
tournament-score-title = 记分
tournament-score = 每一轮结束后，把每个人的墩数写在记分条上。记分条上可以写名字和数字。一局结束后，举起记分条，安静地等着。
tournament-score--by-the-clock = { tournament-score }
tournament-move-title = 谁换桌？
tournament-up = 墩数最多的人升到桌号大一号的那一桌。
tournament-down = 墩数最少的人降到桌号小一号的那一桌。
tournament-ends = { $ends ->
    [circle] 桌子围成一圈：从最后一桌往上是1号桌，从1号桌往下是最后一桌。
   *[ladder] 最后一桌的人不往上升，1号桌的人不往下降。
    }其他人不动。等领队发出信号再换桌。
tournament-tie-title = 如果墩数一样
tournament-tie = 墩数一样的人里，名字（中文名用拼音）按字母顺序排在最前的人换桌。如果全桌的墩数都一样，排第一的人往上升，排第二的人往下降。
tournament-tie--fewest-moves = 换桌次数最少的人换桌：用手指表示次数。如果次数也一样，名字（中文名用拼音）按字母顺序排在最前的人换桌。如果全桌的墩数都一样，排第一的人往上升，排第二的人往下降。
tournament-ends--in-rings = { $ends ->
    [circle] 从你们这组的最后一桌往上是第一桌，从第一桌往下是最后一桌。
   *[ladder] 你们这组最后一桌的人不往上升，第一桌的人不往下降。
    }不要离开自己这组桌子。等发出信号再换桌。
two-movers = 如果你们这桌和旁边那桌都有五人或更多，就去两个人：最好的两人往上升，或最后的两人往下降。
somebody-stays = 如果事先说好你不换桌，就指一下排在你后面的人，由他去。

## The reveal, and the slip for home

owning-title = 这是我故意安排的
ask-owning =
    我给每一桌的规则都不一样。
    没有人作弊，也没有人做错。
    你们都是完全按照学到的规则玩的。
ask-thanks = { $audience ->
   *[other]
        你可以把一切都告诉家里人。
        只是请把这个惊喜留给还没玩过的朋友。
    [adults] 只是请把这个惊喜留给还没玩过的朋友。
    }
take-home-title = 我们今天做了什么
take-home =
    我们举行了一场有惊喜的纸牌比赛：每一桌学到的规则都有一点不同。大家换桌时不能说话，所以比赛显得不公平，有的孩子可能觉得生气或困惑。
    没有人作弊，也没有人做错什么。这是领队安排的，为的是一起谈谈初来乍到是什么感受，以及怎样欢迎新来的人。
    您可以问问：“到了新的一桌，你有什么感觉？什么帮到了你？”
take-home-may-tell = 孩子可以把一切都告诉您。我们只希望把这个惊喜留给还没玩过的朋友。
