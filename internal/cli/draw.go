package cli

import (
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/tingpai/tingpai/internal/answer"
	"github.com/tingpai/tingpai/internal/picture/svg"
	"github.com/tingpai/tingpai/internal/text"
	"github.com/tingpai/tingpai/static"
)

// lineMark stands for a hand's line number in the name of its file.
const lineMark = "{}"

var errNoHand = errors.New("draw takes a hand, such as 123m55p, or one on each line of standard input")

// drawer does what the flags of draw ask for.
type drawer struct {
	answer.Drawing
	*reader
	console Console
	output  string // "" is standard output
}

func drawCommand(console Console) *cobra.Command {
	d := drawer{console: console}
	command := &cobra.Command{
		Use:   "draw [HAND]",
		Short: "Draw a hand, or each line of standard input, as an SVG picture",
		Example: "  tingpai draw 1112345678999m > hand.svg\n  tingpai draw --waits --wild 9m -o waits.svg 23455m1234679p9m\n" +
			"  tingpai draw --inline -o 'tiles-{}.svg' < tiles.txt",
		RunE: func(command *cobra.Command, arguments []string) error { return d.run(command.Flags(), arguments) },
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringVarP(&d.output, "output", "o", "", "write to this `file` instead of standard output; "+lineMark+" stands for the hand's line")
	flags.BoolVar(&d.Waits, "waits", false, "add the waits, or for another hand its answer")
	flags.BoolVar(&d.Reading, "reading", false, "lay out a complete hand, or the hand that each wait makes")
	flags.BoolVar(&d.Inline, "inline", false, "draw bare tiles for a sentence, in the order written")
	flags.BoolVar(&d.Labels, "labels", false, "put digits and letters on the tiles (default in English, except inline)")
	analyzeCommand(console).Flags().VisitAll(func(flag *pflag.Flag) {
		if flag.Name != "json" {
			flags.AddFlag(flag)
		}
	})
	return command
}

func (d *drawer) run(flags *pflag.FlagSet, arguments []string) (err error) {
	if d.reader, err = newReader(flags, false); err != nil {
		return err
	}
	if !flags.Changed("labels") {
		d.Labels = d.LabelledIn(d.lang)
	}
	if d.output == "-" {
		d.output = ""
	}
	sprite, err := static.Files.ReadFile("tiles.svg")
	switch d.Sprite = svg.Sprite(sprite); {
	case err != nil:
		return failed(err)
	case d.Inline && (d.Waits || d.Reading):
		return errors.New("--inline draws only tiles, so it cannot go with --waits or --reading")
	case len(arguments) == 0:
		return d.drawLines()
	case strings.TrimSpace(strings.Join(arguments, "")) == "":
		return errNoHand
	}
	file, err := d.draw(d.arguments(arguments))
	if err != nil {
		return failed(err)
	}
	return failed(d.write(d.output, file))
}

// drawLines goes on past a hand that is refused. On standard output that leaves an empty line, so that the rest keep their places.
func (d *drawer) drawLines() error {
	if d.output != "" && !strings.Contains(d.output, lineMark) {
		return fmt.Errorf("with no HAND, --output needs %s for each hand's line number, as in hand-%[1]s.svg", lineMark)
	}
	outcome := errNoHand
	err := d.lines(d.console.In, func(typed string, line int) error {
		file, refusal := d.draw(typed)
		if refusal != nil {
			outcome = failure{}
			fmt.Fprintln(d.console.Err, d.lang.Plain().Count(text.OnLine, line, refusal.Error()))
		} else if errors.Is(outcome, errNoHand) {
			outcome = nil
		}
		switch {
		case d.output == "":
			return d.write("", svg.OnOneLine(file))
		case refusal != nil:
			return nil
		}
		return d.write(strings.ReplaceAll(d.output, lineMark, strconv.Itoa(line)), file)
	})
	if err != nil {
		return failed(err)
	}
	return outcome
}

func (d *drawer) draw(typed string) (string, error) {
	if err := d.undecoded(typed); err != nil {
		return "", err
	}
	return d.analyzer.Draw(typed, d.Drawing)
}

func (d *drawer) write(name, file string) error {
	if name != "" {
		return os.WriteFile(name, []byte(file+"\n"), 0o666)
	}
	_, err := fmt.Fprintln(d.console.Out, file)
	return err
}
