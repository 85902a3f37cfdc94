//go:build browsers && linux

package web

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

// driverPatience is how long a browser may take over one step on a busy machine.
const driverPatience = time.Minute

// driverCommand is a WebDriver command as Marionette names it, and as HTTP does.
type driverCommand struct{ marionette, method, path string }

var (
	driverNavigate   = driverCommand{"Navigate", http.MethodPost, "/url"}
	driverBack       = driverCommand{"Back", http.MethodPost, "/back"}
	driverScript     = driverCommand{"ExecuteAsyncScript", http.MethodPost, "/execute/async"}
	driverActions    = driverCommand{"PerformActions", http.MethodPost, "/actions"}
	driverFrame      = driverCommand{"SwitchToFrame", http.MethodPost, "/frame"}
	driverResize     = driverCommand{"SetWindowRect", http.MethodPost, "/window/rect"}
	driverScreenshot = driverCommand{"TakeScreenshot", http.MethodGet, "/screenshot"}
)

type jsonObject map[string]any

// driver sends a command to a browser that has a profile of its own.
type driver func(driverCommand, jsonObject) (json.RawMessage, error)

// transcript is text that is read while it is being written.
type transcript struct {
	mutex sync.Mutex
	text  strings.Builder
}

func (o *transcript) Write(p []byte) (int, error) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	return o.text.Write(p)
}

func (o *transcript) String() string {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	return o.text.String()
}

// await returns a pattern's last group once there is a match.
func (o *transcript) await(t *testing.T, pattern string) string {
	t.Helper()
	var match []string
	retryUntilNil(t, func() error {
		if match = regexp.MustCompile(pattern).FindStringSubmatch(o.String()); match == nil {
			return fmt.Errorf("no %q in:\n%s", pattern, o)
		}
		return nil
	})
	return match[len(match)-1]
}

func retryUntilNil(t *testing.T, check func() error) {
	t.Helper()
	deadline, poll := time.Now().Add(driverPatience), time.Tick(20*time.Millisecond)
	for err := check(); err != nil; err = check() {
		if now := <-poll; now.After(deadline) {
			t.Fatal(err)
		}
	}
}

// launchProcess runs a program, and whatever that starts, until the test ends.
func launchProcess(t *testing.T, home string, environment []string, name string, arguments ...string) *transcript {
	t.Helper()
	output, process := &transcript{}, exec.Command(name, arguments...)
	process.Env = append([]string{"HOME=" + home, "PATH=" + os.Getenv("PATH"), "LANG=C.UTF-8"}, environment...)
	process.Stdout, process.Stderr, process.WaitDelay = output, output, 5*time.Second
	process.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGTERM}
	if err := process.Start(); err != nil {
		t.Fatalf("%v; run make browsers", err)
	}
	t.Cleanup(func() {
		_ = syscall.Kill(-process.Process.Pid, syscall.SIGTERM) // it may have ended already
		_ = process.Wait()
	})
	return output
}

// deadEnd is a proxy that forwards nothing, for whatever a browser's settings do not silence.
func deadEnd(t *testing.T) *net.TCPAddr {
	return newHost(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		t.Logf("refused a request for %s", r.Host)
		w.WriteHeader(http.StatusForbidden)
	})).Listener.Addr().(*net.TCPAddr)
}

// startFirefox speaks Marionette, which is built into Firefox and so needs no geckodriver.
func startFirefox(t *testing.T) driver {
	profile := t.TempDir()
	must(t, os.CopyFS(profile, os.DirFS("testdata/firefox")))
	proxy := fmt.Sprintf("user_pref(\"network.proxy.http_port\", %d);\nuser_pref(\"network.proxy.ssl_port\", %[1]d);\n", deadEnd(t).Port)
	must(t, os.WriteFile(filepath.Join(profile, "prefs.js"), []byte(proxy), 0o644))
	// Without this variable, a released Firefox ignores services.settings.server.
	output := launchProcess(t, profile, []string{"MOZ_REMOTE_SETTINGS_DEVTOOLS=1"},
		os.Getenv("TINGPAI_FIREFOX"), "--headless", "--marionette", "--no-remote", "--profile", profile)
	connection, err := net.Dial("tcp", "127.0.0.1:"+output.await(t, `Listening on port (\d+)\n`))
	must(t, err)
	t.Cleanup(func() { connection.Close() })

	// A message is its length, a colon and JSON.
	incoming := bufio.NewReader(connection)
	receive := func() ([]byte, error) {
		var length int
		_ = connection.SetDeadline(time.Now().Add(driverPatience)) // the read fails too
		if _, err := fmt.Fscanf(incoming, "%d:", &length); err != nil {
			return nil, err
		}
		return io.ReadAll(io.LimitReader(incoming, int64(length)))
	}
	send := func(c driverCommand, parameters jsonObject) (json.RawMessage, error) {
		message, err := json.Marshal([]any{0, 1, "WebDriver:" + c.marionette, parameters})
		must(t, err)
		if _, err := fmt.Fprintf(connection, "%d:%s", len(message), message); err != nil {
			return nil, err
		}
		if message, err = receive(); err != nil {
			return nil, err
		}
		var failure *struct{ Error, Message string }
		var result struct{ Value json.RawMessage }
		if err := json.Unmarshal(message, &[]any{nil, nil, &failure, &result}); err != nil {
			return nil, err
		}
		if failure != nil {
			return nil, fmt.Errorf("%s: %s", failure.Error, failure.Message)
		}
		return result.Value, nil
	}
	_, err = receive() // the greeting
	must(t, err)
	_, err = send(driverCommand{marionette: "NewSession"}, jsonObject{})
	must(t, err)
	return send
}

// startWebKit runs WebKitGTK's own small browser on a virtual screen.
func startWebKit(t *testing.T) driver {
	home := t.TempDir()
	// The toolbar would keep the window wider than a phone.
	must(t, writeTree(home, map[string][]byte{".config/gtk-3.0/gtk.css": []byte("* { min-width: 0; padding: 0; margin: 0; }")}))
	display := launchProcess(t, home, nil, "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24").await(t, `(?m)^(\d+)\n`)
	free, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	address := free.Addr().(*net.TCPAddr)
	must(t, free.Close())
	launchProcess(t, home, []string{"DISPLAY=:" + display, "NO_AT_BRIDGE=1"},
		"WebKitWebDriver", "--host=127.0.0.1", fmt.Sprintf("--port=%d", address.Port))

	client, session := http.Client{Timeout: driverPatience}, "http://"+address.String()
	send := func(c driverCommand, parameters jsonObject) (json.RawMessage, error) {
		var body []byte
		if c.method == http.MethodPost {
			body, err = json.Marshal(parameters)
			must(t, err)
		}
		request, err := http.NewRequest(c.method, session+c.path, bytes.NewReader(body))
		must(t, err)
		response, err := client.Do(request)
		if err != nil {
			return nil, err
		}
		defer response.Body.Close()
		var result struct{ Value json.RawMessage }
		if err := json.NewDecoder(response.Body).Decode(&result); err != nil {
			return nil, err
		}
		if response.StatusCode != http.StatusOK {
			return nil, fmt.Errorf("%s: %s", response.Status, result.Value)
		}
		return result.Value, nil
	}
	retryUntilNil(t, func() error {
		_, err := send(driverCommand{method: http.MethodGet, path: "/status"}, nil)
		return err
	})
	proxy := deadEnd(t).String()
	reply, err := send(driverCommand{method: http.MethodPost, path: "/session"}, jsonObject{"capabilities": jsonObject{"alwaysMatch": jsonObject{
		"proxy": jsonObject{"proxyType": "manual", "httpProxy": proxy, "sslProxy": proxy, "noProxy": []string{"127.0.0.1"}},
	}}})
	must(t, err)
	var started struct{ SessionID string }
	must(t, json.Unmarshal(reply, &started))
	session += "/session/" + started.SessionID
	t.Cleanup(func() { _, _ = send(driverCommand{method: http.MethodDelete}, nil) }) // failing that, it is signalled
	return send
}
