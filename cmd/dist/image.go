package main

import (
	"archive/tar"
	"bytes"
	"encoding/pem"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"golang.org/x/crypto/x509roots/fallback/bundle"
)

// imageUser is the user and the group that the site runs as. Images without root commonly take this number.
const imageUser = 65532

// writeImage writes an image with no base, as a file for "docker load" or "podman load".
func writeImage(r release, target string) error {
	contents, err := imageFiles(r)
	if err != nil {
		return err
	}
	open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(contents)), nil }
	layer, err := tarball.LayerFromOpener(open, tarball.WithCompressedCaching)
	if err != nil {
		return err
	}
	image, err := mutate.ConfigFile(empty.Image, imageConfig(r))
	if err != nil {
		return err
	}
	image, err = mutate.Append(image, mutate.Addendum{Layer: layer, History: v1.History{Created: v1.Time{Time: r.made}}})
	if err != nil {
		return err
	}
	tag, err := name.NewTag("localhost/tavla:latest") // With this host, no registry is asked for an image of the name.
	if err != nil {
		return err
	}
	return tarball.WriteToFile(target, tag, image)
}

func imageConfig(r release) *v1.ConfigFile {
	return &v1.ConfigFile{
		OS: "linux", Architecture: r.arch, Created: v1.Time{Time: r.made}, RootFS: v1.RootFS{Type: "layers"},
		Config: v1.Config{
			User:         fmt.Sprintf("%d:%[1]d", imageUser),
			Entrypoint:   []string{"/usr/bin/tavla"},
			Cmd:          []string{"serve"},
			Env:          []string{"PATH=/usr/bin", "TAVLA_DB=/data/tavla.db", "TAVLA_ADDR=:8080"},
			WorkingDir:   "/data",
			Volumes:      map[string]struct{}{"/data": {}},
			ExposedPorts: map[string]struct{}{"8080/tcp": {}},
			Labels: map[string]string{
				"org.opencontainers.image.title":       "Zarsız Tavla",
				"org.opencontainers.image.description": summary,
				"org.opencontainers.image.version":     r.version,
				"org.opencontainers.image.licenses":    "MIT",
			},
		},
	}
}

// imageFiles is the image's one layer, as a tar file.
func imageFiles(r release) ([]byte, error) {
	binary, err := os.ReadFile(r.binary)
	if err != nil {
		return nil, err
	}
	copyright, err := os.ReadFile(licence)
	if err != nil {
		return nil, err
	}
	var layer bytes.Buffer
	archive := tar.NewWriter(&layer)
	for _, entry := range []struct {
		path    string
		mode    int64
		owner   int
		content []byte
	}{
		{path: "LICENSE", mode: 0o644, content: copyright},
		{path: "data/", mode: 0o700, owner: imageUser}, // A new volume takes this owner.
		{path: "etc/", mode: 0o755},
		{path: "etc/ssl/", mode: 0o755},
		{path: "etc/ssl/certs/", mode: 0o755},
		{path: "etc/ssl/certs/ca-certificates.crt", mode: 0o644, content: rootCertificates()},
		{path: "tmp/", mode: 0o1777},
		{path: "usr/", mode: 0o755},
		{path: "usr/bin/", mode: 0o755},
		{path: "usr/bin/tavla", mode: 0o755, content: binary},
	} {
		header := &tar.Header{
			Typeflag: tar.TypeReg, Name: entry.path, Mode: entry.mode, Uid: entry.owner, Gid: entry.owner,
			Size: int64(len(entry.content)), ModTime: r.made,
		}
		if strings.HasSuffix(entry.path, "/") {
			header.Typeflag = tar.TypeDir
		}
		if err := archive.WriteHeader(header); err != nil {
			return nil, err
		}
		if _, err := archive.Write(entry.content); err != nil {
			return nil, err
		}
	}
	if err := archive.Close(); err != nil {
		return nil, err
	}
	return layer.Bytes(), nil
}

// rootCertificates are Mozilla's, by which the site trusts Let's Encrypt and the push services.
// Those that are trusted only within limits are left out, since a PEM file cannot state the limits.
func rootCertificates() (text []byte) {
	for root := range bundle.Roots() {
		if root.Constraint == nil {
			text = append(text, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: root.Certificate})...)
		}
	}
	return text
}
