// Package url is what the wasm is built with in place of net/url, which brings
// net/netip, os and fmt. Only web/trim.go uses it; all else imports net/url.
package url

import (
	"errors"
	"strconv"
	"strings"
)

const (
	unreserved = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_.~"
	hexDigits  = "0123456789ABCDEF"
)

var errEscape = errors.New("invalid URL escape")

// QueryEscape makes text safe as a value in a query.
func QueryEscape(text string) string {
	escaped := make([]byte, 0, len(text))
	for _, b := range []byte(text) {
		switch {
		case strings.IndexByte(unreserved, b) >= 0:
			escaped = append(escaped, b)
		case b == ' ':
			escaped = append(escaped, '+')
		default:
			escaped = append(escaped, '%', hexDigits[b>>4], hexDigits[b&15])
		}
	}
	return string(escaped)
}

// QueryUnescape undoes QueryEscape.
func QueryUnescape(text string) (string, error) {
	return PathUnescape(strings.ReplaceAll(text, "+", " "))
}

// PathUnescape is QueryUnescape, except that a plus stays a plus.
func PathUnescape(text string) (string, error) {
	var plain []byte
	for {
		before, after, found := strings.Cut(text, "%")
		if !found {
			return string(plain) + text, nil
		}
		b, err := strconv.ParseUint(after[:min(2, len(after))], 16, 8)
		if err != nil || len(after) < 2 {
			return "", errEscape
		}
		plain, text = append(append(plain, before...), byte(b)), after[2:]
	}
}

// URL is named by go-app, but the page never has one.
type URL struct{ Scheme, Host string }

const gone = "the trimmed go-app has no URLs; see web/trim.go"

// Parse panics.
func Parse(string) (*URL, error) { panic(gone) }

func (*URL) String() string { panic(gone) }
