package cli

import (
	"cmp"
	"errors"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/tingpai/tingpai/internal/answer"
	"github.com/tingpai/tingpai/internal/picture"
	"github.com/tingpai/tingpai/internal/picture/svg"
	"github.com/tingpai/tingpai/internal/text"
)

// drawing is what the flags of draw ask for, besides the rules.
type drawing struct {
	output                 string
	waits, reading, labels bool
}

func drawCommand(console Console) *cobra.Command {
	var d drawing
	command := &cobra.Command{
		Use:     "draw HAND",
		Short:   "Draw a hand as an SVG picture",
		Example: "  tingpai draw 1112345678999m > hand.svg\n  tingpai draw --waits --wild 9m -o waits.svg 23455m1234679p9m",
		Args: func(_ *cobra.Command, arguments []string) error {
			if strings.TrimSpace(strings.Join(arguments, "")) == "" {
				return errors.New("draw takes a hand, such as 123m55p")
			}
			return nil
		},
		RunE: func(command *cobra.Command, arguments []string) error {
			r, err := newReader(command.Flags(), false)
			if err != nil {
				return err
			}
			if !command.Flags().Changed("labels") {
				d.labels = !r.lang.Chinese()
			}
			return failed(d.write(console, r.arguments(arguments)))
		},
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringVarP(&d.output, "output", "o", "", "write to this `file` instead of standard output")
	flags.BoolVar(&d.waits, "waits", false, "add the waits, or for another hand its answer")
	flags.BoolVar(&d.reading, "reading", false, "lay out a complete hand, or the hand that each wait makes")
	flags.BoolVar(&d.labels, "labels", false, "put digits and letters on the tiles (default except in Chinese)")
	analyzeCommand(console).Flags().VisitAll(func(flag *pflag.Flag) {
		if flag.Name != "json" {
			flags.AddFlag(flag)
		}
	})
	return command
}

func (d *drawing) write(console Console, r answer.Answer) error {
	detail := picture.TilesOnly
	if d.reading {
		detail = picture.Readings
	} else if d.waits {
		detail = picture.Answer
	}
	var refusal string
	switch {
	case r.Err != nil:
		refusal = r.Voice.Error(r.Err)
	case r.Game.Hand.Len() == 0:
		refusal = r.Voice.Say(text.NothingToShow)
	case detail != picture.TilesOnly:
		refusal = picture.Of(r.Report).Unanswerable()
	}
	if refusal != "" {
		return errors.New(refusal)
	}
	file, err := svg.Encode(picture.Draw(r.Report, detail, d.labels), r.Voice.Language)
	if err != nil {
		return err
	}
	if cmp.Or(d.output, "-") != "-" {
		return os.WriteFile(d.output, file, 0o666)
	}
	_, err = console.Out.Write(file)
	return err
}
