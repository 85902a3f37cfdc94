// Package hook is where package engine leaves what package inside hands out.
// The engine imports it, so it cannot name the engine's types; inside restores them.
package hook

// Each takes an *engine.Position, and returns the interface of package inside that it is named for.
var (
	Position func(position any) any
	Trial    func(position any) any
	Finder   func(position any) any
)
