//go:build ignore

// Stand-ins for what ../trim.go cuts from go-app's pkg/app.

package app

import (
	"context"
	"reflect"
	"strconv"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/url"
)

// router holds the one page.
type router struct{ newPage func() Composer }

func makeRouter() router { return router{} }

func (r *router) routeWithRegexp(pattern string, newPage func() Composer) {
	if pattern != "" || r.newPage != nil {
		panic(gone(`routes but one, with the pattern ""`))
	}
	r.newPage = newPage
}

// RunWhenOnBrowser mounts the page, and never reads the address.
func RunWhenOnBrowser() {
	engine := newEngine(context.Background(), &routes, nil, &requestPage{}, actionHandlers)
	if err := engine.Load(routes.newPage()); err != nil {
		panic(err)
	}
	engine.Start(1)
}

// frameTimer stands in for the update loop's ticker, and ticks as soon as there
// is something to draw. go-app would wait 8 ms, in which the browser paints the
// old page once more; a tap is drawn a whole frame sooner without that.
type frameTimer struct{ C chan struct{} }

func newFrameTimer(wait time.Duration) frameTimer {
	f := frameTimer{make(chan struct{}, 1)}
	f.Reset(wait)
	return f
}

func (f frameTimer) Reset(wait time.Duration) {
	if idle := wait == time.Hour; !idle && len(f.C) == 0 {
		f.C <- struct{}{}
	}
}

func (frameTimer) Stop() {}

// canUpdateValue says whether a component's field has changed.
func canUpdateValue(field, next reflect.Value) bool {
	return !reflect.DeepEqual(field.Interface(), next.Interface())
}

// toString makes the text of a node or an attribute without fmt.
func toString(v any) string {
	switch v := v.(type) {
	case nil:
		return ""
	case string:
		return v
	case interface{ String() string }:
		return v.String()
	}
	switch value := reflect.ValueOf(v); {
	case value.Kind() == reflect.String:
		return value.String()
	case value.Kind() == reflect.Bool:
		return strconv.FormatBool(value.Bool())
	case value.CanInt():
		return strconv.FormatInt(value.Int(), 10)
	case value.CanUint():
		return strconv.FormatUint(value.Uint(), 10)
	case value.CanFloat():
		return strconv.FormatFloat(value.Float(), 'f', 4, 64) // as in go-app
	}
	panic(gone("text for a " + reflect.TypeOf(v).String()))
}

// FormatString knows the bare verbs %v, %s and %d.
func FormatString(format string, values ...any) string {
	done, rest := "", format
	for _, v := range values {
		before, after, _ := strings.Cut(rest, "%")
		if after == "" || strings.IndexByte("vsd", after[0]) < 0 {
			panic(gone("format such as " + format))
		}
		done, rest = done+before+toString(v), after[1:]
	}
	return done + rest
}

func Textf(format string, values ...any) UI { return Text(FormatString(format, values...)) }

// These are named by code that is kept, but the page never calls them.

func gone(feature string) string { return "the trimmed go-app has no " + feature + "; see web/trim.go" }

func HTMLString(UI) string                      { panic(gone("HTMLString")) }
func actionHandlerKey(UI, ActionHandler) string { panic(gone("actions")) }
func jsonString(any) string                     { panic(gone("JSON")) }
func (*Compo) Render() UI                       { panic(gone("default Render")) }
func (*engineX) Navigate(*url.URL, bool)        { panic(gone("navigation")) }
func (*engineX) page() Page                     { panic(gone("Page")) }

// These the engine sets up or calls, and they have nothing to do.

type browser struct{ AppUpdatable bool }

func (browser) HandleEvents(Context, func(any)) {}

type BrowserStorage any

func newMemoryStorage() BrowserStorage   { return nil }
func newJSStorage(string) BrowserStorage { return nil }

type (
	Observer     struct{}
	State        struct{}
	stateManager struct {
		Observe func(Context, string, any) Observer
		Get     func(Context, string, any)
		Set     func(Context, string, any) State
		Delete  func(Context, string)
	}
)

func (stateManager) Cleanup()                              {}
func (stateManager) CleanupExpiredPersistedStates(Context) {}
