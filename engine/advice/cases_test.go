package advice_test

import (
	"math"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/engine/score/tables"
)

func situation(preset engine.Preset, hand string, draws int) advice.Situation {
	return advice.Situation{Hand: engine.MustParseHand(hand), Rules: preset.Rules(), Table: tables.Of(preset), Draws: draws}
}

func tiles(text string) []engine.Tile { return engine.MustParseHand(text).Concealed() }

func advise(tb testing.TB, s advice.Situation) advice.Advice {
	tb.Helper()
	a, err := advice.Advise(s)
	if err != nil {
		tb.Fatal(s.Hand, err)
	}
	return a
}

func TestChanceCases(t *testing.T) {
	data, err := os.ReadFile("testdata/chances.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		field := strings.Split(strings.TrimSpace(line), "\t")
		preset, _ := engine.LookupPreset(field[0])
		draws, _ := strconv.Atoi(field[3])
		s := situation(preset, field[2], draws)
		if field[1] != "-" {
			s.Rules.Wild = engine.SetOf(tiles(field[1])...)
		}
		got := map[string]float64{}
		for _, d := range advise(t, s).Discards {
			if d.Known {
				got[d.Tile.String()] = d.Chance
			}
		}
		for pair := range strings.SplitSeq(field[4], ",") {
			tile, text, _ := strings.Cut(pair, "=")
			want, _ := strconv.ParseFloat(text, 64)
			if chance, known := got[tile]; !known || math.Abs(chance-want) > 0.0000505 {
				t.Errorf("%s: %s has %.5f", line, tile, chance)
			}
		}
	}
}
