package report

import (
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/text"
)

// topic is a part of a report that may take long.
type topic uint8

const (
	noTopic      topic = iota
	topicScores        // of a complete hand, or of each wait
	topicSequels       // the scores after each discard that leaves the hand ready
	topicChances       // with those sequels
	topicCalls         // the chances, with each call and its sequel
)

// Question asks for a slow part of a game's report. The zero Question asks nothing.
type Question struct {
	game  game.Game
	topic topic
}

// Findings answer a [Question]. Both can be sent by package wire.
type Findings struct {
	score   *Scored
	worths  []Worth
	advice  advice.Advice
	sequels []sequel
}

// Find answers a question for a report that is elsewhere, and leaves it no searching to do.
func (q Question) Find() *Findings {
	found := New(q.game, text.Voice{}).find(q.topic)
	for _, s := range found.scores() {
		s.plainReading()
	}
	return found
}

func (r *Report) find(t topic) *Findings {
	var found Findings
	switch t {
	case topicScores:
		found.score, found.worths = r.findScores()
	case topicChances, topicCalls:
		situation := r.Game.Situation()
		situation.Calls = t == topicCalls
		found.advice, _ = advice.Advise(situation) // the game was analysed
		fallthrough
	case topicSequels:
		found.sequels = r.findSequels(found.advice.Calls)
	case noTopic:
	}
	return &found
}

// scores lists those of the hand and its waits.
func (f *Findings) scores() (all []*Scored) {
	if f.score != nil {
		all = append(all, f.score)
	}
	for _, w := range f.worths {
		all = append(all, w.Discard, w.SelfDraw)
	}
	return all
}

// lacks returns what to work out next. Scores come first, so that a page can show them before the chances.
func (r *Report) lacks() topic {
	switch {
	case r.Pending():
		return topicScores
	case !r.Weighing():
		return noTopic
	case r.outlook.calls:
		return topicCalls
	}
	return topicChances
}

// Busy reports whether something that was asked for is not known yet.
func (r *Report) Busy() bool { return r.lacks() != noTopic }

// Question returns what the report needs next, if it is busy.
func (r *Report) Question() Question {
	if !r.Busy() {
		return Question{}
	}
	return Question{r.Game, r.lacks()}
}

// Take adds the findings for a question, unless the report needs something else.
func (r *Report) Take(q Question, found *Findings) {
	if q != r.Question() {
		return
	}
	scores := found.scores()
	for _, s := range found.sequels {
		scores = append(scores, s.drawn, s.thrown)
	}
	for _, s := range scores {
		if s != nil {
			s.Table = r.Game.Table() // an interface is not sent
		}
	}
	r.keep(q.topic, found)
}

func (r *Report) keep(t topic, found *Findings) {
	switch t {
	case topicScores:
		r.Score, r.worths = found.score, found.worths
	case topicChances, topicCalls:
		r.outlook.Advice, r.outlook.known = found.advice, true
		fallthrough
	case topicSequels:
		r.sequels = found.sequels
	case noTopic:
	}
}

func (r *Report) work(t topic) { r.keep(t, r.find(t)) }

// The most that is scored within a tap.
const (
	mostQuickWildcards = 2
	mostQuickWaits     = 9
)

// ScoreIfQuick works out the scores, unless that would hold up a tap.
func (r *Report) ScoreIfQuick() {
	if r.Pending() && r.Position.Wildcards() <= mostQuickWildcards && len(r.Waits) <= mostQuickWaits {
		r.work(topicScores)
	}
}

// Finish does all the work here and now, and returns the report.
func (r *Report) Finish() *Report {
	for r.Busy() {
		r.work(r.lacks())
	}
	if r.Kind == Discarding && !r.outlook.known && r.sequels == nil {
		r.work(topicSequels)
	}
	return r
}
