package text

import (
	"cmp"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

// ruleSet is all that is said of a game, in the file game_<id>.go. It needs a name, a blurb and restsOn.
type ruleSet struct {
	id                   string // the game's
	name, blurb, restsOn Phrase
	aliases              string // pinyin and other names, in lower case, by which [Finds] knows it too
	region               Region
	unchecked, needs     Phrase // see [Voice.LeftUnchecked] and [Voice.Needs]
	// dialect swaps the common words for the table's own, as "common>own,…". Where
	// two start alike the earlier wins, and a word that stands for itself is spared.
	dialect       Phrase
	items         []ItemWords          // they outrank sharedItems
	kin           *ruleSet             // another game, whose items outrank them next
	becauses      map[score.Why]Phrase // where the usual reason would mislead
	threeSets     string               // with a pair: the start of an example, if the usual one cannot win
	options       []optionWords        // those that are not sharedOptions
	drawn, called bool                 // the items' examples need a self-draw, or a called set, to win
}

var (
	ruleSets    [64]*ruleSet // by preset
	undescribed ruleSet
)

// describe is called once by each game's file.
func describe(words *ruleSet) *ruleSet { //nolint:unparam // a result lets a declaration call it
	preset, found := engine.LookupPreset(words.id)
	if !found {
		panic("no game has the id " + words.id)
	}
	ruleSets[preset] = words
	return words
}

func about(p engine.Preset) *ruleSet {
	if int(p) >= len(ruleSets) || ruleSets[p] == nil {
		return &undescribed
	}
	return ruleSets[p]
}

// Preset names a rule set.
func (l Voice) Preset(p engine.Preset) string {
	return cmp.Or(l.Language.Pick(about(p).name), p.String())
}

// Blurb is a line by which players know their game. It is in that game's own
// words, whichever table the voice is at.
func (l Voice) Blurb(p engine.Preset) string { return l.Language.Pick(about(p).blurb) }

// RestsOn says where a table's rules and values come from.
func (l Voice) RestsOn(p engine.Preset) string { return l.Language.Pick(about(p).restsOn) }

// LeftUnchecked says what a table has that a hand's score does not check or count, if anything.
func (l Voice) LeftUnchecked(p engine.Preset) string { return l.Language.Pick(about(p).unchecked) }

// Needs names what a win needs besides its shape, if anything, for a hand that has no score.
func (l Voice) Needs(p engine.Preset) string { return l.Say(about(p).needs) }

// Region is a heading under which players look for their game.
type Region uint8

const (
	anywhere Region = iota
	inland
	coast
	north
	south
	competition

	// Regions is their number.
	Regions
)

// Region names a group of rule sets.
func (l Voice) Region(r Region) string {
	return l.Say([Regions]Phrase{
		anywhere:    {"Played everywhere", "各地通行", "各地通行"},
		inland:      {"Central and western China", "华中、西南", "華中、西南"},
		coast:       {"Eastern China", "华东", "華東"},
		north:       {"Northern China", "华北、东北", "華北、東北"},
		south:       {"Guangdong, Hong Kong, Taiwan and Singapore", "粤港台、新加坡", "粵港台、新加坡"},
		competition: {"Japanese and competition rules", "日麻、竞技规则", "日麻、競技規則"},
	}[r])
}

// Presets lists the rule sets of a region.
func (r Region) Presets() (presets []engine.Preset) {
	for _, preset := range engine.Presets() {
		if about(preset).region == r {
			presets = append(presets, preset)
		}
	}
	return presets
}
