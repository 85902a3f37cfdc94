package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/internal/text"
)

// link is the address to share.
func (v *view) link() string { return v.device.page + "#" + v.session.SharedFragment() }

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
