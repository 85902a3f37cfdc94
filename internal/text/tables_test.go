package text

import (
	"testing"
	"unicode/utf8"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score/regional"
)

func TestEveryTableIsDescribed(t *testing.T) {
	longest := [len(Languages)]int{45, 18, 18}
	for _, l := range Languages {
		for _, preset := range engine.Presets() {
			blurb := l.Plain().Blurb(preset)
			if n := utf8.RuneCountInString(blurb); n == 0 || n > longest[l] || l.Plain().RestsOn(preset) == "" {
				t.Errorf("%v in %v: no source, or a blurb of %d characters", preset, l, n)
			}
			if got := l.At(engine.HongKong).Blurb(preset); got != blurb {
				t.Errorf("%v is described in another table's words: %s", preset, got)
			}
		}
		for _, option := range regional.AllOptions.Slice() {
			if l.Plain().TableOption(option) == "" {
				t.Errorf("%v has no label in %v", option, l)
			}
		}
	}
}
