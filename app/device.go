package app

import "github.com/tingpai/tingpai/internal/text"

// offline is how far the page is from working without a network.
type offline string

const (
	offlinePending  offline = "pending"
	offlineReady    offline = "ready"
	offlineInsecure offline = "insecure" // plain HTTP from another machine
	offlineFailed   offline = "failed"
	offlineInApp    offline = "in-app" // inside WeChat or the like
)

// installation is the way in which the browser installs the page, if it does.
type installation string

const (
	installByPrompt installation = "prompt"
	installByHand   installation = "ios"
)

// keeping is what there is to say of how the browser keeps saved data.
type keeping string

const (
	keptForAWeek keeping = "week"  // Safari
	keptApart    keeping = "apart" // an app on an iPhone's home screen, with nothing saved yet
)

// device is what the browser tells the page about itself.
type device struct {
	page          string // the page's URL, with no query or fragment
	wide          bool
	canStayAwake  bool
	offline       offline
	installation  installation
	keeping       keeping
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
	case offlineInApp:
		return lang.Say(text.OpenInBrowser)
	default:
		return ""
	}
}

func (o offline) badge(lang text.Voice) string {
	switch o {
	case offlineReady:
		return lang.Say(text.OfflineBadge)
	case offlineInsecure, offlineFailed, offlineInApp:
		return lang.Say(text.OnlineBadge)
	default:
		return ""
	}
}

func (k keeping) sentence(lang text.Voice) string {
	switch k {
	case keptForAWeek:
		return lang.Say(text.KeptForAWeek)
	case keptApart:
		return lang.Say(text.KeptApart)
	default:
		return ""
	}
}
