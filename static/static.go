// Package static serves the site's style sheets, scripts and pictures.
//
// Their sources are in the folder files. `make generate` builds them into the folder dist, which is embedded.
package static

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"sync"
)

//go:embed dist
var dist embed.FS

// Prefix begins the URL of every file.
const Prefix = "/static/"

// File is the path of a file in dist, such as "css/site.css".
type File string

// A page loads one of these scripts. Their sources are in files/js/entry.
const (
	PageScript   File = "js/page.js"
	PlayScript   File = "js/play.js"
	ReplayScript File = "js/replay.js"
)

// URL is where the file is served, or empty if there is no such file. It changes whenever the content does.
func (f File) URL() string { return assets()[f].url }

// An asset is a file that is ready to be served.
type asset struct {
	url     string
	content []byte
	// gzipped is nil for a file that is not worth compressing.
	gzipped []byte
}

var assets = sync.OnceValue(func() map[File]asset {
	all, err := readAssets()
	if err != nil {
		panic(err) // The files are embedded, so reading them cannot fail.
	}
	return all
})

func readAssets() (map[File]asset, error) {
	paths, err := fs.Glob(dist, "dist/*/*")
	if err != nil {
		return nil, err
	}
	all := map[File]asset{}
	for _, path := range paths {
		content, err := dist.ReadFile(path)
		if err != nil {
			return nil, err
		}
		name, gzipped := strings.CutSuffix(strings.TrimPrefix(path, "dist/"), ".gz")
		a := all[File(name)]
		if gzipped {
			a.gzipped = content
		} else {
			sum := sha256.Sum256(content)
			a.url, a.content = fmt.Sprintf("%s%x/%s", Prefix, sum[:5], name), content
		}
		all[File(name)] = a
	}
	return all, nil
}
