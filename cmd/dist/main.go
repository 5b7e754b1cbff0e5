// Command dist packs the binaries that "make dist" has built. Each one for Linux gets a Debian package and a container
// image beside it, and the folder gets a list of checksums. It runs in its own folder, where the package's files are.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// licence is the path of the product's licence.
const licence = "../../LICENSE"

// release is one Linux binary, and what its package and its image say of it.
type release struct {
	binary, arch, version string
	// made dates every file, so that the same commit always gives the same bytes.
	made time.Time
}

func main() {
	folder := flag.String("folder", "", "the `folder` that has the binaries, named as in tavla-linux-amd64")
	made := flag.Int64("time", 0, "the commit's time in Unix `seconds`, from which the version is made")
	flag.Parse()
	if err := pack(*folder, time.Unix(*made, 0).UTC(), flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "dist:", err)
		os.Exit(1)
	}
}

func pack(folder string, made time.Time, platforms []string) error {
	if folder == "" || made.Unix() <= 0 {
		return errors.New("usage: dist -folder FOLDER -time SECONDS PLATFORM")
	}
	for _, platform := range platforms {
		arch, isLinux := strings.CutPrefix(platform, "linux-")
		if !isLinux {
			continue
		}
		// A later commit has a higher version, so its package is an upgrade.
		r := release{
			binary: filepath.Join(folder, "tavla-"+platform), arch: arch,
			version: "0." + made.Format("20060102.150405"), made: made,
		}
		if err := writePackage(r, r.binary+".deb"); err != nil {
			return fmt.Errorf("the package for %s: %w", platform, err)
		}
		if err := writeImage(r, r.binary+".image.tar"); err != nil {
			return fmt.Errorf("the image for %s: %w", platform, err)
		}
	}
	return writeChecksums(folder)
}
