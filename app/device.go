package app

import "github.com/tingpai/tingpai/internal/text"

// offline is how far the page is from working without a network.
type offline string

const (
	offlinePending  offline = "pending"
	offlineReady    offline = "ready"
	offlineInsecure offline = "insecure" // plain HTTP from another machine
	offlineFailed   offline = "failed"
)

// installation is the way in which the browser installs the page, if it does.
type installation string

const (
	installByPrompt installation = "prompt"
	installByHand   installation = "ios"
)

// device is what the browser tells the page about itself.
type device struct {
	page          string // the page's URL, with no query or fragment
	wide          bool
	canStayAwake  bool
	offline       offline
	installation  installation
	updateReady   bool
	updateOffered bool // until the player puts it off
}

func (d *device) note(e event) {
	switch e.kind { //nolint:exhaustive // the others are the session's
	case eventOffline:
		d.offline = offline(e.value)
	case eventInstallable:
		d.installation = installation(e.value)
	case eventUpdateReady:
		d.updateReady, d.updateOffered = true, true
	case eventWide:
		d.wide = e.value == yes
	}
}

func (o offline) sentence(lang text.Voice) string {
	switch o {
	case offlinePending:
		return lang.Say(text.OfflinePending)
	case offlineReady:
		return lang.Say(text.OfflineReady)
	case offlineInsecure:
		return lang.Say(text.OfflineInsecure)
	case offlineFailed:
		return lang.Say(text.OfflineFailed)
	default:
		return ""
	}
}

func (o offline) badge(lang text.Voice) string {
	switch o {
	case offlineReady:
		return lang.Say(text.OfflineBadge)
	case offlineInsecure, offlineFailed:
		return lang.Say(text.OnlineBadge)
	default:
		return ""
	}
}
