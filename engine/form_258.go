package engine

func (p *Position) all258Frame(faces TileSet) frame {
	return frame{form: All258, faces: faces & twoFiveEight, singles: p.target()}
}

func (p *Position) all258Reach(faces TileSet) reach {
	var r reach
	for t := range (faces & twoFiveEight).All() {
		held, room := p.natural.count[t], p.roomFor(t)
		r.kept += int(min(held, room))
		if held < room {
			r.wants = r.wants.With(t)
		}
	}
	return r
}
