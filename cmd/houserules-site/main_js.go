// Command houserules-site is houserules as WebAssembly, for the site that scripts/site builds.
package main

import (
	"context"
	"log"
	"net/url"
	"syscall/js"

	"houserules/internal/app/catalogue"
	"houserules/internal/app/site"
	"houserules/internal/app/web"
	"houserules/internal/engine/table"
	"houserules/internal/pages/lab"
	"houserules/internal/storage/browser"
)

var version string // set by the build

func main() { log.Fatal(run(context.Background(), js.Global().Get("engine"))) }

func run(ctx context.Context, engine js.Value) error {
	base, err := url.Parse(engine.Get("pages").String())
	if err != nil {
		return err
	}
	store, err := browser.Open(browser.IndexedDB{Value: engine.Get("database")})
	if err != nil {
		return err
	}
	games := catalogue.All()
	house := table.NewHouse(ctx, store, games.Game)
	server := &web.Server{Games: games, House: house, Store: store, Lab: lab.New(ctx, games, house, version)}
	return site.NewDoor(base, server.Alone(), house.Shelf).Serve(engine)
}
