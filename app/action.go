package app

import (
	"strconv"
	"strings"
)

// verb is what an action does.
type verb string

// The verbs of the player, and after them those that the browser reports.
const (
	doKey        verb = "key"    // a tile; its meaning depends on the mode
	doDraw       verb = "draw"   // a tile
	doRemove     verb = "remove" // a tile
	doDiscard    verb = "discard"
	doUndeclare  verb = "undeclare" // a set
	doUnsee      verb = "unsee"
	doNoWild     verb = "no-wild"
	doLoad       verb = "load"   // a hand
	doPreset     verb = "preset" // an id
	doOption     verb = "option" // key=value
	doSetting    verb = "setting"
	doUndo       verb = "undo"
	doClear      verb = "clear"
	doMode       verb = "mode"
	doWait       verb = "wait" // a tile
	doExpand     verb = "expand"
	doSheet      verb = "sheet"
	doExplain    verb = "explain" // a term
	doShare      verb = "share"
	doCopyEmbed  verb = "copy-embed"
	doInstall    verb = "install"
	doNotNow     verb = "not-now"
	doUpdate     verb = "update"
	doLink       verb = "link" // a fragment
	doCopied     verb = "copied"
	doOffline    verb = "offline"
	doInstallHow verb = "installable"
	doUpdateHere verb = "update-ready"
)

// action is a verb, a space and an argument. Buttons carry theirs in data-do and
// one handler on the root reads it, because go-app compares handlers by code
// pointer: with one on each tile, a removal would leave the next acting on its
// neighbour.
type action string

func (v verb) on(argument string) action { return action(string(v) + " " + argument) }

func (a action) attribute() attribute { return attribute{"data-do", string(a)} }

func (a action) split() (verb, string) {
	v, argument, _ := strings.Cut(string(a), " ")
	return verb(v), argument
}

// number writes a small enumeration as an action's argument; numbered reads it
// back, as zero if it is out of range.
func number[T ~uint8](value T) string { return strconv.Itoa(int(value)) }

func numbered[T ~uint8](argument string, count T) T {
	if n, err := strconv.Atoi(argument); err == nil && n > 0 && n < int(count) {
		return T(n)
	}
	return 0
}
