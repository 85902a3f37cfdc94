package cli_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tingpai/tingpai/internal/cli"
)

// releasedCall is a call of "analyze --json" and what release 4eaf773 answered.
// Programs rely on these answers, so none may be edited to make a test pass.
type releasedCall struct {
	Arguments, Input string
	Status           cli.Status
	Output           []any // a value for each line
}

func decodeLines[T any](t *testing.T, text []byte) (values []T) {
	t.Helper()
	for line := range bytes.Lines(text) {
		var value T
		if err := json.Unmarshal(line, &value); err != nil {
			t.Fatalf("%v in %s", err, line)
		}
		values = append(values, value)
	}
	return values
}

// releasedKeys has the paths of the keys that the release wrote, such as
// ".waits.left". Where it left one out, that meant false or empty.
type releasedKeys map[string]bool

func (keys releasedKeys) collect(path string, value any) {
	switch value := value.(type) {
	case map[string]any:
		for key, member := range value {
			keys[path+"."+key] = true
			keys.collect(path+"."+key, member)
		}
	case []any:
		for _, member := range value {
			keys.collect(path, member)
		}
	}
}

// changes lists what a reader of the released keys would find different.
func (keys releasedKeys) changes(path string, was, now any) (found []string) {
	if path == ".unchecked" {
		return nil // it names what is not checked yet, so it may shrink or go
	}
	switch was := was.(type) {
	case map[string]any:
		if now, ok := now.(map[string]any); ok {
			either := maps.Clone(was)
			maps.Copy(either, now)
			for _, key := range slices.Sorted(maps.Keys(either)) {
				if keys[path+"."+key] {
					found = append(found, keys.changes(path+"."+key, was[key], now[key])...)
				}
			}
			return found
		}
	case []any:
		if now, ok := now.([]any); ok && len(now) == len(was) {
			for i := range was {
				found = append(found, keys.changes(path, was[i], now[i])...)
			}
			return found
		}
	default:
		words, _ := now.(string)
		if reworded := strings.HasSuffix(path, ".message") && words != ""; reworded || was == now {
			return nil
		}
	}
	return []string{fmt.Sprintf("output%s was %v and is %v", path, was, now)}
}

func TestReleasedJSONKeepsItsValues(t *testing.T) {
	t.Setenv("LC_ALL", "C")
	fixture, err := os.ReadFile("testdata/released.jsonl")
	if err != nil || len(fixture) == 0 {
		t.Fatalf("no released calls: %v", err)
	}
	calls, keys := decodeLines[releasedCall](t, fixture), releasedKeys{}
	for _, call := range calls {
		keys.collect("", call.Output)
	}
	for i, call := range calls {
		var out bytes.Buffer
		console := cli.Console{In: strings.NewReader(call.Input), Out: &out, Err: io.Discard}
		status := cli.Run(t.Context(), strings.Fields("analyze --json "+call.Arguments), console, os.DirFS("../.."))
		if status != call.Status {
			t.Errorf("line %d, %s: the status was %d and is %d", i+1, call.Arguments, call.Status, status)
		}
		for _, change := range keys.changes("", call.Output, decodeLines[any](t, out.Bytes())) {
			t.Errorf("line %d, %s: %s", i+1, call.Arguments, change)
		}
	}
}
