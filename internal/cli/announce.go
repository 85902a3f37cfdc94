package cli

import (
	"fmt"
	"io"
	"net"
	"net/netip"
	"slices"
	"strings"

	qrcode "github.com/skip2/go-qrcode"
)

// announce prints where the page is, with a QR code if a phone can reach it.
func announce(out io.Writer, scheme string, bound netip.AddrPort, interfaces []net.Addr) {
	urlOf := func(host netip.Addr) string {
		return scheme + "://" + netip.AddrPortFrom(host.Unmap(), bound.Port()).String() + "/"
	}
	local, reachable := bound.Addr(), []netip.Addr{bound.Addr()}
	if local.IsUnspecified() {
		local, reachable = netip.AddrFrom4([4]byte{127, 0, 0, 1}), lanAddresses(interfaces)
	}
	fmt.Fprintln(out, "Tingpai is at", urlOf(local), "(Ctrl+C stops it)")
	if len(reachable) == 0 || reachable[0].IsLoopback() {
		return
	}
	for _, host := range reachable {
		fmt.Fprintln(out, "On a phone on the same network, open", urlOf(host))
	}
	if code, err := qrcode.New(urlOf(reachable[0]), qrcode.Low); err == nil {
		// Explicit white on black, so that it scans whatever the terminal's colours.
		for line := range strings.Lines(code.ToSmallString(false)) {
			fmt.Fprint(out, "\x1b[97;40m", strings.TrimSuffix(line, "\n"), "\x1b[0m\n")
		}
	}
	if scheme == "http" {
		fmt.Fprintln(out, "Over plain HTTP a phone cannot install it or keep it offline; that needs --tls-cert and --tls-key.")
	}
}

// lanAddresses lists the machine's addresses, the likeliest home network first.
func lanAddresses(interfaces []net.Addr) []netip.Addr {
	var hosts []netip.Addr
	for _, address := range interfaces {
		if prefix, err := netip.ParsePrefix(address.String()); err == nil && prefix.Addr().IsGlobalUnicast() {
			hosts = append(hosts, prefix.Addr())
		}
	}
	// 172.16/12 comes late because it is usually a container bridge.
	likely := []netip.Prefix{
		netip.MustParsePrefix("192.168.0.0/16"), netip.MustParsePrefix("10.0.0.0/8"),
		netip.MustParsePrefix("0.0.0.0/0"), netip.MustParsePrefix("::/0"),
	}
	rank := func(host netip.Addr) int {
		return slices.IndexFunc(likely, func(p netip.Prefix) bool { return p.Contains(host) })
	}
	slices.SortStableFunc(hosts, func(a, b netip.Addr) int { return rank(a) - rank(b) })
	return hosts
}
