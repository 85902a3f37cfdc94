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

func (v *view) embedSheet() []app.UI {
	return []app.UI{say("p", "code", v.embedCode()), el("div", "buttons", textButton("button", taskCopyEmbed.attribute(), v.Say(text.CopyCode)))}
}

// embedCode is the markup that shows this hand on another site.
func (v *view) embedCode() string {
	return `<iframe src="` + escape(v.device.page+"#"+v.session.EmbeddedFragment()) + `" title="` + v.Say(text.Title) +
		`" width="400" height="560" style="border:0;max-width:100%"></iframe>` + "\n" + fitFrames
}

// fitFrames makes embedded pages as tall as they say that they are.
const fitFrames = `<script>addEventListener("message",e=>{if(e.data?.type=="tingpai:height")` +
	`for(const f of document.querySelectorAll("iframe"))if(f.contentWindow==e.source)f.height=e.data.height})</script>`
