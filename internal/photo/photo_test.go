package photo

import (
	"encoding/json"
	"errors"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/photo/phototest"
)

// static/train writes what PyTorch says of the same input.
func TestTheNetworksSayWhatPyTorchSays(t *testing.T) {
	var want struct{ Finder, Namer []float32 }
	file, _ := os.ReadFile("testdata/pytorch.json")
	if err := json.Unmarshal(file, &want); err != nil {
		t.Fatal(err)
	}
	ripples := newGrid(cropSize, cropSize, 3)
	for i := range ripples.values {
		ripples.values[i] = float32(math.Sin(float64(float32(i) * 0.37)))
	}
	m := load(t)
	for name, c := range map[string][2][]float32{"finder": {m.finder.run(ripples).values, want.Finder}, "namer": {m.namer.run(ripples).values, want.Namer}} {
		if len(c[0]) != len(c[1]) {
			t.Fatalf("the %s gives %d numbers, want %d", name, len(c[0]), len(c[1]))
		}
		for i := range c[0] {
			if math.Abs(float64(c[0][i]-c[1][i])) > 0.002 {
				t.Fatalf("the %s's number %d is %v, want %v", name, i, c[0][i], c[1][i])
			}
		}
	}
}

func TestADamagedModelIsRefused(t *testing.T) {
	file, _ := os.ReadFile(*weights)
	for _, damaged := range [][]byte{nil, []byte("<!doctype html>"), file[:len(modelHeader)], file[:100], file[:len(file)-1]} {
		if _, err := ParseModel(damaged); !errors.Is(err, ErrBadModel) {
			t.Errorf("%d bytes: %v", len(damaged), err)
		}
	}
}

// spelled writes each tile, with a space between groups.
func spelled(r Reading) (notation string) {
	for i, tile := range r.Tiles {
		if i > 0 && tile.Group != r.Tiles[i-1].Group {
			notation += " "
		}
		notation += tile.Guesses[0].Tile.String()
	}
	return notation
}

func spelledOut(notation string) string {
	groups := strings.Fields(notation)
	for i, group := range groups {
		tiles, _ := engine.ParseTiles(group)
		groups[i] = ""
		for _, tile := range tiles {
			groups[i] += tile.String()
		}
	}
	return strings.Join(groups, " ")
}

func TestDrawnHands(t *testing.T) {
	type rows = []phototest.Row
	row := func(notation string, x, y, tile, degrees float64) phototest.Row {
		return phototest.Row{Notation: notation, X: x, Y: y, Tile: tile, Degrees: degrees}
	}
	const hand = "123m456p789s1157z"
	m := load(t)
	for _, c := range []struct {
		name          string
		width, height int
		rows          rows
		want          string
	}{
		{"landscape", 1600, 1200, rows{row("123456789m1234z", 0.5, 0.6, 0.06, 0)}, "123456789m1234z"},
		{"portrait", 900, 1600, rows{row("123456789p567z5p", 0.5, 0.5, 0.065, 2)}, "123456789p567z5p"},
		{"upside down", 1200, 900, rows{row("123456789s2255m", 0.5, 0.5, 0.06, 180)}, "5522m987654321s"},
		{"at a slant", 1200, 1200, rows{row(hand, 0.5, 0.5, 0.065, -35)}, hand},
		{"on its side", 900, 1200, rows{row(hand, 0.5, 0.5, 0.08, 88)}, hand},
		{"far off", 1600, 1200, rows{row(hand, 0.4, 0.5, 0.022, 0)}, hand},
		{"cut close", 1400, 150, rows{row(hand, 0.5, 0.5, 0.072, 0)}, hand},
		{"a short hand, close", 1200, 900, rows{row("2223m", 0.5, 0.5, 0.16, 0)}, "2223m"},
		{"sets apart", 1600, 1200, rows{row("2355m 777z 123s 6666p", 0.5, 0.7, 0.055, 0)}, "2355m 777z 123s 6666p"},
		{"a set in front", 1600, 1200, rows{row("23m456p789s11z", 0.4, 0.75, 0.06, 0), row("777z", 0.7, 0.58, 0.055, 0)}, "23m456p789s11z 777z"},
		{"discards behind", 1600, 1200, rows{row(hand, 0.5, 0.75, 0.06, 0), row("19m28p3z9s", 0.5, 0.55, 0.05, 0), row("47s26z19p", 0.5, 0.45, 0.048, 0)}, hand},
		{"an empty table", 800, 600, nil, ""},
		{"a speck", 1, 1, nil, ""},
	} {
		last := 0.0
		read := m.Read(pictureOf(phototest.Table(c.width, c.height, c.rows...)), func(done float64) {
			if done < last || done > 1 {
				t.Errorf("%s: progress went from %v to %v", c.name, last, done)
			}
			last = done
		})
		if got := spelled(read); got != spelledOut(c.want) {
			t.Errorf("%s: read %s, want %s", c.name, got, c.want)
		}
	}
}

func TestSets(t *testing.T) {
	for notation, want := range map[string]int{"312m": 1, "1111z": 1, "111123m": 2, "1111234m": 2, "789s555z": 2, "89m1p": 0, "11z": 0, "123z": 0, "1234m": 0} {
		tiles, _ := engine.ParseTiles(notation)
		if sets, whole := Sets(tiles); len(sets) != want || whole != (want > 0) {
			t.Errorf("%s makes %v", notation, sets)
		}
	}
}

func BenchmarkRead(b *testing.B) {
	m, p := load(b), pictureOf(phototest.Table(1600, 1200, phototest.Row{Notation: "123m456p789s11577z", X: 0.5, Y: 0.6, Tile: 0.06}))
	for b.Loop() {
		m.Read(p, func(float64) {})
	}
}

func TestRedFives(t *testing.T) {
	read := load(t).Read(pictureOf(phototest.Table(1200, 900, phototest.Row{Notation: "5m0m5p0p5s0s", X: 0.5, Y: 0.5, Tile: 0.07})), func(float64) {})
	if spelled(read) != "5m5m5p5p5s5s" {
		t.Fatalf("read %s", spelled(read))
	}
	for i, tile := range read.Tiles {
		if tile.Red != (i%2 == 1) {
			t.Errorf("tile %d is red: %t", i, tile.Red)
		}
	}
}
