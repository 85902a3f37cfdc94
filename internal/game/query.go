package game

import (
	"net/url"
	"strings"

	"github.com/tingpai/tingpai/engine"
)

// KeyHand is the hand's key in a link.
const KeyHand Key = "hand"

// Query is the pairs of a link's fragment or of the saved state.
type Query map[Key]string

// ParseQuery reads "key=value&…". It never fails: a value with a broken escape
// is kept as written, so that the message about it can quote it.
func ParseQuery(text string) Query {
	query := Query{}
	for _, pair := range strings.Split(text, "&") {
		key, value, _ := strings.Cut(pair, "=")
		if decoded, err := url.QueryUnescape(value); err == nil {
			value = decoded
		}
		if key != "" {
			query[Key(key)] = value
		}
	}
	return query
}

// InLink returns the game in a pasted link, or nil if the text is no such link.
func InLink(text string) Query {
	if _, fragment, found := strings.Cut(text, "#"); found {
		if query := ParseQuery(strings.TrimSpace(fragment)); query.HasGame() {
			return query
		}
	}
	return nil
}

// HasGame reports whether the query says anything about a game.
func (q Query) HasGame() bool {
	for key := range q {
		if _, known := Lookup(key); known || key == KeyHand {
			return true
		}
	}
	return false
}

// Setup returns the game that the query describes, without its hand. An option
// that is absent or empty keeps its default. So does one that cannot be read,
// and the first of those is the error.
func (q Query) Setup() (Game, error) {
	g := New(engine.Family)
	var first error
	for _, o := range Options {
		if value := q[o.Key]; value != "" {
			if err := o.Set(&g, value); first == nil {
				first = err
			}
		}
	}
	return g, first
}

// Chat programs end a link at a bracket or a comma, and read asterisks as emphasis.
var escaper = strings.NewReplacer("[", "%5B", "]", "%5D", ",", "%2C", "*", "%2A")

// Encode writes the hand, the preset and each option that differs from what the
// options before it imply.
func (g *Game) Encode() string {
	text := string(KeyHand) + "=" + escaper.Replace(g.Hand.String())
	implied := New(engine.Family)
	for _, o := range Options {
		if value := o.Get(g); o.Key == KeyRules || value != o.Get(&implied) {
			text += "&" + string(o.Key) + "=" + value
			_ = o.set(&implied, value) // it came from Get
		}
	}
	return text
}
