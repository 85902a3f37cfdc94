package toward

import (
	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/engine/score"
)

// seeker looks for the item from one 3n+1 hand. Its shanten is the number of tiles
// that it lacks of the nearest hand which is ready to score the item.
type seeker struct {
	*judge
	held           tiles
	natural        score.Counts // the tiles that are no wildcards, by the faces that they play
	declared, room score.Counts // copies of each face in declared sets, and those that a target may have
	walks          []walk
	stocks         []stock

	improving engine.TileSet // the tiles found so far that lower the shanten

	// What is being tried: complete hands with these wildcards, and so many tiles that are not held.
	shanten, drawn int
	stock          *stock
}

// stock is the wildcards of a complete hand. It may have given up some, or drawn more.
type stock struct {
	tiles        tiles
	count, drawn int
	gained       engine.TileSet
}

func newSeeker(j *judge, frames []frame, held tiles) *seeker {
	s := &seeker{judge: j, held: held, stocks: []stock{{}}}
	for face := range engine.Tile(engine.Kinds) {
		if t := j.real(face); j.plays(face) {
			s.natural[face] = held[t]
		}
	}
	for meld, part := range j.Position.Declared() {
		for face := range part.Faces().All() {
			s.declared[face] += uint8(len(meld.Tiles()) / part.Faces().Len())
		}
	}
	for t := range j.Rules.Wild.With(engine.Joker).All() {
		s.stockUp(t)
	}
	copies := uint8(engine.Copies)
	if j.Rules.FifthCopy {
		copies += held[engine.Joker] + uint8(engine.Copies*j.Rules.Wild.Len())
	}
	for face := range s.room {
		s.room[face] = copies - min(copies, s.declared[face])
	}
	s.walks = make([]walk, len(frames))
	for i := range frames {
		s.walks[i] = walk{frame: &frames[i], seeker: s}
		for face, count := range frames[i].fixed {
			s.walks[i].fixedLack += int(count - min(count, s.natural[face]))
		}
	}
	return s
}

// plays reports whether any tile but a wildcard can play a face.
func (j *judge) plays(face engine.Tile) bool {
	return !j.Rules.IsWild(j.real(face)) && (face != engine.White || j.Rules.WhiteFace() == engine.White)
}

// stockUp gives each stock every number of a wild tile, the number held first. No joker is drawn.
func (s *seeker) stockUp(t engine.Tile) {
	held, most := int(s.held[t]), engine.Copies-s.bare.Count(t)
	if t == engine.Joker {
		most = held
	}
	var stocks []stock
	for n := range most + 1 {
		count := (held + n) % (most + 1)
		for _, each := range s.stocks {
			each.tiles[t], each.count = uint8(count), each.count+count
			if count > held {
				each.drawn, each.gained = each.drawn+count-held, each.gained.With(t)
			}
			stocks = append(stocks, each)
		}
	}
	s.stocks = stocks
}

// seek finds the improving tiles if the hand has this shanten. It is known to have no less.
// Usually the winning tile is one more that is not held. Where the wait matters, it may be one that was thrown on the way.
func (s *seeker) seek(shanten int) {
	s.shanten = shanten
	for s.drawn = shanten + 1; s.drawn >= max(shanten, 1); s.drawn-- {
		for i := range s.stocks {
			if s.stock = &s.stocks[i]; s.stock.drawn <= s.drawn {
				s.walkAll(s.drawn - s.stock.drawn + s.stock.count)
			}
		}
	}
}

func (s *seeker) walkAll(lack int) {
	for i := range s.walks {
		w := &s.walks[i]
		if w.fixedLack <= lack && (w.form != engine.Wildcards || s.stock.count >= int(s.Rules.WinningWildcards)) {
			w.list(place{owed: w.owed}, lack, 0)
		}
	}
}

// mayLearn reports whether a target that lacks only these faces could add an improving tile.
func (s *seeker) mayLearn(faces engine.TileSet) bool {
	if s.stock.drawn == s.drawn {
		faces = 0
	}
	if white := s.Rules.WhiteFace(); white != engine.White && faces.Has(white) {
		faces = faces.With(engine.White)
	}
	return (faces&^s.Rules.Wild|s.stock.gained)&^s.improving != 0
}

// try judges each real hand that plays a target.
func (s *seeker) try(target *score.Counts, lacked engine.TileSet) {
	hand := s.stock.tiles
	for face := range target.Kinds().All() {
		hand[s.real(face)] += min(target[face], s.natural[face])
	}
	s.draw(&hand, target, lacked, s.drawn-s.stock.drawn, s.stock.gained)
}

// draw adds so many of the lacked tiles, in every way. Wildcards play the rest.
func (s *seeker) draw(hand *tiles, target *score.Counts, lacked engine.TileSet, count int, gained engine.TileSet) {
	s.work--
	if count == 0 {
		s.finish(hand, gained)
		return
	}
	for face := range lacked.All() {
		if t := s.real(face); s.plays(face) && hand[t] < min(target[face], engine.Copies) && !s.spent() {
			hand[t]++
			s.draw(hand, target, lacked, count-1, gained.With(t))
			hand[t]--
		}
		lacked = lacked.Without(face)
	}
}

// finish tries the tiles that could come last in a complete hand. The others that it has gained are improving.
func (s *seeker) finish(hand *tiles, gained engine.TileSet) {
	lasts := gained
	if s.drawn == s.shanten {
		lasts = hand.kinds().Without(engine.Joker) &^ gained
	}
	for last := range lasts.All() {
		improving := gained
		if s.shanten > 0 && hand[last] == s.held[last]+1 {
			improving = gained.Without(last)
		}
		if improving&^s.improving != 0 && s.scores(hand, last) {
			s.improving |= improving
		}
	}
}
