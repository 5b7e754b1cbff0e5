package main

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/emulation"
)

// showsWhole waits until the whole of an element is on the screen, with nothing over its middle.
func (b browser) showsWhole(selector string) {
	b.t.Helper()
	until[bool](b, fmt.Sprintf(`(element => {
		const box = element?.getBoundingClientRect();
		return box && box.top >= 0 && box.bottom <= innerHeight &&
			element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)) || null;
	})(document.querySelector(%q))`, selector))
}

func TestWithNoScriptASettingOpensFromItsAnchorAndItsRefusalIsInView(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	s.signUp("baris")
	b := newPlayer(t, s, "ayse")
	b.post("/users/baris/block", "")
	s.signUp("can")
	b.wear(looks["phone"])
	devtools(b, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	for address, target := range map[string]string{
		"/.well-known/change-password": "#current",
		"/settings#vacation":           "#vacation-days",
		"/settings#blocked":            "#blocked [name=player]",
		"/settings#data":               "#open-delete",
		"/settings/programs#bot":       "#current",
		"/users/can#block":             "#block .button.danger",
	} {
		b.visit("/healthz")
		b.visit(address)
		b.showsWhole(target)
	}

	b.visit("/settings")
	b.click("[name=sound]", "[name=sound][aria-checked=true]")
	b.openSheet("delete")
	b.fill("#delete-current", "a wrong one")
	b.click("#delete .button.danger", "#delete .problem")
	b.showsWhole("#delete .problem")
	b.fill("#delete-current", "correct horse")
	b.click("#delete .button.danger", ".done")
}
