package riichi

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

// item is the number of a row.
type item uint8

// The yaku, then the yakuman from tenhou on, then the kinds of dora.
const (
	riichi item = iota
	doubleRiichi
	ippatsu
	menzenTsumo
	pinfu
	tanyao
	iipeikou
	yakuhaiWhite
	yakuhaiGreen
	yakuhaiRed
	seatWind
	roundWind
	haitei
	houtei
	rinshan
	chankan
	chiitoitsu
	sanshokuDoujun
	ittsu
	chanta
	toitoi
	sanankou
	sankantsu
	sanshokuDoukou
	honroutou
	shousangen
	honitsu
	junchan
	ryanpeikou
	chinitsu
	tenhou
	chiihou
	kokushi
	kokushi13
	suuankou
	suuankouTanki
	daisangen
	shousuushii
	daisuushii
	tsuuiisou
	ryuuiisou
	chinroutou
	suukantsu
	chuuren
	junseiChuuren
	dora
	akaDora
	uraDora
	nukiDora

	itemCount
)

const yakumanHan = 13

var rows = [itemCount]score.Item{
	riichi:         {ID: "riichi", Value: 1},                                 // 立直
	doubleRiichi:   {ID: "double-riichi", Value: 2},                          // ダブル立直
	ippatsu:        {ID: "ippatsu", Value: 1},                                // 一発
	menzenTsumo:    {ID: "menzen-tsumo", Value: 1},                           // 門前清自摸和
	pinfu:          {ID: "pinfu", Value: 1},                                  // 平和
	tanyao:         {ID: "tanyao", Value: 1, Open: 1},                        // 断幺九
	iipeikou:       {ID: "iipeikou", Value: 1},                               // 一盃口
	yakuhaiWhite:   {ID: "yakuhai-white", Value: 1, Open: 1},                 // 翻牌 白
	yakuhaiGreen:   {ID: "yakuhai-green", Value: 1, Open: 1},                 // 翻牌 發
	yakuhaiRed:     {ID: "yakuhai-red", Value: 1, Open: 1},                   // 翻牌 中
	seatWind:       {ID: "seat-wind", Value: 1, Open: 1},                     // 自風
	roundWind:      {ID: "round-wind", Value: 1, Open: 1},                    // 場風
	haitei:         {ID: "haitei", Value: 1, Open: 1},                        // 海底摸月
	houtei:         {ID: "houtei", Value: 1, Open: 1},                        // 河底撈魚
	rinshan:        {ID: "rinshan", Value: 1, Open: 1},                       // 嶺上開花
	chankan:        {ID: "chankan", Value: 1, Open: 1},                       // 槍槓
	chiitoitsu:     {ID: "chiitoitsu", Value: 2},                             // 七対子
	sanshokuDoujun: {ID: "sanshoku-doujun", Value: 2, Open: 1},               // 三色同順
	ittsu:          {ID: "ittsu", Value: 2, Open: 1},                         // 一気通貫
	chanta:         {ID: "chanta", Value: 2, Open: 1},                        // 混全帯幺九
	toitoi:         {ID: "toitoi", Value: 2, Open: 2},                        // 対々和
	sanankou:       {ID: "sanankou", Value: 2, Open: 2},                      // 三暗刻
	sankantsu:      {ID: "sankantsu", Value: 2, Open: 2},                     // 三槓子
	sanshokuDoukou: {ID: "sanshoku-doukou", Value: 2, Open: 2},               // 三色同刻
	honroutou:      {ID: "honroutou", Value: 2, Open: 2},                     // 混老頭
	shousangen:     {ID: "shousangen", Value: 2, Open: 2},                    // 小三元
	honitsu:        {ID: "honitsu", Value: 3, Open: 2},                       // 混一色
	junchan:        {ID: "junchan", Value: 3, Open: 2},                       // 純全帯幺九
	ryanpeikou:     {ID: "ryanpeikou", Value: 3},                             // 二盃口
	chinitsu:       {ID: "chinitsu", Value: 6, Open: 5},                      // 清一色
	tenhou:         {ID: "tenhou", Value: yakumanHan},                        // 天和
	chiihou:        {ID: "chiihou", Value: yakumanHan},                       // 地和
	kokushi:        {ID: "kokushi", Value: yakumanHan},                       // 国士無双
	kokushi13:      {ID: "kokushi-13", Value: yakumanHan},                    // 国士無双十三面
	suuankou:       {ID: "suuankou", Value: yakumanHan},                      // 四暗刻
	suuankouTanki:  {ID: "suuankou-tanki", Value: yakumanHan},                // 四暗刻単騎
	daisangen:      {ID: "daisangen", Value: yakumanHan, Open: yakumanHan},   // 大三元
	shousuushii:    {ID: "shousuushii", Value: yakumanHan, Open: yakumanHan}, // 小四喜
	daisuushii:     {ID: "daisuushii", Value: yakumanHan, Open: yakumanHan},  // 大四喜
	tsuuiisou:      {ID: "tsuuiisou", Value: yakumanHan, Open: yakumanHan},   // 字一色
	ryuuiisou:      {ID: "ryuuiisou", Value: yakumanHan, Open: yakumanHan},   // 緑一色
	chinroutou:     {ID: "chinroutou", Value: yakumanHan, Open: yakumanHan},  // 清老頭
	suukantsu:      {ID: "suukantsu", Value: yakumanHan, Open: yakumanHan},   // 四槓子
	chuuren:        {ID: "chuuren", Value: yakumanHan},                       // 九蓮宝燈
	junseiChuuren:  {ID: "junsei-chuuren", Value: yakumanHan},                // 純正九蓮宝燈
	dora:           {ID: "dora", Value: 1, Open: 1},                          // ドラ
	akaDora:        {ID: "aka-dora", Value: 1, Open: 1},                      // 赤ドラ
	uraDora:        {ID: "ura-dora", Value: 1},                               // 裏ドラ
	nukiDora:       {ID: "nuki-dora", Value: 1, Open: 1},                     // 抜きドラ
}

type itemSet = engine.Set[item]

// doubled are the yakuman that count twice under [Table.DoubleYakuman].
const doubled itemSet = 1<<kokushi13 | 1<<suuankouTanki | 1<<junseiChuuren | 1<<daisuushii

func (i item) when(earned bool) itemSet {
	var bit itemSet
	if earned {
		bit = 1
	}
	return bit << i
}

// han is what an item is worth at this table, or 0 if the hand cannot have it.
func (t Table) han(i item, closed bool) int {
	row := &rows[i]
	if t.house != nil {
		row = &t.house.rows[i]
	}
	han := row.Open
	if closed {
		han = row.Value
	}
	switch {
	case t.DoubleYakuman && doubled.Has(i):
		return 2 * han
	case t.NoOpenTanyao && i == tanyao && !closed, t.NoRedFives && i == akaDora:
		return 0
	}
	return han
}
