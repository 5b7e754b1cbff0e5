package handlers_test

import (
	"bufio"
	"database/sql"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"zarsiztavla/db"
	"zarsiztavla/engine/game"
	"zarsiztavla/handlers/sitetest"
)

// slowPost is a request whose headers have come, and whose body the site is waiting for.
type slowPost struct {
	conn    net.Conn
	replies *bufio.Reader
}

func beginPost(t *testing.T, u sitetest.User, path string, length int) slowPost {
	t.Helper()
	site := sitetest.Must(url.Parse(u.Site.URL))
	conn := sitetest.Must(net.Dial("tcp", site.Host))
	t.Cleanup(func() { conn.Close() })
	var headers strings.Builder
	_ = u.Header.Write(&headers)
	for _, cookie := range u.Client.Jar.Cookies(site) {
		fmt.Fprintf(&headers, "Cookie: %s\r\n", cookie)
	}
	fmt.Fprintf(conn, "POST %s HTTP/1.1\r\nHost: %s\r\nExpect: 100-continue\r\nContent-Length: %d\r\n"+
		"Content-Type: application/x-www-form-urlencoded\r\n%s\r\n", path, site.Host, length, &headers)
	p := slowPost{conn, bufio.NewReader(conn)}
	sitetest.Equal(t, "the first reply", p.status(), http.StatusContinue)
	return p
}

func (p slowPost) status() int {
	reply := sitetest.Must(http.ReadResponse(p.replies, nil))
	defer reply.Body.Close()
	return reply.StatusCode
}

func legalTurn(g sitetest.Game) string { return g.Legal()[0].String() }

func TestAFullAddressIsRefusedButItsSeatedPlayersAndOtherAddressesAreNot(t *testing.T) {
	s := sitetest.New(t)
	g, stranger := s.Live(), s.SignUp("cem")
	turn := legalTurn(g)
	s.BehindProxy()
	const home = "2001:db8::"
	for i := range 16 { // With the 32 KB that any request counts for, these are the address's 16 MB.
		beginPost(t, s.Visitor().From(fmt.Sprint(home, i+1)), "/imports", 1<<20-32<<10)
	}
	visitor := s.Visitor().From(home)
	replies := sitetest.Together(
		func() sitetest.Reply { return visitor.With("Accept-Language", "tr").Get("/rules") },
		func() sitetest.Reply { return visitor.HTMX().Get(g.Path) },
		func() sitetest.Reply { return stranger.From(home).Get("/api" + g.Path) },
		func() sitetest.Reply { return visitor.With("Cookie", "tavla_session=forged").Get(g.Path) },
	)
	for _, reply := range replies {
		sitetest.Equal(t, "the wait", reply.Is(http.StatusTooManyRequests).Header.Get("Retry-After"), "2")
	}
	sitetest.Equal(t, "the page", replies[0].Text("[role=alert]"), "Site şu an çok kalabalık. Birazdan yeniden dene.")
	sitetest.Equal(t, "the fragment's place", replies[1].Header.Get("HX-Retarget"), "#toast")
	sitetest.Equal(t, "the code", replies[2].Code(), "429 crowded")

	visitor.Get("/healthz").Is(http.StatusOK)
	s.Visitor().From("192.0.2.1").Get(g.Path).Is(http.StatusOK)
	g.Turn(g.Ayse.From(home), 2, turn).LeadsTo(g.Path)
	g.Baris.From(home).Get(g.Path).Is(http.StatusOK)
}

func TestAClubBehindOneAddressFits(t *testing.T) {
	s := sitetest.New(t)
	g := s.Live()
	s.BehindProxy()
	var phones []func() sitetest.Reply
	for range 100 {
		phone := s.Visitor().From("192.0.2.1")
		phone.Stream(g.Path + "/events")
		phones = append(phones, func() sitetest.Reply { return phone.Get("/api" + g.Path) })
	}
	sitetest.Equal(t, "the phones that are answered", sitetest.Count(sitetest.Together(phones...), http.StatusOK), 100)
}

func TestASlowBodyStopsNoClock(t *testing.T) {
	s := sitetest.New(t)
	g := s.Live()
	body := url.Values{"ply": {"2"}, "turn": {legalTurn(g)}}.Encode()
	slow := beginPost(t, g.Ayse, g.Path+"/turn", len(body))
	s.Tick(10*time.Second + sitetest.Grace)
	sitetest.Must(io.WriteString(slow.conn, body))
	sitetest.Equal(t, "the reply", slow.status(), http.StatusSeeOther)
	sitetest.Equal(t, "the time left", g.State().Clock.Left, [2]int{55_000, 60_000})

	beginPost(t, g.Baris, g.Path+"/turn", len(body))
	s.Tick(61 * time.Second)
	sitetest.Equal(t, "the end", g.State().Reason, "timeout")
}

func TestATurnThatWaitsForTheWriterLosesNoTime(t *testing.T) {
	s := sitetest.New(t)
	g := s.Live("clock", "300+5")
	turn := legalTurn(g)
	s.Tick(5 * time.Minute) // Only the grace is left.
	file := sitetest.Must(sql.Open("sqlite", "file:"+s.Path))
	defer file.Close()
	lock := sitetest.Must(file.Conn(t.Context()))
	defer lock.Close()
	sitetest.Must(lock.ExecContext(t.Context(), "BEGIN IMMEDIATE"))

	ayse := sitetest.Must(s.DB.Authenticate(t.Context(), "ayse", sitetest.GoodPassword)).ID
	sitetest.Equal(t, "online", s.Presence.Online(ayse, s.Now()), false)
	answered := make(chan sitetest.Reply)
	go func() { answered <- g.Turn(g.Ayse, 2, turn) }()
	for !s.Presence.Online(ayse, s.Now()) { // The turn has arrived once the site has heard from her.
		time.Sleep(time.Millisecond)
	}
	s.Pass(1500 * time.Millisecond)
	sitetest.Must(lock.ExecContext(t.Context(), "ROLLBACK"))
	(<-answered).LeadsTo(g.Path)
	s.Pass(sitetest.Grace + time.Second)
	sitetest.Equal(t, "the time left", g.State().Clock.Left, [2]int{5400, 299_000})
}

func TestNothingFlagsAPlayerWhoseTurnArrivedInTime(t *testing.T) {
	s := sitetest.New(t)
	g := s.Live()
	play := game.Play{Turn: legalTurn(g), Ply: 2}
	ayse := sitetest.Must(s.DB.Authenticate(t.Context(), "ayse", sitetest.GoodPassword)).ID
	s.Tick(50*time.Second + sitetest.Grace)
	arrived, done := s.DB.Arrive(game.ID(g.ID))
	s.Tick(20 * time.Second)
	s.Wait(0)
	g.Baris.Post(g.Path + "/offer-draw").Is(http.StatusConflict)
	g.Turn(g.Ayse, 2, play.Turn).Is(http.StatusConflict) // A late turn gains nothing from an earlier request.
	sitetest.Equal(t, "the end", g.State().Reason, "")

	ctx := db.WithCaller(t.Context(), db.Caller{Arrived: arrived, Aside: func(wait func()) { wait() }})
	sitetest.Equal(t, "the error", s.DB.Act(ctx, game.ID(g.ID), ayse, play), nil)
	done()
	sitetest.Equal(t, "the time left", g.State().Clock.Left, [2]int{15_000, 60_000})
	s.Tick(61 * time.Second)
	sitetest.Equal(t, "the end", g.State().Reason, "timeout")
}

func TestAnActionThatLeavesTheClockRunningGainsNoTimeByWaiting(t *testing.T) {
	s := sitetest.New(t)
	g := s.Live()
	ayse := sitetest.Must(s.DB.Authenticate(t.Context(), "ayse", sitetest.GoodPassword)).ID
	ctx := db.WithCaller(t.Context(), db.Caller{Arrived: s.Now(), Aside: func(wait func()) { wait() }})
	s.Tick(20*time.Second + sitetest.Grace)
	offer := game.Propose{What: game.Proposals()[0]}
	sitetest.Equal(t, "the error", s.DB.Act(ctx, game.ID(g.ID), ayse, offer), nil)
	sitetest.Equal(t, "the time left", g.State().Clock.Left, [2]int{40_000, 60_000})
}

func TestAWrongMethodIsToldOnlyToThoseWhoCouldUseThePath(t *testing.T) {
	s := sitetest.New(t)
	program, suspended := s.SignUp("ayse").Token(), s.SignUp("baris")
	s.Moderator("cem").Rule(suspended, "suspend")
	suspended.Post("/learn/1").Is(http.StatusMethodNotAllowed)
	suspended.Post("/rules").Is(http.StatusForbidden)
	for request, status := range map[string]int{
		"GET /games/x/turn": 405, "POST /games/x": 405, "GET /tournaments/x/start": 405, "GET /api/subscribe": 405,
		"HEAD /events": 405, "POST /api/me": 403, "POST /lobby": 403, "GET /lobby/seek": 403, "GET /logout": 403,
		"PUT /games/x/report": 403, "POST /nowhere": 404,
	} {
		method, path, _ := strings.Cut(request, " ")
		program.Send(method, path, "").Is(status)
	}
}
