package cli

import (
	"io"
	"strings"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/text"
)

// prose prints for a person to read.
type prose struct {
	out  io.Writer
	lang text.Language
}

func (p prose) write(r result) error {
	var lines []string
	if r.read {
		// The names show what was read: some programs swap 5z and 7z.
		lines = append(lines, r.hand.String()+"  ("+p.names(r.hand)+")")
	}
	switch {
	case r.err != nil && r.line > 0:
		lines = append(lines, p.lang.Count(text.OnLine, r.line, p.lang.Error(r.err)))
	case r.err != nil:
		lines = append(lines, p.lang.Error(r.err))
	default:
		lines = append(lines, p.describe(r.analysis, r.preset)...)
	}
	if r.line > 0 {
		lines = append(lines, "")
	}
	_, err := io.WriteString(p.out, strings.Join(lines, "\n")+"\n")
	return err
}

func (p prose) names(hand engine.Hand) string {
	parts := []string{p.lang.Tiles(hand.Concealed())}
	for _, m := range hand.Melds() {
		parts = append(parts, p.lang.Say(text.MeldName, p.lang.Meld(m.Kind()), p.lang.Tiles(m.Tiles())))
	}
	if hand.Flowers() != 0 {
		parts = append(parts, p.lang.Tiles(hand.Flowers().Slice()))
	}
	return strings.Join(parts, "; ")
}

func (p prose) describe(a *engine.Analysis, preset engine.Preset) []string {
	lang := p.lang
	lines := []string{lang.Headline(a, preset)}
	add := func(columns ...string) { lines = append(lines, "  "+strings.Join(columns, "  ")) }
	for i := range a.Waits {
		w := &a.Waits[i]
		add(w.Tile.String(), lang.Count(text.Left, w.Left), p.layout(w.Readings[0]), lang.TermList(text.Terms(w.Readings...)))
	}
	if a.Shanten > engine.Ready && a.Improving != 0 {
		add(lang.Count(text.UsefulTiles, a.Position.Left(a.Improving)), engine.FormatTiles(a.Improving.Slice()...))
	}
	for _, d := range a.Discards {
		add(lang.Say(text.DiscardTile, d.Tile.String()), lang.Distance(d.Shanten), lang.Count(text.Left, d.Left), engine.FormatTiles(d.Improving.Slice()...))
	}
	for _, r := range a.Win.Readings {
		add(p.layout(r), lang.TermList(text.Terms(r)))
	}
	if a.Win.MoreReadings {
		add(lang.Count(text.MoreReadings, len(a.Win.Readings)))
	}
	for _, o := range a.Obstacles {
		lines = append(lines, lang.Obstacle(a, o))
	}
	for _, note := range []string{lang.DeadWaits(a), lang.Gone(a), lang.Short(a), lang.StillNeeded(a, preset)} {
		if note != "" {
			lines = append(lines, note)
		}
	}
	return lines
}

// layout writes a reading's groups by their faces, then what each wildcard became.
func (p prose) layout(r engine.Reading) string {
	var groups, swaps []string
	for _, g := range r.Groups {
		var faces []engine.Tile
		for _, piece := range g.Pieces {
			if faces = append(faces, piece.Face); text.TakesFace(piece) {
				swaps = append(swaps, p.lang.Say(text.StandsFor, piece.Tile.String(), piece.Face.String()))
			}
		}
		group := engine.FormatTiles(faces...)
		if g.Declared {
			group = "[" + group + "]"
		}
		groups = append(groups, group)
	}
	if swaps != nil {
		groups = append(groups, "("+p.lang.List(swaps)+")")
	}
	return strings.Join(groups, " ")
}
