//go:build ignore

// Stand-ins for what ../trim.go cuts from go-app's pkg/errors.

package errors

import "reflect"

func New(message string) Error { return Error{Message: message} }

// Error is plain text where go-app's is JSON. Of the tags it keeps the type, which names the component.
func (e Error) Error() string {
	message := e.Message
	if culprit, ok := e.Tags["type"].(reflect.Type); ok {
		message += " in " + culprit.String()
	}
	if e.WrappedErr != nil {
		message += ": " + e.WrappedErr.Error()
	}
	return message
}
