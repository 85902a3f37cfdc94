// Package play is what taps and typed text do to a hand, and how that is undone.
package play

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
)

// UndoDepth is the number of steps that can be taken back.
const UndoDepth = 100

const wholeGame = game.OfTable | game.OfDeal

// Desk is a game with its past. Games that are not in use stay as text, since
// all of them are written out at every move.
type Desk struct {
	Game game.Game
	past []string // the newest last
	// left has each other rule set that was used, as it was left, the latest first.
	left []table
	// drafts has house rules that were left without being saved, the latest first.
	drafts []string
}

// table is a rule set with its house rules, and this deal's flip, void suit and laid tiles.
type table struct {
	preset engine.Preset
	record string
}

func tableOf(g game.Game) table {
	g.Play = game.Play{Facts: score.Facts{Laid: g.Laid, LaidJokers: g.LaidJokers}}
	return table{g.Preset, g.Record(wholeGame)}
}

// Advance makes g the game, so that Undo can return.
func (d *Desk) Advance(g game.Game) {
	if g != d.Game {
		d.past = append(d.past[max(0, len(d.past)+1-UndoDepth):], d.Game.Record(wholeGame))
		d.show(g)
	}
}

// Steps counts the changes that Undo can take back.
func (d *Desk) Steps() int { return len(d.past) }

// Undo takes back the last change, if there is one.
func (d *Desk) Undo() {
	if last := len(d.past) - 1; last >= 0 {
		d.show(game.Decode(d.past[last]))
		d.past = d.past[:last]
	}
}

func (d *Desk) show(g game.Game) {
	if g.Preset != d.Game.Preset {
		d.left = slices.DeleteFunc(d.left, func(t table) bool { return t.preset == g.Preset })
		d.left = slices.Insert(d.left, 0, tableOf(d.Game))
	}
	d.Game = g
}

// Recent lists the rule sets that were used before this one, the latest first.
func (d *Desk) Recent() (presets []engine.Preset) {
	for _, t := range d.left {
		presets = append(presets, t.preset)
	}
	return presets
}

// Under returns the same tiles under another rule set, as the player left it.
func (d *Desk) Under(preset engine.Preset) game.Game {
	if preset == d.Game.Preset {
		return d.Game
	}
	g := game.New(preset)
	if at := slices.Index(d.Recent(), preset); at >= 0 {
		g = game.Decode(d.left[at].record)
	}
	laid, jokers := g.Laid, g.LaidJokers
	g.Play = d.Game.Play
	g.Laid, g.LaidJokers = laid, jokers
	return g
}

// Joining returns the same tiles at another table. Its flip, dora and void suit
// count if it has them, and else the player's do.
func (d *Desk) Joining(table game.Game) game.Game {
	mine := d.Under(table.Preset)
	if table.Indicator != 0 {
		mine.Indicator = table.Indicator
	}
	mine.Dora = cmp.Or(table.Dora, mine.Dora)
	mine.House.Void = cmp.Or(table.House.Void, mine.House.Void)
	return mine.Under(table)
}

// EndDeal keeps an old flip or void suit from coming back with its rule set.
func (d *Desk) EndDeal() {
	for i, t := range d.left {
		g := game.Decode(t.record)
		g.NextDeal()
		d.left[i] = tableOf(g)
	}
}

// TablesRecord has the rules in force, then a line for each other rule set that was used, and for each draft.
func (d *Desk) TablesRecord() string {
	lines := []string{d.Game.Record(game.OfTable)}
	for _, t := range d.left {
		lines = append(lines, t.record)
	}
	for _, rules := range d.drafts {
		lines = append(lines, draftMark+rules)
	}
	return strings.Join(lines, "\n")
}

// GameRecord has this deal, then a line for each step of Undo, the oldest first.
func (d *Desk) GameRecord() string {
	return strings.Join(append([]string{d.Game.Record(game.OfDeal)}, d.past...), "\n")
}

// ReadDesk reads the two records. The error is the first thing in the game that could not be read.
func ReadDesk(tablesRecord, gameRecord string) (Desk, error) {
	rules, left, _ := strings.Cut(tablesRecord, "\n")
	deal, past, _ := strings.Cut(gameRecord, "\n")
	g, err := game.ParseQuery(rules + "&" + deal).Game()
	d := Desk{Game: g, past: lines(past)}
	for _, line := range lines(left) {
		rules, draft := strings.CutPrefix(line, draftMark)
		preset, known := engine.LookupPreset(game.ParseQuery(line)[game.KeyRules])
		if known && draft {
			d.drafts = append(d.drafts, rules)
		} else if known {
			d.left = append(d.left, table{preset, line})
		}
	}
	return d, err
}

func lines(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == '\n' })
}
