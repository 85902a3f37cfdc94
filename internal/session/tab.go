package session

import (
	"strconv"
	"strings"

	"github.com/tingpai/tingpai/internal/game"
)

const (
	keyMode game.Key = "mode"
	keyDesk game.Key = "desk"

	guestDesk   = "guest"
	unsavedDesk = "unsaved"
)

// Tab is the state to keep with the history entry, so that a reload changes
// nothing: the prompt that is open, and any game that is not in storage. It also
// tells the player's own address, which may be stale, from a link.
func (s *Session) Tab() string {
	head := formatPair + pair(keyMode, strconv.Itoa(int(s.Mode)))
	switch {
	case s.guest != nil:
		head += pair(keyDesk, guestDesk)
	case s.storage.store == nil, s.storage.trouble != Saving:
		head += pair(keyDesk, unsavedDesk)
	default:
		return head
	}
	return head + "\n\n" + s.desk().tablesRecord() + "\n\n" + s.desk().gameRecord()
}

// resume returns to a state that Tab gave.
func (s *Session) resume(tab string, reloaded bool) bool {
	parts := strings.Split(tab, "\n\n")
	head := game.ParseQuery(parts[0])
	if versionOf(parts[0]) != format || head.Has(keyDesk) && len(parts) != 3 {
		return false
	}
	s.guest = nil
	if head.Has(keyDesk) {
		if d, _ := readDesk(parts[1], parts[2]); head[keyDesk] == guestDesk {
			s.guest = &d
		} else if reloaded {
			s.own = d
		}
	}
	mode, _ := strconv.ParseUint(head[keyMode], 10, 8)
	s.Mode = Mode(mode) % ModeCount
	return true
}
