package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/internal/text"
)

// host is the script that loaded the wasm (static/script). Whatever can throw
// is done there, because Go cannot recover from every JavaScript exception.
type host struct{ script app.Value }

func findHost() host { return host{app.Window().Get("tingpaiHost")} }

// startState builds the state from the saved state, the address and the taps
// made while the wasm was loading.
func (h host) startState() *state {
	start := h.script.Call("start")
	field := func(name string) string { return start.Get(name).String() }
	lang, _ := text.Match(field("language"))
	s := newState(lang)
	s.device.address, s.device.canStayAwake = field("address"), start.Get("canStayAwake").Bool()
	s.start(field("saved"), field("fragment"), field("search"))
	taps := start.Get("taps")
	for i := range taps.Length() {
		s.apply(action(taps.Index(i).String()))
	}
	return s
}

// listen tells the script that taps are answered, and where to send its reports.
func (h host) listen(report func(action)) {
	h.script.Call("ready", app.FuncOf(func(_ app.Value, arguments []app.Value) any {
		report(action(arguments[0].String()))
		return nil
	}))
}

// mirror is what the script keeps in step with the state.
type mirror struct {
	fragment, saved string
	look            look
}

type look struct {
	language                  text.Language
	theme                     theme
	labelled, embedded, awake bool
}

func mirrorOf(s *state) mirror {
	chosen := s.chosen()
	return mirror{s.fragment(), s.saved(), look{s.language(), chosen.theme, s.labelled(), s.embedded, chosen.awake != ""}}
}

func (h host) reflect(before, now mirror) {
	h.script.Call("setFragment", now.fragment)
	if now.saved != before.saved && now.saved != "" {
		h.script.Call("save", now.saved)
	}
	if l := now.look; l != before.look || before.fragment == "" {
		h.script.Call("setLook", l.language.String(), l.language.Say(text.Title), string(l.theme), l.labelled, l.embedded, l.awake)
	}
}

// settle does what markup cannot say, once a change is drawn.
func (h host) settle(field string, keepField, newAnswer, opened bool) {
	h.script.Call("settle", field, keepField, newAnswer, opened)
}

func (h host) copy(content string) { h.script.Call("copy", content) }
func (h host) install()            { h.script.Call("install") }
func (h host) update()             { h.script.Call("update") }
