package main

import (
	"bufio"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

// mountCopy lays a writable copy of this computer's files over the folder $1, with every change kept in memory. It has
// a /run of its own, so nothing in it can reach this computer's systemd. It lasts until standard input is closed.
const mountCopy = `
mount -t tmpfs tmpfs "$1"
cd "$1"
mkdir changes work root
mount -t overlay overlay -o lowerdir=/,upperdir=changes,workdir=work root
mount -t tmpfs tmpfs root/run
mount -t tmpfs tmpfs root/dev
mount -t proc -o ro proc root/proc
mknod -m 666 root/dev/null c 1 3
echo mounted
exec cat
`

// standInSystemctl answers what the package's scripts ask, and notes in /run/orders what they want done.
const standInSystemctl = `#!/bin/sh
case "$*" in
  *is-enabled*) [ -L /etc/systemd/system/multi-user.target.wants/tavla.service ] && echo enabled ;;
  *is-active*) [ -e /run/active ] ;;
  *restart*) echo restart >>/run/orders ;;
  *stop*) echo stop >>/run/orders ;;
  *enable* | *preset*) exec /bin/systemctl --root=/ "$@" ;;
esac
`

// debian is a copy of this computer that is thrown away. Its dpkg, users and permissions are real, and the test does
// the work of its systemd.
type debian struct {
	t    *testing.T
	root string
	site *server
}

func newDebian(t *testing.T) *debian {
	t.Helper()
	folder := t.TempDir()
	holder := exec.Command("sh", "-ec", mountCopy, "sh", folder)
	holder.SysProcAttr, holder.Stderr = &syscall.SysProcAttr{Unshareflags: syscall.CLONE_NEWNS}, os.Stderr
	in, out := must(holder.StdinPipe()), must(holder.StdoutPipe())
	if err := holder.Start(); errors.Is(err, fs.ErrPermission) {
		unable(t, "mount a file system")
	} else if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { must(0, errors.Join(in.Close(), holder.Wait())) })
	if _, err := bufio.NewReader(out).ReadString('\n'); err != nil {
		t.Fatal("the copy of this computer could not be mounted")
	}
	// Only the holder has the mounts, and /proc leads to them.
	root := "/proc/" + strconv.Itoa(holder.Process.Pid) + "/root" + folder + "/root"
	d := &debian{t: t, root: root, site: &server{}}
	t.Cleanup(d.site.killIfRunning)
	// A container's policy forbids starting services, and this computer may have a site of its own.
	d.sh("dpkg --purge tavla\nrm -rf /usr/sbin/policy-rc.d /var/lib/tavla /etc/systemd/system/tavla*\n" +
		"mkdir -p /run/systemd/system")
	d.write("/usr/local/sbin/systemctl", []byte(standInSystemctl))
	return d
}

func (d *debian) write(path string, content []byte) { writeProgram(d.root+path, content) }

func (d *debian) read(path string) string { return string(must(os.ReadFile(d.root + path))) }

func (d *debian) has(path string) bool {
	_, err := os.Lstat(d.root + path)
	return err == nil
}

func (d *debian) command(path string, args ...string) *exec.Cmd {
	return &exec.Cmd{
		Path: path, Args: append([]string{path}, args...), Dir: "/",
		Env:         []string{"PATH=/usr/local/sbin:/usr/sbin:/usr/bin:/sbin:/bin", asProgram + "=1"},
		SysProcAttr: &syscall.SysProcAttr{Chroot: d.root},
	}
}

// sh runs a script as root, and then does what it has asked of systemd. It returns what the script printed.
func (d *debian) sh(script string) string {
	d.t.Helper()
	said, err := d.command("/bin/sh", "-ec", script).CombinedOutput()
	if err != nil {
		d.t.Fatalf("%s: %v\n%s", script, err, said)
	}
	if !d.has("/run/orders") {
		return string(said)
	}
	for order := range strings.FieldsSeq(d.read("/run/orders")) {
		if d.has("/run/active") {
			d.site.stop(d.t)
			must(0, os.Remove(d.root+"/run/active"))
		}
		if order == "restart" {
			d.startSite()
			d.write("/run/active", nil)
		}
	}
	must(0, os.Remove(d.root+"/run/orders"))
	return string(said)
}

// startSite runs the installed unit's command, with its user and its environment, on a port that the system chooses.
func (d *debian) startSite() {
	d.t.Helper()
	setting := func(key string) string {
		return regexp.MustCompile(`(?m)^` + key + `=(.*)$`).FindStringSubmatch(d.read(units + "tavla.service"))[1]
	}
	words := strings.Fields(setting("ExecStart"))
	cmd := d.command(words[0], append(words[1:], "--addr", ":0")...)
	cmd.Env = append(cmd.Env, setting("Environment"))
	for _, line := range regexp.MustCompile(`(?m)^\w+=.*`).FindAllString(d.read(setting("EnvironmentFile")), -1) {
		cmd.Env = append(cmd.Env, strings.ReplaceAll(line, `"`, ""))
	}
	user := regexp.MustCompile(`(?m)^` + setting("User") + `:x:(\d+:\d+):`).FindStringSubmatch(d.read("/etc/passwd"))
	cmd.SysProcAttr.Credential = credential(user[1])
	d.site.launch(d.t, cmd)
	d.site.url = byLoopback(d.site.url)
}

// credential reads the numbers of a user and a group, as in 1000:1000.
func credential(text string) *syscall.Credential {
	user, group, _ := strings.Cut(text, ":")
	return &syscall.Credential{Uid: uint32(must(strconv.Atoi(user))), Gid: uint32(must(strconv.Atoi(group)))}
}
