package app

import (
	"slices"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/practice"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/text"
)

func checked(link string, picks ...engine.Tile) string {
	s := session.New(session.Start{Address: "#" + link})
	for _, t := range picks {
		s.Do(session.Guess{Tile: t})
	}
	s.Do(session.CheckGuess{})
	return markup(s, device{})
}

func TestFeedbackGivesTheReason(t *testing.T) {
	for _, c := range [][3]string{
		{"2345m", "3m", "tiles are left over"},
		{"2345m", "2m", "5 of Characters wins, like this"},
		{"2345m", "25m", "splits in 2 ways"},
		{"1111234m", "1m", "You hold all four"},
		{"2223m456p&rules=changsha", "3m", "Under these rules the pair must be a 2, 5 or 8."},
		{"2345m&rules=mcr", "25m", "A real win also needs 8 fan."},
		{"2345m&rules=riichi", "25m", "A real win also needs a yaku."},
		{"346m99p", "3m", "Yours leaves 4 tiles fewer"},
		{"346m99p", "9p", "further from ready"},
		{"123m23468p35579s1z", "1z", "Just as good"},
	} {
		picks, _ := engine.ParseTiles(c[1])
		if !strings.Contains(checked("puzzle="+c[0], picks...), c[2]) {
			t.Errorf("%s answered %s does not say %q", c[0], c[1], c[2])
		}
	}
}

func TestAChangeOfLevelIsAnnounced(t *testing.T) {
	s := session.New(session.Start{})
	s.Do(session.Practise{})
	s.Do(session.SetLevel{Level: 2})
	s.Do(session.CheckGuess{GivesUp: true})
	if !strings.Contains(markup(s, device{}), "Back to level 2.") {
		t.Error("the drop from level 3 is not announced")
	}
	for _, risen := range []bool{false, true} {
		s.Do(session.NextPuzzle{})
		for _, tile := range s.Practice().Round.Answer.Slice() {
			s.Do(session.Guess{Tile: tile})
		}
		s.Do(session.CheckGuess{})
		page := markup(s, device{})
		if strings.Contains(page, "On to level 3.") != risen || strings.Contains(page, "Back to level") {
			t.Errorf("at step %d the news of the level is wrong", s.Practice().Track().Steps)
		}
	}
}

func TestEverySlipIsExplainedUnderEveryPreset(t *testing.T) {
	dice := practice.Dice(1)
	for _, preset := range engine.Presets() {
		for level := range practice.TopLevel + 1 {
			p := practice.Deal(game.New(preset), practice.Waits, level, 0, &dice)
			wrong := (p.Choices() &^ p.Answer &^ p.Given).Slice()
			if len(wrong) == 0 {
				continue
			}
			page := checked(p.Link(), wrong...)
			if strings.Count(page, "lesson missed") != p.Answer.Len() || strings.Count(page, "lesson wrong") != len(wrong) {
				t.Errorf("%s lacks an explanation", p.Link())
			}
			answer := report.New(p.Game, text.English.Plain())
			for _, tile := range wrong {
				why, blocks := answer.WhyNot(tile)
				unfinished := slices.ContainsFunc(blocks, func(b advice.Block) bool { return b.Kind != advice.Finished })
				if why == text.LeavesOver[text.English] && !unfinished {
					t.Errorf("%s: %v leaves nothing over", p.Link(), tile)
				}
			}
		}
	}
}
