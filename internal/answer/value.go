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
	out := append(make([]byte, 0, size), '{')
	for _, part := range parts {
		for _, m := range part {
			if m.value == absent {
				continue
			}
			if len(out) > 1 {
				out = append(out, ',')
			}
			out = append(out, `"`+m.key+`":`...)
			out = append(out, m.value...)
		}
	}
	return value(append(out, '}'))
}

// list is absent if it is empty.
func list[T any](items []T, write func(T) value) value {
	if len(items) == 0 {
		return absent
	}
	written := make([]string, len(items))
	for i, item := range items {
		written[i] = string(write(item))
	}
	return value("[" + strings.Join(written, ",") + "]")
}

func when(present bool, v value) value {
	if present {
		return v
	}
	return absent
}

func boolean(b bool) value { return value(strconv.FormatBool(b)) }
func integer(n int) value  { return value(strconv.Itoa(n)) }

func ifTrue(b bool) value     { return when(b, boolean(b)) }
func ifNonzero(n int) value   { return when(n != 0, integer(n)) }
func ifSaid(s string) value   { return when(s != "", quoted(s)) }
func name[T named](t T) value { return quoted(t.String()) }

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
