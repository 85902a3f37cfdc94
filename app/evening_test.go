package app

import (
	"encoding/csv"
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/ledger"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session"
)

// happening is a row as a player enters it.
type happening struct {
	kind    ledger.Kind
	hand    string // if it is scored on the calculator
	drawn   bool
	winner  ledger.Player
	answers []session.Action
}

// winningHands has, for each rule set, some that win from every seat and some whose value depends on the seat.
var winningHands = []string{
	"11122233344455m", "123456789m11122z", "123456789m22233z", "11122233355m[999m]", "11122233344455566m", "123456789m22233344z",
	"11122233344455p", "111999m222p33377s",
}

var (
	openLedger = session.Open{Sheet: session.SheetLedger}
	shutLedger = session.Open{}
)

func do(s *session.Session, actions ...session.Action) {
	for _, a := range actions {
		s.Do(a)
	}
}

// evenings has the rules of each: every rule set, and some matches that are short enough to end.
func evenings() (rules []string) {
	for _, preset := range engine.Presets() {
		rules = append(rules, preset.String())
	}
	return append(rules, "riichi&match=tenhou&match-east-only=1", "riichi&match=ema&match-east-only=1")
}

func openEvening(rules string, players ledger.Player) (*session.Session, browserStorage) {
	storage := browserStorage{}
	s := session.New(session.Start{Store: storage})
	do(s, session.UseDraft{Rules: "rules=" + rules}, openLedger, session.SetTable{Part: session.PlayerCount, Player: players}, session.StartEvening{})
	return s, storage
}

// begin puts a happening in hand, up to its answers.
func (h *happening) begin(s *session.Session) {
	if h.hand == "" {
		do(s, session.SetKind{Kind: ledger.Draw}, session.SetKind{Kind: ledger.Win}, session.SetKind{Kind: h.kind})
		return
	}
	do(s, session.NextDeal{}, session.SameDeal{}, session.Enter{}, session.Type{Text: h.hand}, session.Submit{},
		session.SetOption{Key: "self-draw", Value: strconv.FormatBool(h.drawn)}, session.WhoWon{Player: h.winner}, session.RecordWin{})
}

// table is a random evening in two tabs, with what was meant by each of its rows.
type table struct {
	*testing.T
	*rand.Rand
	rules   string
	storage browserStorage
	tabs    [2]*session.Session
	meant   map[ledger.RowID]happening
	counts  map[string]int
}

func (t *table) answerAll(s *session.Session, h *happening) {
	give := func(a session.Action) { h.answers = append(h.answers, a); s.Do(a) }
	for part := ledger.Part(0); int(part) < len(s.Scoresheet.Form().Entries()); part++ {
		for i := 0; i < len(s.Scoresheet.Form().Questions(part)); i++ {
			f := s.Scoresheet.Form()
			q := f.Questions(part)[i]
			switch {
			case h.hand != "" && (q.Field != ledger.FieldFrom || h.drawn):
			case h.hand != "":
				give(session.Answer{Field: q.Field, Text: strconv.Itoa(q.Choices[t.IntN(max(1, len(q.Choices)-1))])})
			case q.Choices != nil:
				give(session.Answer{Part: part, Field: q.Field, Text: strconv.Itoa(q.Choices[t.IntN(len(q.Choices))])})
			case q.Shape == ledger.Switch:
				give(session.Answer{Part: part, Field: q.Field, Text: strconv.Itoa(t.IntN(2))})
			default:
				for _, p := range q.Players.Slice() {
					give(session.Answer{Part: part, Field: q.Field, Player: p, Text: strconv.Itoa(t.IntN(3) / 2)})
				}
			}
		}
		if h.hand == "" && t.IntN(3) == 0 && s.Scoresheet.Form().TakesAnotherWinner() {
			give(session.AddWinner{})
		}
	}
}

func (t *table) byHand(s *session.Session, deal *ledger.Deal) happening {
	kinds := append(deal.Kinds(), ledger.Win, ledger.Win)
	h := happening{kind: kinds[t.IntN(len(kinds))]}
	h.begin(s)
	s.Do(session.PlaceRow{Deal: deal.ID})
	t.answerAll(s, &h)
	return h
}

// save records the row in hand if the rules allow it, and checks that it pays what the form showed.
func (t *table) save(s *session.Session, h happening, step string) {
	shown, err := s.Evening().Put(s.Scoresheet.Draft())
	if err != nil || shown.Placing == ledger.JoinsAWin {
		return
	}
	if s.Do(session.SaveRow{}); s.Toast != "" || s.Evening().Totals != shown.Totals {
		t.Fatalf("the form showed %v, and then %v: %s", shown.Totals, s.Evening().Totals, s.Toast)
	}
	t.meant[shown.Line.ID] = h
	t.counts[step]++
}

func (t *table) step() *session.Session {
	tab := t.IntN(4) / 3
	s := t.tabs[tab]
	do(s, session.Sync{}, shutLedger, openLedger, session.EditRow{})
	e := s.Evening()
	anyDeal, anyPlayer := e.Deals[t.IntN(len(e.Deals))], ledger.Player(t.IntN(int(e.Count)))
	var line *ledger.Line
	if len(e.Rows) > 0 {
		line = e.Lines()[t.IntN(len(e.Rows))]
	}
	switch step := t.IntN(12); {
	case step < 3:
		for _, hand := range t.Perm(len(winningHands)) {
			h := happening{hand: winningHands[hand], drawn: t.IntN(2) == 0, winner: anyPlayer}
			if h.begin(s); s.Scoresheet.Draft().Hand != "" {
				t.answerAll(s, &h)
				t.save(s, h, "calculator")
				break
			}
		}
	case step == 3:
		t.save(s, t.byHand(s, anyDeal), "earlier deal")
	case step == 4:
		do(s, session.PlaceRow{Deal: anyDeal.ID}, session.SetTurn{Field: ledger.FieldDealer + ledger.Field(t.IntN(3)), Value: int(anyPlayer)})
	case step == 5:
		t.tabs[tab] = session.New(session.Start{Store: t.storage, Address: "#" + s.Fragment(), Tab: s.Tab()})
	case step == 6 && line != nil:
		do(s, session.EditRow{ID: line.ID}, session.RemoveRow{})
		if s.Evening().Find(line.ID) >= 0 {
			t.Fatalf("%s stays: %s", &line.Row, s.Toast)
		}
		if t.IntN(3) == 0 {
			s.Do(session.UndoRow{})
			if s.Evening().String() != e.String() {
				t.Fatalf("Undo made %s of %s", &s.Evening().Evening, &e.Evening)
			}
		}
		t.counts["removal"]++
	case step == 7 && line != nil && line.Hand != "":
		h := t.meant[line.ID]
		h.winner = anyPlayer
		do(s, session.EditRow{ID: line.ID}, session.Answer{Field: ledger.FieldWinner, Text: strconv.Itoa(int(anyPlayer))})
		if s.Scoresheet.Form().Player(ledger.FieldWinner) == anyPlayer {
			t.save(s, h, "other winner")
		}
	case step <= 8 && line != nil && !line.Kind.SetsUp():
		s.Do(session.EditRow{ID: line.ID})
		t.save(s, t.byHand(s, line.In), "change")
	default:
		t.save(s, t.byHand(s, e.Now()), "by hand")
	}
	return t.tabs[tab]
}

// cleanly enters what was meant in a new browser, in order and with no slip.
func (t *table) cleanly(e *ledger.Replay) *ledger.Replay {
	s, _ := openEvening(t.rules, e.Count)
	var stopgaps []ledger.RowID
	for _, deal := range e.Deals {
		if deal.Number > s.Evening().Now().Number { // the last deal has lost its result
			do(s, session.EditRow{}, session.SetKind{Kind: ledger.Draw}, session.SaveRow{})
			stopgaps = append(stopgaps, s.Evening().Previous().First(ledger.Draw).ID)
		}
		id := s.Evening().Now().ID
		for _, line := range deal.Lines {
			for field := range line.Answered.All() {
				if line.Kind == ledger.Correction {
					do(s, session.EditRow{}, session.PlaceRow{Deal: id}, session.SetTurn{Field: field, Value: line.Number(field)})
				}
			}
			if h := t.meant[line.ID]; !line.Kind.SetsUp() {
				do(s, openLedger, session.EditRow{})
				h.begin(s)
				do(s, session.PlaceRow{Deal: id})
				do(s, append(h.answers, session.SaveRow{})...)
			}
			if s.Toast != "" {
				return nil
			}
		}
		for _, stopgap := range stopgaps {
			if deal.Lines != nil {
				do(s, session.EditRow{ID: stopgap}, session.RemoveRow{})
			}
		}
		stopgaps = nil
	}
	return s.Evening()
}

var shownTotal = regexp.MustCompile(`data-player="\d">.*?<b class="[^"]*">([^<]*)`)

// penalties are the points that go to nobody.
func penalties(e *ledger.Replay) (points int) {
	for _, d := range e.Deals {
		if d.First(ledger.Chombo) != nil {
			points += 1000 * d.MatchRules().Chombo
		}
	}
	return points
}

func (t *table) check(s *session.Session) {
	e := s.Evening()
	if e.Totals.Sum()+1000*e.Sticks != 0 || e.Final().Sum() != -penalties(e) {
		t.Fatalf("the totals are %v with %d sticks", e.Totals, e.Sticks)
	}
	for _, tab := range t.tabs {
		tab.Do(session.Sync{})
		g, place := tab.Game(), tab.Place()
		if d := place.Deal; tab.Evening().String() != e.String() || g.Seat != d.Seat(place.Holder) || g.Round != d.Round || g.Repeats != d.Repeats || int(g.Sticks) != d.Sticks {
			t.Fatalf("the calculator has %s in %+v", g.Link(), d.Turn)
		}
		if place.Line == nil && place.Deal != tab.Evening().Now() {
			t.Fatalf("the calculator is in deal %d", place.Deal.Number)
		}
	}
	do(s, openLedger, session.EditRow{})
	words := report.Evening{Replay: e, Voice: s.Voice()}
	screen, summary := shownTotal.FindAllStringSubmatch(markup(s, device{}), -1), words.Summary()
	cells, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(words.CSV(), "\ufeff"))).ReadAll()
	if err != nil || len(screen) != int(e.Count) {
		t.Fatalf("%v, with %d totals on the screen", err, len(screen))
	}
	for p := range e.Count {
		sum := 0
		for _, row := range cells[1 : len(cells)-1] {
			points, _ := strconv.ParseFloat(row[2+p], 64)
			switch isResult := row[0] == ""; {
			case !e.InMatches():
				sum += int(points)
			case isResult:
				sum += int(math.Round(1000 * points))
			}
		}
		total, _ := strconv.Atoi(screen[p][1])
		agrees := total+e.LeftOver()[p] == sum
		if e.InMatches() {
			agrees = total == e.Now().MatchRules().Start+e.Totals[p]
		}
		if !agrees || cells[len(cells)-1][2+p] != words.Figure(sum) || !strings.Contains(summary, fmt.Sprintf("Player %d %s\n", p+1, words.Gain(sum))) {
			t.Fatalf("player %d has %d on the screen, against\n%q\n%s", p+1, total, cells, summary)
		}
	}
	if slices.ContainsFunc(e.Lines(), func(l *ledger.Line) bool { return l.Fault != nil }) {
		return // a change has left a later win too small, which the page marks, and which nobody could enter
	}
	clean := t.cleanly(e)
	if clean == nil && slices.ContainsFunc(e.Deals[:len(e.Deals)-1], func(d *ledger.Deal) bool { return !d.Over }) {
		return // the stopgap gave the next deal another dealer
	}
	if clean == nil || clean.Totals != e.Totals || clean.Sticks != e.Sticks || clean.Now().Turn != e.Now().Turn || clean.Final() != e.Final() {
		t.Fatalf("%s\nis not what it would be if entered cleanly:\n%v", &e.Evening, clean)
	}
	t.counts["compared"]++
}

func TestRandomEveningsAgreeEverywhere(t *testing.T) {
	for i, rules := range evenings() {
		t.Run(rules, func(t *testing.T) {
			t.Parallel()
			counts := map[string]int{}
			for seed := range uint64(4) {
				random := rand.New(rand.NewPCG(seed, uint64(i)))
				s, storage := openEvening(rules, ledger.MostPlayers-ledger.Player(max(seed, 1)-1))
				evening := table{t, random, rules, storage, [2]*session.Session{s, session.New(session.Start{Store: storage})}, map[ledger.RowID]happening{}, counts}
				for range 24 {
					evening.check(evening.step())
				}
			}
			if counts["by hand"] == 0 || counts["removal"] == 0 || counts["compared"] < 48 || counts["calculator"] == 0 && rules != engine.Free.String() {
				t.Errorf("too little was played: %v", counts)
			}
		})
	}
}
