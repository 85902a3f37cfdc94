package ledger

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/regional"
	"github.com/tingpai/tingpai/internal/game"
)

// Form is a row in its place: it knows what to ask, and what the answers cost.
type Form struct {
	*Row
	Game    game.Game // the row's rules
	Playing Players   // those who have not retired from the deal

	count    Player
	earlier  []Row           // of the same deal
	regional *regional.Table // nil under other rules
	terms    engine.Set[regional.Term]
}

// Form returns that of a row, recorded or new.
func (e *Evening) Form(row *Row) *Form {
	earlier := Evening{Table: e.Table, Rows: e.Rows[:e.place(row)]}
	return earlier.form(row)
}

// form takes the row to follow all of the evening's.
func (e *Evening) form(row *Row) *Form {
	f := &Form{Row: row, Playing: e.All(), count: e.Count}
	f.Game, _ = game.ParseQuery(row.Rules).Game() // what cannot be read is as the preset has it
	if table, ok := f.Game.Table().(*regional.Table); ok {
		f.regional, f.terms = table, table.Terms()
	}
	start := len(e.Rows)
	for start > 0 && e.Rows[start-1].Turn.Deal == row.Turn.Deal {
		start--
	}
	f.earlier = e.Rows[start:]
	for i := range f.earlier {
		if f.earlier[i].Kind == Win && f.retires() {
			f.Playing = f.Playing.Without(f.earlier[i].Player(FieldWinner))
		}
	}
	return f
}

func (f *Form) retires() bool { return f.terms.Has(regional.TermRetire) }

func (f *Form) countsHan() bool { return f.Game.Uses(score.FactRiichi) }

// Unit is what the row's value counts.
func (f *Form) Unit() score.Unit {
	if table := f.Game.Table(); table != nil {
		return table.Info().Unit
	}
	return score.Points
}

// Kinds lists what can be recorded under the rules.
func (f *Form) Kinds() []Kind {
	kinds := []Kind{Win, Draw}
	if f.terms.Has(regional.TermKongs) {
		kinds = append(kinds, Kong)
	}
	if f.terms.Has(regional.TermHeld) {
		kinds = append(kinds, Held)
	}
	return append(kinds, Free)
}

// Shape is the way in which a question is answered.
type Shape uint8

// The shapes.
const (
	Pick       Shape = iota // one of the Choices
	Number                  // from 0 to Most; the Choices are the usual ones
	Switch                  // 0 or 1
	MarkEach                // 0 or 1 for each of the Players
	NumberEach              // from 0 to Most for each of the Players
)

// Question is a field as it is asked now.
type Question struct {
	Field   Field
	Shape   Shape
	Choices []int
	Most    int
	Players Players
	Needed  bool // the row cannot be recorded without it
	Rare    bool // it may be folded away
}

// Allows reports whether a player's answer fits the question.
func (q *Question) Allows(p Player, answer int) bool {
	switch q.Shape {
	case Pick:
		return p == 0 && slices.Contains(q.Choices, answer)
	case Number, Switch:
		return p == 0 && answer >= 0 && answer <= max(1, q.Most)
	case MarkEach, NumberEach:
	}
	return q.Players.Has(p) && answer >= 0 && answer <= max(1, q.Most)
}

// MostValue is the limit on a value, and on a free row's amount.
const MostValue = 999_999

const (
	mostDoublings = 20 // for a value of which each step doubles the payment
	usualFu       = 30
	mostFu        = 110
)

func pickPlayer(field Field, players Players, others ...int) Question {
	q := Question{Field: field, Shape: Pick, Needed: true}
	for p := range players.All() {
		q.Choices = append(q.Choices, int(p))
	}
	q.Choices = append(q.Choices, others...)
	return q
}

// others is everyone in the deal but whoever has been picked to collect.
func (f *Form) others() Players {
	if f.Answered.Has(FieldWinner) {
		return f.Playing.Without(f.Player(FieldWinner))
	}
	return f.Playing
}

// Questions lists what the rules ask about the row, given its answers so far.
func (f *Form) Questions() []Question {
	var questions []Question
	ask := func(applies bool, q Question) {
		if applies {
			questions = append(questions, q)
		}
	}
	has := f.terms.Has
	switch f.Kind {
	case Win:
		questions = f.aboutWin()
	case Draw:
		ready := f.Marked(FieldReady) & f.Playing
		ask(f.countsHan() || has(regional.TermDraw), Question{Field: FieldReady, Shape: MarkEach, Players: f.Playing})
		ask(has(regional.TermDraw) && ready != 0, Question{Field: FieldBest, Shape: NumberEach, Players: ready, Most: f.value().Most})
		ask(has(regional.TermDraw), Question{Field: FieldPigs, Shape: MarkEach, Players: f.Playing &^ ready})
		ask(f.countsHan(), Question{Field: FieldRiichi, Shape: MarkEach, Players: f.Playing})
	case Kong:
		kinds := []int{int(regional.CalledKong), int(regional.AddedKong), int(regional.ConcealedKong)}
		if has(regional.TermWildKong) {
			kinds = append(kinds, int(regional.WildKong))
		}
		questions = []Question{pickPlayer(FieldWinner, f.Playing), {Field: FieldKong, Shape: Pick, Choices: kinds, Needed: true}}
		ask(has(regional.TermKongFrom) && f.Number(FieldKong) == int(regional.CalledKong), pickPlayer(FieldFrom, f.others()))
		ask(has(regional.TermStakes), Question{Field: FieldStaked, Shape: MarkEach, Players: f.Playing})
	case Held:
		ask(true, Question{Field: FieldFlipped, Shape: NumberEach, Players: f.Playing, Most: engine.Copies})
		ask(has(regional.TermHeldNext), Question{Field: FieldNext, Shape: NumberEach, Players: f.Playing, Most: engine.Copies})
	case Free, Kinds:
		everyone := Players(1)<<f.count - 1
		payers := everyone
		if f.Answered.Has(FieldWinner) {
			payers = payers.Without(f.Player(FieldWinner))
		}
		questions = []Question{
			pickPlayer(FieldWinner, everyone), {Field: FieldPayers, Shape: MarkEach, Players: payers, Needed: true},
			{Field: FieldAmount, Shape: Number, Choices: []int{1, 2, 5, 10}, Most: MostValue, Needed: true},
		}
	}
	return questions
}

func (f *Form) aboutWin() []Question {
	questions := []Question{pickPlayer(FieldWinner, f.Playing), pickPlayer(FieldFrom, f.others(), SelfDraw)}
	if f.countsHan() {
		return append(questions,
			Question{Field: FieldHan, Shape: Number, Choices: []int{1, 2, 3, 4, 5, 6, 8, 11, 13}, Most: score.MaxValue, Needed: true},
			Question{Field: FieldFu, Shape: Pick, Choices: fuChoices(f.Fu())},
			Question{Field: FieldRiichi, Shape: MarkEach, Players: f.Playing})
	}
	questions = append(questions, f.value())
	ask := func(term regional.Term, q Question) {
		if f.terms.Has(term) {
			questions = append(questions, q)
		}
	}
	rare := func(field Field) Question { return Question{Field: field, Shape: Switch, Rare: true} }
	if f.regional != nil {
		turned, extra := f.regional.Turned(), f.regional.Extra()
		ask(regional.TermHits, Question{Field: FieldHits, Shape: Pick, Choices: steps(0, turned+1)})
		ask(regional.TermBirds, Question{Field: FieldBirds, Shape: NumberEach, Players: f.Playing, Most: turned})
		ask(regional.TermExtras, Question{Field: FieldExtras, Shape: Pick, Choices: []int{0, extra, 2 * extra}})
	}
	ask(regional.TermBig, Question{Field: FieldBig, Shape: Switch})
	ask(regional.TermOwnFan, Question{Field: FieldOwnFan, Shape: NumberEach, Players: f.others(), Most: mostDoublings})
	ask(regional.TermStakes, Question{Field: FieldStaked, Shape: MarkEach, Players: f.Playing})
	ask(regional.TermAllHard, rare(FieldAllHard))
	ask(regional.TermFlat, rare(FieldFlat))
	ask(regional.TermRobGold, rare(FieldRobGold))
	ask(regional.TermRobbedKong, rare(FieldRobbedKong))
	ask(regional.TermRefund, rare(FieldRefund))
	return questions
}

// fuChoices has the usual ones, and a rarer one that came with a scored hand.
func fuChoices(given int) []int {
	choices := []int{20, 25}
	for fu := usualFu; fu <= mostFu; fu += 10 {
		choices = append(choices, fu)
	}
	if given > mostFu {
		choices = append(choices, given)
	}
	return choices
}

func steps(from, count int) []int {
	numbers := make([]int, count)
	for i := range numbers {
		numbers[i] = from + i
	}
	return numbers
}

func (f *Form) value() Question {
	const mostChoices = 9
	q := Question{Field: FieldValue, Shape: Number, Choices: []int{1, 2, 4, 8, 16, 32}, Most: MostValue, Needed: true}
	table := f.Game.Table()
	if table == nil {
		return q
	}
	info := table.Info()
	if info.Unit != score.Points {
		q.Choices = steps(info.Minimum, mostChoices)
	} else if f.regional != nil && f.regional.Usual() != nil {
		q.Choices = f.regional.Usual()
	}
	if info.Cap > 0 {
		q.Most = info.Cap
	}
	q.Choices = slices.DeleteFunc(q.Choices, func(n int) bool { return n > q.Most })
	return q
}

// asked returns the entry without the answers that no question allows.
func (f *Form) asked() Entry {
	kept := Entry{Kind: f.Kind, Note: f.Note}
	if f.Kind == Win {
		kept.Items = f.Items
	}
	for _, q := range f.Questions() {
		for p := range Player(MostPlayers) {
			if answer := f.Of(q.Field, p); f.Answered.Has(q.Field) && q.Allows(p, answer) {
				kept.Set(q.Field, p, answer)
			}
		}
	}
	return kept
}

// Answer takes an answer if its question allows it, and drops those that then make no sense.
func (f *Form) Answer(field Field, p Player, answer int) bool {
	if !slices.ContainsFunc(f.Questions(), func(q Question) bool { return q.Field == field && q.Allows(p, answer) }) {
		return false
	}
	if (field == FieldValue || field == FieldHan) && answer != f.Number(field) {
		f.Items = "" // they no longer add up to it
	}
	f.Set(field, p, answer)
	f.Entry = f.asked()
	return true
}

// Fu is a riichi win's, which is 30 unless it is given.
func (e *Entry) Fu() int {
	if e.Answered.Has(FieldFu) {
		return e.Number(FieldFu)
	}
	return usualFu
}
