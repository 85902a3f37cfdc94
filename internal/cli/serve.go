package cli

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/tingpai/tingpai/web"
)

type serveOptions struct {
	address, certFile, keyFile string
}

func serveCommand(console Console, load func() (*web.Site, error)) *cobra.Command {
	var options serveOptions
	command := &cobra.Command{
		Use:   "serve",
		Short: "Serve the page",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if _, _, err := net.SplitHostPort(options.address); err != nil {
				return fmt.Errorf("--addr needs a host and a port, such as 127.0.0.1:8080: %w", err)
			}
			if (options.certFile == "") != (options.keyFile == "") {
				return errors.New("--tls-cert and --tls-key go together")
			}
			return failed(options.serve(command.Context(), console, load))
		},
	}
	flags := command.Flags()
	flags.StringVar(&options.address, "addr", "127.0.0.1:8080", "`address` to listen on; :8080 lets phones on your network in")
	flags.StringVar(&options.certFile, "tls-cert", "", "certificate `file`, to serve HTTPS")
	flags.StringVar(&options.keyFile, "tls-key", "", "the certificate's private key `file`")
	return command
}

func (o serveOptions) serve(ctx context.Context, console Console, load func() (*web.Site, error)) error {
	server := &http.Server{
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      5 * time.Minute, // the wasm, over a poor link
		IdleTimeout:       2 * time.Minute,
		ErrorLog:          log.New(console.Err, "tingpai: ", 0),
	}
	scheme := "http"
	if o.certFile != "" {
		certificate, err := tls.LoadX509KeyPair(o.certFile, o.keyFile)
		if err != nil {
			return fmt.Errorf("reading the certificate and its key: %w", err)
		}
		scheme, server.TLSConfig = "https", &tls.Config{Certificates: []tls.Certificate{certificate}}
	}
	// A busy port should not come to light only after a minute's build.
	probe, err := o.listen()
	if err != nil {
		return err
	}
	probe.Close()
	site, err := load()
	if err != nil {
		return err
	}
	server.Handler = site.Handler()
	// Compressing the site leaves hundreds of megabytes of garbage, which an idle server would never collect.
	debug.FreeOSMemory()
	listener, err := o.listen()
	if err != nil {
		return err
	}

	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	interfaces, _ := net.InterfaceAddrs() // without them, only the local address is printed
	announce(console.Out, scheme, listener.Addr().(*net.TCPAddr).AddrPort(), interfaces)
	stopped := make(chan error, 1)
	go func() {
		if server.TLSConfig != nil {
			stopped <- server.ServeTLS(listener, "", "")
		} else {
			stopped <- server.Serve(listener)
		}
	}()
	select {
	case err := <-stopped:
		return err
	case <-ctx.Done():
	}

	stop() // a second Ctrl+C ends the program at once
	grace, cancel := context.WithTimeout(context.Background(), 3*time.Second)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close()
	}
	return nil
}

func (o serveOptions) listen() (net.Listener, error) {
	listener, err := net.Listen("tcp", o.address)
	if err != nil {
		return nil, fmt.Errorf("%w; choose another address with --addr", err)
	}
	return listener, nil
}
