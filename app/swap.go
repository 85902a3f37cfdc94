package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

// swapPanel shows the three tiles to pass.
func (v *view) swapPanel() (body, buttons []app.UI) {
	pass, ok := advice.BestPass(v.game.Hand, v.game.Rules())
	if !ok || !v.report.MaySwap() {
		return []app.UI{note("hint", v.Say(text.NothingToPass))}, nil
	}
	tiles := newStrip("table swap-three", func(s *strip) { v.pictures(s, pass[:]...) }, picture(v.Tiles(pass[:]))...)
	return []app.UI{say("h3", "", v.Say(text.PassHeading)), tiles, note("hint", v.Say(text.PassReason))},
		[]app.UI{textButton("button primary", does(session.PassTiles{Pass: pass}), v.Say(text.PassThem))}
}
