// Command gen builds the files that the site serves. It bundles and minifies the scripts and the style
// sheets, copies the rest, and adds a compressed copy of each text file. The same sources always give the same bytes.
//
// It is a module of its own, so that esbuild is not a dependency of the server.
package main

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/klauspost/compress/gzip"
)

// These paths are relative to this module, where `make generate` runs the command.
const (
	sourceFolder = "../files"
	outputFolder = "../dist"
)

// A step builds each source that matches a pattern, and puts the result in a folder under the source's name.
type step struct {
	pattern string
	folder  string
	build   func(source string) ([]byte, error)
}

var steps = []step{
	{"js/entry/*.js", "js", minify},
	{"css/entry/*.css", "css", minify},
	{"img/*.svg", "img", os.ReadFile},
	{"img/*.png", "img", os.ReadFile},
	{"vendor/*.js", "vendor", os.ReadFile},
	{"worker/*.js", "worker", os.ReadFile},
}

// minCompressedSize is the size below which compressing a file saves too little to matter.
const minCompressedSize = 1024

func main() {
	log.SetFlags(0)
	// Everything is built before anything is written, so that a fault leaves the old files in place.
	files, err := buildAll(sourceFolder)
	if err != nil {
		log.Fatal(err)
	}
	if err := replaceFolder(outputFolder, files); err != nil {
		log.Fatal(err)
	}
}

// buildAll returns the content of every output file, by its path in the output folder.
func buildAll(in string) (map[string][]byte, error) {
	files := map[string][]byte{}
	for _, s := range steps {
		sources, err := filepath.Glob(filepath.Join(in, s.pattern))
		if err != nil {
			return nil, err
		}
		if len(sources) == 0 {
			return nil, fmt.Errorf("no file in %s matches %s", in, s.pattern)
		}
		for _, source := range sources {
			content, err := s.build(source)
			if err != nil {
				return nil, fmt.Errorf("building %s: %w", source, err)
			}
			name := filepath.Join(s.folder, filepath.Base(source))
			files[name] = content
			if len(content) < minCompressedSize || filepath.Ext(name) == ".png" {
				continue
			}
			files[name+".gz"], err = compress(content)
			if err != nil {
				return nil, fmt.Errorf("compressing %s: %w", name, err)
			}
		}
	}
	return files, nil
}

// compress uses the gzip that go.mod pins, since the standard library's output may change with the version of Go.
func compress(content []byte) ([]byte, error) {
	var compressed bytes.Buffer
	w, err := gzip.NewWriterLevel(&compressed, gzip.BestCompression)
	if err != nil {
		return nil, err
	}
	if _, err := w.Write(content); err != nil {
		return nil, err
	}
	if err := w.Close(); err != nil {
		return nil, err
	}
	return compressed.Bytes(), nil
}

func replaceFolder(folder string, files map[string][]byte) error {
	if err := os.RemoveAll(folder); err != nil {
		return err
	}
	for name, content := range files {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, content, 0o644); err != nil {
			return err
		}
	}
	return nil
}
