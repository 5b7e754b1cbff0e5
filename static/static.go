// Package static holds the embedded style sheets, scripts and icons.
package static

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"

	"github.com/evanw/esbuild/pkg/api"
)

//go:embed files
var files embed.FS

// Prefix begins the URL of every file.
const Prefix = "/static/"

// File is a path below files: a folder and a name.
type File string

// names lists every file, in order.
var names = sync.OnceValue(func() (all []File) {
	paths, _ := fs.Glob(files, "files/*/*") // the pattern is well formed
	for _, p := range paths {
		all = append(all, File(strings.TrimPrefix(p, "files/")))
	}
	return all
})

// urls gives each file a URL with a hash of its folder's content in it. One hash
// serves a folder, so that a module can import its neighbour by a relative path.
var urls = sync.OnceValue(func() map[File]string {
	contents := map[string][]byte{}
	for _, f := range names() {
		content, _ := files.ReadFile("files/" + string(f)) // it is embedded
		contents[f.folder()] = append(contents[f.folder()], content...)
	}
	all := map[File]string{}
	for _, f := range names() {
		sum := sha256.Sum256(contents[f.folder()])
		all[f] = fmt.Sprintf("%s%x/%s", Prefix, sum[:5], f)
	}
	return all
})

func (f File) folder() string { return path.Dir(string(f)) }

// URL is where the file is served. It changes whenever the content does.
func (f File) URL() string { return urls()[f] }

// served holds each file as it is sent: our own styles and scripts without their comments and spaces.
var served = sync.OnceValue(func() map[File][]byte {
	loaders := map[string]api.Loader{"css": api.LoaderCSS, "js": api.LoaderJS}
	all := map[File][]byte{}
	for _, f := range names() {
		all[f], _ = files.ReadFile("files/" + string(f)) // it is embedded
		if loader, ours := loaders[f.folder()]; ours {
			all[f] = api.Transform(string(all[f]), api.TransformOptions{
				Loader: loader, Charset: api.CharsetUTF8, Format: api.FormatESModule, MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
			}).Code
		}
	}
	all[Script] = bundle(Script)
	return all
})

// Serve answers a request below Prefix. Only a current URL is cached for good.
func Serve(w http.ResponseWriter, r *http.Request) {
	_, name, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, Prefix), "/")
	switch File(name).URL() {
	case "":
		http.NotFound(w, r)
		return
	case r.URL.Path:
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(served()[File(name)]))
}

// ServeWorker answers with the service worker, whose URL must not change.
func ServeWorker(w http.ResponseWriter, r *http.Request) {
	http.ServeFileFS(w, r, files, "files/worker/sw.js")
}
