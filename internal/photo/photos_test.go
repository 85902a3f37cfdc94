package photo

import (
	"cmp"
	"flag"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
)

var weights = flag.String("weights", "../../static/reader.bin", "the model's `file`")

func load(t testing.TB) *Model {
	t.Helper()
	file, err := os.ReadFile(*weights)
	if err != nil {
		t.Fatal(err)
	}
	m, err := ParseModel(file)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func pictureOf(source image.Image) *Picture {
	pixels := image.NewRGBA(source.Bounds())
	draw.Draw(pixels, pixels.Rect, source, source.Bounds().Min, draw.Src)
	return &Picture{pixels.Rect.Dx(), pixels.Rect.Dy(), pixels.Pix}
}

// public opens a file of the labelled photographs, which are not part of the project.
func public(t testing.TB, name string) []byte {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(cmp.Or(os.Getenv("TINGPAI_PUBLIC_DATA"), "../../../shared/public"), "photos", name))
	if err != nil {
		t.Skip("no public test data; see docs/development.md")
	}
	return content
}

func photograph(t testing.TB, name string) *Picture {
	t.Helper()
	decoded, err := jpeg.Decode(strings.NewReader(string(public(t, name))))
	if err != nil {
		t.Fatal(err)
	}
	return pictureOf(decoded)
}

// label is a tile in a photograph, as the data's authors marked it.
type label struct {
	tile   engine.Tile
	centre Point
	sliver bool // it is in a panorama that was squeezed to a square
}

func labels(t testing.TB) map[string][]label {
	all := map[string][]label{}
	for line := range strings.Lines(string(public(t, "boxes.tsv"))) {
		var name, kind string
		var centre, size Point
		if _, err := fmt.Sscan(line, &name, &kind, &centre.X, &centre.Y, &size.X, &size.Y); err == nil {
			tiles, _ := engine.ParseTiles(kind)
			all[name] = append(all[name], label{tiles[0], centre.times(640), max(size.X/size.Y, size.Y/size.X) > 3})
		}
	}
	return all
}

// tally counts how a set of photographs was read. A tile that is missed or made up is an error, as a wrong one is.
type tally struct{ hands, wholeHands, tiles, right, wrong, extra, wrongMarked, rightMarked int }

func (c *tally) add(t *testing.T, name string, r Reading, want []label) {
	before, left, slips := *c, slices.Clone(want), ""
	for _, read := range r.Tiles {
		got, marked := read.Guesses[0].Tile, 0
		if read.Doubtful {
			marked = 1
		}
		switch at := slices.IndexFunc(left, func(l label) bool {
			return l.centre.minus(read.Place.Centre).length() < 0.45*read.Place.Across.length()
		}); {
		case at < 0:
			c.extra, c.wrongMarked, slips = c.extra+1, c.wrongMarked+marked, slips+fmt.Sprintf(" +%v(%.2f)", got, read.Guesses[0].Chance)
		case left[at].tile == got:
			c.right, c.rightMarked, left = c.right+1, c.rightMarked+marked, slices.Delete(left, at, at+1)
		default:
			slips += fmt.Sprintf(" %v>%v(%.2f)", left[at].tile, got, read.Guesses[0].Chance)
			c.wrong, c.wrongMarked, left = c.wrong+1, c.wrongMarked+marked, slices.Delete(left, at, at+1)
		}
	}
	if c.hands, c.tiles = c.hands+1, c.tiles+len(want); c.right-before.right == len(want) && c.extra == before.extra {
		c.wholeHands++
	} else {
		t.Logf("%s:%s, and %d of %d missed", name, slips, len(left), len(want))
	}
}

func (c *tally) share() float64 { return float64(c.right) / float64(c.tiles+c.extra) }

func (c *tally) String() string {
	return fmt.Sprintf("%.1f%% of tiles (%d right, %d wrong, %d missed, %d extra), %d of %d hands; marked: %d of %d wrong or extra, %d of %d right",
		100*c.share(), c.right, c.wrong, c.tiles-c.right-c.wrong, c.extra, c.wholeHands, c.hands, c.wrongMarked, c.wrong+c.extra, c.rightMarked, c.right)
}

func readAll(t *testing.T, picks func(name string, number int, want []label) bool) *tally {
	m, all, c := load(t), labels(t), &tally{}
	for _, name := range slices.Sorted(maps.Keys(all)) {
		if number, _ := strconv.Atoi(name[:3]); picks(name, number, all[name]) {
			c.add(t, name, m.Read(photograph(t, name), func(float64) {}), all[name])
		}
	}
	t.Log(c)
	return c
}

// Training leaves these out (static/train/photos.py).
func TestLevelHandsKeptOutOfTraining(t *testing.T) {
	hands := string(public(t, "hands.tsv"))
	c := readAll(t, func(name string, _ int, _ []label) bool { return strings.Contains(hands, name) })
	if c.share() < 0.98 || c.wholeHands*10 < c.hands*8 || c.rightMarked*10 > c.right {
		t.Error("the targets are 98% of tiles, 80% of hands, and at most one right tile in ten marked")
	}
}

// isRow reports whether labels are a hand in about one line.
func isRow(want []label) bool {
	var a, b Point
	for _, p := range want {
		for _, q := range want {
			if p.centre.minus(q.centre).length() > a.minus(b).length() {
				a, b = p.centre, q.centre
			}
		}
	}
	outOfLine := func(l label) bool {
		return l.sliver || math.Abs(l.centre.minus(a).dot(b.minus(a).unit().turned())) > a.minus(b).length()/7
	}
	return len(want) >= 9 && len(want) <= 22 && !slices.ContainsFunc(want, outOfLine)
}

// From this number on, every tile is labelled as the 1 of Dots.
const firstMislabelled = 775

// Training leaves out every eighth number too. Most of these are real games, turned and sheared.
func TestSlantedHandsKeptOutOfTraining(t *testing.T) {
	c := readAll(t, func(name string, number int, want []label) bool {
		return number%8 == 0 && number < firstMislabelled && !strings.ContainsAny(name[3:4], "bc") && isRow(want)
	})
	if c.share() < 0.9 {
		t.Error("under 90% of tiles")
	}
}

// With the first stage's weights, these are makers that training never saw. Their photos
// are of trays and blocks of tiles, so each is marked on the row that the reader picks.
func TestRowsOfTwoOtherMakers(t *testing.T) {
	m, all := load(t), labels(t)
	for maker, numbers := range map[string][]int{
		"Japanese":  {48, 56, 64, 72, 80, 88, 648, 656, 664, 672, 680, 688, 696, 704, 712, 720, 728, 736},
		"black ink": {740, 741, 742, 743, 744, 745, 763, 764, 765},
	} {
		c := &tally{}
		for _, number := range numbers {
			name := fmt.Sprintf("%03d.jpg", number)
			r := m.Read(photograph(t, name), func(float64) {})
			c.add(t, name, r, slices.DeleteFunc(all[name], func(l label) bool { return r.Tiles != nil && !inRow(r, l.centre) }))
		}
		if t.Log(maker, c); c.share() < 0.92 {
			t.Errorf("%s: the target is 92%% of tiles", maker)
		}
	}
}

// inRow reports whether a place is at a tile that was read, or next to one in its line.
func inRow(r Reading, place Point) bool {
	return slices.ContainsFunc(r.Tiles, func(t Tile) bool {
		f, step := t.Place, place.minus(t.Place.Centre)
		return math.Abs(step.dot(f.Across)) < 1.3*f.Across.dot(f.Across) && math.Abs(step.dot(f.Down)) < 0.35*f.Down.dot(f.Down)
	})
}
