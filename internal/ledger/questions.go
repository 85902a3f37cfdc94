package ledger

import (
	"slices"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/engine/score/regional"
	"github.com/tingpai/tingpai/engine/score/riichi"
)

// Shape is the way in which a question is answered.
type Shape uint8

// The shapes.
const (
	Pick       Shape = iota // one of the Choices
	Number                  // from 0 to Most; the Choices are the usual ones
	Switch                  // 0 or 1
	MarkEach                // 0 or 1 for each of the Players
	MarkOne                 // 1 for one of them, or for nobody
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
	case MarkEach, MarkOne, NumberEach:
	}
	return q.Players.Has(p) && answer >= 0 && answer <= max(1, q.Most)
}

// MostValue is the limit on a value, and on a free row's amount.
const MostValue = 999_999

const (
	mostDoublings = 20 // for a value of which each step doubles the payment
	usualFu       = 30
	mostFu        = 110
	mostRaise     = 99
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
func (f *Form) others() Players { return f.Playing &^ f.named(FieldWinner) }

// Questions lists what the rules ask about one part of the row, given its answers so far.
func (f *Form) Questions(part Part) []Question {
	if int(part) > len(f.Also) || part < 0 {
		return nil
	}
	var questions []Question
	ask := func(applies bool, q Question) {
		if applies {
			questions = append(questions, q)
		}
	}
	has := f.In.terms.Has
	switch f.Kind {
	case Win:
		questions = f.aboutWin(part)
	case Draw:
		ready := f.Marked(FieldReady) & f.Playing
		ask(f.In.CountsHan() || has(regional.TermDraw), Question{Field: FieldReady, Shape: MarkEach, Players: f.Playing})
		ask(has(regional.TermDraw) && ready != 0, Question{Field: FieldBest, Shape: NumberEach, Players: ready, Most: f.value().Most})
		ask(has(regional.TermPigs), Question{Field: FieldPigs, Shape: MarkEach, Players: f.Playing &^ ready})
		ask(f.In.CountsHan(), Question{Field: FieldRiichi, Shape: MarkEach, Players: f.Playing})
		ask(f.In.MatchRules().Nagashi, Question{Field: FieldNagashi, Shape: MarkEach, Players: f.Playing, Rare: true})
		ask(f.In.Game.Preset.KongPassesDeal() && !f.hadKong, Question{Field: FieldHadKong, Shape: Switch})
	case Abort:
		causes := Question{Field: FieldCause, Shape: Pick, Needed: true}
		for cause := range f.In.MatchRules().Aborts().All() {
			causes.Choices = append(causes.Choices, int(cause))
		}
		questions = []Question{causes, {Field: FieldRiichi, Shape: MarkEach, Players: f.Playing}}
	case Chombo:
		questions = []Question{pickPlayer(FieldWinner, f.Playing)}
	case Bite:
		questions = []Question{
			pickPlayer(FieldWinner, f.Playing), {Field: FieldFour, Shape: Pick, Choices: []int{0, 1}, Needed: true}, {Field: FieldDealt, Shape: Switch},
		}
	case Kong:
		kinds := []int{int(regional.CalledKong), int(regional.AddedKong), int(regional.ConcealedKong)}
		if has(regional.TermWildKong) {
			kinds = append(kinds, int(regional.WildKong))
		}
		if has(regional.TermSpecialKong) {
			kinds = append(kinds, int(regional.SpecialKong))
		}
		questions = []Question{pickPlayer(FieldWinner, f.Playing), {Field: FieldKong, Shape: Pick, Choices: kinds, Needed: true}}
		ask(has(regional.TermKongFrom) && f.Number(FieldKong) == int(regional.CalledKong), pickPlayer(FieldFrom, f.others()))
		ask(has(regional.TermStakes), Question{Field: FieldStaked, Shape: MarkEach, Players: f.Playing})
		ask(has(regional.TermKongPips), Question{Field: FieldPips, Shape: Pick, Choices: steps(1, regional.MostPips), Needed: true})
		ask(has(regional.TermDearKong) && f.Number(FieldKong) != int(regional.SpecialKong), Question{Field: FieldDear, Shape: Switch})
	case Held:
		ask(true, Question{Field: FieldFlipped, Shape: NumberEach, Players: f.Playing, Most: engine.Copies})
		ask(has(regional.TermHeldNext), Question{Field: FieldNext, Shape: NumberEach, Players: f.Playing, Most: engine.Copies})
	case Correction, NewRules, Kinds:
	case Free:
		everyone := Players(1)<<f.In.count - 1
		payers := everyone &^ f.named(FieldWinner)
		questions = []Question{
			pickPlayer(FieldWinner, everyone), {Field: FieldPayers, Shape: MarkEach, Players: payers, Needed: true},
			{Field: FieldAmount, Shape: Number, Choices: []int{1, 2, 5, 10}, Most: MostValue, Needed: true},
		}
	}
	return questions
}

func (f *Form) aboutWin(part Part) []Question {
	entries, candidates := f.Entries(), f.Playing
	for _, earlier := range entries[:part] {
		candidates &^= earlier.named(FieldWinner) | earlier.named(FieldFrom)
	}
	questions := []Question{pickPlayer(FieldWinner, candidates), pickPlayer(FieldFrom, f.others(), SelfDraw)}
	if f.In.CountsHan() {
		questions = append(questions,
			Question{Field: FieldHan, Shape: Number, Choices: []int{1, 2, 3, 4, 5, 6, 8, 11, 13}, Most: score.MaxValue, Needed: true},
			Question{Field: FieldFu, Shape: Pick, Choices: fuChoices(entries[part].Fu())},
			Question{Field: FieldRiichi, Shape: MarkEach, Players: f.Playing})
		questions = append(questions, f.aboutLiability(entries[part])...)
	} else {
		questions = slices.Concat(questions, []Question{f.value()}, f.aboutTerms(entries[part]), f.aboutChickens())
	}
	return slices.DeleteFunc(questions, func(q Question) bool { return part > 0 && ofTheDiscard.Has(q.Field) })
}

// aboutLiability asks only about a yakuman, and of a scored hand only if it is one that somebody can be liable for.
func (f *Form) aboutLiability(e *Entry) (questions []Question) {
	table, _ := f.In.table.(riichi.Table)
	yakuman := e.Number(FieldHan) / YakumanHan
	if yakuman == 0 || e.followsHand() && table.Covered(e.Earned()) == 0 {
		return nil
	}
	questions = []Question{{Field: FieldLiable, Shape: MarkOne, Players: f.Playing &^ e.named(FieldWinner)}}
	if table.LiableForItAlone && table.DoubleYakuman && yakuman > 1 && e.Marked(FieldLiable) != 0 && !e.followsHand() {
		questions = append(questions, Question{Field: FieldCovered, Shape: Pick, Choices: []int{1, 2}, Needed: true})
	}
	return questions
}

// aboutTerms asks what a regional table's payments depend on, besides the value.
func (f *Form) aboutTerms(e *Entry) (questions []Question) {
	table := f.In.regional
	if table == nil {
		return nil
	}
	ask := func(term regional.Term, q Question) {
		if f.In.terms.Has(term) {
			questions = append(questions, q)
		}
	}
	rare := func(field Field) Question { return Question{Field: field, Shape: Switch, Rare: true} }
	ask(regional.TermHits, Question{Field: FieldHits, Shape: Pick, Choices: steps(0, table.Turned()+1)})
	ask(regional.TermBirds, Question{Field: FieldBirds, Shape: NumberEach, Players: f.Playing, Most: table.Turned()})
	ask(regional.TermExtras, Question{Field: FieldExtras, Shape: Pick, Choices: []int{0, table.Extra(), 2 * table.Extra()}})
	ask(regional.TermBig, Question{Field: FieldBig, Shape: Switch})
	ask(regional.TermOwnFan, Question{Field: FieldOwnFan, Shape: NumberEach, Players: f.others(), Most: mostDoublings})
	ask(regional.TermStakes, Question{Field: FieldStaked, Shape: MarkEach, Players: f.Playing})
	ask(regional.TermAllHard, rare(FieldAllHard))
	ask(regional.TermFlat, rare(FieldFlat))
	ask(regional.TermRobGold, rare(FieldRobGold))
	losers, declared := f.Playing&^e.named(FieldWinner), Question{Field: FieldDeclared, Shape: MarkEach, Players: f.Playing}
	ask(regional.TermLiable, Question{Field: FieldLiable, Shape: MarkOne, Players: losers, Rare: true})
	ask(regional.TermBound, Question{Field: FieldBound, Shape: MarkEach, Players: losers, Rare: true})
	ask(regional.TermRaises, Question{Field: FieldRaises, Shape: NumberEach, Players: f.Playing, Most: mostRaise, Rare: true})
	if f.Number(FieldFrom) == SelfDraw {
		ask(regional.TermDeclaredDrawn, declared)
		ask(regional.TermHorse, Question{Field: FieldHorse, Shape: Pick, Choices: steps(0, regional.MostPips+1)})
		return questions
	}
	ask(regional.TermDeclared, declared)
	if declared.Rare = true; slices.ContainsFunc(f.Entries(), func(e *Entry) bool { return e.Marked(FieldBound) != 0 }) {
		ask(regional.TermBound, declared)
	}
	ask(regional.TermAsDrawn, rare(FieldAsDrawn))
	ask(regional.TermChickens, rare(FieldKongDiscard))
	if onlyByRobbing := table.TakesDiscard(true) && !table.TakesDiscard(false); onlyByRobbing {
		questions = append(questions, Question{Field: FieldRobbedKong, Shape: Switch, Rare: f.named(FieldFrom) == 0})
	} else {
		ask(regional.TermRobbedKong, rare(FieldRobbedKong))
	}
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
	table := f.In.table
	if table == nil {
		return q
	}
	info := table.Info()
	if info.Unit != score.Points {
		q.Choices = steps(info.Minimum, mostChoices)
	} else if f.In.regional != nil && f.In.regional.Usual() != nil {
		q.Choices = f.In.regional.Usual()
	}
	if info.Cap > 0 {
		q.Most = info.Cap
	}
	q.Choices = slices.DeleteFunc(q.Choices, func(n int) bool { return n > q.Most })
	return q
}

// mostOf is the limit on a field of a correction.
func mostOf(field Field, players Player) int {
	switch field {
	case FieldDealer:
		return int(players) - 1
	case FieldRound:
		return score.Seats - 1
	default:
		return MostRepeats
	}
}
