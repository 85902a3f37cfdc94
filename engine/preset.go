package engine

import (
	"slices"

	"github.com/tingpai/tingpai/engine/internal/games"
)

// Preset is a named rule set, to be used as it is or as the base of house rules.
type Preset uint8

// The presets. The zero Preset, Family, is the default.
const (
	Family    Preset = iota // 通用 · 推倒胡
	Hongzhong               // 红中
	Hangzhou                // 杭州
	Sichuan                 // 四川
	Changsha                // 长沙
	MCR                     // 国标
	Riichi                  // 日本
	HongKong                // 香港
	Taiwan                  // 台湾
	Free                    // 自由
	Guangdong               // 广东
	Wuhan                   // 武汉
	Nanchang                // 南昌
	Wenzhou                 // 温州
	Fuzhou                  // 福州
	Tianjin                 // 天津
	Kawuxing                // 卡五星
	Guizhou                 // 贵阳捉鸡
	Shanghai                // 上海敲麻
	Shanxi                  // 山西扣点
	Changchun               // 长春
	Singapore               // 新加坡
	Sanma                   // 三人麻将
)

// Customs is what a rule set does at the table that [Rules] need not know.
type Customs struct {
	NoChows bool // no run may be called
	Flowers bool // the wall has them
	// Generic says that it is no one region's game, so that each table chooses its wild kinds and values.
	Generic bool
	// SeveralWinners says that more than one player may win on the same discard.
	SeveralWinners bool
}

// presetRules has each game's rules, by its number.
var presetRules = func() (all [len(games.All)]Rules) {
	for _, p := range Presets() {
		g := games.Of(p)
		forms := formsNamed(g.Forms)
		all[p] = Rules{
			Forms: forms, LocalForms: forms & localForms, Deck: Deck(slices.Index(decks, TileSet(g.Deck))), Size: sizeOf(g.Size),
			Wild: TileSet(g.Wild), Barred: TileSet(g.Barred), WinningWildcards: g.WinningWildcards, WhiteStandsIn: g.WhiteStandsIn,
			DistinctPairs: g.DistinctPairs, Pair258: g.Pair258, FifthCopy: g.FifthCopy, TwoSuits: g.TwoSuits, HonourRuns: g.HonourRuns,
			SpecialKongs: g.SpecialKongs, Animals: g.Animals,
		}
	}
	return all
}()

func formsNamed(ids []string) (forms Set[Form]) {
	for form := range EightPairs + 1 {
		if slices.Contains(ids, form.String()) {
			forms = forms.With(form)
		}
	}
	return forms
}

func sizeOf(tiles int) Size {
	for size := range AnySize {
		if size.Max() == tiles {
			return size
		}
	}
	return AnySize
}

// Presets returns every preset, the default first. Not all need have a constant.
func Presets() (presets []Preset) {
	for number, g := range &games.All {
		if g != nil {
			presets = append(presets, Preset(number))
		}
	}
	return presets
}

// LookupPreset finds a preset by its id, such as "sichuan".
func LookupPreset(id string) (Preset, bool) {
	number := slices.IndexFunc(games.All[:], func(g *games.Game) bool { return g != nil && g.ID == id })
	return Preset(max(number, 0)), number >= 0
}

// String returns the preset's id.
func (p Preset) String() string { return games.Of(p).ID }

// Seats is the number of seats, and of rounds: 4, or 3 in a game without North.
func (p Preset) Seats() int { return games.Of(p).Seats }

// Rules returns the preset's rules.
func (p Preset) Rules() Rules {
	if int(p) >= len(presetRules) {
		return Rules{}
	}
	return presetRules[p]
}

// Customs returns the preset's customs.
func (p Preset) Customs() Customs {
	g := games.Of(p)
	return Customs{NoChows: g.NoChows, Flowers: g.Flowers, Generic: g.Generic, SeveralWinners: g.SeveralWinners}
}
