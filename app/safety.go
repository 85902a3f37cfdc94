package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

// safetyPanel says which held tiles are safe against the opponents in riichi, and what that rests on.
func (v *view) safetyPanel() []app.UI {
	threats := v.game.Threatening()
	if len(threats) == 0 {
		return []app.UI{v.whoIsInRiichi(text.WhoIsInRiichi), note("hint", v.Say(text.DefendHow))}
	}
	safe, risks := v.report.Safety()
	body := []app.UI{v.safeTiles(safe), v.whoIsInRiichi(text.WhoElse), v.risks(risks)}
	for _, side := range threats {
		body = append(body, v.threat(side))
	}
	return append(body, note("hint", v.Say(text.PassedHow)))
}

func (v *view) whoIsInRiichi(question text.Phrase) app.UI {
	var sides []app.UI
	for _, side := range v.game.Opponents() {
		if !v.game.Threats[side].Declared {
			sides = append(sides, textButton("choice", does(session.MarkRiichi{Side: side}), v.Say(text.SideNames[side])).Attr("data-side", side.String()))
		}
	}
	if sides == nil {
		return nil
	}
	return labelled(el("div", "row sides", say("span", "", v.Say(question)), el("div", "choices", sides...)), v.Say(question)).Role("group")
}

func (v *view) safeTiles(safe engine.TileSet) app.UI {
	return newStrip("table safe-tiles", func(s *strip) {
		if safe == 0 {
			s.leaf("b", "", v.Say(text.NoSafeTile))
			return
		}
		s.leaf("b", "", "✓ "+v.Say(text.SafeTiles))
		for t := range safe.All() {
			s.leaf("span", v.class(t), "", picture(v.name(t))...)
		}
	})
}

func (v *view) risks(risks []report.Risk) app.UI {
	if risks == nil {
		return nil
	}
	return newStrip("risks", func(s *strip) {
		s.leaf("h3", "", v.Say(text.CouldTakeIt))
		for _, risk := range risks {
			s.open("div", "risk", attribute{"data-risk", risk.Tile.String()})
			s.leaf("span", v.class(risk.Tile), "", picture(v.name(risk.Tile))...)
			s.open("div", "terms")
			for _, danger := range risk.Dangers {
				v.term(s, v.Say(text.WaitNames[danger.Wait]), danger.Holding, "")
			}
			if risk.Dangers == nil {
				v.term(s, v.Say(text.UnusualWaits), nil, "")
			}
			s.close("div")
			s.close("div")
		}
	})
}

// threat lists the tiles noted for one opponent, for a tap to take one back.
func (v *view) threat(side game.Side) app.UI {
	threat := &v.game.Threats[side]
	list := func(s *strip, title string, tiles []engine.Tile, passed bool) {
		s.leaf("h3", "", title)
		for _, t := range tiles {
			s.leaf("button", v.class(t), "", does(session.UnnoteTile{Side: side, Tile: t, Passed: passed}), named(v.Say(text.Remove, v.name(t))))
		}
	}
	return newStrip("table threat", func(s *strip) {
		list(s, v.Say(text.TheirRiver, v.Say(text.SideNames[side])), threat.River.Tiles(), false)
		s.leaf("button", "choice", v.Say(text.AddOne), does(session.MarkRiichi{Side: side}))
		s.leaf("button", "choice", v.Say(text.NotInRiichi), does(session.UnmarkRiichi{Side: side}))
		list(s, v.Say(text.PassedSince), threat.Passed.Kinds().Slice(), true)
		s.leaf("button", "choice", v.Say(text.AddOne), enters(session.ModeThrown))
	}, attribute{"data-threat", side.String()})
}
