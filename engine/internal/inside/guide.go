package inside

import "github.com/tingpai/tingpai/engine"

// Sketch tells a part of what a reading is to be. With many wildcards there are
// too many readings to look through, and a sketch leads straight to a few.
type Sketch struct {
	Form    engine.Form
	Without engine.TileSet // faces that it may not have
	NoRuns  bool           // no concealed set is a run
	// Parts has concealed groups that it must have, PartCount of them.
	Parts     [6]engine.Part
	PartCount uint8
	Wild      [engine.Kinds]uint8 // the fewest wildcards that play each face
}

// Try judges the readings that fit a sketch until one is enough, and reports
// whether one was. Hand is always score.Hand, whose package imports this one.
type Try[Hand any] func(sketch Sketch, enough func(*Hand) bool) bool

// Guide tries sketches that are sure to reach a best reading of one form, which
// spares a walk through all of them. The hand has only its declared sets.
type Guide[Hand any] func(h *Hand, try Try[Hand])

// Guided gives a table that embeds it a [Guide], and no exported method.
type Guided[Hand any] struct{ guide Guide[Hand] }

// GuidedBy returns what a table with the given guide embeds.
func GuidedBy[Hand any](guide Guide[Hand]) Guided[Hand] { return Guided[Hand]{guide} }

func (g Guided[Hand]) ownGuide() Guide[Hand] { return g.guide }

// GuideOf returns the guide of a score.Table, or nil if it has none.
func GuideOf[Hand any](table any) Guide[Hand] {
	if guided, ok := table.(interface{ ownGuide() Guide[Hand] }); ok {
		return guided.ownGuide()
	}
	return nil
}
