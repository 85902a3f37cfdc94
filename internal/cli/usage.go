package cli

import "github.com/tingpai/tingpai/internal/game"

var optionUsage = map[game.Key]string{
	game.KeyRules:            "rule set `id`: " + game.PresetIDs() + " (default family)",
	game.KeyWild:             "the `tiles` that are wild, up to three kinds, or none",
	game.KeyIndicator:        "the flipped `tile` that names the wild kind",
	game.KeyPointing:         "what the indicator makes wild: next (default), self or both",
	game.KeySeen:             "`tiles` seen on the table, which lower the counts left",
	game.KeyDiscarded:        "the player's own discarded `tiles`, which count as seen",
	game.KeyVoid:             "the void `suit`: m, p or s",
	game.KeyWinningWildcards: "holding this `number` of wildcards wins outright",
	game.KeyDistinctPairs:    "seven pairs must all differ",
	game.KeyPair258:          "the pair must be a 2, 5 or 8",
	game.KeyFifthCopy:        "a wildcard may be a fifth copy",
	game.KeyTwoSuits:         "a hand has at most two suits",
	game.KeyWhiteStandsIn:    "the white dragon plays the wild kind's face",

	"win":           "the winning `tile` (default the last concealed tile as typed)",
	"seat":          "the player's `wind`: E (default, the dealer), S, W or N",
	"round":         "the round's `wind`: E (default), S, W or N",
	"from":          "the discarder's `wind`",
	"self-draw":     "the winning tile was drawn",
	"last-tile":     "the win is on the last draw or discard",
	"after-kong":    "the win is on a kong's replacement tile, or on the discard after it",
	"robbed-kong":   "the winning tile was being added to a kong",
	"first-turn":    "the win comes before the player's first discard",
	"last-copy":     "the other three copies of the winning tile are in view",
	"riichi":        "the player has declared riichi",
	"double-riichi": "the player declared riichi on the first turn",
	"ippatsu":       "the win comes within a turn of riichi",
	"repeats":       "the `number` of the dealer's repeats",
	"sticks":        "the `number` of riichi sticks on the table",
	"dora":          "the dora indicators, as `tiles`",
	"ura":           "the ura dora indicators, as `tiles`",
	"red":           "the red fives held, as `tiles`; 0m in the hand says the same",

	game.KeyOpenTanyao:    "riichi: tanyao counts in an open hand (default true)",
	game.KeyRoundUp:       "riichi: 4 han 30 fu and 3 han 60 fu are mangan",
	game.KeyDoubleYakuman: "riichi: the four special yakuman are double",
}
