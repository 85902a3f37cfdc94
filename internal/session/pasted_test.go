package session

import "testing"

func TestAStarFromAnotherToolDeclaresRiichi(t *testing.T) {
	const want = "123456789m23455p&rules=riichi&riichi=1"
	playing(t, "&rules=riichi").typeIn("m123456789p23455*").shows(want)
	playing(t, "m123456789p23455*&rules=riichi").shows(want)
	playing(t, "123456789m2345p*&rules=riichi").reload().shows("123456789m2345p%2A&rules=riichi")
}
