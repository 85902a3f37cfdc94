package session

import (
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/session/play"
	"github.com/tingpai/tingpai/internal/store"
)

// desk is a game with its past, whose records start with the stored format's version.
type desk struct{ play.Desk }

func newDesk(g game.Game) desk { return desk{play.Desk{Game: g}} }

func (d *desk) tablesRecord() string { return store.FormatPair + "&" + d.TablesRecord() }

func (d *desk) gameRecord() string { return store.FormatPair + "&" + d.GameRecord() }

func readDesk(tablesRecord, gameRecord string) (desk, error) {
	d, err := play.ReadDesk(tablesRecord, gameRecord)
	return desk{d}, err
}
