package session

import (
	"slices"
	"strconv"
	"strings"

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
