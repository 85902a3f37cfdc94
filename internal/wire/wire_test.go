package wire

import (
	"errors"
	"reflect"
	"testing"
)

type plan struct {
	items  []string
	Chance float64
	next   *plan
}

type sample struct {
	flag        bool
	counts      [3]uint8
	Names       [2]string
	plans       []plan
	none, empty []int
	Err         error
	last        int64
}

func TestAValueArrivesWholeButForItsInterfaces(t *testing.T) {
	sent := sample{
		flag: true, counts: [3]uint8{1, 0, 4}, Names: [2]string{"", "听牌"}, none: nil, empty: []int{}, Err: errors.ErrUnsupported, last: -1 << 40,
		plans: []plan{{[]string{"full-flush", "root"}, 0.25, &plan{Chance: 1}}, {}},
	}
	got := Decode[sample](Encode(&sent))
	sent.Err = nil
	if !reflect.DeepEqual(*got, sent) {
		t.Errorf("got %+v, want %+v", *got, sent)
	}
}

func TestAMapIsRefused(t *testing.T) {
	defer func() {
		if got, want := recover(), "wire: cannot send a map"; got != want {
			t.Errorf("got %v, want %q", got, want)
		}
	}()
	Encode(&struct{ totals map[string]int }{})
}
