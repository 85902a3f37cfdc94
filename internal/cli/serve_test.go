//go:build !js

package cli

import (
	"bufio"
	"context"
	"crypto/x509"
	"encoding/pem"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// fetchIndex runs serve on a free loopback port, gets the page, and stops it.
func fetchIndex(t *testing.T, client *http.Client, flags ...string) (address string) {
	t.Helper()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	outReader, out := io.Pipe()
	status := make(chan Status, 1)
	go func() {
		status <- Run(ctx, append(flags, "--addr", "127.0.0.1:0"), Console{nil, out, t.Output()}, os.DirFS("../.."))
		out.Close()
	}()
	line, err := bufio.NewReader(outReader).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	address = strings.Fields(line)[3]
	response, err := client.Get(address)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if page, err := io.ReadAll(response.Body); err != nil || !strings.Contains(string(page), `data-key="1m"`) {
		t.Errorf("%s is not the page (%v)", address, err)
	}
	if stop(); <-status != Success {
		t.Error("it did not stop cleanly")
	}
	return address
}

func TestServeIsTheDefault(t *testing.T) {
	if address := fetchIndex(t, http.DefaultClient); !strings.HasPrefix(address, "http://127.0.0.1:") {
		t.Errorf("it is at %s", address)
	}
}

func TestServeGivesBackTheMemoryOfItsBuild(t *testing.T) {
	fetchIndex(t, http.DefaultClient)
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	if held := (memory.HeapSys - memory.HeapReleased) >> 20; held > 64 {
		t.Errorf("the heap holds %d MB", held)
	}
}

func TestServeHTTPS(t *testing.T) {
	donor := httptest.NewTLSServer(nil) // for its certificate, and a client that trusts it
	defer donor.Close()
	certificate := donor.TLS.Certificates[0]
	key, err := x509.MarshalPKCS8PrivateKey(certificate.PrivateKey)
	if err != nil {
		t.Fatal(err)
	}
	write := func(kind string, content []byte) string {
		name := filepath.Join(t.TempDir(), "file.pem")
		if err := os.WriteFile(name, pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: content}), 0o600); err != nil {
			t.Fatal(err)
		}
		return name
	}
	address := fetchIndex(t, donor.Client(), "serve", "--tls-cert", write("CERTIFICATE", certificate.Certificate[0]), "--tls-key", write("PRIVATE KEY", key))
	if !strings.HasPrefix(address, "https://") {
		t.Errorf("it is at %s", address)
	}
}

func TestAnnounce(t *testing.T) {
	var interfaces []net.Addr
	for _, prefix := range []string{"127.0.0.1/8", "fe80::1/64", "172.17.0.1/16", "192.168.1.7/24"} {
		ip, network, _ := net.ParseCIDR(prefix)
		interfaces = append(interfaces, &net.IPNet{IP: ip, Mask: network.Mask})
	}
	for bound, want := range map[string]string{
		"127.0.0.1:8080":   "http://127.0.0.1:8080/",
		"[::1]:8080":       "http://[::1]:8080/",
		"192.168.1.7:8080": "http://192.168.1.7:8080/ http://192.168.1.7:8080/ QR",
		"[::]:80":          "http://127.0.0.1:80/ http://192.168.1.7:80/ http://172.17.0.1:80/ QR",
	} {
		var out strings.Builder
		announce(&out, "http", netip.MustParseAddrPort(bound), interfaces)
		var got []string
		for _, word := range strings.Fields(out.String()) {
			if strings.HasPrefix(word, "http://") {
				got = append(got, word)
			}
		}
		if strings.Contains(out.String(), "█") {
			got = append(got, "QR")
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %q, want %q", bound, got, want)
		}
	}
}
