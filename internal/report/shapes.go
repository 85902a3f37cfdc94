package report

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/text"
)

// Ways lists the ways to split a ready hand. They are worked out when first asked for.
func (r *Report) Ways() []advice.Way {
	if r.ways == nil && r.Kind == Ready {
		r.ways = advice.Ways(r.Game.Hand, r.Game.Rules())
	}
	return r.ways
}

// WaysLead counts the ways, if there are several.
func (r *Report) WaysLead() string {
	if len(r.Ways()) < 2 || r.Position.Wildcards() > 0 {
		return ""
	}
	return r.Voice.Count(text.WaysToSort, len(r.Ways()))
}

// shapesOf returns the named shapes in which any of the tiles is waited for, the two-sided first.
func (r *Report) shapesOf(waits engine.TileSet) (shapes []score.Wait) {
	for shape := score.OpenWait; shape > score.SingleWait; shape-- {
		var wanted engine.TileSet
		for _, way := range r.Ways() {
			for _, b := range way.Blocks {
				if b.Shape == shape {
					wanted |= b.Wants
				}
			}
		}
		if wanted&waits != 0 {
			shapes = append(shapes, shape)
		}
	}
	return shapes
}

// Shapes names the shapes of one wait, or is "" if it has none with a name.
func (r *Report) Shapes(wait engine.Tile) string {
	var names []string
	for _, shape := range r.shapesOf(engine.SetOf(wait)) {
		names = append(names, r.Voice.Say(text.WaitShapes[shape]))
	}
	if names == nil {
		return ""
	}
	return r.Voice.Say(text.ShapeOfWait, r.Voice.List(names))
}

// WaysNotes explains each shape among the ways, and what the ways leave out.
func (r *Report) WaysNotes() (notes []string) {
	for _, shape := range r.shapesOf(r.Improving) {
		notes = append(notes, r.Voice.Say(text.ShapeMeanings[shape]))
	}
	if r.Position.Wildcards() > 0 {
		notes = append(notes, r.Voice.Say(text.SomeWays))
	}
	if wild := r.Game.Rules().Wild; r.Improving&wild != 0 && r.Improving&^wild != 0 {
		notes = append(notes, r.Voice.Say(text.WildWins))
	}
	return notes
}

// Sorted lays the hand out as sets, partial sets and loose tiles, with a caption.
func (r *Report) Sorted() (string, []advice.Block) {
	form, blocks := advice.Layout(r.Game.Hand, r.Game.Rules())
	if form != engine.Standard {
		return r.Voice.Say(text.NearestForm, r.Voice.Term(FormTerm(form))), blocks
	}
	if slices.ContainsFunc(blocks, func(b advice.Block) bool { return b.Wants != 0 }) {
		return r.Voice.Sentences(r.Voice.Say(text.OneSorting), r.Voice.Say(text.SortedHand)), blocks
	}
	return r.Voice.Say(text.OneSorting), blocks
}
