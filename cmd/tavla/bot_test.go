package main

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
)

// startBot runs the bot of the docs, and returns a channel that has its exit status.
func startBot(t *testing.T, site, token string) <-chan int {
	t.Helper()
	python, folder := installed(t, "Python", "python3"), t.TempDir()
	must(0, os.Symlink(must(os.Executable()), filepath.Join(folder, "tavla")))
	bot := exec.CommandContext(t.Context(), python, "../../docs/bot.py", site)
	bot.Env = append(os.Environ(), "TAVLA_TOKEN="+token, "TAVLA_MOVETIME=1ms", asProgram+"=1",
		"PATH="+folder+":"+os.Getenv("PATH"))
	bot.Stderr = os.Stderr
	must(0, bot.Start())
	exited := make(chan int, 1)
	go func() {
		_ = bot.Wait() // The status says how it ended.
		exited <- bot.ProcessState.ExitCode()
		close(exited)
	}()
	t.Cleanup(func() { <-exited })
	return exited
}

func TestTheBotInTheDocsPlaysAWholeGameAtOddsThroughARestartAndStopsWithItsToken(t *testing.T) {
	t.Parallel()
	s := startServer(t)
	robo, ayse := s.signUp("robo"), s.signUp("ayse")
	robo.ask("/settings/programs/bot", "current=correct+horse")
	token := must(robo.send("/settings/programs/token", "label=Docs")).Cookies()[0].Value

	// While the site is down, its proxy first drops the connection, and then answers with a page of its own.
	var site atomic.Pointer[url.URL]
	var failures atomic.Int32
	site.Store(must(url.Parse(s.url)))
	proxy := httptest.NewServer(&httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) { r.SetURL(site.Load()) },
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, _ error) {
			if failures.Add(1) == 1 {
				panic(http.ErrAbortHandler)
			}
			http.Error(w, "<h1>Bad Gateway</h1>", http.StatusBadGateway)
		},
	})
	t.Cleanup(proxy.Close)
	exited := startBot(t, proxy.URL, token)

	ayse.ask("/challenges", "opponent=robo&rules=v2&odds=3&giver=them")
	var game reply
	playUntil := func(what string, reached func(reply) bool) {
		eventually(t, what, func() bool {
			for _, id := range must(fetch[struct{ Waiting []string }](ayse, "/api/me", "")).Waiting {
				game = must(fetch[reply](ayse, "/api/games/"+id, ""))
				action, form := game.next(rand.New(rand.NewPCG(1, 1)))
				game = must(fetch[reply](ayse, "/games/"+id+action, form))
			}
			return game.ID != "" && reached(must(fetch[reply](ayse, "/api/games/"+game.ID, "")))
		})
	}
	playUntil("the fourth turn", func(g reply) bool { return g.Ply >= 4 })
	s.stop(t)
	eventually(t, "the bot trying again", func() bool { return failures.Load() >= 2 })
	s.start(t, "127.0.0.1:0")
	site.Store(must(url.Parse(s.url)))
	// Nobody resigns and no clock runs, so the game ends on the board. The count may now and then favour ayse.
	playUntil("the end", func(g reply) bool { return g.Status == "finished" && g.Ply > 4 })

	robo.ask("/settings/delete", "current=correct+horse")
	eventually(t, "the bot's exit", func() bool { return len(exited) > 0 })
	same(t, "its status", fmt.Sprint(<-exited), "1")
	lines := strings.Count(string(must(os.ReadFile("../../docs/bot.py"))), "\n")
	same(t, "under 60 lines", fmt.Sprint(lines < 60), "true")
}
