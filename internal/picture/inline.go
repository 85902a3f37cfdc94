package picture

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/text"
)

// Inline lays tiles out for a sentence: in one row, in the order written, and with no background. They need make no hand.
func Inline(words []engine.Word, v text.Voice, labelled bool) Picture {
	var clusters []Cluster
	for i, w := range words {
		if i == 0 || w.Apart || w.Declared || words[i-1].Declared {
			clusters = append(clusters, Cluster{})
		}
		c := &clusters[len(clusters)-1]
		concealed := w.Declared && w.Set.Kind() == engine.ConcealedKong
		if w.Declared {
			c.Label = v.Meld(w.Set.Kind())
		}
		for j, t := range w.Tiles {
			f := Face{Tile: t, Down: concealed && (j == 0 || j == len(w.Tiles)-1)}
			for suit, left := range w.Red {
				if left > 0 && !f.Down && t == game.Five(suit) {
					f.Red, w.Red[suit] = true, left-1
				}
			}
			c.Faces = append(c.Faces, f)
		}
	}
	c := canvas{labelled: labelled}
	for _, cluster := range clusters {
		for _, f := range cluster.Faces {
			c.tile(f, c.x, 0, CellWidth)
			c.x += CellWidth
		}
		c.x += setGap
	}
	c.Width, c.Height, c.Inline = c.x-setGap, CellHeight, true
	c.Title = Subject{&report.Report{Voice: v}}.Name(clusters...)
	return c.Picture
}
