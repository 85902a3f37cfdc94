package mcr

import "testing"

// Judge makes one pass, so it would miss the exclusion of an earlier row.
func TestRowsExcludeOnlyLaterOnes(t *testing.T) {
	for i := range item(len(rows)) {
		for _, id := range rows[i].excludes {
			if find(id) <= i {
				t.Errorf("%s excludes %s, which is before it", rows[i].id, id)
			}
		}
	}
}
