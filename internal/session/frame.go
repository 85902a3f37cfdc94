package session

import "github.com/tingpai/tingpai/internal/game"

const keyEmbed game.Key = "embed"

// frame is how the page shows itself in another site.
type frame struct{}

func (*frame) open(game.Query) {}

func (*frame) pairs() string { return pair(keyEmbed, game.On) }

// EmbeddedFragment is that of a frame that shows this game as the player sees it.
func (s *Session) EmbeddedFragment() string {
	look := s.Settings().forLink()
	look[SettingLanguage] = s.Language().String()
	return s.Game().Link() + look.pairs() + s.frame.pairs()
}
