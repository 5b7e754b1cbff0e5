package kernel

import (
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"
)

func TestTheNEONPathAgreesUnderAnEmulator(t *testing.T) {
	if runtime.GOARCH != "amd64" || runtime.GOOS != "linux" {
		t.Skip("the emulator is for Linux on amd64; on Arm the other tests run the NEON path")
	}
	if _, err := exec.LookPath("qemu-aarch64"); err != nil && os.Getenv("CI") == "" {
		t.Skip("qemu-aarch64 is not on PATH")
	}
	run := exec.CommandContext(t.Context(), "go", "test", "-vet=off", "-exec=qemu-aarch64", "-v", "-run=ToTheBit", ".")
	run.Env = append(os.Environ(), "GOARCH=arm64", "CGO_ENABLED=0")
	if said, err := run.CombinedOutput(); err != nil || !strings.Contains(string(said), "--- PASS") {
		t.Errorf("%v: %s", err, said)
	}
}
