//go:build ignore

// Package url is what go-app imports in place of net/url, which brings net/netip, os and fmt.
package url

type URL struct{ Scheme, Host string }

const gone = "the trimmed go-app has no URLs; see web/trim.go"

func Parse(string) (*URL, error) { panic(gone) }
func (*URL) String() string      { panic(gone) }
