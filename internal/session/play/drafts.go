package play

import (
	"slices"

	"github.com/tingpai/tingpai/internal/game"
)

const (
	mostDrafts = 12
	draftMark  = "draft=1&" // it starts a draft's line in the record of tables
)

// Drafts lists the house rules that were left without being saved, as [game.Game.RulesRecord] writes them.
func (d *Desk) Drafts() []string { return d.drafts }

// KeepDraft notes a game's rules, so that a change to others does not lose them.
func (d *Desk) KeepDraft(g *game.Game) {
	d.DropDraft(g)
	d.drafts = slices.Insert(d.drafts[:min(len(d.drafts), mostDrafts-1)], 0, g.RulesRecord())
}

// DropDraft forgets a draft of a game's rules, if there is one.
func (d *Desk) DropDraft(g *game.Game) {
	if at := slices.Index(d.drafts, g.RulesRecord()); at >= 0 {
		d.drafts = slices.Delete(d.drafts, at, at+1)
	}
}
