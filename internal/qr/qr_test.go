package qr

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	qrcode "github.com/skip2/go-qrcode"
)

// capacities is the standard's table of the most bytes in each version at level L.
var capacities = [largest]int{17, 32, 53, 78, 106, 134, 154, 192, 230, 271, 321, 367, 425, 458, 520, 586, 644, 718, 792, 858, 929, 1003, 1091, 1171, 1273}

func same(a, b [][]bool) bool { return slices.EqualFunc(a, b, slices.Equal) }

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
			matches, chosen := false, false
			for m := range masks {
				candidate := unmasked.masked(m)
				if same(candidate, want) {
					matches, compared[m] = true, true
				}
				chosen = chosen || same(candidate, got)
				if penalty(candidate) < penalty(got) {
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

func TestLinePenalty(t *testing.T) {
	for picture, want := range map[string]int{"#.#.####.": 0, "#####.": 3, "#.......": 5, "#.###.#.#": 40, "##.#.###.#....": 40} {
		line := make([]bool, len(picture))
		for i := range line {
			line[i] = picture[i] == '#'
		}
		if got := linePenalty(line); got != want {
			t.Errorf("%s: got %d, want %d", picture, got, want)
		}
	}
}
