package session

import "github.com/tingpai/tingpai/engine"

// Panel is the details that take the keypad's place. The zero Panel is none.
type Panel struct {
	Kind PanelKind
	Wait engine.Tile // for PanelWait
}

// PanelKind is what a panel shows.
type PanelKind uint8

// The kinds of panel.
const (
	NoPanel PanelKind = iota
	PanelWait
	PanelReadings
	PanelDiscards
	PanelSeen
	PanelFacts
	PanelScore
	PanelWhy
	PanelCalls
	PanelSafety
	PanelSwap
	PanelPlans
)

// Show opens a panel, or closes it if it is open.
type Show struct{ Panel Panel }

func (a Show) apply(s *Session) {
	if s.Panel == a.Panel {
		a.Panel = Panel{}
	}
	s.Panel = a.Panel
}
