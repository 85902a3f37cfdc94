package app

import (
	"hash/fnv"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/tingpai/tingpai/internal/ledger"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session"
)

type browserStorage map[string]string

func (s browserStorage) Load(key string) string      { return s[key] }
func (s browserStorage) Save(key, value string) bool { s[key] = value; return true }
func (s browserStorage) Remove(key string)           { delete(s, key) }
func (s browserStorage) Keys() []string              { return slices.Collect(maps.Keys(s)) }

// resealed gives a backup the checksum of what it now says.
func resealed(file string) string {
	body, _, _ := strings.Cut(file, "checksum=")
	sum := fnv.New32a()
	sum.Write([]byte(strings.Join(strings.Fields(body), "")))
	return body + "\nchecksum=" + strconv.FormatUint(uint64(sum.Sum32()), 16)
}

// FuzzBackup imports any file, also with its checksum put right. Whatever opens
// must be drawn, priced, changed and exported, and anything else must change nothing.
func FuzzBackup(f *testing.F) {
	released, err := os.ReadFile("../internal/ledger/testdata/backup-1.txt")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(string(released))
	current := session.New(session.Start{Store: browserStorage{}})
	current.Do(session.Import{File: string(released)})
	current.Do(session.ReopenEvening{ID: current.Book().Evenings()[0]})
	f.Add(current.Backup())
	for _, rules := range []string{"sichuan", "riichi", "nanchang", "none"} {
		for _, row := range []string{"kong", "kong&kong=9", "win&winner=1&from=1&value=999999&han=99&fu=999&items=<x:1,:-1", "held&flipped=300", "draw&ready=7&best=999999"} {
			f.Add("tingpai-backup&v=1\nv=1&evening=5&players=2&me=1&rows=1&name0=<x\nrules=" + rules + "\nrow=" + row + "&id=1&turn=0,1,3,99&paid=1,-1,0,0")
		}
	}
	f.Fuzz(func(t *testing.T, file string) {
		for _, file := range []string{file, resealed(file)} {
			store := browserStorage{}
			s := session.New(session.Start{Store: store})
			before := maps.Clone(store)
			s.Do(session.Import{File: file})
			if _, err := ledger.ParseBackup(file); err != nil && !maps.Equal(before, store) {
				t.Fatalf("%v, yet storage has %q", err, store)
			}
			for _, id := range s.Book().Evenings() {
				useEvening(t, s, id)
			}
			if _, err := ledger.ParseBackup(s.Backup()); err != nil {
				t.Fatalf("%v: %s", err, s.Backup())
			}
		}
	})
}

// boxValue is set as an attribute in the browser. Only go-app's HTMLString leaves it unescaped.
var boxValue = regexp.MustCompile(`data-value=".*`)

func useEvening(t *testing.T, s *session.Session, id ledger.EveningID) {
	draw := func(a session.Action) {
		if s.Do(a); strings.Contains(boxValue.ReplaceAllString(markup(s, device{}), ""), "<x") {
			t.Fatal("text became markup")
		}
	}
	draw(session.LookAtEvening{ID: id})
	draw(session.ReopenEvening{ID: id})
	e := s.Evening()
	if e == nil {
		return
	}
	for _, sheet := range []session.Sheet{session.SheetTable, session.SheetStandings, session.SheetEvenings, session.SheetLedger} {
		draw(session.Open{Sheet: sheet})
	}
	words := report.Evening{Replay: e, Voice: s.Voice()}
	_, _ = words.CSV(), words.Summary()
	for _, row := range e.Rows {
		draw(session.EditRow{ID: row.ID})
		s.Do(session.SaveRow{})
	}
	if final := s.Evening().Final(); final.Sum() != 0 {
		t.Fatalf("the evening ends at %v", final)
	}
}

func recordDeal(s *session.Session, deal int) {
	s.Do(session.Answer{Field: ledger.FieldWinner, Text: strconv.Itoa(deal % 4)})
	s.Do(session.Answer{Field: ledger.FieldFrom, Text: strconv.Itoa(ledger.SelfDraw)})
	s.Do(session.Answer{Field: ledger.FieldValue, Text: "3"})
	s.Do(session.SaveRow{})
}

// BenchmarkLedger records a deal, draws the page and takes the deal back, with
// 200 and with 2,000 deals stored. The two take turns, so the ratio is of one run.
func BenchmarkLedger(b *testing.B) {
	for _, c := range []struct {
		name        string
		short, long int // deals in an evening, of the 200 and of the 2,000
	}{{"more-evenings", 40, 40}, {"longer-evenings", 50, ledger.MostRows - 1}} {
		b.Run(c.name, func(b *testing.B) {
			sessions := []*session.Session{withDeals(b, 200, c.short), withDeals(b, 2000, c.long)}
			var recording, drawing [2]time.Duration
			for b.Loop() {
				for i, s := range sessions {
					start := time.Now()
					recordDeal(s, 1)
					recorded := time.Now()
					markup(s, device{})
					recording[i], drawing[i] = recording[i]+recorded.Sub(start), drawing[i]+time.Since(recorded)
					s.Do(session.UndoRow{})
				}
			}
			b.ReportMetric(float64(recording[1])/float64(recording[0]), "record-2000/200")
			b.ReportMetric(float64(drawing[1])/float64(drawing[0]), "draw-2000/200")
			b.ReportMetric(float64((recording[1]+drawing[1]).Microseconds())/float64(b.N), "µs-at-2000")
		})
	}
}

// withDeals stores so many deals. The open evening is the last, and has perEvening of them.
func withDeals(b *testing.B, deals, perEvening int) *session.Session {
	s := session.New(session.Start{Store: browserStorage{}, Address: "#hand=&rules=taiwan"})
	s.Do(session.KeepGuest{})
	s.Do(session.StartEvening{})
	for left := deals; left > 0; left-- {
		if left%perEvening == 0 && left < deals {
			s.Do(session.EndEvening{})
			s.Do(session.StartEvening{})
		}
		recordDeal(s, left)
	}
	if rows := len(s.Evening().Rows); rows != perEvening || s.Showing() != session.SheetLedger {
		b.Fatalf("the open evening has %d rows", rows)
	}
	return s
}
