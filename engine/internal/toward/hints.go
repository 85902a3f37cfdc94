package toward

import (
	"slices"
	"strings"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/mask"
	"github.com/tingpai/tingpai/engine/score"
)

// hint is what is known of an item in every table that has its id. It must hold for
// every hand with the item, and need not be all that the item asks. An item needs none.
type hint struct {
	shapes   shaper
	possible func(*Question) bool
	// anyTiles says that the concealed tiles do not matter, unless they make a greater item that shuts this one out.
	anyTiles bool
}

const (
	run, triplet = engine.Run, engine.Triplet
	standard     = engine.Set[engine.Form](1 << engine.Standard)
	sevenPairs   = engine.Set[engine.Form](1 << engine.SevenPairs)
	everything   = engine.TileSet(mask.AllKinds)
)

// shapers has the ids that share a shaper, a space apart. It is no variable, so that a program that never searches does not link it.
func shapers() map[string]shaper {
	return map[string]shaper{
		"half-flush honitsu":                                       flush(0, mask.Honours),
		"full-flush chinitsu":                                      flush(0, 0),
		"all-honours all-honors any-honours tsuuiisou":             within(mask.Honours),
		"all-terminals chinroutou":                                 within(mask.Terminals),
		"terminals-and-honours all-terminals-and-honors honroutou": within(mask.Orphans),
		"all-green ryuuiisou":                                      within(mask.Greens),
		"all-simples tanyao":                                       within(mask.Simples),
		"no-honors":                                                within(mask.Numbered),
		"all-258":                                                  within(mask.TwoFiveEight),
		"all-even-pungs":                                           within(ranks(0b010101010)),
		"upper-tiles":                                              within(ranks(0b111000000)),
		"middle-tiles":                                             within(ranks(0b000111000)),
		"lower-tiles":                                              within(ranks(0b000000111)),
		"upper-four":                                               within(ranks(0b111100000)),
		"lower-four":                                               within(ranks(0b000001111)),
		"reversible-tiles":                                         within(0b110011111<<9 | 0b110111010<<18 | mask.White),
		"one-voided-suit":                                          just(shape{without: mask.Characters}, shape{without: mask.Dots}, shape{without: mask.Bamboo}),
		"all-types":                                                just(shape{touching: everything}),
		"nine-gates chuuren junsei-chuuren":                        nineGates,

		"all-triplets all-pungs toitoi": just(shape{forms: standard, noRuns: everything}),
		"pinfu":                         noValuePair,
		"all-runs flowered-runs":        just(shape{forms: standard, noTriplets: everything}),
		"all-chows":                     just(shape{forms: standard.With(engine.KnittedStraight), without: mask.Honours, noTriplets: everything}),
		"outside-hand chanta":           everyGroupHas(mask.Orphans),
		"junchan":                       everyGroupHas(mask.Terminals),
		"all-fives":                     everyGroupHas(ranks(0b000010000)),

		"two-concealed-pungs": just(shape{concealedTriplets: 2}),
		"three-concealed-pungs three-concealed-triplets sanankou":              just(shape{concealedTriplets: 3}),
		"four-concealed-pungs four-concealed-triplets suuankou suuankou-tanki": just(shape{concealedTriplets: 4}),
		"five-concealed-triplets": just(shape{concealedTriplets: 5}),

		"dragon-triplet dragon-pung":      tripletsOf(mask.Dragons, 1, false),
		"yakuhai-white":                   tripletsOf(1<<engine.White, 1, false),
		"yakuhai-green":                   tripletsOf(1<<engine.Green, 1, false),
		"yakuhai-red":                     tripletsOf(1<<engine.Red, 1, false),
		"two-dragon-pungs":                tripletsOf(mask.Dragons, 2, false),
		"little-three-dragons shousangen": tripletsOf(mask.Dragons, 2, true),
		"big-three-dragons daisangen":     tripletsOf(mask.Dragons, 3, false),
		"big-three-winds":                 tripletsOf(mask.Winds, 3, false),
		"little-four-winds shousuushii":   tripletsOf(mask.Winds, 3, true),
		"big-four-winds daisuushii":       tripletsOf(mask.Winds, 4, false),
		"wind-triplet":                    tripletsOf(mask.Winds, 1, false),
		"pung-of-terminals-or-honors":     tripletsOf(mask.Orphans, 1, false),
		"seat-wind":                       func(q *Question) []shape { return []shape{{parts: groups(triplet, q.Facts.Seat.Tile())}} },
		"round-wind prevalent-wind":       func(q *Question) []shape { return []shape{{parts: groups(triplet, q.Facts.Round.Tile())}} },

		"pure-straight ittsu wild-suit-straight":          pure(run, 3, 3),
		"short-straight":                                  pure(run, 2, 3),
		"two-terminal-chows":                              pure(run, 2, 6),
		"pure-double-chow iipeikou":                       pure(run, 2, 0),
		"pure-triple-chow":                                pure(run, 3, 0),
		"quadruple-chow":                                  pure(run, 4, 0),
		"pure-shifted-chows":                              either(pure(run, 3, 1), pure(run, 3, 2)),
		"four-pure-shifted-chows":                         either(pure(run, 4, 1), pure(run, 4, 2)),
		"pure-shifted-pungs":                              pure(triplet, 3, 1),
		"four-pure-shifted-pungs":                         pure(triplet, 4, 1),
		"mixed-double-chow":                               mixed(run, 2, 0),
		"mixed-triple-chow sanshoku-doujun":               mixed(run, 3, 0),
		"mixed-shifted-chows":                             mixed(run, 3, 1),
		"mixed-straight":                                  mixed(run, 3, 3),
		"double-pung":                                     mixed(triplet, 2, 0),
		"triple-pung sanshoku-doukou":                     mixed(triplet, 3, 0),
		"mixed-shifted-pungs":                             mixed(triplet, 3, 1),
		"ryanpeikou":                                      twoDoubleRuns,
		"pure-terminal-chows three-suited-terminal-chows": terminalRuns,
		"root tile-hog concealed-four melded-four":        fourOfAKind(0),
		"middle-five":                                     just(shape{parts: groups(run, 3)}, shape{parts: groups(run, 12)}, shape{parts: groups(run, 21)}),
		"catch-five":                                      just(shape{parts: groups(run, 3)}),

		"seven-pairs chiitoitsu hard-seven-pairs":             inForms(engine.SevenPairs),
		"luxury-seven-pairs":                                  fourOfAKind(sevenPairs),
		"seven-shifted-pairs":                                 flush(sevenPairs, 0),
		"thirteen-orphans kokushi kokushi-13":                 inForms(engine.ThirteenOrphans),
		"pairs-and-triplet":                                   inForms(engine.PairsAndTriplet),
		"eight-pairs self-drawn-eight-pairs hard-eight-pairs": inForms(engine.EightPairs),
		"scattered":                       inForms(engine.Scattered),
		"wildcards":                       inForms(engine.Wildcards),
		"knitted-straight":                inForms(engine.KnittedStraight, engine.HonoursAndKnitted),
		"lesser-honors-and-knitted-tiles": inForms(engine.HonoursAndKnitted),
		"seven-stars greater-honors-and-knitted-tiles": just(shape{forms: engine.SetOf(engine.Scattered, engine.HonoursAndKnitted), singles: mask.Honours}),
	}
}

// forAnyTiles has the items of how a hand is won, of its declared sets, and of the tiles set aside.
const forAnyTiles = `robbed-kong robbing-the-kong chankan last-tile last-tile-draw last-tile-claim haitei houtei
	kong-replacement out-with-replacement-tile rinshan kong-discard heavenly earthly human tenhou chiihou riichi double-riichi ippatsu
	called all-melded melded-hand melded-kong concealed-kong two-melded-kongs two-concealed-kongs concealed-kong-and-melded-kong
	three-kongs four-kongs sankantsu suukantsu flower flower-tiles flower-set seat-flower no-flowers one-flower laid-tile laid-wildcard
	animal animal-set declared dealt-ready treasure-drawn treasure-wait`

func conditions() map[string]func(*Question) bool {
	return map[string]func(*Question) bool{
		"dora":     func(q *Question) bool { return q.Facts.Dora.Kinds() != 0 },
		"ura-dora": func(q *Question) bool { return q.Facts.Ura.Kinds() != 0 },
		"chicken-hand": func(q *Question) bool { // a closed hand earns one of these, unless the house has turned it off
			return q.Position.Open() || slices.ContainsFunc(q.Table.Info().Items, func(item score.Item) bool {
				return item.Value == 0 && names("concealed-hand fully-concealed-hand", item.ID)
			})
		},
		"nuki-dora":     func(q *Question) bool { return q.Facts.Laid[engine.North] > 0 },
		"flowered-runs": func(q *Question) bool { return q.Hand.Bonus() != 0 },
		"melded-four":   func(q *Question) bool { return q.Hand.MeldKinds().Has(engine.CalledTriplet) },
		"aka-dora":      func(q *Question) bool { return q.Facts.Red != [3]uint8{} },
		"gold gold-pair gold-triplet rob-gold three-wildcards wild-wait double-wild-wait wild-float": func(q *Question) bool {
			return q.Rules.Wild != 0 || slices.Contains(q.Hand.Concealed(), engine.Joker)
		},
	}
}

func hintFor(id score.ItemID) hint {
	return hint{shapes: lookUp(shapers(), id), possible: lookUp(conditions(), id), anyTiles: names(forAnyTiles, id)}
}

func names(ids string, id score.ItemID) bool { return slices.Contains(strings.Fields(ids), string(id)) }

func lookUp[T any](byIDs map[string]T, id score.ItemID) (none T) {
	for ids, found := range byIDs {
		if names(ids, id) {
			return found
		}
	}
	return none
}
