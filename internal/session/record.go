package session

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
)

// A record is lines of a link's pairs. The first line starts with the format's version.
const (
	format     = 2
	formatPair = "v=2"
)

func firstLine(record string) string {
	first, _, _ := strings.Cut(record, "\n")
	return first
}

func linesAfterFirst(record string) []string {
	return slices.DeleteFunc(strings.Split(record, "\n")[1:], func(line string) bool { return line == "" })
}

// versionOf returns a record's format, or 0 if it has none.
func versionOf(record string) int {
	version, _ := strconv.Atoi(game.ParseQuery(firstLine(record))["v"])
	return version
}

func (s Settings) record() string { return formatPair + s.pairs() }

// tablesRecord has the rules in force, then a line for each other rule set that was used.
func (d *desk) tablesRecord() string {
	lines := []string{formatPair + "&" + d.game.Record(game.OfTable)}
	for _, t := range d.left {
		lines = append(lines, t.record)
	}
	return strings.Join(lines, "\n")
}

// gameRecord has this deal, then a line for each step of Undo, the oldest first.
func (d *desk) gameRecord() string {
	return strings.Join(append([]string{formatPair + "&" + d.game.Record(game.OfDeal)}, d.past...), "\n")
}

// readDesk reads the two records. The error is the first thing in the game that could not be read.
func readDesk(tablesRecord, gameRecord string) (desk, error) {
	g, err := game.ParseQuery(firstLine(tablesRecord) + "&" + firstLine(gameRecord)).Game()
	d := desk{game: g, past: linesAfterFirst(gameRecord)}
	for _, line := range linesAfterFirst(tablesRecord) {
		if preset, ok := engine.LookupPreset(game.ParseQuery(line)[game.KeyRules]); ok {
			d.left = append(d.left, table{preset, line})
		}
	}
	return d, err
}
