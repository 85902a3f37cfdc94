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
	language     text.Language
	address      string // the page's URL without a hand
	canStayAwake bool
	offline      offline
	installation installation
	updateReady  bool
}

// report takes note of an action that comes from the browser, if it is one.
func (d *device) report(v verb, argument string) bool {
	switch v {
	case doOffline:
		d.offline = offline(argument)
	case doInstallHow:
		d.installation = installation(argument)
	case doUpdateHere, doNotNow:
		d.updateReady = v == doUpdateHere
	default:
		return false
	}
	return true
}

func (o offline) sentence(lang text.Language) string {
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

func (o offline) badge(lang text.Language) string {
	switch o {
	case offlineReady:
		return lang.Say(text.OfflineBadge)
	case offlineInsecure, offlineFailed:
		return lang.Say(text.OnlineBadge)
	default:
		return ""
	}
}
