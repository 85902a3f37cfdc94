package photo

import (
	"math"
	"slices"

	"github.com/tingpai/tingpai/engine"
)

// These are as the namer was trained (static/train). Its outputs are the tiles in the engine's order, and then two more.
const (
	cropSize   = 48
	cropMargin = 1.12

	noTile = int(engine.Joker)
	redden = noTile + 1
)

const (
	sureAtOnce = 0.96 // a tile that is less likely gets further looks
	unmarked   = 0.93 // one that stays under this is marked for the player
	sureEnough = 0.8  // and one under this is nothing to build a row on
)

// name returns the tile in a frame, and the chance that there is none.
func (m *Model) name(p *Picture, place Frame) (t Tile, none float64) {
	var chances [redden + 1]float64
	upsideDown := place.scaled(-1.08)
	looks := 0.0
	for _, look := range []Frame{place, upsideDown, place.scaled(0.92)} {
		for i, chance := range m.look(p, look) {
			chances[i] = (chances[i]*looks + chance) / (looks + 1)
		}
		if looks++; slices.Max(chances[:redden]) > sureAtOnce {
			break
		}
	}
	t = Tile{Place: place, Red: chances[redden] > 0.5}
	for tile, chance := range chances[:noTile] {
		t.Guesses = append(t.Guesses, Guess{engine.Tile(tile), chance})
	}
	sortBy(t.Guesses, func(g Guess) float64 { return -g.Chance })
	t.Guesses = t.Guesses[:mostGuesses]
	t.Doubtful = t.Guesses[0].Chance < sureEnough
	t.RedDoubtful = math.Abs(chances[redden]-0.5) < 0.3
	return t, chances[noTile]
}

func (m *Model) look(p *Picture, place Frame) (chances [redden + 1]float64) {
	crop := p.view(place.scaled(cropMargin), cropSize, cropSize)
	standardise(crop.values)
	said, total := m.namer.run(crop).values, 0.0
	for i, evidence := range said[:redden] {
		chances[i] = math.Exp(float64(evidence))
		total += chances[i]
	}
	for i := range redden {
		chances[i] /= total
	}
	chances[redden] = logistic(said[redden])
	return chances
}

// standardise takes exposure and contrast away.
func standardise(colours []float32) {
	var sum, squares float64
	for _, c := range colours {
		sum, squares = sum+float64(c), squares+float64(c*c)
	}
	mean := sum / float64(len(colours))
	spread := math.Sqrt(max(0, squares/float64(len(colours))-mean*mean)) + 0.05
	for i, c := range colours {
		colours[i] = float32((float64(c) - mean) / spread)
	}
}
