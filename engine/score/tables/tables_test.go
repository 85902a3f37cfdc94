package tables_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/tables"
)

func ExampleScore() {
	hand := engine.MustParseHand("123456789m234p55s")
	facts := score.Facts{Win: hand.Concealed()[0], Seat: score.South}
	for _, preset := range []engine.Preset{engine.MCR, engine.HongKong, engine.Riichi} {
		s, _ := tables.Score(preset, hand, facts)
		fmt.Println(preset, s.Wins(), s.Total, tables.Of(preset).Info().Unit)
	}
	// Output:
	// mcr true 20 fan
	// hongkong true 3 faan
	// riichi true 3900 points
}

func TestOnlyFreeHasNoTable(t *testing.T) {
	for _, preset := range engine.Presets() {
		if none := tables.Of(preset) == nil; none != (preset == engine.Free) {
			t.Errorf("%v: that it has no table is %v", preset, none)
		}
	}
	if _, err := tables.Score(engine.Free, engine.MustParseHand("123456789m234p55s"), score.Facts{}); !errors.Is(err, score.ErrNoScore) {
		t.Errorf("free gives %v", err)
	}
}

func TestTheIndicatorNamesTheWildKind(t *testing.T) {
	hand, facts := engine.MustParseHand("123456789m23p55s2z"), score.Facts{SelfDraw: true}
	if _, err := tables.Score(engine.Guangdong, hand, facts); !errors.Is(err, score.ErrNoScore) {
		t.Errorf("with no flip: %v", err)
	}
	facts.Indicator = engine.SetOf(engine.East)
	if s, err := tables.Score(engine.Guangdong, hand, facts); err != nil || !s.Wins() || s.Total != 2 {
		t.Errorf("with South wild: %+v, %v", s.Value, err)
	}
}
