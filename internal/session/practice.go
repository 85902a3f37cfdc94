package session

import (
	"errors"
	"net/url"
	"strconv"
	"time"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/practice"
	"github.com/tingpai/tingpai/internal/text"
)

const progressKey = "tingpai.practice"

// Posed is a puzzle as it was put to the player.
type Posed struct {
	Round practice.Round // it has no puzzle if the rules allow none
	Level practice.Level // at which the puzzle was dealt
	Again bool           // it brings back a shape that was missed
	Copy  int            // which copy of the picked discard was tapped
	Sent  bool           // the puzzle came from a link, and so does not count
}

// Practice is the state of the practice screen. It reads the rules of the game, and changes nothing of it.
type Practice struct {
	Posed
	Drill    practice.Drill
	Progress practice.Progress
	Trouble  Trouble

	// landed says that a link opened the screen. It is then the history entry
	// itself and no sheet above one, or closing it would go back to the link.
	landed bool
	stored string // the record of progress, as it was last read or written
	dice   practice.Dice
	aside  Posed // the other drill's
}

// Track is the progress in the drill on the screen.
func (p *Practice) Track() *practice.Track { return &p.Progress[p.Drill] }

// Practice returns what the practice screen shows.
func (s *Session) Practice() *Practice { return &s.practice }

// puzzle returns the one on the screen, if any.
func (s *Session) puzzle() *practice.Puzzle {
	if sheet := s.Showing(); sheet != SheetPractice && sheet != SheetPuzzleLink {
		return nil
	}
	return s.practice.Round.Puzzle
}

// followProgress takes up what is saved, if it has changed. A record that has vanished is no news.
func (s *Session) followProgress() {
	if s.storage.store == nil {
		return
	}
	p := &s.practice
	switch record := s.storage.store.Load(progressKey); {
	case versionOf(record) > practice.Format:
		p.Trouble = NewerFormat
	case record != p.stored && record != "":
		p.Progress, p.stored = practice.ReadProgress(record), record
	}
}

// track changes the latest progress, which may be another tab's, and saves it.
func (s *Session) track(change func(*practice.Track)) {
	p := &s.practice
	s.followProgress()
	change(p.Track())
	switch record := p.Progress.String(); {
	case s.storage.store == nil, p.Trouble == NewerFormat:
	case s.storage.store.Save(progressKey, record):
		p.stored, p.Trouble = record, Saving
	default:
		p.Trouble = Refused
	}
}

func (s *Session) dealPuzzle() {
	p := &s.practice
	s.followProgress()
	if p.dice == 0 {
		p.dice = practice.Dice(time.Now().UnixNano())
	}
	p.Level, p.Sent = p.Track().Level(), false
	due := p.Track().Due()
	puzzle := practice.Deal(s.desk().Game, p.Drill, p.Level, due, &p.dice)
	p.Round, p.Again = practice.Round{Puzzle: puzzle}, puzzle != nil && puzzle.HasAny(due)
}

// Practise opens the practice screen at a drill. A puzzle that was left unanswered is still there.
type Practise struct{ Drill practice.Drill }

func (a Practise) apply(s *Session) {
	p := &s.practice
	open := s.Showing() == SheetPractice
	if !open {
		s.Sheet = SheetPractice
	}
	waiting := s.awaitsAnswer(p.Round)
	if a.Drill >= practice.Drills || a.Drill == p.Drill && (open || waiting) {
		return
	}
	back := p.aside
	if a.Drill != p.Drill {
		p.aside = p.Posed
	}
	p.Drill = a.Drill
	if s.awaitsAnswer(back.Round) && back.Round.Drill() == a.Drill {
		p.Posed = back
	} else {
		s.dealPuzzle()
	}
}

func (s *Session) awaitsAnswer(r practice.Round) bool {
	return r.Puzzle != nil && !r.Checked && practice.Table(r.Game) == practice.Table(s.desk().Game)
}

// Guess picks a tile of the puzzle, or unpicks it.
type Guess struct {
	Tile engine.Tile
	Copy int // among those held
}

func (a Guess) apply(s *Session) {
	if p := &s.practice; s.puzzle() != nil && !p.Round.Checked {
		p.Round.Pick(a.Tile)
		p.Copy = a.Copy
	}
}

// CheckGuess shows the answer, and counts the round once.
type CheckGuess struct{ GivesUp bool }

func (a CheckGuess) apply(s *Session) {
	r := &s.practice.Round
	if s.puzzle() == nil || r.Checked || r.Picks == 0 && !a.GivesUp {
		return
	}
	if r.Checked = true; a.GivesUp {
		r.Picks = 0
	}
	if !s.practice.Sent {
		s.track(func(t *practice.Track) { t.Count(r) })
	}
}

// NextPuzzle follows one that has been answered.
type NextPuzzle struct{}

func (NextPuzzle) apply(s *Session) {
	if s.puzzle() != nil && s.practice.Round.Checked {
		s.dealPuzzle()
	}
}

// SetLevel deals a puzzle of another level, and goes on from there.
type SetLevel struct{ Level practice.Level }

func (a SetLevel) apply(s *Session) {
	if s.puzzle() != nil && a.Level <= practice.TopLevel {
		s.track(func(t *practice.Track) { t.SetLevel(a.Level) })
		s.dealPuzzle()
	}
}

// visitPuzzle shows a link's puzzle.
func (s *Session) visitPuzzle(link game.Query) {
	puzzle, err := practice.Read(link)
	switch p := &s.practice; {
	case errors.Is(err, practice.ErrNoQuestion):
		s.Problem = Problem{s.Voice().Say(text.BrokenPuzzle, s.Voice().Say(text.NoQuestion)), true}
	case err != nil:
		s.Problem = Problem{s.Voice().Say(text.BrokenPuzzle, s.Voice().Error(err)), true}
	default:
		p.Round, p.Drill, p.Again, p.Sent, p.landed = practice.Round{Puzzle: puzzle}, puzzle.Drill(), false, true, true
	}
}

// The keys of a round in a tab's state.
const (
	keyPicks    game.Key = "picks"
	keyCopy     game.Key = "copy"
	keyLevel    game.Key = "level"
	keyAgain    game.Key = "again"
	keyChecked  game.Key = "checked"
	keySent     game.Key = "sent"
	keyLanded   game.Key = "landed"
	keyProgress game.Key = "progress"
)

// roundPairs writes the round on the screen, with any progress that is not in storage.
func (s *Session) roundPairs() string {
	p := &s.practice
	if s.puzzle() == nil {
		return ""
	}
	number := func(key game.Key, n uint64) string { return pair(key, strconv.FormatUint(n, 10)) }
	flag := func(key game.Key, on bool) string {
		if !on {
			return ""
		}
		return pair(key, game.On)
	}
	pairs := pair(practice.KeyPuzzle, url.QueryEscape(p.Round.Link())) +
		number(keyPicks, uint64(p.Round.Picks)) + number(keyCopy, uint64(p.Copy)) + number(keyLevel, uint64(p.Level)) + flag(keyAgain, p.Again) +
		flag(keyChecked, p.Round.Checked) + flag(keySent, p.Sent) + flag(keyLanded, p.landed)
	if p.Trouble != Saving {
		pairs += pair(keyProgress, url.QueryEscape(p.Progress.String()))
	}
	return pairs
}

// resumeRound returns to what roundPairs wrote. Like any sheet, the screen stays shut on Forward.
func (s *Session) resumeRound(head game.Query, reloaded bool) {
	if !head.Has(practice.KeyPuzzle) || !reloaded && !head.Has(keyLanded) {
		return
	}
	puzzle, err := practice.Read(game.ParseQuery(head[practice.KeyPuzzle]))
	if err != nil {
		return
	}
	number := func(key game.Key) uint64 {
		n, _ := strconv.ParseUint(head[key], 10, 64)
		return n
	}
	p := &s.practice
	p.Round = practice.Round{Puzzle: puzzle, Picks: engine.TileSet(number(keyPicks)) & puzzle.Choices(), Checked: head.Has(keyChecked)}
	p.Drill, p.Copy, p.Level, p.Again = puzzle.Drill(), int(number(keyCopy)), practice.Level(number(keyLevel)), head.Has(keyAgain)
	if p.Sent, p.landed = head.Has(keySent), head.Has(keyLanded); !p.landed {
		s.Sheet = SheetPractice
	}
	if head.Has(keyProgress) && reloaded {
		p.Progress, p.Trouble = practice.ReadProgress(head[keyProgress]), max(p.Trouble, Refused)
	}
}
