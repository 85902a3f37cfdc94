package text

// mcrItems has the words for the items of package mcr, in its order.
var mcrItems = []ItemWords{
	{
		ID: "big-four-winds", Name: Phrase{"Big Four Winds", "大四喜", "大四喜"},
		Meaning: Phrase{"Triplets or kongs of all four winds.", "东、南、西、北都是刻子或杠。", "東、南、西、北都是刻子或槓。"},
		Example: "55m111222333z[444z]&win=5m",
	},
	{
		ID: "big-three-dragons", Name: Phrase{"Big Three Dragons", "大三元", "大三元"},
		Meaning: Phrase{"Triplets or kongs of all three dragons.", "中、发、白都是刻子或杠。", "中、發、白都是刻子或槓。"},
		Example: "123m99p555666z[777z]&win=9p",
	},
	{
		ID: "all-green", Name: Phrase{"All Green", "绿一色", "綠一色"},
		Meaning: Phrase{"Only the 2, 3, 4, 6 and 8 of bamboo and the green dragon.", "只用二、三、四、六、八条和发财。", "只用二、三、四、六、八條和發財。"},
		Example: "223344666s66z[888s]&win=2s",
	},
	{
		ID: "nine-gates", Name: Phrase{"Nine Gates", "九莲宝灯", "九蓮寶燈"},
		Meaning: Phrase{"A concealed 1112345678999 of one suit, won on any tile of that suit.", "门清听牌时手里是同一花色的 1112345678999，胡这门的任意一张。", "門清聽牌時手裡是同一花色的 1112345678999，胡這門的任意一張。"},
		Example: "11123455678999m&win=5m",
	},
	{
		ID: "four-kongs", Name: Phrase{"Four Kongs", "四杠", "四槓"},
		Meaning: Phrase{"Four kongs, melded or concealed.", "四个杠，明杠暗杠都算。", "四個槓，明槓暗槓都算。"},
		Example: "55z[2222m,1][5555p,1][7777s,1][3333z]&win=5z",
	},
	{
		ID: "seven-shifted-pairs", Name: Phrase{"Seven Shifted Pairs", "连七对", "連七對"},
		Meaning: Phrase{"Seven pairs of one suit, with numbers in a row.", "同一花色、点数相连的七个对子。", "同一花色、點數相連的七個對子。"},
		Example: "22334455667788p&win=8p",
	},
	{
		ID: "thirteen-orphans", Name: Phrase{"Thirteen Orphans", "十三幺", "十三么"},
		Meaning: Phrase{"One of every 1, 9, wind and dragon, and a second of any of them.", "三门的一、九和七种字牌各一张，其中一种成对。", "三門的一、九和七種字牌各一張，其中一種成對。"},
		Example: "119m19p19s1234567z&win=7z",
	},
	{
		ID: "all-terminals", Name: Phrase{"All Terminals", "清幺九", "清么九"},
		Meaning: Phrase{"Every tile is a 1 or a 9.", "每张牌都是一或九。", "每張牌都是一或九。"},
		Example: "111m999p11199s[999m]&win=1s",
	},
	{
		ID: "little-four-winds", Name: Phrase{"Little Four Winds", "小四喜", "小四喜"},
		Meaning: Phrase{"Triplets of three winds and a pair of the fourth.", "三种风牌是刻子，第四种作将。", "三種風牌是刻子，第四種作將。"},
		Example: "345p11122244z[333z]&win=3p",
	},
	{
		ID: "little-three-dragons", Name: Phrase{"Little Three Dragons", "小三元", "小三元"},
		Meaning: Phrase{"Triplets of two dragons and a pair of the third.", "中、发、白里两种是刻子，另一种作将。", "中、發、白裡兩種是刻子，另一種作將。"},
		Example: "234m678p55566z[777z]&win=2m",
	},
	{
		ID: "all-honors", Name: Phrase{"All Honors", "字一色", "字一色"},
		Meaning: Phrase{"Every tile is a wind or a dragon.", "每张牌都是风牌或中、发、白。", "每張牌都是風牌或中、發、白。"},
		Example: "11122255533z[777z]&win=5z",
	},
	{
		ID: "four-concealed-pungs", Name: Phrase{"Four Concealed Pungs", "四暗刻", "四暗刻"},
		Meaning: Phrase{"Four triplets or kongs, none made with another player's tile.", "四副刻子或杠，都没有用别人打出的牌。", "四副刻子或槓，都沒有用別人打出的牌。"},
		Example: "222m555888p333s77z&win=7z",
	},
	{
		ID: "pure-terminal-chows", Name: Phrase{"Pure Terminal Chows", "一色双龙会", "一色雙龍會"},
		Meaning: Phrase{"123 twice, 789 twice and a pair of 5s, all in one suit.", "同一花色的两副 123、两副 789，五作将。", "同一花色的兩副 123、兩副 789，五作將。"},
		Example: "11223355778899s&win=5s",
	},
	{
		ID: "quadruple-chow", Name: Phrase{"Quadruple Chow", "一色四同顺", "一色四同順"},
		Meaning: Phrase{"The same run four times in one suit.", "同一花色四副完全相同的顺子。", "同一花色四副完全相同的順子。"},
		Example: "223344m77p[234m][234m]&win=7p",
	},
	{
		ID: "four-pure-shifted-pungs", Name: Phrase{"Four Pure Shifted Pungs", "一色四节高", "一色四節高"},
		Meaning: Phrase{"Four triplets of one suit, with numbers in a row.", "同一花色、点数相连的四副刻子。", "同一花色、點數相連的四副刻子。"},
		Example: "333444p77s[555p][666p]&win=7s",
	},
	{
		ID: "four-pure-shifted-chows", Name: Phrase{"Four Pure Shifted Chows", "一色四步高", "一色四步高"},
		Meaning: Phrase{"Four runs of one suit that climb in steps of one, or in steps of two.", "同一花色的四副顺子，依次都高一位或都高两位。", "同一花色的四副順子，依次都高一位或都高兩位。"},
		Example: "123345567m22p[789m]&win=2p",
	},
	{
		ID: "three-kongs", Name: Phrase{"Three Kongs", "三杠", "三槓"},
		Meaning: Phrase{"Three kongs, melded or concealed.", "三个杠，明杠暗杠都算。", "三個槓，明槓暗槓都算。"},
		Example: "345m77z[2222m,1][6666p,1][8888s]&win=3m",
	},
	{
		ID: "all-terminals-and-honors", Name: Phrase{"All Terminals and Honors", "混幺九", "混么九"},
		Meaning: Phrase{"Only 1s, 9s and honours, with both suit tiles and honours.", "只用一、九和字牌，序数牌和字牌都要有。", "只用一、九和字牌，序數牌和字牌都要有。"},
		Example: "111m999p11s333z[777z]&win=9p",
	},
	{
		ID: "seven-pairs", Name: Phrase{"Seven Pairs", "七对", "七對"},
		Meaning: Phrase{"Seven pairs, where four of a kind may count as two.", "七个对子，四张相同的牌可算两对。", "七個對子，四張相同的牌可算兩對。"},
		Example: "1144m2277p5599s33z&win=3z",
	},
	{
		ID: "greater-honors-and-knitted-tiles", Name: Phrase{"Greater Honors and Knitted Tiles", "七星不靠", "七星不靠"},
		Meaning: Phrase{"All seven honours and seven singles from 147, 258 and 369, each in its own suit.", "七种字牌各一张，另七张单牌取自分属三门的 147、258、369。", "七種字牌各一張，另七張單牌取自分屬三門的 147、258、369。"},
		Example: "147m25p36s1234567z&win=7z",
	},
	{
		ID: "all-even-pungs", Name: Phrase{"All Even Pungs", "全双刻", "全雙刻"},
		Meaning: Phrase{"Four triplets and a pair, all of 2s, 4s, 6s or 8s.", "四副刻子和将都是二、四、六、八。", "四副刻子和將都是二、四、六、八。"},
		Example: "222m444p66688s[888m]&win=6s",
	},
	{
		ID: "full-flush", Name: Phrase{"Full Flush", "清一色", "清一色"},
		Meaning: Phrase{"Every tile is of one suit, with no honours.", "每张牌都是同一花色，没有字牌。", "每張牌都是同一花色，沒有字牌。"},
		Example: "12323466678999p&win=1p",
	},
	{
		ID: "pure-triple-chow", Name: Phrase{"Pure Triple Chow", "一色三同顺", "一色三同順"},
		Meaning: Phrase{"The same run three times in one suit.", "同一花色三副完全相同的顺子。", "同一花色三副完全相同的順子。"},
		Example: "334455m678p99s[345m]&win=6p",
	},
	{
		ID: "pure-shifted-pungs", Name: Phrase{"Pure Shifted Pungs", "一色三节高", "一色三節高"},
		Meaning: Phrase{"Three triplets of one suit, with numbers in a row.", "同一花色、点数相连的三副刻子。", "同一花色、點數相連的三副刻子。"},
		Example: "123m99p444555s[666s]&win=1m",
	},
	{
		ID: "upper-tiles", Name: Phrase{"Upper Tiles", "全大", "全大"},
		Meaning: Phrase{"Every tile is a 7, 8 or 9.", "每张牌都是七、八、九。", "每張牌都是七、八、九。"},
		Example: "789m777p78999s[888m]&win=7p",
	},
	{
		ID: "middle-tiles", Name: Phrase{"Middle Tiles", "全中", "全中"},
		Meaning: Phrase{"Every tile is a 4, 5 or 6.", "每张牌都是四、五、六。", "每張牌都是四、五、六。"},
		Example: "456m444p45666s[555m]&win=4p",
	},
	{
		ID: "lower-tiles", Name: Phrase{"Lower Tiles", "全小", "全小"},
		Meaning: Phrase{"Every tile is a 1, 2 or 3.", "每张牌都是一、二、三。", "每張牌都是一、二、三。"},
		Example: "123m111p12333s[222m]&win=1p",
	},
	{
		ID: "pure-straight", Name: Phrase{"Pure Straight", "清龙", "清龍"},
		Meaning: Phrase{"123, 456 and 789 in one suit.", "同一花色的 123、456、789。", "同一花色的 123、456、789。"},
		Example: "123456789m345p22z&win=3p",
	},
	{
		ID: "three-suited-terminal-chows", Name: Phrase{"Three-Suited Terminal Chows", "三色双龙会", "三色雙龍會"},
		Meaning: Phrase{"123 and 789 in two suits, and a pair of 5s in the third.", "两门各有 123 和 789，第三门的五作将。", "兩門各有 123 和 789，第三門的五作將。"},
		Example: "123789m123789p55s&win=1m",
	},
	{
		ID: "pure-shifted-chows", Name: Phrase{"Pure Shifted Chows", "一色三步高", "一色三步高"},
		Meaning: Phrase{"Three runs of one suit that climb in steps of one, or in steps of two.", "同一花色的三副顺子，依次都高一位或都高两位。", "同一花色的三副順子，依次都高一位或都高兩位。"},
		Example: "678m123234345p99s&win=6m",
	},
	{
		ID: "all-fives", Name: Phrase{"All Fives", "全带五", "全帶五"},
		Meaning: Phrase{"Every set and the pair have a 5.", "每副牌和将里都有五。", "每副牌和將裡都有五。"},
		Example: "345m456567p55s[555m]&win=3m",
	},
	{
		ID: "triple-pung", Name: Phrase{"Triple Pung", "三同刻", "三同刻"},
		Meaning: Phrase{"Triplets of the same number in all three suits.", "三门点数相同的三副刻子。", "三門點數相同的三副刻子。"},
		Example: "333678m333p22z[333s]&win=6m",
	},
	{
		ID: "three-concealed-pungs", Name: Phrase{"Three Concealed Pungs", "三暗刻", "三暗刻"},
		Meaning: Phrase{"Three triplets or kongs made without another player's tile.", "三副没有用别人打出的牌的刻子或杠。", "三副沒有用別人打出的牌的刻子或槓。"},
		Example: "222m555p345888s33z&win=3s",
	},
	{
		ID: "lesser-honors-and-knitted-tiles", Name: Phrase{"Lesser Honors and Knitted Tiles", "全不靠", "全不靠"},
		Meaning: Phrase{"Fourteen singles from the honours and from 147, 258 and 369, each in its own suit.", "十四张单牌，取自字牌和分属三门的 147、258、369。", "十四張單牌，取自字牌和分屬三門的 147、258、369。"},
		Example: "147m258p36s123456z&win=6z",
	},
	{
		ID: "knitted-straight", Name: Phrase{"Knitted Straight", "组合龙", "組合龍"},
		Meaning: Phrase{"147 in one suit, 258 in another and 369 in the third.", "三门分别是 147、258、369，九张齐全。", "三門分別是 147、258、369，九張齊全。"},
		Example: "147m258p369s22255z&win=9s",
	},
	{
		ID: "upper-four", Name: Phrase{"Upper Four", "大于五", "大於五"},
		Meaning: Phrase{"Every tile is a 6, 7, 8 or 9.", "每张牌都是六到九。", "每張牌都是六到九。"},
		Example: "678m789p66699s[777m]&win=6m",
	},
	{
		ID: "lower-four", Name: Phrase{"Lower Four", "小于五", "小於五"},
		Meaning: Phrase{"Every tile is a 1, 2, 3 or 4.", "每张牌都是一到四。", "每張牌都是一到四。"},
		Example: "234m123p11444s[333m]&win=4m",
	},
	{
		ID: "big-three-winds", Name: Phrase{"Big Three Winds", "三风刻", "三風刻"},
		Meaning: Phrase{"Triplets or kongs of three winds.", "三种风牌的刻子或杠。", "三種風牌的刻子或槓。"},
		Example: "345m88p222333z[444z]&win=3m",
	},
	{
		ID: "mixed-straight", Name: Phrase{"Mixed Straight", "花龙", "花龍"},
		Meaning: Phrase{"123, 456 and 789, each in a different suit.", "123、456、789 分属三门。", "123、456、789 分屬三門。"},
		Example: "123m456p234789s22z&win=1m",
	},
	{
		ID: "reversible-tiles", Name: Phrase{"Reversible Tiles", "推不倒", "推不倒"},
		Meaning: Phrase{"Only tiles that look the same upside down: 1234589 of dots, 245689 of bamboo and the white dragon.", "只用倒过来也一样的牌：1234589 筒、245689 条和白板。", "只用倒過來也一樣的牌：1234589 筒、245689 條和白板。"},
		Example: "123345p456888s55z&win=4s",
	},
	{
		ID: "mixed-triple-chow", Name: Phrase{"Mixed Triple Chow", "三色三同顺", "三色三同順"},
		Meaning: Phrase{"The same run in all three suits.", "三门点数相同的三副顺子。", "三門點數相同的三副順子。"},
		Example: "345m345p345789s22z&win=3m",
	},
	{
		ID: "mixed-shifted-pungs", Name: Phrase{"Mixed Shifted Pungs", "三色三节高", "三色三節高"},
		Meaning: Phrase{"Three triplets with numbers in a row, each in a different suit.", "分属三门、点数相连的三副刻子。", "分屬三門、點數相連的三副刻子。"},
		Example: "333678m444p22z[555s]&win=6m",
	},
	{
		ID: "chicken-hand", Name: Phrase{"Chicken Hand", "无番和", "無番和"},
		Meaning: Phrase{"A complete hand that earns nothing else, flowers aside.", "胡牌时除花牌外数不出任何番。", "胡牌時除花牌外數不出任何番。"},
		Example: "234m567p22z[888s][123s]&win=4m",
	},
	{
		ID: "last-tile-draw", Name: Phrase{"Last Tile Draw", "妙手回春", "妙手回春"},
		Meaning: Phrase{"Winning by drawing the last tile of the wall.", "自摸牌墙的最后一张牌。", "自摸牌牆的最後一張牌。"},
		Example: "234m567p22z[888s][123s]&win=4m&self-draw=1&last-tile=1",
	},
	{
		ID: "last-tile-claim", Name: Phrase{"Last Tile Claim", "海底捞月", "海底撈月"},
		Meaning: Phrase{"Winning on the last discard of the game.", "胡这一盘打出的最后一张牌。", "胡這一盤打出的最後一張牌。"},
		Example: "234m567p22z[888s][123s]&win=4m&last-tile=1",
	},
	{
		ID: "out-with-replacement-tile", Name: Phrase{"Out with Replacement Tile", "杠上开花", "槓上開花"},
		Meaning: Phrase{"Winning on the tile that you draw after a kong.", "开杠后补到的牌正好胡牌。", "開槓後補到的牌正好胡牌。"},
		Example: "234m567p22z[8888s,1][123s]&win=4m&self-draw=1&after-kong=1",
	},
	{
		ID: "robbing-the-kong", Name: Phrase{"Robbing the Kong", "抢杠和", "搶槓和"},
		Meaning: Phrase{"Winning on the tile that another player adds to a triplet to make a kong.", "胡别人碰后加杠的那张牌。", "胡別人碰後加槓的那張牌。"},
		Example: "234m567p22z[888s][123s]&win=4m&robbed-kong=1",
	},
	{
		ID: "all-pungs", Name: Phrase{"All Pungs", "碰碰和", "碰碰和"},
		Meaning: Phrase{"Four triplets or kongs and a pair.", "四副刻子或杠，加一对将。", "四副刻子或槓，加一對將。"},
		Example: "222m555p33z[888s][777m]&win=3z",
	},
	{
		ID: "half-flush", Name: Phrase{"Half Flush", "混一色", "混一色"},
		Meaning: Phrase{"Tiles of one suit together with honours.", "只用一种花色，加上字牌。", "只用一種花色，加上字牌。"},
		Example: "123345888m22z[777z]&win=1m",
	},
	{
		ID: "mixed-shifted-chows", Name: Phrase{"Mixed Shifted Chows", "三色三步高", "三色三步高"},
		Meaning: Phrase{"Three runs that climb in steps of one, each in a different suit.", "分属三门的三副顺子，依次高一位。", "分屬三門的三副順子，依次高一位。"},
		Example: "234m345p456s22888m&win=4s",
	},
	{
		ID: "all-types", Name: Phrase{"All Types", "五门齐", "五門齊"},
		Meaning: Phrase{"The hand has all three suits, a wind and a dragon.", "万、筒、条、风牌和箭牌（中、发、白）都有。", "萬、筒、條、風牌和箭牌（中、發、白）都有。"},
		Example: "123m567p345s22z[777z]&win=1m",
	},
	{
		ID: "melded-hand", Name: Phrase{"Melded Hand", "全求人", "全求人"},
		Meaning: Phrase{"All four sets are called, and a discard completes the pair.", "四副牌都已吃、碰或明杠，单钓胡别人打出的牌。", "四副牌都已吃、碰或明槓，單吊胡別人打出的牌。"},
		Example: "55p[234m][678p][888s][345s]&win=5p",
	},
	{
		ID: "two-concealed-kongs", Name: Phrase{"Two Concealed Kongs", "双暗杠", "雙暗槓"},
		Meaning: Phrase{"Two kongs made only of tiles that you drew.", "两个暗杠，八张牌都是自己摸的。", "兩個暗槓，八張牌都是自己摸的。"},
		Example: "234m567p22z[8888s][3333p]&win=4m",
	},
	{
		ID: "two-dragon-pungs", Name: Phrase{"Two Dragon Pungs", "双箭刻", "雙箭刻"},
		Meaning: Phrase{"Triplets or kongs of two dragons.", "中、发、白里两种的刻子或杠。", "中、發、白裡兩種的刻子或槓。"},
		Example: "234m567p22555z[777z]&win=4m&self-draw=1",
	},
	{
		ID: "concealed-kong-and-melded-kong", Name: Phrase{"Concealed Kong and Melded Kong", "明暗杠", "明暗槓"},
		Meaning: Phrase{"One concealed kong and one melded kong.", "一个暗杠和一个明杠。", "一個暗槓和一個明槓。"},
		Example: "234m567p22s[8888s][3333p,1]&win=4m&self-draw=1",
	},
	{
		ID: "outside-hand", Name: Phrase{"Outside Hand", "全带幺", "全帶么"},
		Meaning: Phrase{"Every set and the pair have a 1, a 9 or an honour.", "每副牌和将里都有一、九或字牌。", "每副牌和將裡都有一、九或字牌。"},
		Example: "123m789p123999s22z&win=1m",
	},
	{
		ID: "fully-concealed-hand", Name: Phrase{"Fully Concealed Hand", "不求人", "不求人"},
		Meaning: Phrase{"No called set, and the winning tile is self-drawn.", "没有吃、碰、明杠，自摸胡牌。", "沒有吃、碰、明槓，自摸胡牌。"},
		Example: "234m567p22345678s&win=4m&self-draw=1",
	},
	{
		ID: "two-melded-kongs", Name: Phrase{"Two Melded Kongs", "双明杠", "雙明槓"},
		Meaning: Phrase{"Two kongs, each made with another player's tile.", "两个用了别人的牌的杠。", "兩個用了別人的牌的槓。"},
		Example: "234m345p22s[8888s,1][8888p,1]&win=4m",
	},
	{
		ID: "last-tile", Name: Phrase{"Last Tile", "和绝张", "和絕張"},
		Meaning: Phrase{"Winning on a tile whose other three copies are already in view.", "胡的那种牌，另外三张都已亮在桌上。", "胡的那種牌，另外三張都已亮在桌上。"},
		Example: "234m567p22345678s&win=4m&last-copy=1",
	},
	{
		ID: "dragon-pung", Name: Phrase{"Dragon Pung", "箭刻", "箭刻"},
		Meaning: Phrase{"A triplet or kong of a dragon.", "中、发或白的刻子或杠。", "中、發或白的刻子或槓。"},
		Example: "123345888m22z[777z]&win=1m",
	},
	{
		ID: "prevalent-wind", Name: Phrase{"Prevalent Wind", "圈风刻", "圈風刻"},
		Meaning: Phrase{"A triplet or kong of the wind of the round.", "与圈风相同的风牌刻子或杠。", "與圈風相同的風牌刻子或槓。"},
		Example: "12334588m678m[222z]&win=1m&round=S",
	},
	{
		ID: "seat-wind", Name: Phrase{"Seat Wind", "门风刻", "門風刻"},
		Meaning: Phrase{"A triplet or kong of your own seat's wind.", "与自己门风相同的风牌刻子或杠。", "與自己門風相同的風牌刻子或槓。"},
		Example: "12334599p678p[333z]&win=1p&seat=W",
	},
	{
		ID: "concealed-hand", Name: Phrase{"Concealed Hand", "门前清", "門前清"},
		Meaning: Phrase{"No called set, and the winning tile is a discard.", "没有吃、碰、明杠，胡别人打出的牌。", "沒有吃、碰、明槓，胡別人打出的牌。"},
		Example: "234m345p45688s678m&win=2m",
	},
	{
		ID: "all-chows", Name: Phrase{"All Chows", "平和", "平和"},
		Meaning: Phrase{"Four runs and a pair that is not of honours.", "四副顺子，将不是字牌。", "四副順子，將不是字牌。"},
		Example: "234m345p45699s[678m]&win=2m",
	},
	{
		ID: "tile-hog", Name: Phrase{"Tile Hog", "四归一", "四歸一"},
		Meaning: Phrase{"All four copies of a tile are used, but not as a kong.", "四张相同的牌都用上，但没有开杠。", "四張相同的牌都用上，但沒有開槓。"},
		Example: "234m345p45699s[222m]&win=4m",
	},
	{
		ID: "double-pung", Name: Phrase{"Double Pung", "双同刻", "雙同刻"},
		Meaning: Phrase{"Triplets of the same number in two suits.", "两门点数相同的两副刻子。", "兩門點數相同的兩副刻子。"},
		Example: "222m555p33z[555s][777m]&win=5p",
	},
	{
		ID: "two-concealed-pungs", Name: Phrase{"Two Concealed Pungs", "双暗刻", "雙暗刻"},
		Meaning: Phrase{"Two triplets or kongs made without another player's tile.", "两副没有用别人打出的牌的刻子或杠。", "兩副沒有用別人打出的牌的刻子或槓。"},
		Example: "222m555p33z[888s][777m]&win=3z",
	},
	{
		ID: "concealed-kong", Name: Phrase{"Concealed Kong", "暗杠", "暗槓"},
		Meaning: Phrase{"A kong made only of tiles that you drew.", "四张都是自己摸到的杠。", "四張都是自己摸到的槓。"},
		Example: "234m345p45699s[8888m]&win=2m",
	},
	{
		ID: "all-simples", Name: Phrase{"All Simples", "断幺", "斷么"},
		Meaning: Phrase{"No 1, 9 or honour.", "没有一、九和字牌。", "沒有一、九和字牌。"},
		Example: "234m345p45688s[777m]&win=2m",
	},
	{
		ID: "pure-double-chow", Name: Phrase{"Pure Double Chow", "一般高", "一般高"},
		Meaning: Phrase{"The same run twice in one suit.", "同一花色两副相同的顺子。", "同一花色兩副相同的順子。"},
		Example: "223344888m22z[777z]&win=2m",
	},
	{
		ID: "mixed-double-chow", Name: Phrase{"Mixed Double Chow", "喜相逢", "喜相逢"},
		Meaning: Phrase{"The same run in two suits.", "两门点数相同的两副顺子。", "兩門點數相同的兩副順子。"},
		Example: "234m234p678s22z[777z]&win=2m",
	},
	{
		ID: "short-straight", Name: Phrase{"Short Straight", "连六", "連六"},
		Meaning: Phrase{"Two runs of one suit that make six numbers in a row.", "同一花色六张相连的两副顺子。", "同一花色六張相連的兩副順子。"},
		Example: "234567m22z[999m][777z]&win=2m",
	},
	{
		ID: "two-terminal-chows", Name: Phrase{"Two Terminal Chows", "老少副", "老少副"},
		Meaning: Phrase{"123 and 789 in one suit.", "同一花色的 123 和 789。", "同一花色的 123 和 789。"},
		Example: "123555789m22z[777z]&win=1m",
	},
	{
		ID: "pung-of-terminals-or-honors", Name: Phrase{"Pung of Terminals or Honors", "幺九刻", "么九刻"},
		Meaning: Phrase{"A triplet or kong of 1s, of 9s, or of a wind that is neither your seat's nor the round's.", "一、九，或圈风门风以外的风牌的刻子或杠。", "一、九，或圈風門風以外的風牌的刻子或槓。"},
		Example: "234m345p45688s[999m]&win=2m&self-draw=1",
	},
	{
		ID: "melded-kong", Name: Phrase{"Melded Kong", "明杠", "明槓"},
		Meaning: Phrase{"A kong made with a discard, or by adding to a called triplet.", "杠别人打出的牌，或碰后加杠。", "槓別人打出的牌，或碰後加槓。"},
		Example: "234m345p45699s[8888m,1]&win=2m",
	},
	{
		ID: "one-voided-suit", Name: Phrase{"One Voided Suit", "缺一门", "缺一門"},
		Meaning: Phrase{"The hand has exactly two of the three suits.", "万、筒、条正好缺一门。", "萬、筒、條正好缺一門。"},
		Example: "123456789m345p22z&win=3p",
	},
	{
		ID: "no-honors", Name: Phrase{"No Honors", "无字", "無字"},
		Meaning: Phrase{"No wind or dragon.", "没有风牌和中、发、白。", "沒有風牌和中、發、白。"},
		Example: "234m345p45699s[888m]&win=2m&self-draw=1",
	},
	{
		ID: "edge-wait", Name: Phrase{"Edge Wait", "边张", "邊張"},
		Meaning: Phrase{"The only wait is the 3 of 123 or the 7 of 789.", "只听一种牌：123 的三或 789 的七。", "只聽一種牌：123 的三或 789 的七。"},
		Example: "123m456p789s22z[888p]&win=3m",
	},
	{
		ID: "closed-wait", Name: Phrase{"Closed Wait", "坎张", "坎張"},
		Meaning: Phrase{"The only wait is the middle tile of a run.", "只听一种牌：顺子中间的那张。", "只聽一種牌：順子中間的那張。"},
		Example: "123m456p789s22z[888m]&win=5p",
	},
	{
		ID: "single-wait", Name: Phrase{"Single Wait", "单钓将", "單釣將"},
		Meaning: Phrase{"The only wait is the tile that completes the pair.", "只听一种牌：凑成将的那张。", "只聽一種牌：湊成將的那張。"},
		Example: "123m456p789s22z[888m]&win=2z",
	},
	{
		ID: "self-drawn", Name: Phrase{"Self-Drawn", "自摸", "自摸"},
		Meaning: Phrase{"You draw the winning tile yourself.", "胡的那张牌是自己摸到的。", "胡的那張牌是自己摸到的。"},
		Example: "123m456p789s22z[888m]&win=1m&self-draw=1",
	},
	{
		ID: "flower-tiles", Name: Phrase{"Flower Tiles", "花牌", "花牌"},
		Meaning: Phrase{"Each flower adds to the total, but not towards the minimum to win.", "每张花牌都加番，但不计入起胡番数。", "每張花牌都加番，但不計入起胡番數。"},
		Example: "123m456p789s22z[888m]15f&win=1m",
	},
}
