package session

import (
	"strconv"
	"strings"

	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/store"
)

const (
	keyMode  game.Key = "mode"
	keySheet game.Key = "sheet"
)

// The parts of a tab's state, a blank line apart. A desk takes two, and an absent one leaves them empty.
const (
	tabHead    = 0
	tabGuest   = 1
	tabUnsaved = 3
	tabParts   = 5

	tabSeparator = "\n\n"
)

// Tab is the state to keep with the history entry, so that a reload changes
// nothing: the prompt that is open, and any game that is not in storage. It also
// tells the player's own address, which may be stale, from a link.
func (s *Session) Tab() string {
	parts := [tabParts]string{tabHead: store.FormatPair + pair(keyMode, strconv.Itoa(int(s.Mode)))}
	if s.Sheet.OfLedger() {
		parts[tabHead] += pair(keySheet, strconv.Itoa(int(s.Sheet))) + s.Scoresheet.Pairs()
	}
	parts[tabHead] += s.roundPairs()
	if s.guest != nil {
		parts[tabGuest], parts[tabGuest+1] = s.guest.tablesRecord(), s.guest.gameRecord()
	}
	if s.storage.Store == nil || s.storage.Trouble != store.Saving {
		parts[tabUnsaved], parts[tabUnsaved+1] = s.own.tablesRecord(), s.own.gameRecord()
	}
	return strings.Join(parts[:], tabSeparator)
}

// resume returns to a state that Tab gave. Without a reload, the player's own game is newer than it.
func (s *Session) resume(tab string, reloaded bool) bool {
	parts := strings.Split(tab, tabSeparator)
	if len(parts) != tabParts || store.VersionOf(parts[tabHead]) > store.Format {
		return false
	}
	s.guest, s.dismissed = nil, nil
	if parts[tabGuest] != "" {
		guest, _ := readDesk(parts[tabGuest], parts[tabGuest+1])
		s.guest = &guest
	}
	if parts[tabUnsaved] != "" && reloaded {
		s.own, _ = readDesk(parts[tabUnsaved], parts[tabUnsaved+1])
	}
	head := game.ParseQuery(parts[tabHead])
	mode, _ := strconv.ParseUint(head[keyMode], 10, 8)
	s.Mode = Mode(mode) % ModeCount
	if sheet, _ := strconv.ParseUint(head[keySheet], 10, 8); Sheet(sheet).OfLedger() && reloaded {
		s.Sheet = Sheet(sheet)
		s.Scoresheet.Resume(head)
	}
	s.resumeRound(head, reloaded)
	return true
}
