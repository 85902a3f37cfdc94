package report

import (
	"strconv"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/riichi"
	"github.com/tingpai/tingpai/internal/text"
)

// Describe says what the rules in force are, in three short lines.
func Describe(v text.Voice, r engine.Rules) []string {
	var forms []text.Term
	for _, form := range (r.Forms & r.PossibleForms()).Slice() {
		forms = append(forms, FormTerm(form))
	}
	wins := v.Say(text.FormsAre, v.TermList(forms))
	if forms == nil {
		wins = v.Say(text.NoForms)
	}
	return []string{v.Sentences(v.Deck(r.Deck), v.Say(text.Sizes[r.Size])), wins, v.Sentences(particulars(v, r)...)}
}

func particulars(v text.Voice, r engine.Rules) []string {
	var sentences []string
	say := func(applies bool, sentence string) {
		if applies {
			sentences = append(sentences, sentence)
		}
	}
	say(r.Wild == 0, v.Say(text.NothingIsWild))
	say(r.Wild != 0, v.Say(text.WildAre, v.Tiles(r.Wild.Slice())))
	say(r.Wild != 0 && !r.FifthCopy, v.Say(text.NoFifthCopy))
	say(r.WhiteFace() != engine.White, v.Say(text.WhitePlays, v.Tile(r.WhiteFace())))
	say(r.WinningWildcards > 0, v.Count(text.WinOutright, int(r.WinningWildcards)))
	say(r.Pair258, v.Say(text.PairIs258))
	say(r.TwoSuits && r.Void == engine.NoSuit, v.Say(text.TwoSuitsAtMost))
	say(r.Void != engine.NoSuit, v.Say(text.VoidIs, v.Suit(r.Void)))
	say(r.HonourRuns, v.Say(text.HonoursRun))
	say(r.SpecialKongs, v.Say(text.SpecialKongsAre))
	say(r.Animals, v.Say(text.AnimalsAre))
	say(r.Barred != 0, v.Say(text.BarredAre, v.AnyOf(r.Barred.Slice())))
	say(r.DistinctPairs && r.Forms.Has(engine.SevenPairs), v.Say(text.PairsDiffer))
	return sentences
}

// DescribeMatch says in a line how a match is played and ranked.
func DescribeMatch(v text.Voice, m *riichi.Match) string {
	if m.Book == riichi.NoMatch {
		return v.Say(text.NoMatches)
	}
	uma := strconv.Itoa(m.Uma[0])
	if m.Players == score.Seats {
		uma += " / " + strconv.Itoa(m.Uma[1])
	}
	last := score.South
	if m.EastOnly {
		last = score.East
	}
	end := v.Say(text.EndsAfter, v.Count(text.HandOfRound, m.Players, v.Seat(last)))
	if m.Goal > 0 {
		end = v.Count(text.EndsWithGoal, m.Goal, v.Count(text.HandOfRound, m.Players, v.Seat(last)))
	}
	return v.Sentences(v.Count(text.MatchInBrief, m.Start, strconv.Itoa(m.Return), uma), end)
}
