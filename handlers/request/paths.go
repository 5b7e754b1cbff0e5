package request

import (
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

// GameID is the ID of the game in the path.
func GameID(c echo.Context) game.ID { return game.ID(c.Param("id")) }

// TournamentID is the ID of the tournament in the path.
func TournamentID(c echo.Context) model.TournamentID { return model.TournamentID(c.Param("id")) }

// NextPath is the request's "next" if that is on this site, else the home page.
func NextPath(c echo.Context) string { return localPath(c.FormValue("next")) }

func localPath(target string) string {
	u, err := url.Parse(target)
	if err != nil || u.Scheme != "" || u.Host != "" {
		return "/"
	}
	// What is checked is what is sent, since writing a URL can decode parts of it.
	sent := u.RequestURI()
	if !strings.HasPrefix(sent, "/") || strings.HasPrefix(sent, "//") || strings.Contains(target+sent, `\`) {
		return "/"
	}
	return sent
}

// ReturnPath is the page to come back to after a detour such as signing in.
func ReturnPath(c echo.Context) string {
	r := c.Request()
	switch {
	case c.Path() == "/login" || c.Path() == "/signup" || c.Path() == "/recover":
		return NextPath(c)
	case r.Method == http.MethodPost && slices.Contains([]string{"/challenges", "/tournaments", "/clubs"}, c.Path()):
		return c.Path() + "/new"
	case c.Path() == "/imports":
		return "/imports"
	case c.Path() == "/counts":
		shown, err := url.Parse(r.Header.Get("HX-Current-URL"))
		if err != nil {
			return "/"
		}
		return localPath(shown.RequestURI())
	case r.Method == http.MethodPost: // a form posts one level below its page
		return localPath(path.Dir(r.URL.EscapedPath()))
	case FromHTMX(c):
		return localPath(r.URL.EscapedPath())
	default:
		return localPath(r.URL.RequestURI())
	}
}

// FormPage is the page that a form was sent from, with its query if the browser has named it.
func FormPage(c echo.Context) string {
	from, err := url.Parse(c.Request().Referer())
	if err != nil || from.Host != c.Request().Host {
		return ReturnPath(c)
	}
	return localPath(from.RequestURI())
}

// Secure reports whether the request came by HTTPS.
// It believes a proxy that --proxy names, or any proxy on a private network.
func Secure(c echo.Context) bool { return c.Scheme() == "https" }

// Origin is the site's scheme and host, as the request names them.
func Origin(c echo.Context) string {
	if Secure(c) {
		return "https://" + c.Request().Host
	}
	return "http://" + c.Request().Host
}
