package main

import (
	"fmt"
	"net/url"
	"testing"

	"github.com/chromedp/cdproto/page"

	"zarsiztavla/engine"
)

// newLiveGame has ayse's clock running, with 5 against 1, and both at the game.
func newLiveGame(t *testing.T, clock string) (ayse, baris browser, path string) {
	t.Helper()
	s := startServer(t)
	ayse, baris = newPlayer(t, s, "ayse"), newPlayer(t, s, "baris")
	path = seatLive(ayse, baris, "clock="+clock)
	ayse.post(path+"/pick", "number=5")
	baris.post(path+"/pick", "number=3")
	ayse.post(path+"/turn", "ply=0&turn=53: 8/3 6/3")
	baris.post(path+"/turn", "ply=1&turn=15: 24/23 13/8")
	return ayse, baris, path
}

// seatLive begins a live game with both players on its page, so that neither is taken there later.
func seatLive(ayse, baris browser, terms string) (path string) {
	challenge := ayse.post("/challenges", "opponent=baris&"+terms)
	ayse.visit(challenge)
	baris.visit("/rules")
	baris.click("#live-challenge", "#terms")
	baris.click(`[action$="/accept"] button`, "[data-seated]")
	ayse.await("[data-seated]")
	return eval[string](baris, "location.pathname")
}

func TestTwoPlayALiveMatchWithAThirdWatchingAndOneLosesTheConnection(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ayse, w := wired(newPlayer(t, s, "ayse"))
	baris, watcher := newBrowser(t, s), newBrowser(t, s)
	reduceMotion(ayse, baris, watcher)
	ayse.visit("/challenges/new")
	ayse.click("#choose-terms summary", "#choose-terms[open]")
	ayse.click(`[name=clock][value="600+5"]`, "form:not(:has([name=days]:checked))")
	ayse.click(`[name=points][value="3"]`, `[name=rules][value=v2]:checked`)
	ayse.click("[name=public]", "[name=public]:checked")
	ayse.click("#by-link", ".qr")
	baris.visit(must(url.Parse(ayse.text("main .copyable"))).Path)
	baris.fill("#nickname", "Barış")
	baris.click("#as-guest", "#lock")
	players := [2]browser{ayse, baris}
	pickFiveAndThree(ayse, baris)
	watcher.visit("/watch")
	watcher.click(".listed", ".clock.live")
	// Its timers are stopped, so that only its stream can tell it of a turn.
	eval[bool](watcher, "for (let timer = setInterval(() => {}); timer > 0; timer--) clearInterval(timer); true")

	p, ply := must(engine.Start(5, 3)), 0
	for ; !p.Over(); ply++ {
		if ply == 12 {
			p, ply = hurry(players, p, ply)
		}
		players[ply%2].await(fmt.Sprintf(`.game[data-ply="%d"]`, ply))
		turn := quickest(p)
		if ply == 6 || ply == 9 { // on her own turn, and on his
			mend := w.cut()
			play(tapping{players[ply%2]}, turn)
			ayse.says("#toast", "The connection is lost")
			mend()
		} else {
			play(tapping{players[ply%2]}, turn)
		}
		watcher.await(fmt.Sprintf(`.game[data-ply="%d"]`, ply+1))
		p = p.Play(turn)
	}
	winner, loser := players[1-ply%2], players[ply%2]
	for _, b := range []browser{winner, loser, watcher} {
		b.await("#last-game") // each is taken on to the next game
	}
	pickFiveAndThree(ayse, baris)
	race(players, 2)
	loser.await(`.game[data-ply="2"]`)
	loser.resign()
	winner.says(".result", "You won the match")
	watcher.says(".result", "won the match")

	baris.click("#page:not(.tapped) #rematch .primary", "#rematch .done")
	ayse.click("#page:not(.tapped) #rematch .warning ~ * .primary", "#lock")
	baris.await("#lock")
	baris.await("#run")
}

// Pitfall 42.
func TestAClockShowsTheServersTimeWhateverTheDeviceBelieves(t *testing.T) {
	t.Parallel()
	b, _, game := newLiveGame(t, "3600+0")
	ayse, w := wired(b)
	devtools(ayse, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
		Source: "window.wrong = -7_200_000; (now => Date.now = () => now() + wrong)(Date.now)",
	})
	ayse.visit(game)
	const own = ".player.light .running"
	ayse.says(own, "59:")
	mend := w.cut()
	eval[int](ayse, "wrong += 600_000") // it has slept for ten minutes, by all that it can tell
	ayse.says(own, "49:")
	eval[int](ayse, "wrong -= 3_600_000")
	mend()
	ayse.await("#toast:empty")
	ayse.says(own, "59:")
}

func TestALowClockWarnsBySightAndSoundAndTheChatIsOneTapAway(t *testing.T) {
	t.Parallel()
	ayse, baris, game := newLiveGame(t, "3600+0")
	ayse.visit(game)
	baris.visit(game)
	baris.sees("#open-chat")
	baris.openSheet("chat")
	baris.sees("#message")
	baris.click("#phrases button", ".message.own")
	ayse.says("#flash", "baris: ")
	baris.closeSheet("chat")

	ayse.click("#risk", "#risk[aria-pressed=true]") // a page may sound only once it has been touched
	eval[bool](ayse, `OscillatorNode.prototype.start = () => document.body.classList.add("heard");
		OscillatorNode.prototype.stop = () => {};
		document.querySelector(".player.light .running").dataset.most = 19_000; true`)
	ayse.await(".heard .player.light .low")
}

func TestASeekerIsTakenFromTheComputersBoardToWhoeverComes(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	ayse, baris := newPlayer(t, s, "ayse"), newPlayer(t, s, "baris")
	ayse.visit("/new/anyone")
	ayse.click("#seek", "#about")
	ayse.click("#play-computer", "#seeking")
	baris.visit("/lobby")
	baris.says("#lobby", "ayse")
	baris.click("#seek", "#lock")
	ayse.says(".player.dark", "baris")
}
