package score

import "slices"

// InRiichi reports whether riichi is declared, at a table that has it. The table may be nil.
func (f *Facts) InRiichi(table Table) bool {
	return (f.Riichi || f.DoubleRiichi) && table != nil && slices.Contains(table.Info().Facts, FactRiichi)
}
