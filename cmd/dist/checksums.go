package main

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// writeChecksums lists the folder's binaries, packages and images in SHA256SUMS, as "sha256sum --check" reads it.
func writeChecksums(folder string) error {
	names, err := fs.Glob(os.DirFS(folder), "tavla-*")
	if err != nil {
		return err
	}
	var list []byte
	for _, name := range names {
		content, err := os.ReadFile(filepath.Join(folder, name))
		if err != nil {
			return err
		}
		list = fmt.Appendf(list, "%x  %s\n", sha256.Sum256(content), name)
	}
	return os.WriteFile(filepath.Join(folder, "SHA256SUMS"), list, 0o644)
}
