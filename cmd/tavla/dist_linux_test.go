package main

import (
	"cmp"
	"crypto/x509"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"

	"zarsiztavla/engine"
)

var distBinary = flag.String("dist-binary", "", "the `file` that the test of make dist packs, instead of this program")

const platform = "linux-" + runtime.GOARCH

// unable skips a test that this user cannot run, or fails it in CI.
func unable(t *testing.T, what string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("CI must be able to %s.", what)
	}
	t.Skipf("The tests of the package and the image were skipped: this user cannot %s.", what)
}

func output(t *testing.T, dir, name string, args ...string) string {
	t.Helper()
	cmd := exec.Command(name, args...)
	cmd.Dir = dir
	said, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", cmd, err, said)
	}
	return string(said)
}

// pack does the last step of "make dist" for a commit of some time, and returns the binary's path. The package and the
// image are beside it. The tests' own program stands for the binary, which saves compiling everything again.
func pack(t *testing.T, commitTime string) string {
	t.Helper()
	binary := filepath.Join(t.TempDir(), "tavla-"+platform)
	writeProgram(binary, must(os.ReadFile(cmp.Or(*distBinary, must(os.Executable())))))
	output(t, "../dist", "go", "run", ".", "-folder", filepath.Dir(binary), "-time", commitTime, "darwin-arm64", platform)
	return binary
}

// finish plays the rest of a game, and checks that it ends as it should.
func (d *duel) finish(t *testing.T) {
	t.Helper()
	d.play(len(d.turns) - d.ply)
	if state := d.state(); state.Reason == "" || len(state.Turns) != len(d.turns) {
		t.Errorf("after %d turns the game is %+v", len(d.turns), state)
	}
}

// newShortDuel is a game of the quickest turns, up to its end.
func newShortDuel(s *server) *duel {
	d := newDuel(s.signUp("ayse"), s.signUp("baris"))
	d.turns = nil
	for p := engine.DefaultStart(); !p.Over(); p = p.Play(quickest(p)) {
		d.turns = append(d.turns, quickest(p))
	}
	return d
}

func TestWhatMakeDistPacks(t *testing.T) {
	t.Parallel()
	installed(t, "dpkg", "dpkg")
	installed(t, "systemd", "systemd-analyze")
	if os.Geteuid() != 0 {
		unable(t, "become another user")
	}
	binary := pack(t, "1800000000")
	t.Run("checksums", func(t *testing.T) {
		same(t, "sha256sum", output(t, filepath.Dir(binary), "sha256sum", "--check", "--strict", "SHA256SUMS"),
			fmt.Sprintf("tavla-%s: OK\ntavla-%[1]s.deb: OK\ntavla-%[1]s.image.tar: OK\n", platform))
	})
	t.Run("package", func(t *testing.T) { installUpgradeAndPurge(t, binary+".deb", pack(t, "1800000001")+".deb") })
	t.Run("image", func(t *testing.T) { unpackAndRun(t, binary) })
}

func installUpgradeAndPurge(t *testing.T, older, newer string) {
	const enabled = "/etc/systemd/system/multi-user.target.wants/tavla.service"
	d := newDebian(t)
	d.write("/run/older.deb", must(os.ReadFile(older)))
	d.write("/run/newer.deb", must(os.ReadFile(newer)))
	said := d.sh("dpkg --install /run/older.deb")
	mentions(t, said, "Welcome")
	mentions(t, said, "Zarsız Tavla is at http://")
	same(t, "enabled and running", fmt.Sprint(d.has(enabled), d.has("/run/active")), "true true")
	same(t, "the data", d.sh("stat -c '%U %a' /var/lib/tavla /var/lib/tavla/tavla.db"), "tavla 700\ntavla 600\n")
	same(t, "faults in the units", d.sh("systemd-analyze verify "+units+"tavla*.service 2>&1 | grep tavla || true"), "")
	d.sh("systemd-analyze verify tavla.service tavla-litestream.service")
	g := newShortDuel(d.site).play(5)

	// The host turns a setting on, and upgrades in the middle of the game.
	before := d.site.cmd.Process.Pid
	said = d.sh("sed -i s/^#TAVLA_OPERATOR/TAVLA_OPERATOR/ /etc/default/tavla\ndpkg --install /run/newer.deb")
	mentions(t, said, "(0.20270115.080001) over (0.20270115.080000)")
	if d.site.cmd.Process.Pid == before || strings.Contains(said, "Welcome") || strings.Contains(said, "downgrading") {
		t.Errorf("this is not an upgrade with a restart: %s", said)
	}
	_, about := d.site.visitor().read("/about", "")
	mentions(t, about, "Moda Tavla Kulübü")
	g.finish(t)

	// Even a purge leaves the games, and the next installation serves them.
	mentions(t, d.sh("dpkg --purge tavla"), "kept in /var/lib/tavla")
	for _, path := range []string{enabled, "/run/active", "/usr/bin/tavla", "/etc/default/tavla"} {
		same(t, "after a purge, "+path, fmt.Sprint(d.has(path)), "false")
	}
	d.sh("dpkg --install /run/newer.deb")
	g.finish(t)

	// An upgrade neither starts a site that its host has turned off, nor hides the loss of its database.
	d.sh("systemctl stop tavla\nrm " + enabled)
	d.sh("rm -r /var/lib/tavla/*\ndpkg --install /run/newer.deb")
	for _, path := range []string{enabled, "/run/active", "/var/lib/tavla/tavla.db"} {
		same(t, "after an upgrade, "+path, fmt.Sprint(d.has(path)), "false")
	}
}

// imageConfig is what a container engine reads from an image.
type imageConfig struct {
	OS, Architecture string
	Config           struct {
		User, WorkingDir     string
		Entrypoint, Cmd, Env []string
		Volumes              map[string]struct{}
	}
}

// unpack puts an image's files in a new folder.
func unpack(t *testing.T, image string) (root string, config imageConfig) {
	t.Helper()
	parts, root := t.TempDir(), t.TempDir()
	must(0, os.Chmod(root, 0o755))
	output(t, parts, "tar", "-xf", image, "--force-local")
	var manifests []struct {
		Config string
		Layers []string
	}
	must(0, json.Unmarshal(must(os.ReadFile(parts+"/manifest.json")), &manifests))
	must(0, json.Unmarshal(must(os.ReadFile(parts+"/"+manifests[0].Config)), &config))
	for _, layer := range manifests[0].Layers {
		output(t, root, "tar", "-xpf", parts+"/"+layer, "--numeric-owner")
	}
	return root, config
}

func unpackAndRun(t *testing.T, binary string) {
	site, volume := &server{}, ""
	t.Cleanup(site.killIfRunning)
	// run starts a new container, which takes over the volume of an earlier one if there is one.
	run := func() {
		root, image := unpack(t, binary+".image.tar")
		config := image.Config
		same(t, "the platform", image.OS+"-"+image.Architecture, platform)
		same(t, "the volumes", fmt.Sprint(slices.Collect(maps.Keys(config.Volumes))), "[/data]")
		if !x509.NewCertPool().AppendCertsFromPEM(must(os.ReadFile(root + "/etc/ssl/certs/ca-certificates.crt"))) {
			t.Error("the image trusts no certificate")
		}
		if volume != "" {
			must(0, os.Remove(root+"/data"))
			must(0, os.Rename(volume, root+"/data"))
		}
		volume = root + "/data"
		if *distBinary == "" { // Unlike a released binary, the tests' own may need the C library.
			libraries, _ := exec.Command("ldd", binary).Output() // It fails for a static one.
			for _, path := range regexp.MustCompile(`/\S+`).FindAllString(string(libraries), -1) {
				writeProgram(root+path, must(os.ReadFile(path)))
			}
		}
		user := credential(config.User)
		if user.Uid == 0 || user.Gid == 0 {
			t.Fatal("the image runs as", config.User)
		}
		site.launch(t, &exec.Cmd{
			Path: config.Entrypoint[0], Args: slices.Concat(config.Entrypoint, config.Cmd), Dir: config.WorkingDir,
			Env:         append(config.Env, "TAVLA_ADDR=127.0.0.1:0", asProgram+"=1"),
			SysProcAttr: &syscall.SysProcAttr{Chroot: root, Credential: user},
		})
	}
	run()
	g := newShortDuel(site).play(5)
	site.stop(t)
	run()
	g.finish(t)
	site.stop(t)
	site.dir = volume
	same(t, "the volume", site.files(), "backups tavla.db")
}
