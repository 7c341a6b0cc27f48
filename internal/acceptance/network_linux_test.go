package acceptance

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/cookiejar"
	"os/exec"
	"regexp"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"houserules/internal/app/web/webtest"
	"houserules/internal/base/testenv"
)

// A machine is a network namespace, held by a thread that runs whatever is sent to it.
type machine struct {
	*testing.T
	thread int
	work   chan func()
	client *http.Client
}

func newMachine(t *testing.T) *machine {
	if _, err := exec.LookPath("ip"); err != nil {
		testenv.Missing(t, "ip, from iproute2, on the PATH")
	}
	m, made := &machine{T: t, work: make(chan func())}, make(chan error)
	go func() {
		runtime.LockOSThread() // for good, so that the thread ends with the goroutine
		m.thread = syscall.Gettid()
		made <- syscall.Unshare(syscall.CLONE_NEWNET)
		for f := range m.work {
			f()
		}
	}()
	t.Cleanup(func() { close(m.work) })
	if err := <-made; err != nil {
		testenv.Missing(t, "the right to make network namespaces: "+err.Error())
	}
	jar, _ := cookiejar.New(nil)
	dial := func(ctx context.Context, network, address string) (conn net.Conn, _ error) {
		err := m.do(func() (err error) {
			conn, err = new(net.Dialer).DialContext(ctx, network, address)
			return err
		})
		return conn, err
	}
	m.client = &http.Client{Jar: jar, Transport: &http.Transport{DialContext: dial, DisableKeepAlives: true}}
	m.ip("link set lo up")
	return m
}

func (m *machine) do(f func() error) error {
	done := make(chan error)
	m.work <- func() { done <- f() }
	return <-done
}

func (m *machine) ip(commands ...string) {
	m.Helper()
	cmd := exec.CommandContext(m.Context(), "ip", "-batch", "-")
	var out strings.Builder
	cmd.Stdin, cmd.Stderr = strings.NewReader(strings.Join(commands, "\n")+"\n"), &out
	if err := m.do(cmd.Run); err != nil {
		m.Fatalf("ip: %v\n%s", err, &out)
	}
}

func (m *machine) try(method, url string) (string, error) {
	var form string // a POST's query goes as its body
	if method == http.MethodPost {
		url, form, _ = strings.Cut(url, "?")
	}
	request, err := http.NewRequestWithContext(m.Context(), method, url, strings.NewReader(form))
	must(m, err)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	response, err := m.client.Do(request)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if response.StatusCode >= http.StatusBadRequest {
		m.Fatalf("%s %s: %s", method, url, response.Status)
	}
	return string(body), err
}

// find makes a request, and returns what a pattern's group matches in the answer.
func (m *machine) find(method, url, pattern string) string {
	m.Helper()
	page, err := m.try(method, url)
	must(m, err)
	match := regexp.MustCompile(pattern).FindStringSubmatch(page)
	if match == nil {
		m.Fatalf("no %s in %s", pattern, page)
	}
	return match[len(match)-1]
}

func TestAPhoneJoinsFromAnotherMachineAndOutlastsARestart(t *testing.T) {
	t.Parallel()
	laptop, phone := newMachine(t), newMachine(t)
	laptop.ip("link add docker0 type veth peer name container", "link set container up", "link set docker0 up",
		"address add 172.17.0.1/16 dev docker0", "address add 192.168.122.1/24 dev docker0",
		fmt.Sprint("link add wifi type veth peer name wifi netns ", phone.thread),
		"address add 10.0.0.23/24 dev wifi", "link set wifi up", "route add default via 10.0.0.1")
	phone.ip("address add 10.0.0.1/24 dev wifi", "link set wifi up")
	server := &process{Server: &webtest.Server{T: t}, data: t.TempDir(), launch: func(cmd *exec.Cmd) error { return laptop.do(cmd.Start) }}
	server.start("127.0.0.1:7420")
	t.Cleanup(server.kill)
	const home, wifi, link = "http://127.0.0.1:7420", "http://10.0.0.23:7420", `id="join-link".*?value="(.*?)"`
	letIn := func(open bool) { laptop.find(http.MethodPost, fmt.Sprint(home, "/lan?open=", open), "") }
	afterRestart := func(when string, want bool) {
		t.Helper()
		server.kill()
		server.restart()
		if lobby := laptop.find(http.MethodGet, home, "(?s).*"); strings.Contains(lobby, "Open to your network") != want {
			t.Fatalf("%s, a restart should leave the door open: %t", when, want)
		}
	}

	laptop.find(http.MethodGet, home+"/?host="+webtest.HostToken, "")
	table := laptop.find(http.MethodPost, home+"/play/initiative", `data-table="(.*?)"`)
	if _, err := phone.try(http.MethodGet, wifi); err == nil {
		t.Fatal("the phone got in unasked")
	}
	letIn(true)
	afterRestart("with nobody seated", false)
	letIn(true)
	seats := home + table + "?panel=seats"
	invitation := laptop.find(http.MethodGet, seats, link)
	other := laptop.find(http.MethodGet, seats+"%3F"+laptop.find(http.MethodGet, seats, `data-panel="seats\?(at=http://172.*?)"`), link)
	if !strings.HasPrefix(invitation, wifi) || !strings.HasPrefix(other, "http://172.17.0.1:7420/join/") {
		t.Fatalf("the code is for %s, and the other choice for %s", invitation, other)
	}
	phone.find(http.MethodGet, invitation, "Pick a seat")
	phone.find(http.MethodPost, wifi+table+"/sit?for=1", "")

	afterRestart("with a phone seated", true)
	phone.find(http.MethodGet, wifi+table, `data-seat="1"`)
	letIn(false)
	afterRestart("with phones shut out", false)
	letIn(true)
	laptop.ip("address flush dev wifi", "address add 10.9.9.9/24 dev wifi", "route add default via 10.9.9.1")
	afterRestart("on another network", false)
}
