package solver

// looseFrame is a form that asks only for certain faces, in any shape.
func (p *Position) looseFrame(form Form, faces TileSet) frame {
	return frame{form: form, faces: faces, singles: p.Target()}
}

func (p *Position) looseReach(faces TileSet) reach {
	var r reach
	places := 0
	for t := range faces.all() {
		held, room := p.natural.count[t], p.roomFor(t)
		places += int(room)
		r.kept += int(min(held, room))
		if held < room {
			r.wants = r.wants.with(t)
		}
	}
	if places < int(p.Target()) {
		return unreachable
	}
	return r
}
