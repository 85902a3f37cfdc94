package text

import "github.com/tingpai/tingpai/engine/score/regional"

// TableOption labels one of a regional table's switches.
func (l Voice) TableOption(o regional.Option) string { return l.Say(tableOptions[o]) }

var tableOptions = [...]Phrase{
	regional.DiscardWins:       {"A discard may win", "可以点炮胡", "可以放槍胡"},
	regional.NoWildcardsDouble: {"No wildcards doubles", "没有癞子加倍", "沒有百搭加倍"},
	regional.SevenPairsDouble:  {"Seven pairs doubles", "七对加倍", "七對加倍"},
	regional.SelfDrawFan:       {"Self-draw adds a fan, not a point", "自摸加番，不加底", "自摸加番，不加底"},
	regional.NoDealerBonus:     {"No dealer’s bonus", "不分庄闲", "不分莊閒"},
	regional.FullShooter:       {"The discarder pays for all", "全铳", "全銃"},
	regional.CheapHonours:      {"Big four winds and all honours are 8", "大四喜、字一色算 8 台", "大四喜、字一色算 8 台"},
	regional.EachCall:          {"Every call is a fan", "口口翻", "口口翻"},
	regional.TwoWildcards:      {"A big hand may hold two wildcards at most", "大胡最多两个癞子", "大胡最多兩個百搭"},
	regional.AllPayExtras:      {"Everyone pays the extras", "加分三家都付", "加分三家都付"},
	regional.CheapTriplets:     {"All triplets is 1 fan", "大七对算 1 番", "大七對算 1 番"},
	regional.CheapEightPairs:   {"Eight pairs is 1 point", "软八对算 1 分", "軟八對算 1 分"},
	regional.AllPay:            {"Everyone pays on a discard", "点炮三家都付", "放槍三家都付"},
	regional.DiscarderPaysKong: {"The discarder alone pays for a kong", "点杠的人独付", "點槓的人獨付"},
}
