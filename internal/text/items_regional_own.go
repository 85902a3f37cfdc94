package text

// These lists have the items that only one table scores, and whatever a table
// names, means or must show differently from the shared list.

var hongzhongItems = []ItemWords{
	{ID: "no-wildcards", Name: Phrase{"No wildcards", "无红中", "無紅中"}},
	{ID: "seven-pairs", Example: somePairs + "&seven-pairs-double=1"},
}

var hangzhouItems = []ItemWords{
	{ID: "no-wildcards", Name: Phrase{"No wildcards", "无财神", "無財神"}},
	{ID: "wild-wait", Example: "123789m234678p5z9s"},
	{ID: "wild-float", Name: Phrase{"Floated wildcard", "财飘", "財飄"},
		Meaning: Phrase{"Each wildcard that you have just discarded in a row, still keeping a wild wait.", "爆头时打出财神，下一手仍然爆头，连飘几张算几次。", "爆頭時打出財神，下一手仍然爆頭，連飄幾張算幾次。"},
		Example: "123789m234678p5z9s&floats=1"},
	{ID: "kong-replacement", Name: Phrase{"Win after a kong", "杠开", "槓開"}},
	{ID: "luxury-seven-pairs", Name: Phrase{"Luxury seven pairs", "豪华七对", "豪華七對"},
		Meaning: Phrase{"Each four of a kind among seven pairs, with no wildcard standing in.", "七对里每有四张相同的牌算一次，财神代替的不算。", "七對裡每有四張相同的牌算一次，財神代替的不算。"}},
}

var sichuanItems = []ItemWords{
	{ID: "root", Name: Phrase{"Root", "根", "根"},
		Meaning: Phrase{"Each kind of which you have all four, as a kong or not.", "每有四张相同的牌算一根，杠不杠都算。", "每有四張相同的牌算一根，槓不槓都算。"},
		Example: "+999m"},
	{ID: "all-triplets", Name: Phrase{"All triplets", "对对胡", "對對胡"}},
	{ID: "all-melded", Name: Phrase{"Golden hook", "金钩钓", "金鉤釣"},
		Meaning: Phrase{"All four sets are declared, and you waited on one tile for the pair.", "四副牌都已亮出，手里只剩一张单钓。", "四副牌都已亮出，手裡只剩一張單吊。"}},
	{ID: "kong-replacement", Name: Phrase{"Win after a kong", "杠上花", "槓上花"}},
	{ID: "self-draw", Example: anyHand + "&self-draw=1&self-draw-fan=1"},
}

var changshaItems = []ItemWords{
	{ID: "all-melded", Meaning: Phrase{"All four sets are declared, and you waited on one tile for the pair.", "四副牌都已亮出，手里只剩一张单钓。", "四副牌都已亮出，手裡只剩一張單吊。"}},
	{ID: "seven-pairs", Name: Phrase{"Seven pairs", "七小对", "七小對"}},
	{ID: "luxury-seven-pairs", Name: Phrase{"Luxury seven pairs", "豪华七小对", "豪華七小對"},
		Meaning: Phrase{"Each four of a kind among seven pairs.", "七对里每有四张相同的牌算一次。", "七對裡每有四張相同的牌算一次。"}},
}

var hongKongItems = []ItemWords{
	{ID: "concealed", Name: Phrase{"Concealed hand", "门前清", "門前清"}},
	{ID: "all-runs", Name: Phrase{"All runs", "平糊", "平糊"}},
	{ID: "robbed-kong", Name: Phrase{"Robbing a kong", "抢杠", "搶槓"}},
	{ID: "kong-replacement", Name: Phrase{"Win after a kong", "杠上自摸", "槓上自摸"}},
	{ID: "last-tile", Name: Phrase{"Last tile", "海底捞月", "海底撈月"}},
	{ID: "terminals-and-honours", Name: Phrase{"Terminals and honours", "花幺九", "花么九"}},
	{ID: "seven-pairs", Name: Phrase{"Seven pairs", "七对子", "七對子"}, Example: somePairs + "&seven-pairs=1"},
	{ID: "nine-gates", Name: Phrase{"Nine gates", "九子连环", "九子連環"}},
	{ID: "four-kongs", Name: Phrase{"Four kongs", "十八罗汉", "十八羅漢"}},
	{ID: "earthly",
		Meaning: Phrase{"A non-dealer wins on the dealer’s first discard.", "闲家胡庄家打出的第一张牌。", "閒家胡莊家打出的第一張牌。"},
		Example: anyHand + "&first-turn=1&seat=S"},
	{ID: "four-concealed-triplets", Name: Phrase{"Four concealed triplets", "坎坎糊", "坎坎糊"},
		Meaning: Phrase{"Four triplets that you did not call, and a self-draw.", "四副刻子都不是碰来的，而且自摸。", "四副刻子都不是碰來的，而且自摸。"},
		Example: "222999m33377755p&self-draw=1"},
}

var taiwanItems = []ItemWords{
	{ID: "single-wait", Name: Phrase{"Single wait", "独听", "獨聽"},
		Meaning: Phrase{"You waited on one kind only: for the pair, or for the middle or edge of a run.", "只听一种牌：单钓、中洞或边张。", "只聽一種牌：單吊、中洞或邊張。"},
		Example: anyHand},
	{ID: "self-draw", Example: "+[123m]&self-draw=1"},
	{ID: "concealed-self-draw", Name: Phrase{"Concealed self-draw", "门清自摸", "門清自摸"},
		Meaning: Phrase{"You called no set and drew the winning tile, which counts in place of both.", "没有吃、碰、明杠又自摸，不再另计门清和自摸。", "沒有吃、碰、明槓又自摸，不再另計門清和自摸。"},
		Example: anyHand + "&self-draw=1"},
	{ID: "robbed-kong", Name: Phrase{"Robbing a kong", "抢杠", "搶槓"}},
	{ID: "flower-set", Name: Phrase{"Set of flowers", "花杠", "花槓"}},
	{ID: "all-runs", Meaning: Phrase{"Five runs with no honour or flower, won on a discard at a run’s open end.", "五副顺子，无字无花，听两面，不是自摸。", "五副順子，無字無花，聽兩面，不是自摸。"}},
	{ID: "all-melded", Example: "55p[111m][789m][222p][777p][456s]"},
	{ID: "three-concealed-triplets", Name: Phrase{"Three concealed triplets", "三暗刻", "三暗刻"},
		Meaning: Phrase{"Three triplets that took no tile from another player.", "三副刻子全靠自己摸成。", "三副刻子全靠自己摸成。"},
		Example: "222999m33355p123456s"},
	{ID: "four-concealed-triplets", Name: Phrase{"Four concealed triplets", "四暗刻", "四暗刻"},
		Meaning: Phrase{"Four triplets that took no tile from another player.", "四副刻子全靠自己摸成。", "四副刻子全靠自己摸成。"},
		Example: "222999m33355777p456s"},
	{ID: "five-concealed-triplets", Name: Phrase{"Five concealed triplets", "五暗刻", "五暗刻"},
		Meaning: Phrase{"Five triplets that took no tile from another player.", "五副刻子全靠自己摸成。", "五副刻子全靠自己摸成。"},
		Example: "222999m333777p88855s"},
	{ID: "all-triplets", Example: "222999m77755p[333p][888s]"},
	{ID: "half-flush", Example: "123345678789s11177z"},
	{ID: "full-flush", Example: "12323434556799p[888p]"},
	{ID: "little-three-dragons", Example: "123m456p789s55666777z"},
	{ID: "big-three-dragons", Example: "123m55p789s555666777z"},
	{ID: "little-four-winds", Example: "456p789s11122233344z"},
	{ID: "big-four-winds", Example: "55p789s111222333444z"},
	{ID: "all-honours", Example: "11122233355566677z"},
	{ID: "earthly", Meaning: Phrase{"A non-dealer wins on their first draw, with no declared set.", "闲家第一次摸牌就自摸，之前没有吃、碰、杠。", "閒家第一次摸牌就自摸，之前沒有吃、碰、槓。"}},
	{ID: "human", Name: Phrase{"Human hand", "人胡", "人胡"},
		Meaning: Phrase{"A non-dealer wins on a discard before their own first, with no declared set.", "闲家还没打过牌，也没吃、碰、杠，就胡别人打的牌。", "閒家還沒打過牌，也沒吃、碰、槓，就胡別人打的牌。"},
		Example: anyHand + "&first-turn=1&seat=S"},
}

var guangdongItems = []ItemWords{
	{ID: "no-wildcards", Name: Phrase{"No wildcards", "无鬼", "無鬼"}},
	{ID: "seven-pairs", Example: somePairs + "&seven-pairs-double=1"},
}

var wuhanItems = []ItemWords{
	{ID: "called", Name: Phrase{"Called a set", "开口", "開口"},
		Meaning: Phrase{"You called a chow, pung or kong, as every winner must.", "吃、碰或明杠过，开了口才能胡。", "吃、碰或明槓過，開了口才能胡。"},
		Example: anyHand},
	{ID: "all-258", Name: Phrase{"All 2-5-8", "将一色", "將一色"}},
	{ID: "last-tile", Name: Phrase{"Last tile", "海底捞", "海底撈"},
		Meaning: Phrase{"You won on the last draw of the deal.", "摸最后一张牌自摸。", "摸最後一張牌自摸。"}},
	{ID: "laid-tile", Name: Phrase{"Tile laid aside", "红中杠、皮子杠", "紅中槓、皮子槓"},
		Meaning: Phrase{"Each red dragon, flipped kind or kind before it that you laid aside.", "单张杠出的红中或皮子，每张算一次。", "單張槓出的紅中或皮子，每張算一次。"},
		Example: anyHand + "&laid=7z"},
	{ID: "laid-wildcard", Name: Phrase{"Wildcard laid aside", "癞子杠", "癩子槓"},
		Meaning: Phrase{"Each wildcard that you laid aside instead of using it.", "单张杠出的癞子，每张算一次。", "單張槓出的癩子，每張算一次。"},
		Example: anyHand + "&indicator=1z&laid=2z"},
}

var nanchangItems = []ItemWords{
	{ID: "seven-pairs", Name: Phrase{"Seven pairs", "小七对", "小七對"}, Example: "1z8p115599m224477p&indicator=1z"},
	{ID: "all-triplets", Name: Phrase{"All triplets", "大七对", "大七對"}},
	{ID: "kong-replacement", Name: Phrase{"Win after a kong", "杠开", "槓開"}},
	{ID: "wild-wait", Name: Phrase{"Wild wait", "精吊", "精吊"},
		Meaning: Phrase{"You drew the winning tile, and it pairs with a spare wildcard.", "用一张精单钓，自摸任意一张配成将。", "用一張精單吊，自摸任意一張配成將。"}},
	{ID: "hard", Name: Phrase{"No wildcard stands in", "德国", "德國"}},
	{ID: "hard-seven-pairs", Name: Phrase{"Hard seven pairs", "德国七对", "德國七對"},
		Meaning: Phrase{"Seven pairs in which no wildcard stands for another tile.", "没有用精代替别的牌的小七对。", "沒有用精代替別的牌的小七對。"},
		Example: somePairs},
	{ID: "seven-stars", Name: Phrase{"Seven stars", "七星十三烂", "七星十三爛"},
		Meaning: Phrase{"A scattered hand with all seven honours, each as itself.", "十三烂里七种字牌齐全，不能用精代替。", "十三爛裡七種字牌齊全，不能用精代替。"},
		Example: "147m26p19s1234567z"},
}

var wenzhouItems = []ItemWords{
	{ID: "three-wildcards", Name: Phrase{"Three wildcards, complete", "三财神成牌", "三財神成牌"},
		Meaning: Phrase{"You hold three wildcards, and the hand is also sets and a pair, or eight pairs.", "手里有三张财神，整手牌也成牌型。", "手裡有三張財神，整手牌也成牌型。"},
		Example: "+111z&indicator=1z&self-draw=1"},
	{ID: "wildcards", Name: Phrase{"Three wildcards", "三财神", "三財神"}},
	{ID: "self-drawn-eight-pairs", Name: Phrase{"Self-drawn eight pairs", "自摸八对", "自摸八對"},
		Meaning: Phrase{"Eight pairs and any one tile, won on your own draw.", "八个对子加任意一张，自摸。", "八個對子加任意一張，自摸。"},
		Example: "1s115599m22447799p33s&self-draw=1"},
	{ID: "hard-eight-pairs", Name: Phrase{"Hard eight pairs", "硬八对", "硬八對"},
		Meaning: Phrase{"Eight pairs in which no wildcard stands for another tile.", "没有用财神代替别的牌的八对。", "沒有用財神代替別的牌的八對。"},
		Example: "1s115599m22447799p33s"},
	{ID: "eight-pairs", Name: Phrase{"Eight pairs", "软八对", "軟八對"},
		Meaning: Phrase{"Eight pairs and any one tile, with the help of a wildcard.", "靠财神凑成八个对子，再加任意一张。", "靠財神湊成八個對子，再加任意一張。"},
		Example: "1z19s115599m22447799p&indicator=1z"},
}

var fuzhouItems = []ItemWords{
	{ID: "flower", Name: Phrase{"Flower", "花", "花"},
		Meaning: Phrase{"Each flower or honour that you laid aside.", "补出的花牌和字牌，每张算一次。", "補出的花牌和字牌，每張算一次。"},
		Example: "+1f123m&laid=7z"},
	{ID: "gold", Name: Phrase{"Gold", "金", "金"},
		Meaning: Phrase{"Each wildcard that you hold.", "手里的金，每张算一次。", "手裡的金，每張算一次。"},
		Example: anyHand + "&indicator=5s"},
	{ID: "flower-set", Name: Phrase{"Set of flowers", "花杠", "花槓"},
		Meaning: Phrase{"All four seasons, all four plants, or four of one honour.", "集齐春夏秋冬、梅兰竹菊，或四张相同的字牌。", "集齊春夏秋冬、梅蘭竹菊，或四張相同的字牌。"}},
	{ID: "gold-triplet", Name: Phrase{"Golden dragon", "金龙", "金龍"},
		Meaning: Phrase{"Three wildcards make a set of their own in a complete hand.", "三张金自成一副，其余的牌也成牌型。", "三張金自成一副，其餘的牌也成牌型。"},
		Example: "+111m&indicator=1m&self-draw=1"},
	{ID: "gold-pair", Name: Phrase{"Golden sparrow", "金雀", "金雀"},
		Meaning: Phrase{"The pair is two wildcards.", "两张金作将。", "兩張金作將。"},
		Example: "11456s234678p789123m&indicator=1s"},
	{ID: "wildcards", Name: Phrase{"Three golds", "三金倒", "三金倒"}},
	{ID: "rob-gold", Name: Phrase{"Robbing the gold", "抢金", "搶金"},
		Meaning: Phrase{"A wildcard completes your hand before your first discard.", "起手就听牌，还没打过牌就胡一张金。", "起手就聽牌，還沒打過牌就胡一張金。"},
		Example: anyHand + "&indicator=3m&first-turn=1&seat=S"},
	{ID: "no-flowers", Name: Phrase{"No flowers or kongs", "无花无杠", "無花無槓"},
		Meaning: Phrase{"You laid no flower or honour aside, and made no kong.", "没有补过花牌或字牌，也没有杠。", "沒有補過花牌或字牌，也沒有槓。"}},
	{ID: "one-flower", Name: Phrase{"One flower", "一张花", "一張花"},
		Meaning: Phrase{"You laid just one flower or honour aside, and made no kong.", "只补过一张花牌或字牌，没有杠。", "只補過一張花牌或字牌，沒有槓。"},
		Example: anyHand + "&laid=7z"},
}

var tianjinItems = []ItemWords{
	{ID: "catch-five", Name: Phrase{"Catching the five", "捉五", "捉五"},
		Meaning: Phrase{"The winning tile, wild or not, is the middle of 4-5-6 of Characters.", "胡的那张夹在四万和六万中间，摸到混儿也算。", "胡的那張夾在四萬和六萬中間，摸到混兒也算。"},
		Example: "+465m"},
	{ID: "pure-straight", Name: Phrase{"Pure straight", "龙", "龍"}},
	{ID: "no-wildcards", Name: Phrase{"No wildcards", "素", "素"}, Example: anyHand},
	{ID: "wild-wait", Name: Phrase{"Wild wait", "混儿吊", "混兒吊"}},
	{ID: "kong-replacement", Name: Phrase{"Win after a kong", "杠开", "槓開"}},
	{ID: "double-wild-wait", Name: Phrase{"Double wild wait", "双混儿吊", "雙混兒吊"},
		Meaning: Phrase{"The winning tile makes a set with two spare wildcards.", "两张混儿和胡的那张凑成一副。", "兩張混兒和胡的那張湊成一副。"},
		Example: "+11z5m&indicator=1z"},
	{ID: "wild-suit-straight", Name: Phrase{"Straight in the wild suit", "本混儿龙", "本混兒龍"},
		Meaning: Phrase{"The pure straight is in the same suit as the wildcards.", "龙和混儿是同一门花色。", "龍和混兒是同一門花色。"},
		Example: "123456789p11z234s&indicator=1p"},
}
