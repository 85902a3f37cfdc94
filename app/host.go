package app

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/photo"
	drawing "github.com/tingpai/tingpai/internal/picture"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/session/embed"
	"github.com/tingpai/tingpai/internal/session/review"
	"github.com/tingpai/tingpai/internal/text"
	"github.com/tingpai/tingpai/internal/wire"
)

// host is the script that loaded the wasm (static/script). Whatever can throw
// is done there, because Go cannot recover from every JavaScript exception.
type host struct{ script app.Value }

func findHost() host { return host{app.Window().Get("tingpaiHost")} }

// start opens the session, and replays the taps made while the wasm was loading.
func (h host) start() (*session.Session, device) {
	start := h.script.Call("start")
	field := func(name string) string { return start.Get(name).String() }
	if lang, _ := text.Match(field("language")); field("words") != "" {
		lang.Learn(field("words"))
	}
	s := session.New(session.Start{Store: h, Language: firstKnown(strings.Fields(field("languages"))), Address: field("address"), Tab: field("tab")})
	for _, key := range strings.Fields(field("tapped")) {
		if tiles, _ := engine.ParseTiles(key); len(tiles) == 1 {
			s.Do(session.PressEarly{Tile: tiles[0]})
		}
	}
	return s, device{page: field("page"), keeping: keeping(field("keeping")), canStayAwake: start.Get("canStayAwake").Bool(), wide: start.Get("wide").Bool()}
}

// firstKnown chooses among the browser's languages, which come in the player's order.
func firstKnown(tags []string) text.Language {
	for _, tag := range tags {
		if lang, ok := text.Match(tag); ok {
			return lang
		}
	}
	return text.English
}

// listen tells the script that taps are answered, and where to send its reports.
func (h host) listen(handle func(event)) {
	h.script.Call("ready", app.FuncOf(func(_ app.Value, arguments []app.Value) any {
		handle(event{eventKind(arguments[0].String()), arguments[1].String(), arguments[2].String()})
		return nil
	}))
}

// listenToJobs gives the script the page's own jobs, for want of a worker, and says where to send the result of one.
func (h host) listenToJobs(take func(output []byte)) {
	h.script.Call("listenToJobs", jobs(), app.FuncOf(func(_ app.Value, arguments []app.Value) any {
		take(fromScript(arguments[0]))
		return nil
	}))
}

// listenToPhotos says where to send what was read from one.
func (h host) listenToPhotos(take func(*photo.Reading)) {
	h.script.Call("listenToPhotos", review.MostMegabytes, app.FuncOf(func(_ app.Value, arguments []app.Value) any {
		take(wire.Decode[photo.Reading](fromScript(arguments[0])))
		return nil
	}))
}

// forgetPhoto stops any reading, and lets the picture go.
func (h host) forgetPhoto() { h.script.Call("forgetPhoto") }

// ask takes the place of any earlier job, whose result then never comes.
func (h host) ask(job string, input []byte) { h.script.Call("ask", job, toScript(input)) }
func (h host) withdraw()                    { h.script.Call("withdraw") }

func (h host) Load(key string) string      { return h.script.Call("load", key).String() }
func (h host) Save(key, value string) bool { return h.script.Call("save", key, value).Bool() }

func (h host) Remove(key string) { h.script.Call("remove", key) }
func (h host) Keys() []string    { return strings.Fields(h.script.Call("keys").String()) }

// setAddress writes the history entry. While layered, Back closes what is open.
func (h host) setAddress(fragment, tab string, layered bool) {
	h.script.Call("setAddress", fragment, tab, layered)
}

// look is what the script sets on the document itself.
type look struct {
	language, title, theme string
	labelled, large, awake bool
}

func lookOf(s *session.Session) look {
	chosen, lang := s.Settings(), s.Language()
	return look{
		language: lang.String(), title: lang.Plain().Say(text.Title), theme: chosen[session.SettingTheme],
		labelled: s.Labelled(), large: chosen[session.SettingLargePrint] != "", awake: chosen[session.SettingAwake] != "",
	}
}

func (h host) setLook(l look) {
	h.script.Call("setLook", map[string]any{"language": l.language, "title": l.title, "theme": l.theme, "labelled": l.labelled, "large": l.large})
	h.script.Call("keepAwake", l.awake)
}

// settle does what markup cannot say, once a change is drawn.
func (h host) settle(typing bool, fieldText string, newAnswer bool) {
	h.script.Call("settle", typing, fieldText, newAnswer)
}

func (h host) savePicture(name string, p drawing.Picture) {
	marks := make([]any, len(p.Marks))
	for i, m := range p.Marks {
		marks[i] = []any{string(m.Kind), m.X, m.Y, m.Size, string(m.Ink), m.Content, m.Cell}
	}
	h.script.Call("savePicture", name, p.Width, p.Height, string(drawing.Felt), marks)
}

func (h host) fetchWords(lang text.Language) { h.script.Call("fetchWords", lang.String()) }

// postQuiz tells the page around the frame how the reader did.
func (h host) postQuiz(result embed.Result, picked engine.TileSet) {
	names := ""
	for t := range picked.All() {
		names += t.String() + " "
	}
	h.script.Call("postQuiz", string(result), names)
}

func (h host) share(title, link string)            { h.script.Call("share", title, link) }
func (h host) shareText(content string)            { h.script.Call("shareText", content) }
func (h host) download(name, kind, content string) { h.script.Call("download", name, kind, content) }
func (h host) copyCode(code string)                { h.script.Call("copyCode", code) }
func (h host) install()                            { h.script.Call("install") }
func (h host) update()                             { h.script.Call("update") }
