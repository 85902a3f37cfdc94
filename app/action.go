package app

import (
	"strconv"

	"github.com/tingpai/tingpai/internal/session"
)

// A button carries a number for its action in data-do, and one listener reads
// it. With a handler on each, a removal would leave the next tile acting on its
// neighbour, because go-app compares handlers by code pointer.
var (
	actionIDs = map[session.Action]string{}
	actions   = map[string]session.Action{}
)

func does(a session.Action) attribute {
	id, known := actionIDs[a]
	if !known {
		id = strconv.Itoa(len(actions))
		actionIDs[a], actions[id] = id, a
	}
	return attribute{"data-do", id}
}

// fills marks a text box. The script shows value in it, and reports what the player leaves there.
func fills(input session.Input, value string) []attribute {
	return []attribute{{"data-fill", does(input)[1]}, {"data-value", value}, {"type", "text"}, {"autocomplete", "off"}, {"enterkeyhint", "done"}}
}

// task is work for the browser that changes no state. A button carries it in data-task.
type task string

const (
	taskShare       task = "share"
	taskShareRules  task = "share-rules"
	taskShareScores task = "share-scores"
	taskSaveCSV     task = "save-csv"
	taskSaveBackup  task = "save-backup"
	taskCopyEmbed   task = "copy-embed"
	taskSavePicture task = "save-picture"
	taskInstall     task = "install"
	taskUpdate      task = "update"
	taskNotNow      task = "not-now"
	taskPhoto       task = "photo" // the script opens the file chooser, which also needs the tap
	taskType        task = "type"  // the script opens the field itself: iOS shows a keyboard only within the tap
)

func (t task) attribute() attribute { return attribute{"data-task", string(t)} }

// repeats marks a control on which a quick second tap is meant. Anywhere else
// the script drops it, since it would land on whatever the first tap put there.
var repeats = attribute{"data-repeats", "1"}
