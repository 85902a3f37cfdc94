package score

import (
	"iter"
	"slices"
	"strconv"
	"strings"
)

// The highest numbers that a [House] may have.
const (
	MaxValue   = 9999    // of an item
	MaxSetting = 999_999 // of a minimum or a cap
)

// House is a table's changes to a way of scoring. The zero House changes nothing.
type House struct {
	Minimum, Cap Setting // in the table's Unit; 0 is none
	Values       Values
}

// Check returns a [*HouseError] unless the house fits a table with these items.
// It compares the minimum with the cap only if both are set.
func (h House) Check(items []Item) error {
	for id := range h.Values.All() {
		if !slices.ContainsFunc(items, func(item Item) bool { return item.ID == id }) {
			return &HouseError{UnknownItem, string(id)}
		}
	}
	minimum, limit := h.Minimum.Or(0), h.Cap.Or(0)
	for _, n := range [...]int{minimum, limit} {
		if n < 0 || n > MaxSetting {
			return &HouseError{BadNumber, strconv.Itoa(n)}
		}
	}
	if limit > 0 && minimum > limit {
		return &HouseError{MinimumOverCap, strconv.Itoa(minimum)}
	}
	return nil
}

// Setting is a number, or the lack of one.
type Setting struct {
	N   int
	Set bool
}

// Or returns the number, or the usual one if there is none.
func (s Setting) Or(usual int) int {
	if s.Set {
		return s.N
	}
	return usual
}

// Values gives some items other values; 0 turns an item off. It is comparable.
type Values struct {
	text string // each "id:number," in the order of the ids
}

// ParseValues reads "id:number,…" as people type it: with spaces, in either
// case, and in full-width characters. Of two numbers for one id, the later
// counts. The error is a [*HouseError].
func ParseValues(text string) (Values, error) {
	var v Values
	for pair := range strings.SplitSeq(narrow(text), ",") {
		if pair = trim(pair); pair == "" {
			continue
		}
		id, number, found := strings.Cut(pair, ":")
		if id, number = trim(id), trim(number); !found || !isID(id) || number == "" {
			return Values{}, &HouseError{BadPair, pair}
		}
		n, err := strconv.Atoi(number)
		if err != nil || n < 0 || n > MaxValue {
			return Values{}, &HouseError{BadNumber, number}
		}
		v = v.With(ItemID(id), n)
	}
	return v, nil
}

// narrow turns what a Chinese keyboard types into lower-case ASCII.
func narrow(text string) string {
	runes := []rune(text)
	for i, r := range runes {
		if r >= '！' && r <= '～' {
			r -= '！' - '!'
		}
		switch {
		case r >= 'A' && r <= 'Z':
			r += 'a' - 'A'
		case r == '、', r == '\n':
			r = ','
		case r == '\u3000', r == '\u00a0', r == '\t', r == '\r':
			r = ' '
		}
		runes[i] = r
	}
	return string(runes)
}

func trim(s string) string { return strings.Trim(s, " ") }

func isID(s string) bool {
	for _, c := range []byte(s) {
		if (c < 'a' || c > 'z') && (c < '0' || c > '9') && c != '-' {
			return false
		}
	}
	return s != ""
}

// String returns the one spelling of the values, such as "all-triplets:2,root:0".
func (v Values) String() string { return strings.TrimSuffix(v.text, ",") }

// All yields the items that have a value, in the order of their ids.
func (v Values) All() iter.Seq2[ItemID, int] {
	return func(yield func(ItemID, int) bool) {
		for rest := v.text; rest != ""; {
			var id, number string
			id, rest, _ = strings.Cut(rest, ":")
			number, rest, _ = strings.Cut(rest, ",")
			if n, _ := strconv.Atoi(number); !yield(ItemID(id), n) {
				return
			}
		}
	}
}

// Get returns the item's value, and whether it has one.
func (v Values) Get(id ItemID) (int, bool) {
	for other, n := range v.All() {
		if other == id {
			return n, true
		}
	}
	return 0, false
}

// With gives an item a value, brought within 0 to [MaxValue]. It ignores an id
// that no item could have.
func (v Values) With(id ItemID, n int) Values {
	if !isID(string(id)) {
		return v
	}
	before, after := v.around(id)
	return Values{before + string(id) + ":" + strconv.Itoa(min(max(n, 0), MaxValue)) + "," + after}
}

// Without gives an item its usual value again.
func (v Values) Without(id ItemID) Values {
	before, after := v.around(id)
	return Values{before + after}
}

// around returns the text of the ids that sort before this one, and after it.
func (v Values) around(id ItemID) (before, after string) {
	for after = v.text; after != ""; {
		other, rest, _ := strings.Cut(after, ":")
		if ItemID(other) > id {
			break
		}
		if _, after, _ = strings.Cut(rest, ","); ItemID(other) < id {
			before = v.text[:len(v.text)-len(after)]
		}
	}
	return before, after
}

// HouseFault is what is wrong with a [House].
type HouseFault uint8

// The faults, with what a [HouseError]'s Text then is.
const (
	BadPair        HouseFault = iota // the text that is not id:number
	UnknownItem                      // the id
	BadNumber                        // the text that is no whole number in range
	MinimumOverCap                   // the minimum
)

// HouseError says why a table cannot have a [House].
type HouseError struct {
	Fault HouseFault
	Text  string
}

func (e *HouseError) Error() string {
	switch e.Fault {
	case BadPair:
		return "not id:number: " + e.Text
	case UnknownItem:
		return "the table has no such item: " + e.Text
	case BadNumber:
		return "not a whole number in range: " + e.Text
	default:
		return "the minimum is over the cap: " + e.Text
	}
}
