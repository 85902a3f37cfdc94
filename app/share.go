package app

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/internal/qr"
	"github.com/tingpai/tingpai/internal/text"
)

// link is the address to share.
func (v *view) link() string { return v.device.page + "#" + v.session.SharedFragment() }

func (v *view) rulesLink() string { return v.device.page + "#" + v.session.RulesFragment() }

func (v *view) shareRulesSheet() []app.UI {
	link := v.rulesLink()
	return []app.UI{
		qrCode(link, v.Say(text.ScanThis)), say("p", "code", link),
		el("div", "buttons", textButton("button primary", taskShareRules.attribute(), v.Say(text.SendLink))),
	}
}

// qrCode draws a link, or nothing if it is too long for one.
func qrCode(link, caption string) app.UI {
	modules, fits := qr.Encode(link)
	if !fits {
		return nil
	}
	var path strings.Builder
	for y, row := range modules {
		for x, dark := range row {
			if dark {
				path.WriteString("M" + strconv.Itoa(x) + " " + strconv.Itoa(y) + "h1v1h-1z")
			}
		}
	}
	corner, side := strconv.Itoa(-qr.QuietZone)+" ", strconv.Itoa(len(modules)+2*qr.QuietZone)
	return newStrip("qr", func(s *strip) {
		s.open("svg", "", attribute{"viewBox", corner + corner + side + " " + side}, attribute{"aria-hidden", "true"})
		s.leaf("path", "", "", attribute{"d", path.String()})
		s.close("svg")
		s.leaf("p", "hint", caption)
	})
}
