package route

import (
	"regexp"
	"strings"
)

// Where a method and a path have no route, these say who is told so, with 404 or 405. Other tokens, and
// suspended players who post, get 403 as they would from a route.
var (
	toldToTokens = regexp.MustCompile(`^(` + strings.Join([]string{
		`(GET|HEAD) /(api/.*|events|tournaments/.*)`,
		`\w+ /(games|challenges)(/.*)?`,
		`\w+ `, // an unknown path
	}, "|") + `)$`)
	toldToSuspended = regexp.MustCompile(`^/(local|learn|school|puzzles|analysis)/`)
)

// noRoute is the Access for an unknown path, which is empty, or for a known one with the wrong method.
func (r Router) noRoute(method, path string) Access {
	missing := Access{
		tokens:    toldToTokens.MatchString(method+" "+path) && !strings.HasSuffix(path, "/report"),
		suspended: toldToSuspended.MatchString(path),
	}
	for _, a := range r.declared[path] {
		missing.stream = missing.stream || a.stream
	}
	return missing
}
