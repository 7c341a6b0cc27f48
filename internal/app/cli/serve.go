package cli

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"unicode"

	"github.com/gofrs/flock"
	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"houserules/internal/app/web"
	"houserules/internal/base/words"
	"houserules/internal/engine/table"
	"houserules/internal/pages/lab"
	"houserules/internal/storage/sqlite"
)

type serveFlags struct {
	addr, public string
	lan, noOpen  bool
}

func (a *app) serve() *cobra.Command {
	var flags serveFlags
	cmd := &cobra.Command{
		Use:     "serve",
		Short:   "Serve the table, and open it in your browser",
		Example: "  houserules serve --lan\n  houserules serve --public-url https://games.example.com\n  houserules serve --addr 127.0.0.1:9000 --no-open",
		Args:    cobra.NoArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return a.runServer(cmd, flags) },
	}
	cmd.Flags().StringVar(&flags.addr, "addr", "127.0.0.1:7420", "the `address` to listen on")
	cmd.Flags().BoolVar(&flags.lan, "lan", false, "let phones on the local network join")
	cmd.Flags().StringVar(&flags.public, "public-url", "", "the https `address` at which a proxy or tunnel on this machine offers the table")
	cmd.Flags().BoolVar(&flags.noOpen, "no-open", false, "do not open a browser")
	return cmd
}

func (a *app) runServer(cmd *cobra.Command, flags serveFlags) (err error) {
	debug.SetGCPercent(70) // most of the heap lasts all evening, and need not be allowed to double
	ctx := cmd.Context()
	address, err := listenAddress(flags.addr)
	if err != nil {
		return err
	}
	public, err := publicOrigin(flags, address)
	if err != nil {
		return err
	}
	lock, err := lockFolder(a.data)
	if err != nil {
		return err
	}
	defer lock.Close()
	s, err := sqlite.Open(ctx, a.data)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.Close()) }()
	token, err := hostToken(a.data)
	if err != nil {
		return err
	}
	if public != "" && len(token) < shortestPublicToken {
		return badInput(fmt.Errorf("with --public-url, the host's token needs at least %d characters, or it could be guessed: "+
			"change HOUSERULES_HOST_TOKEN, or else delete the file host-token in %s", shortestPublicToken, a.data))
	}
	doors, err := web.Listen(ctx, address)
	if err != nil {
		return fmt.Errorf("cannot listen on %s. If another program is using that port, pick another, such as --addr 127.0.0.1:7421 (%w)", address, err)
	}
	house := table.NewHouse(ctx, s, a.games.Game)
	defer house.Close()

	doors.Note = filepath.Join(a.data, "phones-let-in")
	if _, seated, _ := house.Company(ctx, ""); seated && public == "" && doors.WereOpen() && !cmd.Flags().Changed("lan") {
		flags.lan = true
		cmd.PrintErrln("Phones are still seated from this evening, so they are let in again.")
	}
	doors.SetLAN(flags.lan)
	link := cmp.Or(public, doors.URL()) + "/?host=" + url.QueryEscape(token)
	fmt.Fprintf(cmd.OutOrStdout(), "houserules is ready. This link makes you the host, so keep it to yourself:\n\n  %s\n\n", link)
	if urls, err := doors.LAN(ctx); public != "" {
		cmd.PrintErrf("That link works once your proxy or tunnel passes requests on to %s.\n", doors.URL())
	} else if err != nil {
		cmd.PrintErrln(err)
	} else if len(urls) > 0 {
		cmd.PrintErrf("Phones can reach it at %s, by a table's QR code.\n", urls[0])
		if len(urls) > 1 {
			cmd.PrintErrf("On this computer's other networks it is at %s.\n", words.List(urls[1:], "and"))
		}
	}
	cmd.PrintErrf("Games are saved in %s. Ctrl-C stops.\n", a.data)
	if !flags.noOpen {
		browser.Stdout, browser.Stderr = io.Discard, io.Discard
		go browser.OpenURL(link) // it may not return until the browser closes; without one, the link above serves
	}
	studies := lab.New(ctx, a.games, house, Version())
	defer studies.Close()
	server := &web.Server{Games: a.games, House: house, Store: s, HostToken: token, Doors: doors, Lab: studies, Public: public}
	return doors.Serve(ctx, server.Handler())
}

// listenAddress keeps a bare ":PORT" on loopback, where Go would open it to the world.
func listenAddress(addr string) (string, error) {
	host, port, err := net.SplitHostPort(addr)
	if err != nil {
		return "", badInput(fmt.Errorf("--addr %q should be like 127.0.0.1:7420", addr))
	}
	return net.JoinHostPort(cmp.Or(host, "127.0.0.1"), port), nil
}

const shortestPublicToken = 20

// publicOrigin checks --public-url, and writes it as a browser would.
func publicOrigin(flags serveFlags, listen string) (string, error) {
	if flags.public == "" {
		return "", nil
	}
	u, err := url.Parse(flags.public)
	if err != nil || u.Hostname() == "" || !strings.EqualFold(strings.TrimSuffix(flags.public, "/"), "https://"+u.Host) ||
		strings.ContainsFunc(u.Host, func(r rune) bool { return r > unicode.MaxASCII }) {
		return "", badInput(fmt.Errorf("--public-url %q should be like https://games.example.com: https, a name in ASCII, and no path", flags.public))
	}
	if host, _, _ := net.SplitHostPort(listen); flags.lan || host != "localhost" && !net.ParseIP(host).IsLoopback() {
		return "", badInput(errors.New("with --public-url everyone comes through the proxy, so leave out --lan and keep --addr on 127.0.0.1"))
	}
	return "https://" + strings.TrimSuffix(strings.ToLower(u.Host), ":443"), nil
}

func lockFolder(folder string) (*flock.Flock, error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, fmt.Errorf("cannot make the data folder: %w", err)
	}
	lock := flock.New(filepath.Join(folder, "serve.lock"))
	switch held, err := lock.TryLock(); {
	case err != nil:
		return nil, fmt.Errorf("cannot write to the data folder: %w", err)
	case !held:
		return nil, fmt.Errorf("houserules is already running on %s. Use that copy, or give this one another folder with --data", folder)
	}
	return lock, nil
}

func hostToken(folder string) (string, error) {
	if token := os.Getenv("HOUSERULES_HOST_TOKEN"); token != "" {
		return token, nil
	}
	path := filepath.Join(folder, "host-token")
	data, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	if token := strings.TrimSpace(string(data)); token != "" {
		return token, nil
	}
	token := rand.Text()
	return token, os.WriteFile(path, []byte(token+"\n"), 0o600)
}
