package handlers

import (
	"net/http"
	"net/url"
	"path"
	"strings"

	"github.com/labstack/echo/v4"
)

// redirect sends the whole window to a path, also when htmx asked.
func redirect(c echo.Context, to string) error {
	if fromHTMX(c) {
		c.Response().Header().Set("HX-Redirect", to)
		return c.NoContent(http.StatusNoContent)
	}
	return c.Redirect(http.StatusSeeOther, to)
}

func leadTo(path string) echo.HandlerFunc {
	return func(c echo.Context) error { return redirect(c, path) }
}

// nextPath is the request's "next" if that is on this site, else the home page.
func nextPath(c echo.Context) string { return localPath(c.FormValue("next")) }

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

// returnPath is the page to come back to after a detour such as signing in.
func returnPath(c echo.Context) string {
	r := c.Request()
	switch {
	case c.Path() == "/login" || c.Path() == "/signup" || c.Path() == "/recover":
		return nextPath(c)
	case c.Path() == "/challenges":
		return "/challenges/new"
	case c.Path() == importsRoute:
		return importsRoute
	case c.Path() == "/counts":
		return "/"
	case r.Method == http.MethodPost: // a form posts one level below its page
		return localPath(path.Dir(r.URL.EscapedPath()))
	case fromHTMX(c):
		return localPath(r.URL.EscapedPath())
	default:
		return localPath(r.URL.RequestURI())
	}
}
