package web

import (
	"net"
	"net/netip"
	"slices"

	"github.com/libp2p/go-netroute"
)

// localAddresses lists the machine's addresses on local networks, the likeliest
// to be the Wi-Fi first.
func localAddresses() ([]netip.Addr, error) {
	links, err := net.Interfaces()
	routed := defaultRoute()
	var local []netip.Addr
	likelihood := map[netip.Addr]int{}
	for _, link := range links {
		addresses, _ := link.Addrs() // a link that has just gone has none
		for _, address := range addresses {
			prefix, _ := netip.ParsePrefix(address.String())
			if ip := prefix.Addr(); ip.Is4() && ip.IsPrivate() && link.Flags&net.FlagUp != 0 {
				local, likelihood[ip] = append(local, ip), likelihoodOf(ip, link, link.Index == routed)
			}
		}
	}
	slices.SortStableFunc(local, func(a, b netip.Addr) int { return likelihood[b] - likelihood[a] })
	return local, err
}

// likelihoodOf says how likely it is that phones can reach an address.
func likelihoodOf(ip netip.Addr, link net.Interface, defaultRoute bool) int {
	switch {
	case link.Flags&net.FlagPointToPoint != 0: // a VPN's tunnel
		return 0
	case defaultRoute:
		return 4
	case link.Flags&net.FlagRunning == 0:
		return 1
	case ip.As4()[0] == 172: // where containers usually are
		return 2
	}
	return 3
}

// defaultRoute is the index of the link that leads to the internet, or 0. It
// only looks in the routing table, for an address that belongs to no network.
func defaultRoute() int {
	routes, err := netroute.New()
	if err != nil {
		return 0
	}
	link, _, _, err := routes.Route(net.IPv4(203, 0, 113, 1))
	if err != nil || link == nil {
		return 0
	}
	return link.Index
}
