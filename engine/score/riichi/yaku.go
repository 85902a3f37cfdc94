package riichi

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/internal/mask"
	"github.com/tingpai/tingpai/engine/score"
)

const outerRuns = 0b001000001 * mask.EverySuit // 123 and 789, by their lowest faces

// The predicates below leave it to an item's row whether it needs a closed hand.

// yakuOfPlay finds the yaku that come from how the hand was won.
func yakuOfPlay(f *score.Facts) itemSet {
	return riichi.when(f.Riichi && !f.DoubleRiichi) |
		doubleRiichi.when(f.DoubleRiichi) |
		ippatsu.when(f.Ippatsu) |
		menzenTsumo.when(f.SelfDraw) |
		haitei.when(f.LastTile && f.SelfDraw && !f.AfterKong) | // a replacement is not the wall's last tile
		houtei.when(f.LastTile && !f.SelfDraw) |
		rinshan.when(f.AfterKong && f.SelfDraw) |
		chankan.when(f.RobbedKong)
}

// yakuOfTiles finds the yaku that come from the faces and their groups.
func yakuOfTiles(h *score.Hand) itemSet {
	standard, twins, flush := h.Form == engine.Standard, twinRuns(h), inOneSuit(h.Faces&mask.Numbered)
	outside := (h.Triplets|h.Pairs)&mask.Simples|h.Runs&^outerRuns == 0 && h.Runs != 0 && standard
	return pinfu.when(isPinfu(h)) |
		tanyao.when(h.Faces&^mask.Simples == 0) |
		iipeikou.when(twins == 1) |
		yakuhaiWhite.when(h.Triplets.Has(engine.White)) |
		yakuhaiGreen.when(h.Triplets.Has(engine.Green)) |
		yakuhaiRed.when(h.Triplets.Has(engine.Red)) |
		seatWind.when(h.Triplets.Has(h.Seat.Tile())) |
		roundWind.when(h.Triplets.Has(h.Round.Tile())) |
		chiitoitsu.when(h.Form == engine.SevenPairs) |
		sanshokuDoujun.when(inEverySuit(h.Runs)) |
		ittsu.when(h.Runs&(h.Runs>>3)&(h.Runs>>6)&mask.EverySuit != 0) |
		chanta.when(outside && h.Faces&mask.Honours != 0) |
		toitoi.when(h.Runs == 0 && standard) |
		sanankou.when(h.ConcealedTriplets >= 3) |
		sankantsu.when(h.Kongs >= 3) |
		sanshokuDoukou.when(inEverySuit(h.Triplets)) |
		honroutou.when(h.Faces&mask.Simples == 0) |
		shousangen.when(allButPair(h, mask.Dragons)) |
		honitsu.when(flush && h.Faces&mask.Honours != 0) |
		junchan.when(outside && h.Faces&mask.Honours == 0) |
		ryanpeikou.when(twins == 2) |
		chinitsu.when(flush && h.Faces&mask.Honours == 0)
}

func yakumanOfPlay(f *score.Facts) itemSet {
	return tenhou.when(f.FirstTurn && f.SelfDraw && f.Seat == score.East) |
		chiihou.when(f.FirstTurn && f.SelfDraw && f.Seat != score.East)
}

func yakumanOfTiles(h *score.Hand) itemSet {
	orphans, gates := h.Form == engine.ThirteenOrphans, hasNineGates(h)
	return kokushi.when(orphans && h.Wait != score.PairWait) |
		kokushi13.when(orphans && h.Wait == score.PairWait) |
		suuankou.when(h.ConcealedTriplets >= 4 && h.Wait != score.PairWait) |
		suuankouTanki.when(h.ConcealedTriplets >= 4 && h.Wait == score.PairWait) |
		daisangen.when(mask.Dragons&^h.Triplets == 0) |
		shousuushii.when(allButPair(h, mask.Winds)) |
		daisuushii.when(mask.Winds&^h.Triplets == 0) |
		tsuuiisou.when(h.Faces&^mask.Honours == 0) |
		ryuuiisou.when(h.Faces&^mask.Greens == 0) |
		chinroutou.when(h.Faces&^mask.Terminals == 0) |
		suukantsu.when(h.Kongs >= 4) |
		chuuren.when(gates && !wonOnSpareGate(h)) |
		junseiChuuren.when(gates && wonOnSpareGate(h))
}

func isPinfu(h *score.Hand) bool {
	valued := mask.Dragons | engine.SetOf(h.Seat.Tile()).With(h.Round.Tile())
	return h.Triplets|h.Pairs&valued == 0 && h.Wait == score.OpenWait && h.Form == engine.Standard
}

// twinRuns counts the pairs of identical runs.
func twinRuns(h *score.Hand) int {
	if (h.Runs | h.Triplets).Len() == len(h.Sets()) {
		return 0 // as in most hands, no two sets start alike
	}
	var unmatched engine.TileSet
	runs := 0
	for _, set := range h.Sets() {
		if set.Kind == engine.Run {
			unmatched ^= 1 << set.First
			runs++
		}
	}
	return (runs - unmatched.Len()) / 2
}

func inEverySuit(s engine.TileSet) bool { return s&(s>>9)&(s>>18)&mask.OneSuit != 0 }

func inOneSuit(s engine.TileSet) bool {
	return min(s&^mask.OneSuit, s&^(mask.OneSuit<<9), s&^(mask.OneSuit<<18)) == 0 && s != 0
}

// allButPair reports whether one of the kinds is the pair and the rest are triplets.
func allButPair(h *score.Hand, kinds engine.TileSet) bool {
	rest := kinds &^ h.Triplets
	return rest&(rest-1) == 0 && rest&h.Pairs != 0
}

// hasNineGates reports whether the hand is 1112345678999 and one more of the suit.
func hasNineGates(h *score.Hand) bool {
	one := h.WinFace / 9 * 9
	return h.Faces == mask.OneSuit<<one && h.Count[one] >= 3 && h.Count[one+8] >= 3 && h.Kongs == 0 && len(h.Sets()) == 4
}

// wonOnSpareGate reports whether nine gates stood before the winning tile: only
// the spare tile's face has an even count.
func wonOnSpareGate(h *score.Hand) bool { return h.Count[h.WinFace]%2 == 0 }
