package report

import (
	"slices"
	"strings"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/text"
)

// TakesFace reports whether a piece is shown with the face that it plays: a
// wildcard that has been given one, or a white dragon that stands in.
func TakesFace(piece engine.Piece) bool {
	return piece.Face != piece.Tile || piece.Wild && piece.Face != engine.Joker
}

// PieceName names a tile of a reading, with the face that it takes.
func PieceName(v text.Voice, piece engine.Piece) string {
	switch {
	case piece.Face != piece.Tile:
		return v.Say(text.StandsFor, v.Tile(piece.Tile), v.Tile(piece.Face))
	case TakesFace(piece):
		return v.Say(text.StandsForItself, v.Tile(piece.Tile))
	}
	return v.Tile(piece.Tile)
}

// Substitutions says in words what each wildcard of a reading became, or is "".
func Substitutions(v text.Voice, r engine.Reading) string {
	var faces []engine.Tile
	var wildcards, white string
	for _, g := range r.Groups {
		for _, piece := range g.Pieces {
			switch {
			case !TakesFace(piece):
			case piece.Wild:
				faces, wildcards = append(faces, piece.Face), PieceName(v, piece)
			default:
				white = PieceName(v, piece)
			}
		}
	}
	slices.Sort(faces)
	switch count := v.Number(len(faces)); {
	case len(faces) < 2:
	case engine.SetOf(faces...).Len() == 1:
		wildcards = v.Say(text.AllStandFor, count, v.Tile(faces[0]))
	default:
		wildcards = v.Say(text.EachStandsFor, count, v.AllOf(faces))
	}
	return strings.Join(slices.DeleteFunc([]string{wildcards, white}, func(s string) bool { return s == "" }), v.Say(text.Clauses))
}
