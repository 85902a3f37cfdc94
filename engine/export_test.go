package engine

// WithoutTable returns a copy of the position that takes the general path.
func WithoutTable(p *Position) *Position {
	general := *p
	general.inner().WithoutTable()
	return &general
}
