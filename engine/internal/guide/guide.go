// Package guide lets a scoring table lead the search for its best reading.
//
// Eight wildcards can be read in a million ways, most of them worth the same. A
// table knows what it pays for, so it can ask instead for "a reading without
// honours", then "one without runs", and so on. Each such request is a [Sketch].
package guide

import "github.com/tingpai/tingpai/engine"

// Table is a score.Table that may lead the search. Unless Guided is None, package
// score calls its method Guide in place of walking every reading.
type Table interface{ Guided() Help }

// Help is how much a table's guidance spares.
type Help uint8

// The kinds of help.
const (
	None    Help = iota
	Narrows      // it leaves faces out, and every reading of the rest is judged
	Seeks        // it leads to a few readings, however many wildcards there are
)

// Sketch tells a part of what a reading is to be.
type Sketch struct {
	Form    engine.Form
	Without engine.TileSet // faces that it may not have
	NoRuns  bool           // no concealed set is a run
	// Parts has concealed groups that it must have, PartCount of them.
	Parts     [6]engine.Part
	PartCount uint8
	Wild      [engine.Kinds]uint8 // the fewest wildcards that play each face
}
