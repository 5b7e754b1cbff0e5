package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
)

// blocks lists the code blocks in one language that a page of the docs has.
func blocks(page, language string) (found []string) {
	text := string(must(os.ReadFile(filepath.Join("../../docs", page))))
	for _, match := range regexp.MustCompile("(?s)```(\\w+)\n(.*?)```").FindAllStringSubmatch(text, -1) {
		if language == "" || match[1] == language {
			found = append(found, match[2])
		}
	}
	return found
}

// units is the folder in which the Debian package has its units.
const units = "/usr/lib/systemd/system/"

// machine follows the docs' recipes in a folder that stands for /, with another folder for the bucket.
// It has one user, and does what systemd would for the two units.
type machine struct {
	t            *testing.T
	root, bucket string
	local        *strings.Replacer
	enabled      map[string]bool
	site         *server
	copier       *exec.Cmd
}

// newMachine has Litestream, each file that the docs show under its path, and those of the Debian package.
func newMachine(t *testing.T, bucket string) *machine {
	t.Helper()
	litestream, root := installed(t, "Litestream", "litestream"), t.TempDir()
	m := &machine{
		t: t, root: root, bucket: bucket, enabled: map[string]bool{}, site: &server{dir: root + "/var/lib/tavla"},
	}
	m.local = strings.NewReplacer("/etc/", root+"/etc/", "/var/", root+"/var/", "/usr/", root+"/usr/",
		"s3://BUCKET/tavla", "file://"+bucket)
	for name, folder := range map[string]string{
		"tavla.service": units, "tavla-litestream.service": units, "litestream.sh": "/usr/share/tavla/",
	} {
		m.write(folder+name, m.local.Replace(string(must(os.ReadFile("../dist/debian/"+name)))))
	}
	for _, block := range blocks("backups.md", "") {
		if first, _, _ := strings.Cut(block, "\n"); strings.HasPrefix(first, "# /etc/") {
			m.write(strings.TrimPrefix(first, "# "), m.local.Replace(block))
		}
	}
	if strings.Contains(m.read("/etc/litestream.yml"), "s3:") {
		t.Fatal("the replica is not the test's own folder")
	}
	// Whenever tavla is run, it notes any copy of the database that another user could read.
	m.write("/usr/bin/tavla", fmt.Sprintf(
		"#!/bin/sh\nfind %q -name '*.db' -perm -004 >>%q\n%s=1 exec %q \"$@\"\n",
		m.site.dir, root+"/exposed", asProgram, must(os.Executable())))
	m.write("/usr/bin/litestream", fmt.Sprintf("#!/bin/sh\nexec %q \"$@\"\n", litestream))
	m.write("/usr/bin/runuser", "#!/bin/sh\n[ \"$1 $2 $3\" = '-u tavla --' ] && shift 3 && exec \"$@\"\n")
	t.Cleanup(m.powerOff)
	return m
}

// install leaves a new site running, as the Debian package does. The package's own scripts have a test of their own.
func (m *machine) install() {
	m.t.Helper()
	m.run("install -d -m 700 /var/lib/tavla\ntavla init --db /var/lib/tavla/tavla.db\nsystemctl start tavla")
}

// writeProgram writes a file that anyone may run, and its folders.
func writeProgram(path string, content []byte) {
	must(0, os.MkdirAll(filepath.Dir(path), 0o755))
	// A process that another test forked while the file was open would keep it from being run: "text file busy".
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	must(0, os.WriteFile(path, content, 0o755))
}

func (m *machine) write(path, content string) { writeProgram(m.root+path, []byte(content)) }

func (m *machine) read(path string) string { return string(must(os.ReadFile(m.root + path))) }

func (m *machine) shell(script string) *exec.Cmd {
	cmd := exec.Command("sh", "-ec", "umask 022\n"+script)
	cmd.Dir = m.root
	cmd.Env = append(os.Environ(), "PATH="+m.root+"/usr/bin:"+os.Getenv("PATH"),
		"LITESTREAM_CONFIG="+m.root+"/etc/litestream.yml")
	return cmd
}

// follow runs the shell block of a page that has those words in it.
func (m *machine) follow(page, words string) {
	m.t.Helper()
	recipes := blocks(page, "sh")
	m.run(recipes[slices.IndexFunc(recipes, func(block string) bool { return strings.Contains(block, words) })])
}

// run runs a shell script, and does the work of its systemctl lines itself.
func (m *machine) run(recipe string) {
	m.t.Helper()
	script := ""
	run := func() {
		if said, err := m.shell(script).CombinedOutput(); err != nil {
			m.t.Fatalf("%s%v: %s", script, err, said)
		}
		script = ""
	}
	for line := range strings.Lines(m.local.Replace(recipe)) {
		if call, is := strings.CutPrefix(line, "systemctl "); is {
			run()
			m.systemctl(strings.TrimSpace(call))
		} else {
			script += line
		}
	}
	run()
}

func (m *machine) setting(unit, key string) string {
	text := m.read(units + unit + ".service")
	return regexp.MustCompile(`(?m)^` + key + `=(.*)$`).FindStringSubmatch(text)[1]
}

func (m *machine) systemctl(call string) {
	m.t.Helper()
	switch call {
	case "enable tavla-litestream":
		m.enabled["litestream"] = true
	case "enable --now tavla-litestream":
		m.enabled["litestream"] = true
		m.startCopier()
	case "start tavla":
		m.site.flags = strings.Fields(m.setting("tavla", "ExecStart"))[2:]
		m.site.start(m.t, "127.0.0.1:0")
		if m.enabled["litestream"] && m.setting("tavla-litestream", "WantedBy") == "tavla.service" {
			m.startCopier()
		}
	case "stop tavla":
		if m.copier != nil && m.setting("tavla-litestream", "PartOf") == "tavla.service" {
			m.endCopier(syscall.SIGTERM)
		}
		if m.site.running() {
			m.site.stop(m.t)
		}
	default:
		m.t.Fatalf("the test does not know systemctl %s", call)
	}
}

// startCopier starts Litestream's unit, which writes what it says to /journal.
func (m *machine) startCopier() {
	m.copier = m.shell("exec " + m.setting("tavla-litestream", "ExecStart") + " >journal 2>&1")
	must(0, m.copier.Start())
}

func (m *machine) endCopier(signal os.Signal) {
	_ = m.copier.Process.Signal(signal) // It may have ended by itself.
	_ = m.copier.Wait()
	m.copier = nil
}

func (m *machine) powerOff() {
	if m.copier != nil {
		m.endCopier(os.Kill)
	}
	m.site.killIfRunning()
}
