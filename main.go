// Command tingpai serves the mahjong calculator, exports it as static files,
// and analyzes hands on the command line.
package main

import (
	"context"
	"embed"
	"os"

	"github.com/tingpai/tingpai/internal/cli"
)

// sources lets an installed binary build the page without a checkout.
// A pattern cannot leave out internal/cli, so web does that as it reads them.
//
//go:embed go.mod go.sum app engine internal
var sources embed.FS

func main() {
	console := cli.Console{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}
	os.Exit(int(cli.Run(context.Background(), os.Args[1:], console, sources)))
}
