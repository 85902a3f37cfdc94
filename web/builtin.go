//go:build !dist

package web

import "io/fs"

func builtIn() fs.FS { return nil }
