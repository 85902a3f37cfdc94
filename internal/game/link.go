package game

import (
	"net/url"
	"strings"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

// KeyHand is the hand's key in a link.
const KeyHand Key = "hand"

// Query is the pairs of a link or of a saved record.
type Query map[Key]string

// ParseQuery reads "key=value&…". It never fails: a broken escape
// is kept as written, so that the message about it can quote it.
func ParseQuery(text string) Query {
	query := Query{}
	// An address copied out of the embedding code has its ampersands escaped.
	for pair := range strings.SplitSeq(strings.ReplaceAll(text, "&amp;", "&"), "&") {
		key, value, _ := strings.Cut(pair, "=")
		unescape := url.QueryUnescape
		if key == string(KeyHand) || key == "q" {
			unescape = url.PathUnescape // in a hand, a plus may mark a called tile
		}
		if decoded, err := unescape(withPercentSigns(value)); err == nil {
			value = decoded
		}
		if key != "" {
			query[Key(key)] = value
		}
	}
	return query
}

// withPercentSigns escapes each percent sign that starts no escape, as in "50% of".
func withPercentSigns(value string) string {
	parts := strings.Split(value, "%")
	for i := 1; i < len(parts); i++ {
		if len(parts[i]) < 2 || strings.Trim(parts[i][:2], "0123456789abcdefABCDEF") != "" {
			parts[i] = "25" + parts[i]
		}
	}
	return strings.Join(parts, "%")
}

// ParseLink reads an address: the pairs of its fragment, and the hand in "?q=",
// as other calculators link.
func ParseLink(address string) Query {
	address, fragment, _ := strings.Cut(strings.TrimSpace(address), "#")
	_, search, _ := strings.Cut(address, "?")
	query := ParseQuery(fragment)
	if q := ParseQuery(search)["q"]; q != "" && !query.Has(KeyHand) {
		query[KeyHand] = q
	}
	return query
}

// Has reports whether the key is there, even with no value.
func (q Query) Has(key Key) bool {
	_, has := q[key]
	return has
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

// Game returns the game that the query describes. An option that is absent or
// empty keeps its default. So does one that cannot be read, and the first of
// those is the error, an [*OptionError]. Any other error is the hand's; see [HandWasRead].
func (q Query) Game() (Game, error) {
	g := New(engine.Family)
	entry, first := engine.ParseEntry(q[KeyHand])
	var refused []Option
	for _, o := range Options {
		if value := q[o.Key]; value != "" && o.Set(&g, value) != nil {
			refused = append(refused, o)
		}
	}
	// A cap may be refused only until the minimum is lowered too.
	for _, o := range refused {
		if err := o.Set(&g, q[o.Key]); first == nil {
			first = err
		}
	}
	if q.Has(KeyHand) {
		if q[KeyHand] != entry.Hand.String() { // in our own spelling a star is always a joker
			entry = g.ReadRiichiMark(entry)
		}
		g.Enter(entry)
		if inSets := redsInSets(q[KeyHand]); inSets != (Reds{}) {
			g.RedInSets = inSets
		}
	}
	return g, first
}

// HandWasRead reports whether an error of [Query.Game] leaves the hand whole.
func HandWasRead(err error) bool {
	_, option := err.(*OptionError) //nolint:errorlint // it is returned bare
	return err == nil || option
}

// Link writes what another player needs to see the same answer.
func (g *Game) Link() string { return g.encode(OfTable|OfDeal, false) }

// Record writes the given parts of the game, private options included.
func (g *Game) Record(parts Scope) string { return g.encode(parts, true) }

// RulesRecord writes the table's rules, without anything of this deal.
func (g *Game) RulesRecord() string {
	table := *g
	table.NextDeal()
	table.Shelved = score.Values{}
	record := table.Record(OfTable)
	// A match's rules are all spelled out, so that a rule book which a later release corrects changes no stored result.
	for _, o := range Options {
		if g.InMatches() && o.OfMatch && !o.Private && !strings.Contains(record, "&"+string(o.Key)+"=") {
			record += "&" + string(o.Key) + "=" + o.Get(g)
		}
	}
	return record
}

// Decode reads what [Game.Record] wrote. What is damaged keeps its default.
func Decode(record string) Game {
	g, _ := ParseQuery(record).Game()
	return g
}

// encode writes the hand, the preset and each option that differs from what the
// options before it imply. All punctuation is escaped: chat programs end a link
// at a bracket or a comma, and read asterisks as emphasis.
func (g *Game) encode(parts Scope, private bool) string {
	var pairs []string
	if parts&OfDeal != 0 {
		pairs = append(pairs, string(KeyHand)+"="+url.QueryEscape(g.Hand.String()))
	}
	implied := New(engine.Family)
	implied.Hand = g.Hand
	for _, o := range Options {
		if o.Private && !private {
			continue
		}
		if value := o.Get(g); o.Key == KeyRules || value != o.Get(&implied) {
			_ = o.set(&implied, value) // it came from Get
			if parts&o.Scope != 0 {
				pairs = append(pairs, string(o.Key)+"="+url.QueryEscape(value))
			}
		}
	}
	return strings.Join(pairs, "&")
}
