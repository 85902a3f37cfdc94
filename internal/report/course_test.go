package report

import "testing"

func TestAWinOfNothingIsABasicWin(t *testing.T) {
	r := weighed(t, "hand=123456m234789p55m&rules=sichuan&void=s&win=1m")
	if got := r.Headline().Figure; got != "Basic win" {
		t.Errorf("the figure is %q", got)
	}
}

func TestTheValueShownIsThatOfAWin(t *testing.T) {
	const link = "hand=55s33z[222m][888p][999m]&rules=hongkong&seat=S&draws="
	few, many := weighed(t, link+"1"), weighed(t, link+"15")
	// All triplets, a self-draw and no flowers, however unlikely the win is.
	if a, b := few.Expected(few.Outlook().Odds), many.Expected(many.Outlook().Odds); a != "worth 5.0" || b != a {
		t.Errorf("with one draw it is %q, and with 15 %q", a, b)
	}
}

func TestACallSaysWhatItGivesUp(t *testing.T) {
	for link, want := range map[string]string{
		"hand=123m456p2378s99m1z&rules=hongkong&seat=S": "A call gives up: Concealed hand, winning on a discard",
		"hand=124689m9p2s55z[345m]&rules=hongkong":      "",
		"hand=123m456p2378s99m1z":                       "",
	} {
		r := withCalls(weighed(t, link))
		if got := r.GivesUp(r.Outlook().Calls...); got != want {
			t.Errorf("%s: %q, want %q", link, got, want)
		}
	}
}
