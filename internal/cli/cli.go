// Package cli is the tingpai command: serve, export, analyze and draw.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/spf13/cobra"

	"github.com/tingpai/tingpai/web"
)

// Console is the standard streams.
type Console struct {
	In       io.Reader
	Out, Err io.Writer
}

// Status is the command's exit status.
type Status int

// The exit statuses.
const (
	Success   Status = 0
	Failure   Status = 1 // a hand was refused, or the work could not be done
	WrongCall Status = 2
)

// failure marks an error that is not the fault of the call. With no cause, it
// has been reported already.
type failure struct{ cause error }

func (f failure) Error() string { return fmt.Sprint(f.cause) }

func failed(err error) error {
	if err == nil {
		return nil
	}
	return failure{err}
}

// Run carries out a command line. The sources are those that [web.Load] needs.
func Run(ctx context.Context, arguments []string, console Console, sources fs.FS) Status {
	load := func() (*web.Site, error) {
		return web.Load(sources, func(step string) { fmt.Fprintln(console.Err, step) })
	}
	root := serveCommand(console, load)
	root.Use, root.Short = "tingpai", "Tingpai 听牌, a mahjong calculator. With no command it serves the page."
	root.SilenceErrors, root.SilenceUsage = true, true
	root.CompletionOptions.DisableDefaultCmd = true
	root.AddCommand(serveCommand(console, load), exportCommand(console, load), analyzeCommand(console), drawCommand(console))
	root.SetArgs(append([]string{}, arguments...)) // cobra reads os.Args for a nil slice
	root.SetOut(console.Out)
	root.SetErr(console.Err)

	command, err := root.ExecuteContextC(ctx)
	if err == nil {
		return Success
	}
	if f, ok := errors.AsType[failure](err); ok {
		if f.cause != nil {
			fmt.Fprintln(console.Err, "tingpai:", f.cause)
		}
		return Failure
	}
	fmt.Fprintf(console.Err, "tingpai: %v\nSee \"%s --help\".\n", err, command.CommandPath())
	return WrongCall
}

func exportCommand(console Console, load func() (*web.Site, error)) *cobra.Command {
	return &cobra.Command{
		Use:   "export DIR",
		Short: "Write the site into a folder, for any static host",
		Args: func(_ *cobra.Command, arguments []string) error {
			if len(arguments) != 1 || arguments[0] == "" {
				return errors.New("export takes one argument: the folder to write into")
			}
			return nil
		},
		RunE: func(_ *cobra.Command, arguments []string) error {
			site, err := load()
			if err == nil {
				err = site.Export(arguments[0])
			}
			if err == nil {
				fmt.Fprintln(console.Out, "Exported the site to", arguments[0])
			}
			return failed(err)
		},
	}
}
