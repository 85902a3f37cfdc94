package cli

import (
	"encoding/json"
	"errors"
	"slices"
	"strconv"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/engine/score"
	"github.com/tingpai/tingpai/internal/report"
)

// These types are the JSON format of docs/command.md. Keys are only ever added.

type handJSON struct {
	Hand      *engine.Hand    `json:"hand,omitempty"`
	Shanten   *engine.Shanten `json:"shanten,omitempty"`
	Waits     []waitJSON      `json:"waits,omitempty"`
	Accepts   []drawJSON      `json:"accepts,omitempty"`
	DeadWaits []engine.Tile   `json:"dead_waits,omitempty"`
	AnyTile   bool            `json:"any_tile,omitempty"`
	Discards  []discardJSON   `json:"discards,omitempty"`
	oddsJSON
	winJSON
	Score       *scoreJSON     `json:"score,omitempty"`
	Obstacles   []obstacleJSON `json:"obstacles,omitempty"`
	MissingSets int            `json:"missing_sets,omitempty"`
	Unchecked   string         `json:"unchecked,omitempty"`
	Error       *errorJSON     `json:"error,omitempty"`
}

type drawJSON struct {
	Tile engine.Tile `json:"tile"`
	Left int         `json:"left"`
}

type waitJSON struct {
	drawJSON
	winJSON
	Scores *worthJSON `json:"scores,omitempty"`
}

type discardJSON struct {
	Tile    engine.Tile    `json:"tile"`
	Shanten engine.Shanten `json:"shanten"`
	Left    int            `json:"left"`
	Accepts []drawJSON     `json:"accepts,omitempty"`
	Winning *winningJSON   `json:"winning,omitempty"`
	oddsJSON
}

type winningJSON struct {
	Left  int           `json:"left"`
	Tiles []engine.Tile `json:"tiles,omitempty"`
}

type oddsJSON struct {
	Chance  *float64  `json:"chance,omitempty"`
	Value   *float64  `json:"value,omitempty"`
	Further bool      `json:"further,omitempty"`
	Why     score.Why `json:"why,omitempty"`
}

type winJSON struct {
	Forms        []engine.Form    `json:"forms,omitempty"`
	Patterns     []engine.Pattern `json:"patterns,omitempty"`
	Readings     []readingJSON    `json:"readings,omitempty"`
	MoreReadings bool             `json:"more_readings,omitempty"`
}

type readingJSON struct {
	Form     engine.Form      `json:"form"`
	Patterns []engine.Pattern `json:"patterns,omitempty"`
	Hard     bool             `json:"hard"`
	Groups   []groupJSON      `json:"groups"`
}

type groupJSON struct {
	Kind     string      `json:"kind"`
	Declared bool        `json:"declared"`
	Tiles    []pieceJSON `json:"tiles"`
}

type pieceJSON struct {
	Tile engine.Tile  `json:"tile"`
	As   *engine.Tile `json:"as,omitempty"`
}

type obstacleJSON struct {
	Rules   []string       `json:"rules"`
	Shanten engine.Shanten `json:"shanten"`
	Waits   []engine.Tile  `json:"waits,omitempty"`
	Message string         `json:"message"`
}

type errorJSON struct {
	Code    string `json:"code"`
	Message string `json:"message"`
	Line    int    `json:"line,omitempty"`
	Column  int    `json:"column,omitempty"`
}

type jsonLines struct{ encoder *json.Encoder }

func (j jsonLines) write(r result) error {
	var line handJSON
	if r.read {
		line.Hand = &r.Game.Hand
	}
	if r.Err != nil {
		// A link's option that has no such value is the one error that is not the engine's.
		line.Error = &errorJSON{Code: engine.BadRules.Code(), Message: r.Voice.Error(r.Err), Line: r.line}
		if refusal, ok := errors.AsType[*engine.Error](r.Err); ok {
			line.Error.Code, line.Error.Column = refusal.Reason.Code(), refusal.Column
		} else if bad, ok := errors.AsType[*score.FactError](r.Err); ok {
			line.Error.Code = bad.Code()
		}
	} else if r.Answered() {
		line.describe(r.Report)
		line.advise(r.Report)
	}
	return j.encoder.Encode(&line)
}

func (line *handJSON) describe(a *report.Report) {
	line.Unchecked, line.Score = a.Unchecked(), newScoreJSON(a.Score)
	line.Shanten, line.MissingSets, line.AnyTile = &a.Shanten, a.MissingSets, a.AnyTile && a.Position.AnyTile(a.Winning())
	line.DeadWaits, line.winJSON = a.DeadWaits.Slice(), newWinJSON(&a.Win)
	if a.Shanten > engine.Ready {
		line.Accepts = draws(a, a.Improving)
	}
	for i := range a.Waits {
		w := &a.Waits[i]
		line.Waits = append(line.Waits, waitJSON{drawJSON{w.Tile, w.Left}, newWinJSON(&w.Win), newWorthJSON(a, w.Tile)})
	}
	for _, d := range a.Discards {
		line.Discards = append(line.Discards, newDiscardJSON(a, d))
	}
	for _, o := range a.Obstacles {
		obstacle := obstacleJSON{Shanten: o.Shanten, Waits: o.Waits.Slice(), Message: a.Obstacle(o)}
		for restriction := range o.Restrictions.All() {
			obstacle.Rules = append(obstacle.Rules, restriction.String())
		}
		for form := range o.FormsOff.All() {
			obstacle.Rules = append(obstacle.Rules, form.String())
		}
		line.Obstacles = append(line.Obstacles, obstacle)
	}
}

// advise adds the odds, if the draws left are given, and ranks the discards by them.
func (line *handJSON) advise(a *report.Report) {
	advised, scored := a.Outlook(), a.Game.Table() != nil && a.MissingSets == 0
	if advised.Discards == nil {
		line.oddsJSON = newOddsJSON(advised.Odds, scored)
	}
	for i, d := range advised.Discards {
		line.Discards[i] = newDiscardJSON(a, d.Discard)
		line.Discards[i].oddsJSON = newOddsJSON(d.Odds, scored)
	}
}

func newOddsJSON(o advice.Odds, scored bool) oddsJSON {
	if !o.Known {
		return oddsJSON{}
	}
	odds := oddsJSON{Chance: rounded(o.Chance), Further: o.Further, Why: o.Why}
	if scored {
		odds.Value = rounded(o.Value)
	}
	return odds
}

// rounded keeps the digits that are not noise.
func rounded(amount float64) *float64 {
	short, _ := strconv.ParseFloat(strconv.FormatFloat(amount, 'g', 7, 64), 64) // it was just written
	return &short
}

func newDiscardJSON(a *report.Report, d engine.Discard) discardJSON {
	discard := discardJSON{Tile: d.Tile, Shanten: d.Shanten, Left: d.Left, Accepts: draws(a, d.Improving)}
	if waits, scored := a.WinningAfter(d); scored {
		discard.Winning = &winningJSON{a.Position.Left(waits), waits.Slice()}
	}
	return discard
}

func draws(a *report.Report, tiles engine.TileSet) []drawJSON {
	list := make([]drawJSON, 0, tiles.Len())
	for _, draw := range a.Draws(tiles) {
		list = append(list, drawJSON(draw))
	}
	return list
}

func newWinJSON(w *engine.Win) winJSON {
	win := winJSON{Forms: byNotability(w.Forms), Patterns: byNotability(w.Patterns), MoreReadings: w.MoreReadings}
	for _, r := range w.Readings {
		win.Readings = append(win.Readings, newReadingJSON(r))
	}
	return win
}

func newReadingJSON(r engine.Reading) readingJSON {
	reading := readingJSON{Form: r.Form, Patterns: byNotability(r.Patterns), Hard: r.Hard}
	for _, g := range r.Groups {
		group := groupJSON{Kind: g.Kind.String(), Declared: g.Declared, Tiles: make([]pieceJSON, len(g.Pieces))}
		for i, piece := range g.Pieces {
			if group.Tiles[i].Tile = piece.Tile; report.TakesFace(piece) {
				group.Tiles[i].As = &g.Pieces[i].Face
			}
		}
		reading.Groups = append(reading.Groups, group)
	}
	return reading
}

func byNotability[T interface {
	~uint8
	Notability() int
}](set engine.Set[T]) []T {
	members := set.Slice()
	slices.SortStableFunc(members, func(a, b T) int { return b.Notability() - a.Notability() })
	return members
}
