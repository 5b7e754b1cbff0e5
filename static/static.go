// Package static holds the embedded style sheets, scripts and icons.
package static

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"strings"
	"sync"
)

//go:embed files
var files embed.FS

// Prefix begins the URL of every file.
const Prefix = "/static/"

// File is a path below the files folder.
type File string

// urls gives each file a URL with its content's hash in it.
var urls = sync.OnceValue(func() map[File]string {
	all := map[File]string{}
	err := fs.WalkDir(files, "files", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := files.ReadFile(path)
		name, sum := strings.TrimPrefix(path, "files/"), sha256.Sum256(content)
		all[File(name)] = fmt.Sprintf("%s%x/%s", Prefix, sum[:5], name)
		return err
	})
	if err != nil {
		panic(err) // embedded files are always readable
	}
	return all
})

// URL is where the file is served. It changes whenever the content does.
func (f File) URL() string { return urls()[f] }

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
	http.ServeFileFS(w, r, files, "files/"+name)
}
