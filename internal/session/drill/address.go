package drill

import (
	"net/url"
	"slices"
	"strconv"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/practice"
)

// drillIDs stand in a link in place of a hand, to ask for a puzzle of the player's own.
var drillIDs = []string{practice.Waits: "waits", practice.Discard: "discard", practice.Plan: "plan"}

// Address is the page's own, while there is a puzzle. It names just the drill, so
// that a bookmark goes on with the player's practice, unless the puzzle came from a link.
func (s *Screen) Address() string {
	if s.Sent {
		return s.Round.Link()
	}
	return string(practice.KeyPuzzle) + "=" + drillIDs[s.Drill]
}

// Visit shows a link's puzzle, or starts the drill that it names under a table's rules.
func (s *Screen) Visit(link game.Query, table game.Game) error {
	drill := slices.Index(drillIDs, link[practice.KeyPuzzle])
	if drill >= 0 {
		if s.Sent {
			s.Posed = Posed{}
		}
		s.Start(practice.Drill(drill), table)
		return nil
	}
	puzzle, err := practice.Read(link)
	if err != nil {
		return err
	}
	s.Drill, s.Posed = puzzle.Drill(), Posed{Round: practice.Round{Puzzle: puzzle}, Sent: true}
	return nil
}

// The keys of a round in a tab's state.
const (
	keyPicks    game.Key = "picks"
	keyPlan     game.Key = "plan"
	keyCopy     game.Key = "copy"
	keyLevel    game.Key = "level"
	keyAgain    game.Key = "again"
	keyChecked  game.Key = "checked"
	keySent     game.Key = "sent"
	keyProgress game.Key = "progress"
)

// Pairs writes the round for a tab's state, with any progress that is not in storage.
func (s *Screen) Pairs() (pairs string) {
	write := func(key game.Key, value string) { pairs += "&" + string(key) + "=" + url.QueryEscape(value) }
	flag := func(key game.Key, on bool) {
		if on {
			write(key, game.On)
		}
	}
	write(practice.KeyPuzzle, s.Round.Link())
	write(keyPicks, strconv.FormatUint(uint64(s.Round.Picks), 10))
	for place := range s.Round.PlanPicks.All() {
		write(keyPlan, strconv.Itoa(int(place)))
	}
	write(keyCopy, strconv.Itoa(s.Copy))
	write(keyLevel, strconv.Itoa(int(s.Level)))
	flag(keyAgain, s.Again)
	flag(keyChecked, s.Round.Checked)
	flag(keySent, s.Sent)
	if s.Trouble != Saving {
		write(keyProgress, s.Progress.String())
	}
	return pairs
}

// Resume returns to the round that Pairs wrote, if there is one. Without a reload, the progress in hand is newer.
func (s *Screen) Resume(pairs game.Query, reloaded bool) bool {
	if !pairs.Has(practice.KeyPuzzle) {
		return false
	}
	puzzle, err := practice.Read(game.ParseQuery(pairs[practice.KeyPuzzle]))
	if err != nil {
		return false
	}
	number := func(key game.Key) uint64 {
		n, _ := strconv.ParseUint(pairs[key], 10, 64)
		return n
	}
	s.Drill = puzzle.Drill()
	s.Posed = Posed{
		Round: practice.Round{Puzzle: puzzle, Picks: engine.TileSet(number(keyPicks)) & puzzle.Choices()},
		Level: practice.Level(number(keyLevel)), Copy: int(number(keyCopy)), Again: pairs.Has(keyAgain), Sent: pairs.Has(keySent),
	}
	if pairs.Has(keyPlan) {
		s.Round.PickPlan(uint8(number(keyPlan)))
	}
	s.Round.Checked = pairs.Has(keyChecked)
	if pairs.Has(keyProgress) && reloaded {
		s.Progress, s.Trouble = practice.ReadProgress(pairs[keyProgress]), max(s.Trouble, Refused)
	}
	return true
}
