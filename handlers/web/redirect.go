package web

import (
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"
)

// Redirect sends the whole window to a path, also when htmx asked.
func Redirect(c echo.Context, to string) error {
	if FromHTMX(c) {
		c.Response().Header().Set("HX-Redirect", to)
		return c.NoContent(http.StatusNoContent)
	}
	return c.Redirect(http.StatusSeeOther, to)
}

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
	case c.Path() == ImportsRoute:
		return ImportsRoute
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

// Secure believes a proxy that --proxy names, or any on a private network.
func Secure(c echo.Context) bool { return c.Scheme() == "https" }

func origin(c echo.Context) string {
	if Secure(c) {
		return "https://" + c.Request().Host
	}
	return "http://" + c.Request().Host
}
