package main

import (
	"bytes"
	"os"

	"github.com/goreleaser/nfpm/v2"
	"github.com/goreleaser/nfpm/v2/deb"
	"github.com/goreleaser/nfpm/v2/files"
)

const summary = "backgammon with no dice, as a site for phones"

// writePackage writes the Debian package.
func writePackage(r release, target string) error {
	file := func(source, destination string, mode os.FileMode) *files.Content {
		return &files.Content{Source: source, Destination: destination, FileInfo: &files.ContentFileInfo{Mode: mode}}
	}
	settings := file("debian/tavla.default", "/etc/default/tavla", 0o644)
	settings.Type = files.TypeConfigNoReplace
	info := nfpm.WithDefaults(&nfpm.Info{
		Name: "tavla", Arch: r.arch, Version: r.version, VersionSchema: "none", MTime: r.made,
		Section: "games", Priority: "optional", Maintainer: "The Zarsız Tavla authors",
		Description: summary + "\nZarsız Tavla is played in a browser, in Turkish or English. The site starts on\n" +
			"installation, for the local network, and its settings are in /etc/default/tavla.",
		Overridables: nfpm.Overridables{
			Depends: []string{"passwd"}, Recommends: []string{"ca-certificates"},
			Contents: files.Contents{
				file(r.binary, "/usr/bin/tavla", 0o755),
				file("debian/tavla.service", "/usr/lib/systemd/system/tavla.service", 0o644),
				file("debian/tavla-litestream.service", "/usr/lib/systemd/system/tavla-litestream.service", 0o644),
				file("debian/litestream.sh", "/usr/share/tavla/litestream.sh", 0o644),
				file(licence, "/usr/share/doc/tavla/copyright", 0o644),
				settings,
			},
			Scripts: nfpm.Scripts{PostInstall: "debian/postinst", PreRemove: "debian/prerm", PostRemove: "debian/postrm"},
		},
	})
	var packed bytes.Buffer
	if err := deb.Default.Package(info, &packed); err != nil {
		return err
	}
	return os.WriteFile(target, packed.Bytes(), 0o644)
}
