package game

import (
	"slices"
	"strings"

	"github.com/tingpai/tingpai/engine/advice"
	"github.com/tingpai/tingpai/engine/score"
)

// KeyAim is the key of the plan that the player has pinned.
const KeyAim Key = "aim"

// Course is the plan that a deal is steered by.
type Course struct {
	Aim score.ItemID // pinned by the player, or ""
	// Following is the plan that was shown when the player last moved, if Follows is set.
	Following advice.Goal
	Follows   bool
}

func courseOptions() []Option {
	return []Option{
		{Key: KeyAim, Scope: OfDeal, Get: func(g *Game) string { return string(g.PinnedAim()) }, set: setAim},
		private(Option{Key: "following", Scope: OfDeal, Get: getFollowing, set: setFollowing}),
	}
}

// PinnedAim is the item that the player has pinned, if the rules in force have it.
func (g *Game) PinnedAim() score.ItemID {
	if g.Aim == "" || !slices.Contains(g.itemIDs(), string(g.Aim)) {
		return ""
	}
	return g.Aim
}

func (g *Game) itemIDs() (ids []string) {
	if table := g.Table(); table != nil {
		for _, item := range table.Info().Items {
			if item.Value > 0 {
				ids = append(ids, string(item.ID))
			}
		}
	}
	return ids
}

func setAim(g *Game, text string) error {
	id := strings.ToLower(strings.TrimSpace(text))
	if id == None {
		id = ""
	}
	if g.Aim = score.ItemID(id); g.PinnedAim() != g.Aim {
		return choices(strings.Join(append(g.itemIDs(), None), ", "))
	}
	return nil
}

func getFollowing(g *Game) string {
	if !g.Follows {
		return ""
	}
	return voidIDs[g.Following.Suit] + ":" + string(g.Following.Item)
}

func setFollowing(g *Game, text string) error {
	suit, item, follows := strings.Cut(text, ":")
	if g.Following, g.Follows = (advice.Goal{Item: score.ItemID(item)}), follows; !follows {
		return nil
	}
	return choose(&g.Following.Suit, voidIDs, suit)
}
