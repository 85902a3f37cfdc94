package app

import (
	"html"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/text"
)

const keyEmbed game.Key = "embed"

// savedVersion opens the saved state. Links carry none: their keys only ever grow.
const savedVersion = "v=1&"

// start restores the saved state, then opens the address that the page was
// loaded with.
func (s *state) start(saved, fragment, search string) {
	if query := game.ParseQuery(saved); game.ParseQuery(fragment)[keyEmbed] != game.On {
		s.settings.read(query)
		s.openGame(query, &text.BrokenSave)
		s.own, s.history = s.game, nil
	}
	s.openLink(fragment, search)
	if len(s.history) == 1 && s.history[0] == game.New(engine.Family) {
		s.history = nil // nothing worth returning to
	}
}

// openLink shows what a link holds. Its game is taken whole, never mixed with
// the player's house rules, so that sender and receiver see the same answer.
func (s *state) openLink(fragment, search string) {
	query := game.ParseQuery(fragment)
	if _, hasHand := query[game.KeyHand]; !hasHand {
		if q := game.ParseQuery(search)["q"]; q != "" {
			query[game.KeyHand] = q
		}
	}
	s.linked = settings{}
	s.linked.read(query)
	s.linked.awake = ""
	// A page that began embedded never read the saved state, so it must not write it.
	s.embedded = s.embedded || query[keyEmbed] == game.On
	s.openGame(query, &text.BrokenLink)
	if _, embeds := query[keyEmbed]; fragment != "" && !query.HasGame() && !embeds && s.linked == (settings{}) {
		s.problem = problem{stray: "#" + fragment}
	}
}

// openGame shows the query's game, if it has one. An option that cannot be read
// is left out; a hand that cannot be read leaves the present game alone.
func (s *state) openGame(query game.Query, source *text.Phrase) {
	if !query.HasGame() {
		return
	}
	g, err := query.Setup()
	if hand, handErr := engine.ParseHand(query[game.KeyHand]); handErr != nil {
		err = handErr
	} else {
		g.Hand = hand
		s.visit(g)
	}
	s.typing, s.problem = false, problem{frame: source, err: err}
}

// fragment is the page's own address, after the #.
func (s *state) fragment() string {
	if s.embedded {
		return s.shared() + pair(keyEmbed, game.On)
	}
	return s.shared()
}

// shared is the fragment of a link to the full page.
func (s *state) shared() string { return s.game.Encode() + s.linked.encode() }

// saved is the state to store, or "" if the page must leave storage alone.
func (s *state) saved() string {
	if s.embedded {
		return ""
	}
	return savedVersion + s.own.Encode() + s.settings.encode()
}

// link is the address to share.
func (s *state) link() string { return s.device.address + "#" + s.shared() }

// embedCode is the markup that shows this hand on another site.
func (s *state) embedCode() string {
	look := s.chosen()
	look.language, look.awake = s.language().String(), ""
	address := s.device.address + "#" + s.game.Encode() + look.encode() + pair(keyEmbed, game.On)
	return `<iframe src="` + html.EscapeString(address) + `" title="` + s.language().Say(text.Title) +
		`" width="400" height="560" style="border:0;max-width:100%"></iframe>` + "\n" + fitFrames
}

// fitFrames makes embedded pages as tall as they say that they are.
const fitFrames = `<script>addEventListener("message",e=>{if(e.data?.type=="tingpai:height")` +
	`for(const f of document.querySelectorAll("iframe"))if(f.contentWindow==e.source)f.height=e.data.height})</script>`
