package regional

var ErrSeats = errSeats

func (t *Table) Config() Config { return t.config }
