package text

import "github.com/tingpai/tingpai/engine"

// optionWords labels one of a regional table's switches.
type optionWords struct {
	id    string
	label Phrase
}

// optionLabel finds the label of a switch among the shared ones, or else any game's own.
func optionLabel(id string) (Phrase, bool) {
	labels := sharedOptions
	for _, preset := range engine.Presets() {
		labels = append(labels, about(preset).options...)
	}
	for _, option := range labels {
		if option.id == id {
			return option.label, true
		}
	}
	return Phrase{}, false
}

var sharedOptions = []optionWords{
	{"discard-wins", Phrase{"A discard may win", "可以点炮胡", "可以放槍胡"}},
	{"no-wildcards-double", Phrase{"No wildcards doubles", "没有癞子加倍", "沒有百搭加倍"}},
	{"seven-pairs-double", Phrase{"Seven pairs doubles", "七对加倍", "七對加倍"}},
	{"full-shooter", Phrase{"The discarder pays for all", "全铳", "全銃"}},
	{"all-pay", Phrase{"Everyone pays on a discard", "点炮三家都付", "放槍三家都付"}},
	{"discarder-pays-kong", Phrase{"The discarder alone pays for a kong", "点杠的人独付", "點槓的人獨付"}},
}
