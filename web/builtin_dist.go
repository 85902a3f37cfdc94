//go:build dist

package web

import (
	"embed"
	"io/fs"
)

// exported is the site that "make dist" has just exported.
//
//go:embed dist
var exported embed.FS

func builtIn() fs.FS {
	site, _ := fs.Sub(exported, "dist") // the name is valid
	return site
}
