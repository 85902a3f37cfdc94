package text

import "github.com/tingpai/tingpai/engine/score"

var _ = describe(&fuzhouWords)

var fuzhouWords = ruleSet{
	id: "fuzhou", name: Phrase{"Fuzhou", "福州", "福州"}, region: coast,
	aliases: "fujian 福建 foochow",
	blurb:   Phrase{"Sixteen tiles, wild gold; honours are flowers", "十六张，开金，字牌当花", "十六張，開金，字牌當花"},
	restsOn: Phrase{"It follows four open-source projects, which differ: this scale of points is from one of them. That everyone pays for robbing the gold is our decision.",
		"依据四个开源项目，各家分值不同，这里取其中一家。抢金三家都付是我们定的。", "依據四個開源專案，各家分值不同，這裡取其中一家。搶金三家都付是我們定的。"},
	unchecked: Phrase{"Whoever has discarded a wildcard may only self-draw; that is not checked.", "打过金的人只能自摸，这里不检查。", "打過金的人只能自摸，這裡不檢查。"},
	dialect:   Phrase{"", "癞子>金", "百搭>金"},
	becauses: map[score.Why]Phrase{
		score.SelfDrawOnly: {"You have discarded a wildcard, so only a self-draw wins.", "你打过癞子，只能自摸。", "你打過百搭，只能自摸。"},
	},
	items: []ItemWords{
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
	},
}
