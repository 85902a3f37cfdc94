package answer

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// value is a piece of JSON. A member whose value is absent is left out of its object.
type value string

const (
	absent value = ""
	null   value = "null"
)

// members are those of an object, in the order in which they are written.
type members []struct {
	key   string
	value value
}

func object(parts ...members) value {
	size := len("{}")
	for _, part := range parts {
		for _, m := range part {
			size += len(`"":,`) + len(m.key) + len(m.value)
		}
	}
	var out strings.Builder
	out.Grow(size)
	out.WriteByte('{')
	opening := `"`
	for _, part := range parts {
		for _, m := range part {
			if m.value != absent {
				out.WriteString(opening)
				out.WriteString(m.key)
				out.WriteString(`":`)
				out.WriteString(string(m.value))
				opening = `,"`
			}
		}
	}
	out.WriteByte('}')
	return value(out.String())
}

// list is absent if it is empty.
func list[T any](items []T, write func(T) value) value {
	if len(items) == 0 {
		return absent
	}
	pieces := make([]string, 0, 2*len(items)+1)
	for _, item := range items {
		pieces = append(pieces, ",", string(write(item)))
	}
	pieces[0] = "["
	return value(strings.Join(append(pieces, "]"), ""))
}

func when(present bool, v value) value {
	if present {
		return v
	}
	return absent
}

func boolean(b bool) value { return value(strconv.FormatBool(b)) }
func integer(n int) value  { return value(strconv.Itoa(n)) }

func ifTrue(b bool) value   { return when(b, boolean(b)) }
func ifNonzero(n int) value { return when(n != 0, integer(n)) }
func ifSaid(s string) value { return when(s != "", quoted(s)) }

// name writes a tile, a hand or an id, none of which has anything to escape.
func name[T named](t T) value { return value(`"` + t.String() + `"`) }

type named interface{ String() string }

// amount writes a chance or an expected total, with the seven digits that are not noise.
func amount(n float64) value {
	n, _ = strconv.ParseFloat(strconv.FormatFloat(n, 'g', 7, 64), 64) // it was just written
	if n > 0 && n < 1e-6 {
		return value(strings.Replace(strconv.FormatFloat(n, 'e', -1, 64), "e-0", "e-", 1))
	}
	return value(strconv.FormatFloat(n, 'f', -1, 64))
}

// quoted escapes what encoding/json does, so the result is also safe inside an HTML script.
func quoted(s string) value {
	const special, letters = "\"\\\b\f\n\r\t", `"\bfnrt`
	out := append(make([]byte, 0, 32), '"')
	for i, r := range s {
		invalid := r == utf8.RuneError && !strings.HasPrefix(s[i:], "\ufffd")
		switch at := strings.IndexRune(special, r); {
		case at >= 0:
			out = append(out, '\\', letters[at])
		case r < ' ', r == '<', r == '>', r == '&', r == '\u2028', r == '\u2029', invalid:
			digits := strconv.FormatInt(int64(r), 16)
			out = append(out, `\u0000`[:6-len(digits)]+digits...)
		default:
			out = utf8.AppendRune(out, r)
		}
	}
	return value(append(out, '"'))
}
