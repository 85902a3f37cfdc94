package qr

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	qrcode "github.com/skip2/go-qrcode"
)

// capacities is the standard's table of the most bytes in each version at level L.
var capacities = [largest]int{17, 32, 53, 78, 106, 134, 154, 192, 230, 271, 321, 367, 425, 458, 520, 586, 644, 718, 792, 858, 929, 1003, 1091, 1171, 1273}

func same(a, b [][]bool) bool { return slices.EqualFunc(a, b, slices.Equal) }

// plainPenalty is the standard's four rules, each applied to the code as text.
func plainPenalty(modules [][]bool) (total int) {
	side := len(modules)
	rows, columns := make([]string, side), make([]string, side)
	for y, row := range modules {
		for x, dark := range row {
			module := "."
			if dark {
				module = "#"
			}
			rows[y] += module
			columns[x] += module
		}
	}
	for _, line := range slices.Concat(rows, columns) {
		for _, run := range slices.Concat(strings.Split(line, "."), strings.Split(line, "#")) {
			if len(run) >= 5 {
				total += 3 + len(run) - 5
			}
		}
		bordered := "...." + line + "...." // the quiet zone is light
		for i := range bordered {
			if strings.HasPrefix(bordered[i:], "....#.###.#") || strings.HasPrefix(bordered[i:], "#.###.#....") {
				total += 40
			}
		}
	}
	for y := range side - 1 {
		for x := range side - 1 {
			if block := rows[y][x:x+2] + rows[y+1][x:x+2]; block == "####" || block == "...." {
				total += 3
			}
		}
	}
	percent := 100 * float64(strings.Count(strings.Join(rows, ""), "#")) / float64(side*side)
	return total + 10*int(math.Abs(percent-50)/5)
}

// Any mask is valid and encoders weigh them differently, so the comparison is
// under the one that the library chose.
func TestEveryVersionMatchesALibrary(t *testing.T) {
	const bytesOnly = "abcxyz&=?_~\x00\x80\xe4\xff" // the library has other modes for digits and capitals
	random := rand.New(rand.NewPCG(1, 2))
	var compared [masks]bool
	least := 1
	for _, most := range capacities {
		lengths := []int{least, (least + most) / 2, most}
		for length := least; length < min(most, 150); length++ {
			lengths = append(lengths, length)
		}
		for _, length := range lengths {
			text := make([]byte, length)
			for i := range text {
				text[i] = bytesOnly[random.IntN(len(bytesOnly))]
			}
			theirs, err := qrcode.New(string(text), qrcode.Low)
			if err != nil {
				t.Fatal(err)
			}
			theirs.DisableBorder = true
			want := theirs.Bitmap()
			got, ok := Encode(string(text))
			if !ok {
				t.Fatalf("%d bytes do not fit", length)
			}
			unmasked, _ := place(string(text))
			matches, chosen, chosenPenalty := false, false, plainPenalty(got)
			for m := range masks {
				candidate := unmasked.masked(m)
				if same(candidate, want) {
					matches, compared[m] = true, true
				}
				if got, want := penalty(candidate), plainPenalty(candidate); got != want {
					t.Fatalf("%d bytes, mask %d: the penalty is %d, want %d", length, m, got, want)
				}
				chosen = chosen || same(candidate, got)
				if penalty(candidate) < chosenPenalty {
					t.Errorf("%d bytes: mask %d is better than the one chosen", length, m)
				}
			}
			if !matches || !chosen {
				t.Errorf("%d bytes: the codes differ", length)
			}
		}
		least = most + 1
	}
	if m := slices.Index(compared[:], false); m >= 0 {
		t.Errorf("mask %d was never compared", m)
	}
}

func TestTooLong(t *testing.T) {
	if modules, ok := Encode(strings.Repeat("a", capacities[largest-1]+1)); ok || modules != nil {
		t.Error("a text past the largest version was encoded")
	}
}

func TestPenaltyOfOneColour(t *testing.T) {
	// Twelve runs of six, 25 blocks, and ten steps of 5% away from half dark.
	if got, want := penalty(square(6)), 12*4+25*3+10*10; got != want {
		t.Errorf("got %d, want %d", got, want)
	}
}

func TestLinePenalty(t *testing.T) {
	for picture, want := range map[string]int{"#.#.####.": 0, "#####.": 3, "#.......": 5, "#.###.#.#": 40, "#.#.###.#": 40, "##.#.###.#....": 40} {
		line := make([]bool, len(picture))
		for i := range line {
			line[i] = picture[i] == '#'
		}
		if got := linePenalty(line); got != want {
			t.Errorf("%s: got %d, want %d", picture, got, want)
		}
	}
}
