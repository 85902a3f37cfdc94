package cli

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/tingpai/tingpai/engine"
	"github.com/tingpai/tingpai/internal/game"
	"github.com/tingpai/tingpai/internal/report"
	"github.com/tingpai/tingpai/internal/text"
)

func analyzeCommand(console Console) *cobra.Command {
	var asJSON bool
	var language string
	command := &cobra.Command{
		Use:   "analyze [HAND]",
		Short: "Analyze a hand, or each line of standard input",
		Long: "Analyze a hand, or each line of standard input.\n\n" +
			"House rules start as the rule set has them. Turn one on with --pair-258 and off with --pair-258=false.",
		Example: "  tingpai analyze 1112345678999m\n  tingpai analyze --wild 9m --json 1122233344m99m78p",
		RunE: func(command *cobra.Command, arguments []string) error {
			lang, err := chooseLanguage(language)
			if err != nil {
				return err
			}
			options := optionsOf(command.Flags())
			setup, err := options.Game()
			if err != nil {
				return errors.New("--" + lang.Plain().Error(err))
			}
			out := bufio.NewWriterSize(console.Out, 64<<10)
			a := analyzer{options: options, setup: setup, out: out, voice: lang.At, write: prose{out}.write}
			if asJSON {
				// Programs get the same words under every rule set.
				a.voice = func(engine.Preset) text.Voice { return lang.Plain() }
				a.write = jsonLines{json.NewEncoder(out)}.write
			}
			if len(arguments) > 0 {
				return a.finish(a.answer(parseEntry(strings.Join(arguments, " "))))
			}
			return a.finish(a.answerAll(console.In))
		},
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.BoolVar(&asJSON, "json", false, "print one JSON object a hand")
	flags.StringVar(&language, "lang", "", "`language` of messages: "+languageTags()+" (default from the locale)")
	for _, option := range game.Options {
		usage := cmp.Or(optionUsage[option.Key], "switch on: "+text.English.Plain().Option(option.Key))
		switch {
		case option.Private:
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

// languageTags lists the languages: "en, zh-Hans or zh-Hant".
func languageTags() string {
	var tags []string
	for _, lang := range text.Languages {
		tags = append(tags, lang.String())
	}
	last := len(tags) - 1
	return strings.Join(tags[:last], ", ") + " or " + tags[last]
}

func chooseLanguage(flag string) (text.Language, error) {
	lang, known := text.Match(cmp.Or(flag, os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")))
	if flag != "" && !known {
		return lang, fmt.Errorf("--lang cannot be %q; use %s", flag, languageTags())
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

// entry is one hand as it was read, or the reason why it could not be.
type entry struct {
	line  int // 0 for a hand given as an argument
	typed string
	engine.Entry
	link game.Query // the rules that came with it, if it was a link
	err  error
}

func parseEntry(typed string) entry {
	e := entry{typed: typed}
	e.Entry, e.err = engine.ParseEntry(typed)
	if strings.Contains(typed, "#") {
		e.link = game.ParseLink(typed)
	}
	return e
}

// result is the answer to an entry. If it was refused, the report has only the reason.
type result struct {
	*report.Report
	line int
	read bool // the hand is known, even if it is refused
}

type analyzer struct {
	options game.Query
	setup   game.Game // what the options say
	out     *bufio.Writer
	voice   func(engine.Preset) text.Voice
	write   func(result) error
	refused bool
}

func (a *analyzer) answer(e entry) error {
	g, err := a.setup, e.err
	g.Enter(g.ReadRiichiMark(e.Entry))
	if err == nil && e.link.Has(game.KeyHand) {
		maps.Copy(e.link, a.options)
		g, err = e.link.Game()
	}
	r := result{&report.Report{Game: g, Voice: a.voice(g.Preset), Err: err}, e.line, e.err == nil}
	if err == nil {
		if r.Report = report.New(g, r.Voice); g.Draws.Set {
			r.Weigh()
		}
		r.Finish()
	}
	if game.Is(r.Err, engine.NotASet) && r.read {
		// Only the rules can refuse a run of honours, and only the text knows where it is.
		_, r.Err = g.House.ParseEntry(e.typed)
		r.read = false
	}
	a.refused = a.refused || r.Err != nil
	return a.write(r)
}

func (a *analyzer) answerAll(in io.Reader) error {
	// Answers are flushed whenever the input runs dry, so that a person or a
	// program can send a line and wait for its answer.
	hands := newHandReader(flushingReader{in, a.out})
	for {
		e, err := hands.next()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if err := a.answer(e); err != nil {
			return err
		}
	}
}

func (a *analyzer) finish(err error) error {
	if err = cmp.Or(a.out.Flush(), err); err != nil || a.refused {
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
