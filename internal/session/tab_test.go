package session

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/engine"
)

// memory is a browser's storage.
type memory struct {
	items   map[string]string
	refuses bool
}

func newMemory() *memory { return &memory{items: map[string]string{}} }

func (m *memory) Load(key string) string { return m.items[key] }

func (m *memory) Save(key, value string) bool {
	if !m.refuses {
		m.items[key] = value
	}
	return !m.refuses
}

func (m *memory) Remove(key string) { delete(m.items, key) }

func (m *memory) Keys() []string { return slices.Collect(maps.Keys(m.items)) }

// tab is a session as a player uses it.
type tab struct {
	*Session
	t     *testing.T
	store *memory
}

func (m *memory) open(t *testing.T, address string) *tab {
	return &tab{New(Start{Store: m, Address: address}), t, m}
}

// playing opens a link in a new browser, and keeps its game.
func playing(t *testing.T, link string) *tab {
	return newMemory().open(t, "#hand="+link).do(KeepGuest{})
}

func (b *tab) reload() *tab {
	b.Session = New(Start{Store: b.store, Address: "#" + b.Fragment(), Tab: b.Tab()})
	return b
}

func (b *tab) do(actions ...Action) *tab {
	for _, a := range actions {
		b.Do(a)
	}
	return b
}

func tile(notation string) engine.Tile { return keys(notation)[0].(Press).Tile }

func keys(notation string) (presses []Action) {
	tiles, err := engine.ParseTiles(notation)
	if err != nil {
		panic(err)
	}
	for _, t := range tiles {
		presses = append(presses, Press{t})
	}
	return presses
}

func (b *tab) press(notation string) *tab { return b.do(keys(notation)...) }

func (b *tab) in(mode Mode, notation string) *tab { return b.do(Enter{mode}).press(notation) }

// typeIn types key by key, then Enter.
func (b *tab) typeIn(typed string) *tab {
	for i := range typed {
		b.Do(Type{typed[:i]})
	}
	return b.do(Type{typed}, Submit{})
}

func (b *tab) shows(link string) *tab {
	b.t.Helper()
	if got := b.Game().Link(); got != "hand="+link {
		b.t.Errorf("the game is %s, want hand=%s", got, link)
	}
	return b
}

func (b *tab) says(part string) *tab {
	b.t.Helper()
	if said := b.Toast + b.Problem.Message; !strings.Contains(said, part) || part == "" && said != "" {
		b.t.Errorf("it says %q, want %q", said, part)
	}
	return b
}

func (b *tab) asks(mode Mode) *tab {
	b.t.Helper()
	if b.Mode != mode {
		b.t.Errorf("the mode is %d, want %d", b.Mode, mode)
	}
	return b
}

func (b *tab) wild(kinds string) *tab {
	b.t.Helper()
	if got := engine.FormatTiles(b.Game().Rules().Wild.Slice()...); got != kinds {
		b.t.Errorf("wild is %q, want %q", got, kinds)
	}
	return b
}

// unchangedBy checks that some play writes nothing.
func (m *memory) unchangedBy(t *testing.T, play func()) {
	t.Helper()
	before := maps.Clone(m.items)
	if play(); !maps.Equal(before, m.items) {
		t.Errorf("storage went from %q to %q", before, m.items)
	}
}
