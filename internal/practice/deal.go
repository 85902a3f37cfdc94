package practice

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
)

// Level is how hard a puzzle is, from 0.
type Level uint8

// TopLevel is the hardest.
const TopLevel = Level(len(recipes) - 1)

// recipe is what a level's ready hands are like.
type recipe struct {
	tiles     int // or whole
	suits     int
	waits     int // the fewest kinds that are asked for
	wildcards int
}

const whole = 0

var recipes = [...]recipe{
	{tiles: 4, suits: 1, waits: 1},
	{tiles: 7, suits: 2, waits: 2},
	{tiles: 7, suits: 1, waits: 2},
	{tiles: whole, suits: 3, waits: 2},
	{tiles: 10, suits: 1, waits: 3},
	{tiles: whole, suits: 1, waits: 3},
	{tiles: whole, suits: 3, waits: 3, wildcards: 1},
	{tiles: whole, suits: 2, waits: 4, wildcards: 2},
}

const (
	// tries bounds the search for a hand that has all that a recipe asks. After it, the nearest will do.
	tries = 150
	// steeredTries are the last of them, if the others have found nothing.
	steeredTries = 20
	// mostWaits keeps out the hands that nearly any tile completes, which are only a chore to tap.
	mostWaits = 10
)

// Table returns the rules of a game without its tiles, or the flip that each puzzle makes anew.
func Table(g game.Game) game.Game {
	g.Play, g.Indicator = game.Play{}, 0
	return g
}

// Deal makes a puzzle under a table's rules, with one of the due shapes if it
// can. It returns nil if the rules leave nothing to ask.
func Deal(table game.Game, drill Drill, level Level, due Shapes, dice *Dice) *Puzzle {
	d := dealer{Dice: dice, game: Table(table), recipe: recipes[level], drill: drill}
	d.prepare()
	if drill == Plan {
		return d.dealPlan(level)
	}
	var nearest *Puzzle
	var least int
	for try := range tries {
		// Where sets and a pair never make a puzzle, the engine leads the way to another form.
		steered := try >= tries-steeredTries && nearest == nil
		p, err := pose(d.deal(steered))
		if err != nil {
			continue
		}
		flaws := d.flaws(p)
		if nearest != nil && flaws >= least {
			continue
		}
		if due != 0 && !p.HasAny(due) {
			flaws += lacksShape
		}
		if nearest == nil || flaws < least {
			nearest, least = p, flaws
		}
		if flaws == 0 {
			break
		}
	}
	return nearest
}

// What counts against a puzzle, beside one for each wait too few or too many.
const (
	lacksShape = 3
	unfair     = 20
)

type dealer struct {
	*Dice
	recipe
	drill Drill
	game  game.Game
	rules engine.Rules
	wild  engine.TileSet // what a wildcard in the hand may be
}

// prepare makes the flip, and fits the recipe to the table.
func (d *dealer) prepare() {
	g := &d.game
	for try := 0; g.AwaitsFlip() && try < tries; try++ {
		_ = g.Flip(d.pick(g.House.Deck.Tiles())) // it is refused if too many kinds would be wild
	}
	d.rules = g.Rules()
	d.wild = d.rules.Wild
	// Where each table settles its own wildcards and this one has named none, they are jokers.
	if usual := game.New(g.Preset); d.wild == 0 && usual.Customs().Wild && usual.House.Wild == 0 && !usual.Flips {
		d.wild = engine.SetOf(engine.Joker)
	}
	if d.wildcards > 0 && d.wild == 0 {
		d.recipe = recipe{tiles: whole, suits: 1, waits: d.waits + 1}
	}
	if outright := int(d.rules.WinningWildcards); outright > 0 {
		d.wildcards = min(d.wildcards, outright-1)
	}
	if d.rules.TwoSuits {
		d.suits = min(d.suits, 2)
	}
	if d.tiles == whole {
		d.tiles = g.Holding()
	}
}

// flaws measures how far a puzzle is from what the level wants.
func (d *dealer) flaws(p *Puzzle) (flaws int) {
	waits := p.Answer
	if d.drill == Discard {
		best, others := p.Discards[0], p.Discards[p.Answer.Len():]
		waits = best.Improving &^ d.rules.Wild
		if len(others) == 0 {
			return unfair
		}
		if others[0].Shanten > best.Shanten {
			flaws++ // there is nothing to count
		}
		if best.Shanten > engine.Ready {
			return flaws + int(best.Shanten) - 1
		}
	}
	for _, t := range waits.Slice() {
		if p.Game.Used(t) == engine.Copies {
			flaws += unfair // the last copy is the flipped tile
		}
	}
	return flaws + max(0, d.waits-waits.Len(), waits.Len()-mostWaits)
}

// deal returns the game with a hand that is likely to be a puzzle.
func (d *dealer) deal(steered bool) game.Game {
	g, pool := d.game, d.pool()
	g.Hand = d.complete(pool)
	g.Hand = d.lessOne(g.Hand)
	if steered {
		g.Hand = d.steer()
	}
	for range d.wildcards {
		g.Hand, _ = d.lessOne(g.Hand).With(d.pick(d.wild))
	}
	if d.drill == Discard {
		if d.suits > 1 && d.tiles == g.Holding() && d.roll(2) == 0 {
			g.Hand, _ = d.lessOne(g.Hand).With(d.pick(pool)) // a step further from ready
		}
		g.Hand, _ = g.Hand.With(d.pick(pool))
	}
	if !steered && g.Hand.Len() != d.tiles+int(d.drill) || g.Stage() != engine.Waiting+engine.Stage(d.drill) {
		g.Hand = engine.Hand{} // a fifth copy was refused on the way
	}
	return g
}

// usable returns the kinds that a winning hand may have, other than the wild ones.
func (d *dealer) usable() engine.TileSet {
	return d.rules.Deck.Tiles() &^ (d.rules.Wild | d.rules.Barred | d.rules.Void.Tiles())
}

// pool chooses the suits of one hand.
func (d *dealer) pool() (pool engine.TileSet) {
	honours := d.usable() & engine.Honours.Tiles()
	rest := d.usable() &^ honours
	for n := 0; n < d.suits && rest != 0; n++ {
		pool |= rest & d.pick(rest).Suit().Tiles()
		rest &^= pool
	}
	if d.suits > 2 {
		pool |= honours
	}
	if pool == 0 {
		return d.rules.Deck.Tiles()
	}
	return pool
}

// complete builds sets and a pair, or now and then seven pairs.
func (d *dealer) complete(pool engine.TileSet) (hand engine.Hand) {
	size := d.tiles + 1
	pairs := size == engine.Fourteen.Max() && d.rules.Forms.Has(engine.SevenPairs) && d.roll(8) == 0
	for try := 0; hand.Len() < size && try < tries; try++ {
		t := d.pick(pool)
		group := []engine.Tile{t, t + 1, t + 2}
		switch {
		case pairs || hand.Len() == 0:
			group = []engine.Tile{t, t}
		case d.roll(4) == 0:
			group = []engine.Tile{t, t, t}
		case t.Suit() == engine.Honours || t.Rank() > 7 || engine.SetOf(group...)&^pool != 0:
			continue
		}
		if grown, err := engine.NewHand(append(hand.Concealed(), group...)...); err == nil {
			hand = grown
		}
	}
	return hand
}

// lessOne takes out a tile that is no wildcard.
func (d *dealer) lessOne(hand engine.Hand) engine.Hand {
	if natural := engine.SetOf(hand.Concealed()...) &^ d.wild; natural != 0 {
		return hand.Without(d.pick(natural))
	}
	return hand
}

// steer plays a whole hand of any tiles toward ready, drawing only what helps.
func (d *dealer) steer() (hand engine.Hand) {
	for range tries {
		position, err := engine.NewPosition(hand, d.rules)
		draws := d.usable()
		if hand.Len() > d.game.Holding() && err == nil {
			hand = hand.Without(position.Discards()[0].Tile)
			continue
		}
		if hand.Len() == d.game.Holding() {
			shanten, improving := position.Improving()
			if draws &= improving; shanten == engine.Ready {
				break
			}
		}
		if draws == 0 {
			break
		}
		hand, _ = hand.With(d.pick(draws))
	}
	return hand
}
