package app

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/session"
)

// rehearsal goes from one tile to a win, through each kind of answer.
var rehearsal = []session.Action{
	session.Press{Tile: engine.East},
	session.Load{Hand: engine.MustParseHand("123456m12p12355z*")},
	session.Discard{Tile: engine.West},
	session.Draw{Tile: engine.East},
	session.Discard{Tile: engine.South},
	session.Show{Panel: session.Panel{Kind: session.PanelWait, Wait: engine.East}},
	session.Win{Tile: engine.East, SelfDraw: true},
}

// rehearse plays a game that nobody sees, a move at a time. Browsers compile each
// function when it is first called, which would make a player's first taps the slowest.
func rehearse(ctx app.Context, s *session.Session, moves []session.Action) {
	if len(moves) == 0 {
		return
	}
	ctx.After(100*time.Millisecond, func(ctx app.Context) {
		ctx.PreventUpdate()
		s.Do(moves[0])
		s.Report().ScoreIfQuick()
		newView(s, device{}).page()
		rehearse(ctx, s, moves[1:])
	})
}
