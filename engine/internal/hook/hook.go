// Package hook is where package engine leaves what package inside hands out.
// The engine imports it, so it cannot name the engine's types; inside restores them.
package hook

// Each takes an *engine.Position, and returns the interface of package inside that it is named for.
var Position, Trial, Finder func(position any) any
