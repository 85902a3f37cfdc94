package score

import "slices"

// InRiichi reports whether riichi is declared, at a table that has it. The table may be nil.
func (f *Facts) InRiichi(table Table) bool {
	return (f.Riichi || f.DoubleRiichi) && table != nil && slices.Contains(table.Info().Facts, FactRiichi)
}

// Locked reports whether the player has declared riichi or ready, and so can neither call nor change the hand.
func (f *Facts) Locked(table Table) bool {
	return f.InRiichi(table) || (f.Declared.Has(f.Seat) || f.DealtReady) && table != nil && slices.Contains(table.Info().Facts, FactDeclared)
}
