package report

import (
	"strings"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/text"
)

// Weight says how much a note matters.
type Weight uint8

// The weights, the heaviest first.
const (
	News    Weight = iota // why the hand is not complete or not ready
	Caution               // why it has no more waits than these
	Aside
)

// Note is a sentence that qualifies the answer.
type Note struct {
	Text   string
	Weight Weight
}

// Notes lists what a player should know besides the headline.
func (r *Report) Notes() []Note {
	if !r.Answered() {
		return nil
	}
	var notes []Note
	v := r.Voice
	add := func(weight Weight, sentence string) { notes = append(notes, Note{sentence, weight}) }
	newsIf := func(news bool) Weight {
		if news {
			return News
		}
		return Caution
	}
	for _, o := range r.Obstacles {
		add(newsIf(o.Shanten < r.Shanten), r.Obstacle(o))
	}
	if r.DeadWaits != 0 {
		add(newsIf(r.Kind == Far), v.Say(text.DeadWaits, v.Tiles(r.DeadWaits.Slice())))
	}
	if gone := r.gone(); gone != nil {
		add(Caution, v.Say(text.Gone, v.Tiles(gone)))
	}
	switch {
	case r.Score != nil && r.Score.NeedsRiichi:
		add(News, v.Say(text.RiichiWouldDo))
	case r.Score != nil && !r.Score.Wins():
		add(News, v.Because(r.Score.Why))
	case r.NeedsRiichi():
		add(Caution, v.Say(text.RiichiWins))
	}
	if least := r.leastInDoubt(); least > 0 {
		add(Caution, v.Count(text.SmallWinsFall, least))
	}
	if r.Game.Hand.Count(engine.Joker) == 1 && r.Game.Uses(score.FactRiichi) {
		add(Aside, v.Say(text.StarIsJoker))
	}
	if r.Kind == Discarding && !r.Weighing() {
		coached := r.outlook.Coached // its advice goes by neither the shortest ways nor tile counts
		if detour := r.Detour(); detour != "" && !coached {
			add(Caution, detour)
		} else if r.Game.Locked() && len(r.Advice) < len(r.Discards) {
			add(Aside, v.Say(text.DeclaringBinds))
		} else if r.Steered() && !coached {
			add(Aside, v.Say(text.CountMisleads, v.Tile(r.Advice[0].Tile), v.Tile(r.Best().Tile)))
		}
		if ranked, best := r.Discards[0], r.Advice[0]; !r.Steered() && ranked.Left == 0 && ranked.Shanten < best.Shanten {
			add(Caution, v.Say(text.DeadEnd, v.Tile(ranked.Tile)))
		} else if r.mustGo(best.Tile) && r.ToLay() == 0 {
			add(Aside, v.Say(text.VoidFirst))
		}
	}
	if r.MissingSets > 0 && !r.Unfinished() && r.Game.House.Size != engine.AnySize {
		add(Aside, v.Count(text.ShortHand, r.MissingSets))
	}
	if unchecked := r.Unchecked(); unchecked != "" && !r.Unfinished() && !r.HasOdds() {
		add(Aside, unchecked)
	}
	return notes
}

func (r *Report) gone() (tiles []engine.Tile) {
	for i := range r.Waits {
		if r.Waits[i].Left == 0 {
			tiles = append(tiles, r.Waits[i].Tile)
		}
	}
	return tiles
}

// Unchecked names what a complete or ready hand needs besides its shape, or is "".
func (r *Report) Unchecked() string {
	if !r.Answered() || r.Shanten > engine.Ready || r.Scores() {
		return ""
	}
	return r.Voice.Needs(r.Game.Preset)
}

// Obstacle says which rules stop the hand, and from what.
func (r *Report) Obstacle(o engine.Obstacle) string {
	v, cause := r.Voice, r.cause(o)
	switch {
	case o.Shanten == engine.Complete:
		return v.Say(text.WouldBeComplete, cause)
	case r.Shanten > engine.Ready:
		return v.Say(text.WouldBeReady, cause)
	case o.Waits.Len() > 2*mostNamedWaits:
		return v.Count(text.MoreWouldWin, o.Waits.Len(), cause)
	}
	return v.Say(text.TheseWouldWin, v.Tiles(o.Waits.Slice()), cause)
}

func (r *Report) cause(o engine.Obstacle) string {
	v := r.Voice
	var causes []string
	for _, restriction := range o.Restrictions.Slice() {
		causes = append(causes, v.Say(text.Restrictions[restriction]))
	}
	for _, form := range o.FormsOff.Slice() {
		causes = append(causes, v.Say(text.FormIsOff, v.Term(FormTerm(form))))
	}
	return strings.Join(causes, v.Say(text.AndAlso))
}
