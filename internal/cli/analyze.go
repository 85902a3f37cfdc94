package cli

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/tingpai/tingpai/internal/answer"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/text"
)

func analyzeCommand(console Console) *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:   "analyze [HAND]",
		Short: "Analyze a hand, or each line of standard input",
		Long: "Analyze a hand, or each line of standard input.\n\n" +
			"House rules start as the rule set has them. Turn one on with --pair-258 and off with --pair-258=false.",
		Example: "  tingpai analyze 1112345678999m\n  tingpai analyze --wild 9m --json 1122233344m99m78p",
		RunE: func(command *cobra.Command, arguments []string) error {
			r, err := newReader(command.Flags(), asJSON)
			if err != nil {
				return err
			}
			p := printer{out: bufio.NewWriterSize(console.Out, 64<<10), format: prose}
			if asJSON {
				p.format = answer.Answer.JSON
			}
			if len(arguments) > 0 {
				return p.finish(p.print(r.answer(r.arguments(arguments), 0)))
			}
			// Answers are flushed whenever the input runs dry, so that a person or a
			// program can send a line and wait for its answer.
			return p.finish(r.lines(flushingReader{console.In, p.out}, func(typed string, line int) error { return p.print(r.answer(typed, line)) }))
		},
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.BoolVar(&asJSON, "json", false, "print one JSON object a hand")
	flags.String("lang", "", "`language` of messages: "+text.Choices()+" (default from the locale)")
	flags.String("encoding", "utf-8", "the `encoding` of input with no byte-order mark, such as gbk, big5 or utf-16le")
	for _, option := range game.Options {
		usage := cmp.Or(optionUsage[option.Key], "switch on: "+text.English.Plain().Option(option.Key))
		switch {
		case option.Private, option.OfMatch:
		case option.Switch:
			flags.Bool(string(option.Key), false, usage)
		case option.List:
			flags.StringArray(string(option.Key), nil, usage)
		default:
			flags.String(string(option.Key), "", usage)
		}
	}
	return command
}

func chooseLanguage(flag string) (text.Language, error) {
	lang, known := text.Match(cmp.Or(flag, os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")))
	if flag != "" && !known {
		return lang, fmt.Errorf("--lang cannot be %q; use one of: %s", flag, text.Choices())
	}
	return lang, nil
}

// optionsOf returns the flags that were given. A repeated list of tiles adds up.
func optionsOf(flags *pflag.FlagSet) game.Query {
	options := game.Query{}
	flags.Visit(func(flag *pflag.Flag) {
		value := flag.Value.String()
		if list, ok := flag.Value.(pflag.SliceValue); ok {
			value = strings.Join(list.GetSlice(), " ")
		}
		options[game.Key(flag.Name)] = value
	})
	return options
}

// printer writes answers, and notes whether any hand was refused.
type printer struct {
	out     *bufio.Writer
	format  func(answer.Answer) string
	refused bool
}

func (p *printer) print(a answer.Answer) error {
	p.refused = p.refused || a.Err != nil
	_, err := fmt.Fprintln(p.out, p.format(a))
	return err
}

func (p *printer) finish(err error) error {
	err = cmp.Or(p.out.Flush(), err)
	if err != nil || p.refused {
		return failure{err}
	}
	return nil
}

type flushingReader struct {
	in  io.Reader
	out *bufio.Writer
}

func (r flushingReader) Read(buffer []byte) (int, error) {
	if err := r.out.Flush(); err != nil {
		return 0, err
	}
	return r.in.Read(buffer)
}
