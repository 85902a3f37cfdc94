package app

import (
	"github.com/tingpai/tingpai/internal/session"
	"github.com/tingpai/tingpai/internal/session/review"
	"github.com/tingpai/tingpai/internal/text"
)

// eventKind is what the script reports.
type eventKind string

const (
	eventDo         eventKind = "do"   // value is a button's data-do
	eventFill       eventKind = "fill" // value is a text box's data-fill, and extra its text
	eventTask       eventKind = "task"
	eventType       eventKind = "type"
	eventSubmit     eventKind = "submit"
	eventCancel     eventKind = "cancel"
	eventDismiss    eventKind = "dismiss"  // the browser has shut the sheet
	eventNavigate   eventKind = "navigate" // value is the address and extra the entry's state
	eventFile       eventKind = "file"     // value is its text, and extra says whether it was too large to read
	eventStored     eventKind = "stored"
	eventLinkCopied eventKind = "link-copied"
	eventCodeCopied eventKind = "code-copied"
	eventNoPicture  eventKind = "no-picture"
	eventPhoto      eventKind = "photo" // value is the stage that it has reached
	eventWords      eventKind = "words" // value is a language, and extra its words

	eventOffline     eventKind = "offline"
	eventInstallable eventKind = "installable"
	eventUpdateReady eventKind = "update-ready"
	eventWide        eventKind = "wide"
)

// yes is the value of an event that reports a success or a state that holds.
const yes = "true"

type event struct {
	kind         eventKind
	value, extra string
}

// action returns what the event asks of the session, or nil.
func (e event) action() session.Action {
	switch e.kind {
	case eventDo:
		return actions[e.value]
	case eventFill:
		if input, ok := actions[e.value].(session.Input); ok {
			return input.Fill(e.extra)
		}
	case eventType:
		return session.Type{Text: e.value}
	case eventSubmit:
		return session.Submit{}
	case eventCancel:
		return session.Cancel{}
	case eventDismiss:
		return session.Open{}
	case eventNavigate:
		return session.Navigate{Address: e.value, Tab: e.extra}
	case eventFile:
		return session.Import{File: e.value, TooLarge: e.extra == yes}
	case eventStored:
		return session.Sync{}
	case eventLinkCopied:
		if e.value != yes {
			return session.Open{Sheet: session.SheetLink}
		}
		return session.Tell{Phrase: text.LinkCopied}
	case eventCodeCopied:
		if e.value != yes {
			return session.Tell{Phrase: text.CopyByHand}
		}
		return session.Tell{Phrase: text.Copied}
	case eventPhoto:
		return session.BeginPhoto{Stage: review.Stage(e.value)}
	case eventWords:
		lang, _ := text.Match(e.value)
		return session.Learn{Language: lang, Words: e.extra}
	case eventNoPicture:
		return session.Tell{Phrase: text.PictureFailed}
	case eventTask, eventOffline, eventInstallable, eventUpdateReady, eventWide:
	}
	return nil
}
