package app

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/tingpai/tingpai/internal/ledger"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

func (v *view) standingsSheet() []app.UI {
	return append(v.standings(v.evening()), el("div", "buttons", textButton("button", does(session.EndEvening{}), v.Say(text.EndEvening))))
}

// pastEveningSheet shows an evening that has ended. Only its last buttons change anything.
func (v *view) pastEveningSheet() []app.UI {
	e := v.evening()
	var ends app.UI
	if v.session.Evening() != nil {
		ends = note("hint", v.Say(text.ReopenEnds))
	}
	backup := el("div", "why offer", say("p", "", v.Sentences(v.Say(text.EveningKept), v.device.keeping.sentence(v.Voice))),
		textButton("button", taskSaveBackup.attribute(), v.Say(text.SaveBackup)))
	return append(append([]app.UI{backup}, v.standings(e)...), v.rows(e, false), ends, el("div", "buttons",
		textButton("button", does(session.ReopenEvening{ID: e.ID}), v.Say(text.Reopen)), v.destroying(session.DeleteEvening{ID: e.ID}, text.Delete)))
}

func (v *view) standings(e report.Evening) []app.UI {
	final := e.Final()
	standings := newStrip("standings", func(s *strip) {
		for _, p := range e.Standings(final) {
			s.open("p", "")
			s.open("svg", "line-key", attribute{"viewBox", "0 0 28 6"}, attribute{"aria-hidden", "true"})
			s.leaf("polyline", "player-"+strconv.Itoa(int(p)), "", attribute{"points", "0,3 28,3"})
			s.close("svg")
			s.leaf("span", "name", e.Name(p))
			s.leaf("b", pointsClass(final[p]), e.Worth(e.Gain(final[p]), final[p]))
			s.close("p")
		}
	})
	transfers := newStrip("transfers", func(s *strip) {
		for _, sentence := range e.Transfers() {
			s.leaf("p", "", sentence)
		}
	})
	var sticks app.UI
	if e.Sticks > 0 && !e.InMatches() {
		sticks = note("hint", v.Say(text.SticksToLeader))
	}
	parts := []app.UI{standings, sticks, v.chart(e), transfers, el("div", "buttons",
		textButton("button primary", taskShareScores.attribute(), v.Say(text.ShareResult)),
		textButton("button", taskSaveCSV.attribute(), v.Say(text.SaveCSV)))}
	for _, m := range slices.Backward(e.Matches()) {
		parts = append(parts, matchStandings(e, &m))
	}
	return parts
}

// chart draws the running totals.
func (v *view) chart(e report.Evening) app.UI {
	const width, height = 300, 90
	steps := e.Course()
	var low, high int
	for _, totals := range steps {
		for _, total := range totals {
			low, high = min(low, total), max(high, total)
		}
	}
	if low == high {
		return nil
	}
	at := func(step, points int) string {
		return strconv.Itoa(step*width/len(steps)) + "," + strconv.Itoa((high-points)*height/(high-low)) + " "
	}
	return newStrip("chart", func(s *strip) {
		s.open("svg", "", append(picture(v.Say(text.RunningTotals)), attribute{"viewBox", "-3 -3 306 96"})...)
		s.leaf("polyline", "zero", "", attribute{"points", at(0, 0) + at(len(steps), 0)})
		for p := range e.Count {
			path := at(0, 0)
			for i, totals := range steps {
				path += at(i+1, totals[p])
			}
			s.leaf("polyline", "player-"+strconv.Itoa(int(p)), "", attribute{"points", path})
		}
		s.close("svg")
	})
}

func (v *view) eveningsSheet() []app.UI {
	ids := v.session.Book().Evenings()
	var past []app.UI
	for i, id := range ids {
		if i == shownRows && !v.session.Scoresheet.ShowsAll {
			past = append(past, textButton("button", does(session.ShowAll{}), v.Say(text.EarlierEvenings)))
			break
		}
		past = append(past, v.listedEvening(id))
	}
	if past == nil {
		past = append(past, note("hint", v.Say(text.NoneYet)))
	}
	file := with(el("input", ""), attribute{"type", "file"}, attribute{"data-most", strconv.Itoa(ledger.MostBackupBytes)})
	return []app.UI{
		section(v.Say(text.Backup), note("hint", v.Say(text.BackupHint)),
			el("div", "buttons", textButton("button", taskSaveBackup.attribute(), v.Say(text.Export)), el("label", "button file", app.Text(v.Say(text.Import)), file)),
			el("div", "", note("why", v.session.Outcome)).Role("status")),
		section("", past...),
	}
}

func (v *view) listedEvening(id ledger.EveningID) app.UI {
	replay, err := v.session.Book().Look(id)
	if err != nil {
		return el("div", "form", note("why", report.Date(id)+" · "+v.Say(text.SetAside, v.Error(err))), v.destroying(session.DeleteEvening{ID: id}, text.Delete))
	}
	e, final := report.Evening{Replay: replay, Voice: v.Voice}, replay.Final()
	var results []string
	for _, p := range e.Standings(final) {
		results = append(results, e.Name(p)+" "+e.Gain(final[p]))
	}
	title, open := e.Title(), replay == v.session.Evening()
	if open {
		title += " · " + v.Say(text.OpenNow)
	}
	return ruleSet(session.LookAtEvening{ID: id}, title, v.List(results), open)
}
