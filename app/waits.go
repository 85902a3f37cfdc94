package app

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/text"
)

// outcome is the waits that would make the same hands.
type outcome struct {
	terms []text.Term
	waits []*engine.Wait
}

func compareTerms(a, b []text.Term) int {
	for i := range min(len(a), len(b)) {
		if d := a[i].Notability() - b[i].Notability(); d != 0 {
			return d
		}
	}
	return len(a) - len(b)
}

// outcomes groups the waits, the most notable group first.
func outcomes(waits []engine.Wait) []outcome {
	var groups []outcome
	for i := range waits {
		terms := notable(waits[i].Readings...)
		at := slices.IndexFunc(groups, func(g outcome) bool { return slices.Equal(g.terms, terms) })
		if at < 0 {
			for at = 0; at < len(groups) && compareTerms(groups[at].terms, terms) >= 0; {
				at++
			}
			groups = slices.Insert(groups, at, outcome{terms: terms})
		}
		groups[at].waits = append(groups[at].waits, &waits[i])
	}
	return groups
}

// notable names what the readings make. The standard form goes without saying
// when there is anything better.
func notable(readings ...engine.Reading) []text.Term {
	terms := text.Terms(readings...)
	if last := len(terms) - 1; last > 0 && terms[last] == text.FormTerm(engine.Standard) && terms[0] != text.HardWin {
		return terms[:last]
	}
	return terms
}

func (a answer) waits() app.UI {
	var rows []app.UI
	if a.AnyTile {
		rows = append(rows, a.terms([]text.Term{text.AnyTile}))
	}
	for _, group := range outcomes(a.Waits) {
		var opened app.UI
		tiles := newStrip("tiles", func(s *strip) {
			for _, w := range group.waits {
				open, id := a.openWait.Has(w.Tile), w.Tile.String()
				a.counted(s, w.Tile, w.Left, doWait.on(id).attribute(), attribute{"data-wait", id},
					attribute{"aria-label", a.Lang.List([]string{a.name(w.Tile), a.Lang.Count(text.Left, w.Left)})},
					attribute{"aria-expanded", strconv.FormatBool(open)})
				if open {
					opened = a.openedWait(w)
				}
			}
		})
		rows = append(rows, el("div", "outcome", tiles, a.terms(group.terms), opened))
	}
	if a.openWait == 0 && len(a.Waits) > 0 {
		rows = append(rows, note("hint", a.Lang.Say(text.TapWait)))
	}
	return el("div", "waits", rows...)
}

func (a answer) openedWait(w *engine.Wait) app.UI {
	var draw app.UI
	if w.Left > 0 {
		draw = textButton("button primary", doDraw.on(w.Tile.String()), a.Lang.Say(text.DrewIt)).Attr("data-draw", w.Tile.String())
	}
	return a.readings(&w.Win, engine.SetOf(w.Tile), draw).Attr("class", "opened")
}
