package acceptance

import (
	"bufio"
	"bytes"
	"errors"
	"flag"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"houserules/internal/app/web/webtest"
	"houserules/internal/base/testenv"
)

// binary is the program, built as a user would build it.
var binary string

func TestMain(m *testing.M) {
	flag.StringVar(&binary, "binary", "", "another build to record or measure")
	if flag.Parse(); binary != "" {
		m.Run()
		return
	}
	folder, err := os.MkdirTemp("", "houserules")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(folder)
	build := exec.Command("go", "build", "-o", folder, "./cmd/houserules")
	build.Dir = testenv.Root()
	if out, err := build.CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%v\n%s", err, out))
	}
	if binary, err = exec.LookPath(filepath.Join(folder, "houserules")); err != nil {
		panic(err)
	}
	m.Run()
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func command(t testing.TB, data string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), binary, args...)
	cmd.Env = append(os.Environ(), "HOUSERULES_DATA="+data, "HOUSERULES_HOST_TOKEN="+webtest.HostToken)
	return cmd
}

// try runs a command to its end, and returns its output, errors and exit code.
func try(t testing.TB, cmd *exec.Cmd) (stdout, stderr string, code int) {
	t.Helper()
	var out, errs bytes.Buffer
	cmd.Stdout, cmd.Stderr = &out, &errs
	if err := cmd.Run(); err != nil {
		if _, exited := errors.AsType[*exec.ExitError](err); !exited {
			t.Fatal(err)
		}
	}
	return out.String(), errs.String(), cmd.ProcessState.ExitCode()
}

// run is try for a command that must succeed.
func run(t testing.TB, data string, args ...string) string {
	t.Helper()
	stdout, stderr, code := try(t, command(t, data, args...))
	if code != 0 {
		t.Fatalf("houserules %s: exit code %d\n%s", strings.Join(args, " "), code, stderr)
	}
	return stdout
}

// A process is the server, running by itself.
type process struct {
	*webtest.Server
	data  string
	flags []string // beyond the address
	cmd   *exec.Cmd

	launch func(*exec.Cmd) error // starts it
}

func serve(t testing.TB, data string) *process {
	p := &process{Server: &webtest.Server{T: t}, data: data, launch: (*exec.Cmd).Start}
	p.start("127.0.0.1:0")
	t.Cleanup(p.kill)
	return p
}

func (p *process) start(address string) {
	p.T.Helper()
	p.cmd = command(p.T, p.data, append([]string{"serve", "--no-open", "--addr", address}, p.flags...)...)
	var errs bytes.Buffer
	p.cmd.Stderr = &errs
	out, err := p.cmd.StdoutPipe()
	must(p.T, err)
	must(p.T, p.launch(p.cmd))
	for lines := bufio.NewScanner(out); lines.Scan(); {
		if link, err := url.Parse(strings.TrimSpace(lines.Text())); err == nil && link.Host != "" {
			p.URL = link.Scheme + "://" + link.Host
			return
		}
	}
	p.T.Fatalf("the server did not start: %v\n%s", p.cmd.Wait(), &errs)
}

// kill gives the server no warning.
func (p *process) kill() {
	_ = p.cmd.Process.Kill()
	_ = p.cmd.Wait()
}

// restart starts it again at the same address.
func (p *process) restart() {
	p.T.Helper()
	p.start(strings.TrimPrefix(p.URL, "http://"))
}
