package practice

import (
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/game"
)

func tableOf(t testing.TB, link string) game.Game {
	t.Helper()
	g, err := game.ParseQuery(link).Game()
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// tables has every preset, and house rules that make dealing hard.
func tables() []string {
	links := []string{
		"rules=sichuan&void=p", "rules=family&wild=2m5m8m&pair-258=1&two-suits=1&void=s", "rules=family&indicator=1p&indicator-mode=both",
		"rules=hongzhong&wild=none", "rules=hongzhong&winning-wildcards=1", "rules=riichi&standard=0",
		"rules=family&standard=0&seven-pairs=0", "rules=changsha&standard=0&seven-pairs=0", "rules=taiwan&standard=0", "rules=nanchang&standard=0&seven-pairs=0",
	}
	for _, preset := range engine.Presets() {
		links = append(links, "rules="+preset.String())
	}
	return links
}

// winners tries every tile of the deck in the hand.
func winners(hand engine.Hand, rules engine.Rules) (waits engine.TileSet) {
	for t := range rules.Deck.Tiles().All() {
		if with, err := hand.With(t); err == nil {
			if p, err := engine.NewPosition(with, rules); err == nil && p.Complete() {
				waits = waits.With(t)
			}
		}
	}
	return waits
}

// bestDiscards tries every discard.
func bestDiscards(g game.Game) (best engine.TileSet) {
	most := -1 << 20
	for _, t := range g.Hand.Concealed() {
		seen := g.Indicator.Slice()
		if t != engine.Joker {
			seen = append(seen, t)
		}
		p, _ := engine.NewPosition(g.Hand.Without(t), g.Rules(), seen...)
		shanten, useful := p.Improving()
		worth := p.Left(useful) - 1000*int(shanten)
		if worth > most {
			most, best = worth, 0
		}
		if worth == most {
			best = best.With(t)
		}
	}
	return best
}

func TestEveryTableHasSoundPuzzlesAtEveryLevel(t *testing.T) {
	dice := Dice(1)
	for _, link := range tables() {
		table := tableOf(t, link)
		for n := range 4 * int(Drills) * len(recipes) {
			drill, level := Drill(n%2), Level(n/2%len(recipes))
			p := Deal(table, drill, level, 0, &dice)
			if p == nil {
				t.Errorf("%s: no puzzle for drill %d at level %d", link, drill, level)
				continue
			}
			want := bestDiscards(p.Game)
			if drill == Waits {
				want = winners(p.Game.Hand, p.Game.Rules())
			}
			if p.Drill() != drill || p.Answer|p.Given != want || p.Answer&^p.Choices() != 0 {
				t.Errorf("%s: the answer is %v, want %v", p.Link(), (p.Answer | p.Given).Slice(), want.Slice())
			}
			if Table(p.Game) != Table(table) || p.Game.AwaitsFlip() {
				t.Errorf("%s was dealt under %s", p.Link(), link)
			}
			if sent, err := Read(game.ParseQuery(p.Link())); err != nil || sent.Game.Rules() != p.Game.Rules() || sent.Game.Hand != p.Game.Hand || sent.Answer != p.Answer {
				t.Errorf("%s came back changed (%v)", p.Link(), err)
			}
		}
	}
}

func TestLevelsFollowTheirRecipes(t *testing.T) {
	dice := Dice(2)
	for _, preset := range engine.Presets() {
		for level, r := range recipes[:6] {
			p := Deal(game.New(preset), Waits, Level(level), 0, &dice)
			tiles, suits := r.tiles, engine.Set[engine.Suit](0)
			if tiles == whole {
				tiles = p.Game.Holding()
			}
			for _, tile := range p.Game.Hand.Concealed() {
				suits = suits.With(tile.Suit())
			}
			if p.Game.Hand.Len() != tiles || suits.Without(engine.Honours).Len() > r.suits || level < 4 && p.Answer.Len() < r.waits {
				t.Errorf("level %d: %s", level, p.Link())
			}
		}
	}
}

func TestWildcardsComeOnlyWhereTheRulesHaveThem(t *testing.T) {
	dice := Dice(3)
	for link, want := range map[string]int{"rules=family": 2, "rules=hongzhong": 2, "rules=tianjin": 2, "rules=hongzhong&wild=none": 0, "rules=riichi": 0} {
		p := Deal(tableOf(t, link), Waits, TopLevel, 0, &dice)
		if position, _ := engine.NewPosition(p.Game.Hand, p.Game.Rules()); position.Wildcards() != want {
			t.Errorf("%s has not %d wildcards", p.Link(), want)
		}
	}
}

func TestRulesWithNoWinHaveNoPuzzle(t *testing.T) {
	dice, table := Dice(4), game.New(engine.Family)
	table.House.Forms = 0
	for drill := range Drills {
		if p := Deal(table, drill, 0, 0, &dice); p != nil {
			t.Errorf("dealt %s", p.Link())
		}
	}
}

func TestADueShapeIsDealt(t *testing.T) {
	dice := Dice(5)
	for level := range Level(6) {
		for shape := score.PairWait; shape <= score.OpenWait; shape++ {
			if p := Deal(game.New(engine.Family), Waits, level, engine.SetOf(shape), &dice); !p.HasAny(engine.SetOf(shape)) {
				t.Errorf("level %d: %s lacks shape %d", level, p.Link(), shape)
			}
		}
	}
}

// BenchmarkDeal asks for the rarest shape, which is the slowest case.
func BenchmarkDeal(b *testing.B) {
	for _, link := range []string{"rules=family", "rules=mcr", "rules=wenzhou", "rules=nanchang", "rules=family&standard=0&seven-pairs=0"} {
		for drill := range Drills {
			b.Run(link+"/"+string(drillKeys[drill]), func(b *testing.B) {
				dice, table := Dice(6), tableOf(b, link)
				for b.Loop() {
					Deal(table, drill, TopLevel, engine.SetOf(score.EdgeWait), &dice)
				}
			})
		}
	}
}
