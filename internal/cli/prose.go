package cli

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/answer"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/text"
)

// prose writes an answer for a person to read.
func prose(r answer.Answer) string {
	var lines []string
	if hand := r.Game.Hand; r.Read {
		// The names show what was read: some programs swap 5z and 7z.
		lines = append(lines, hand.String()+"  ("+handNames(r.Voice, &r.Game.House, hand)+")")
	}
	switch {
	case r.Err != nil && r.Line > 0:
		lines = append(lines, r.Voice.Count(text.OnLine, r.Line, r.Voice.Error(r.Err)))
	case r.Err != nil:
		lines = append(lines, r.Voice.Error(r.Err))
	default:
		lines = append(lines, answerLines(r.Report)...)
		lines = slices.Concat(lines, planLines(r.Report), aimLines(r))
	}
	if r.Line > 0 {
		lines = append(lines, "")
	}
	return strings.Join(lines, "\n")
}

func handNames(v text.Voice, rules *engine.Rules, hand engine.Hand) string {
	parts := []string{v.Tiles(hand.Concealed())}
	for _, m := range hand.Melds() {
		parts = append(parts, v.Say(text.MeldName, v.Meld(rules.KindOf(m)), v.Tiles(m.Tiles())))
	}
	parts = append(parts, v.Tiles(hand.Bonus().Slice()))
	return strings.Join(withoutBlanks(parts), "; ")
}

func withoutBlanks(parts []string) []string {
	return slices.DeleteFunc(parts, func(part string) bool { return part == "" })
}

func answerLines(r *report.Report) []string {
	// Tile counts mislead where some waits cannot win, so the chances decide, as on the page.
	if r.Kind == report.Discarding && r.Useful(r.Advice[0]) != r.Advice[0].Improving {
		r.Weigh()
		r.Finish()
	}
	v := r.Voice
	lines := withoutBlanks([]string{r.Sentence(r.Headline()), r.Provisional()})
	add := func(columns ...string) { lines = append(lines, indented(columns...)) }
	names := func(readings ...engine.Reading) string { return v.TermList(report.Terms(report.Names(readings...))) }
	for i := range r.Waits {
		w := &r.Waits[i]
		add(w.Tile.String(), v.Count(text.Left, w.Left), layout(v, w.Readings[0]), names(w.Readings...), r.Shapes(w.Tile))
		if worth, scored := r.Worth(w.Tile); scored {
			add("  "+v.Say(text.MeldName, v.Say(text.OnDiscard), worth.Discard.Full(v)), items(r, worth.Discard))
			add("  "+v.Say(text.MeldName, v.Say(text.SelfDraw), worth.SelfDraw.Full(v)), items(r, worth.SelfDraw))
		}
	}
	if r.Kind == report.Far {
		add(engine.FormatTiles(r.Improving.Slice()...))
	}
	for _, d := range r.ByChance() {
		add(v.Say(r.Throwing(d.Tile), d.Tile.String()), r.Distance(d.Shanten), r.Prospect(d), engine.FormatTiles(cmp.Or(r.Useful(d), d.Improving).Slice()...), odds(r, d.Tile))
	}
	if r.Kind != report.Discarding {
		lines = append(lines, r.Passing(), r.Detour())
	}
	lines = withoutBlanks(append(lines, r.ChanceBasis()))
	if r.Score != nil {
		best, _ := r.Score.Reading()
		add(layout(v, best), items(r, r.Score))
		lines = withoutBlanks(append(lines, r.Gain(r.Score), r.Score.WhoPays(v)))
	} else {
		for _, reading := range r.Win.Readings {
			add(layout(v, reading), names(reading))
		}
		if r.Win.MoreReadings {
			add(v.Count(text.MoreReadings, len(r.Win.Readings)))
		}
	}
	if r.Scores() && r.Game.Customs().Suggested {
		lines = append(lines, v.Say(text.OurSuggestion))
	}
	for _, note := range r.Notes() {
		lines = append(lines, note.Text)
	}
	return lines
}

func odds(r *report.Report, discard engine.Tile) string {
	odds := r.Odds(discard)
	if !odds.Known {
		return ""
	}
	return r.Voice.List(withoutBlanks([]string{r.Voice.Say(text.ChanceOf, report.Percent(odds.Chance)), r.Expected(odds)}))
}

func items(r *report.Report, s *report.Scored) string {
	var list []string
	for _, item := range s.Items {
		name, value := r.Earned(item)
		list = append(list, name+" "+value)
	}
	return r.Voice.List(list)
}

// layout writes a reading's groups by their faces, then what each wildcard became.
func layout(v text.Voice, r engine.Reading) string {
	var groups, swaps []string
	for _, g := range r.Groups {
		var faces []engine.Tile
		for _, piece := range g.Pieces {
			if faces = append(faces, piece.Face); report.TakesFace(piece) {
				swaps = append(swaps, v.Say(text.StandsFor, piece.Tile.String(), piece.Face.String()))
			}
		}
		group := engine.FormatTiles(faces...)
		if g.Declared {
			group = "[" + group + "]"
		}
		groups = append(groups, group)
	}
	if swaps != nil {
		groups = append(groups, "("+v.List(swaps)+")")
	}
	return strings.Join(groups, " ")
}
