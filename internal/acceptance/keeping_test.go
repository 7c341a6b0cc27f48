package acceptance

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"houserules/internal/app/catalogue"
	"houserules/internal/app/web/webtest"
)

// kept is all that the shelf has of a kind, as NAME=JSON.
func kept(s *webtest.Server, kind string) string {
	all, err := s.Store.Shelf(s.T.Context())(kind)
	must(s.T, err)
	var text strings.Builder
	for _, k := range all {
		fmt.Fprintf(&text, "%s=%s\n", k.Name, k.Data)
	}
	return text.String()
}

func expectKept(s *webtest.Server, kind string, wanted ...string) {
	s.T.Helper()
	for _, want := range wanted {
		text, absent := strings.CutPrefix(want, "!")
		if all := kept(s, kind); strings.Contains(all, text) == absent {
			s.T.Fatalf("want %s among each %s:\n%.2000s", want, kind, all)
		}
	}
}

func block(name string, hp int) string {
	return fmt.Sprintf("%s\nMedium humanoid, neutral\nArmor Class 12\nHit Points %d\nSpeed 30 ft.\nSTR DEX CON INT WIS CHA\n10 10 10 10 10 10\nChallenge 1\n", name, hp)
}

func TestNothingKeptIsReplacedWithoutAsking(t *testing.T) {
	t.Parallel()
	s := webtest.Serve(t, catalogue.All())
	p := s.Host(webtest.Phone)

	p.Go("/new/hosts").Tap("[data-do=blank]").Set("lines", "20 orcs").Tap("[data-do=lines]").Tap("[data-do='keep:0']")
	p.Set("0.unit.0.count", "30").Tap("[data-do='keep:0']").AwaitText("#asides", "different army of that name: Blue").Shot("clash").Accessible()
	expectKept(s, "army", `"count":20`, `!"count":30`)
	p.TapText("#asides button", "Both").Await("[data-do='army:Blue 2']")
	const png = "\x89PNG\r\n\x1a\n"
	p.Give("[name=backdrop]", "map.png", png+"1").Tap("[data-do=plain]").Give("[name=backdrop]", "map.png", png+"2").AwaitText("[data-do=plain]", "map 2.png")
	expectKept(s, "picture", "map.png=", "map 2.png=")

	p.Go("/new/deluge").Set("build.name", "Mine").Tap("[data-do=keep]").Tap("[data-do='ready:undead']").Tap("[data-do=keep]")
	first := kept(s, "force")
	p.TapText("#asides button", "The new").AwaitText("#asides", "Replaced: Mine")
	expectKept(s, "force", "!"+first)
	p.TapText("#asides button", "Put it back")
	expectKept(s, "force", first)

	const herder = "0-level Occupation: Herder\nStrength: 9\nAgility: 9\nStamina: 9\nPersonality: 9\nIntelligence: 9\nLuck: 9\nAC: 10; HP: %d\nSpeed: 30; Init: 0; Ref: 0; Fort: 0; Will: 0\n"
	p.Go("/new/arena").Give("[name=upload]", "a.txt", fmt.Sprintf(herder, 3)).Give("[name=upload]", "b.txt", fmt.Sprintf(herder, 4))
	expectKept(s, "character", `"hp":3`, `!"hp":4`)
	p.TapText("#asides button", "Both")
	expectKept(s, "character", `"hp":3`, `"hp":4`)

	p.Go("/tools/library").Give("[name=upload]", "a.txt", block("Cook", 5)).Give("[name=upload]", "b.txt", block("Orc", 99)).AwaitText("#uploads", "Also in the SRD: Orc")
	p.Set("f.Orc.hp", "77").Tap("[data-do=correct]").Give("[name=upload]", "b.txt", block("Orc", 99)).AwaitText("#uploads", "Already in the library")
	p.Set("f.Orc.name", "Cook").Tap("[data-do=correct]").TapText("#asides button", "The old")
	expectKept(s, "monster", `"hp":5`, `"hp":77`)
	p.Tap("[data-do=discard]").AwaitText("#asides", "Removed: Orc").Go("/").Go("/tools/library").Tap("#set-aside summary").Shot("set-aside").TapText("#set-aside button", "Put it back")
	expectKept(s, "monster", `"hp":77`)
	for _, battle := range []string{"barrows", "ford", "pass", "plain", "raid"} {
		if view := s.Look(s.Create("{game: hosts, seats: human, battle: "+battle+"}"), webtest.HostToken).View; strings.Contains(string(view), `"hp":77`) {
			t.Errorf("the upload changed the ready battle %s", battle)
		}
	}
}

func TestAPageLeftOpenKeepsOnlyWhatWasChangedOnIt(t *testing.T) {
	t.Parallel()
	s := webtest.Serve(t, catalogue.All())
	party := s.Host(webtest.Laptop).Go("/tools/party").Tap("[data-do='roster.add']").Set("roster.0.name", "Brann").Tap("[data-do='roster.add']")
	setUp := s.Host(webtest.Laptop).Go("/new/initiative")
	party.Set("roster.0.dex", "18")
	setUp.Set("roster.0.weapons", "Maul").Set("option.timer", "30")
	expectKept(s, "party", `"dex":18`, "Maul")

	// One bad value, folded away, holds up no other.
	party.Set("roster.0.ac", "99").Set("roster.1.name", "Wren").AwaitText(".problem", "Brann: Armour class").Await("#character-0 details[open] .mistake").Shot("party-mistake")
	expectKept(s, "party", "Wren", "Maul")
	party.Set("roster.0.ac", "").Tap("[data-do='roster.remove:Brann']").TapText("#asides button", "Put it back")
	expectKept(s, "party", `"dex":18`)

	party.Tap("#roster > details summary").Set("roster.name", "Others").Tap("[data-do='roster.new']").Set("roster.party", "Our party")
	if seats := s.Create("game: montage").Seats; len(seats) != 3 {
		t.Errorf("the party that was picked is not the one that travels: %v", seats)
	}
}

func TestDraftsOutliveReloadBackAndMistakes(t *testing.T) {
	t.Parallel()
	p := webtest.Serve(t, catalogue.All()).Host(webtest.Phone)
	p.Go("/new/hosts").Tap("[data-do=blank]").Set("lines", "20 orcs").Tap("[data-do=lines]").Type("[name=lines]", "Half typ")
	p.Reload().Await("[name='0.unit.0.count'][value='20']").Until("document.querySelector('[name=lines]').value === 'Half typ'").Shot("restored")
	p.Go("/").Back().Await("[name='0.unit.0.count']").Go("/").Go("/new/hosts").Await("[name='0.unit.0.count']")
	p.Agree(false).Tap("[data-do=ready]").Until("asked === 1").Await("[name='0.unit.0.count']")
	p.Agree(true).Tap("[data-do=ready]").Await("[data-do=blank]").Reload().Tap("#take-back").Await("[name='0.unit.0.count'][value='20']")
	p.Tap("[data-afresh]").Await("[data-do=blank]")

	units := p.Go("/new/deluge").Tap(".dl-built .dl-unit").Count(".dl-built .dl-unit")
	if after := p.Reload().Count(".dl-built .dl-unit"); after != units {
		t.Errorf("a force of %d units comes back with %d", units, after)
	}

	const hp = "[name='character.3.hp'][value='33']"
	p.Go("/new/arena").Set("option.players", "4").Set("character.3.who", "warrior").Set("character.3.hp", "33").Set("option.players", "2").Reload().Set("option.players", "4").Await(hp)
	p.Agree(true).Tap("[data-do='roll:all']").Until("asked === 1").Tap("#take-back").Await(hp)
	p.Tap("[data-do=start]").Await("[data-table]").Back().Await(hp)

	p.PlayNow("montage").Tap("#mt-leg-0 button").Type("[name='f.weather']", "Sleet").Reload().Tap("#mt-leg-0 button")
	if weather := p.Text("[name='f.weather']"); weather != "Sleet" {
		t.Errorf("the weather comes back as %q", weather)
	}
}

func TestAStudyOutlivesARestartAndItsReplay(t *testing.T) {
	t.Parallel()
	server := serve(t, t.TempDir())
	p := server.Host(webtest.Laptop).Go("/tools/lab").Set("game", "diamonds").Set("vary0", "ruleset").Set("games", "1000").Tap("[data-do=run]")
	report := p.AwaitText("#progress", "Finished").Text("[id^=study-]")
	charts := p.Count("[id^=study-] rect")
	server.kill()
	server.restart()
	if again := p.Reload().Text("[id^=study-]"); again != report || p.Count("[id^=study-] rect") != charts {
		t.Errorf("the study was %s\nand is now %s", report, again)
	}
	p.TapText("#replays button", "Best").Await("[data-table]").Back().Await("#replays")
	if got := p.Text("[name=game]") + p.Text("[name=vary0]"); got != "diamondsruleset" {
		t.Errorf("its settings come back as %s", got)
	}
}

func TestAResultIsAppliedOnceAndUndone(t *testing.T) {
	t.Parallel()
	s := webtest.Serve(t, catalogue.All())
	party := s.Host(webtest.Laptop).Go("/tools/party").Give("[name='roster.file']", "p.csv", "name,level\nAnn,3\nBo,3\nCy,3\n")
	table := s.Create("{game: montage, seats: [human, heuristic, heuristic, heuristic]}")
	call := func(token, path string, body any) webtest.Answer {
		return webtest.Call[webtest.Answer](s, token, http.MethodPost, table.Path()+path, body)
	}
	gm := table.Seats[0].Token
	for a := s.Look(table, gm); !a.Over; {
		call(webtest.HostToken, "/edits", `{"form": "dc", "values": {"dc": 0}}`)
		a = call(gm, "/moves", map[string]any{"decision": s.Look(table, gm).Decision, "move": a.Moves[0].ID})
	}
	call(webtest.HostToken, "/edits", `{"form": "dc", "values": {"dc": 0}}`)
	if n := strings.Count(kept(s, "party"), `"inspiration":true`); n != 3 {
		t.Fatalf("%d come home inspired", n)
	}

	party.Reload().Tap("[data-do='roster.remove:Cy']").Set("roster.0.inspiration", "no")
	call(gm, "/forms", `{"form": "story-1", "values": {"weather": "Sleet"}}`)
	const cy = `!"name":"Cy"`
	expectKept(s, "party", cy, `{"name":"Ann","level":3}`, `"inspiration":true`, "Sleet")
	for call(webtest.HostToken, "/undo", nil).Over {
		expectKept(s, "party", cy)
	}
	expectKept(s, "party", cy, `!"inspiration":true`)
}

func playAgain(host *webtest.Page) *webtest.Page {
	old := webtest.Eval[string](host, "location.pathname")
	return host.Tap("[data-post=rematch]").Until("location.pathname !== %s", old)
}

func TestANewcomerPlaysAgain(t *testing.T) {
	t.Parallel()
	for _, id := range []string{"initiative", "montage"} {
		s := webtest.Serve(t, catalogue.All()) // one each, since a newcomer who dies leaves no party for the next game
		host, name := s.Host(webtest.Laptop), "Newcomer to "+id
		phone := s.Guest(webtest.Phone).Go(host.PlayNow(id).Invitation()).Type("[name='f.name']", name+kb.Enter).AwaitText("#top h1", name)
		host.Until("fetch(location.pathname + '/finish', {method: 'POST'})").Await("#result")
		path := webtest.Eval[string](playAgain(host), "location.pathname")
		phone.Until("location.pathname === %s", path).AwaitText("#top h1", name)
	}
}

func TestPlayingAgainStartsFromWhatIsKeptNow(t *testing.T) {
	t.Parallel()
	s := webtest.Serve(t, catalogue.All())
	host := s.Host(webtest.Laptop)
	host.Go("/new/crawl").Set("option.campaign", "Friday").Set("option.mode", "companion").Set("option.depth", "1").Set("option.daylight", "yes").Tap("[name='party.heroes'][value=lidda]")
	host.Tap("[data-do=start]").Await("[data-table]").Agree(true)
	host.TapText("#new-area button", "A room").Tap(`[data-pick="size:0:-1"]`).Move("room:26")
	for !host.Has("#result") {
		host.Tap(`#tally > :first-child [data-move$=":-1"]`)
	}
	expectKept(s, "campaign", `"won":1`)
	host.Tap("[data-post=undo]")
	expectKept(s, "campaign", "!Friday")
	host.Tap(`#tally > :first-child [data-move$=":-1"]`).Await("#result")

	s.Host(webtest.Laptop).Go("/tools/crawl-box").Tap(`[data-do="open:regdar"]`).Set("heroes.regdar.hp1", "77").Tap("[data-do=save]")
	playAgain(host).AwaitText("#tally-regdar", "77").AwaitText("#log", "relic")
	host.Go("/new/crawl").Tap("[data-do='campaign:Friday']").Await("[name='option.daylight']:checked").Await("[name='party.heroes'][value=lidda]:not(:checked)")
}

func TestATVFollowsTheHost(t *testing.T) {
	t.Parallel()
	s := webtest.Serve(t, catalogue.All())
	host := s.Host(webtest.Laptop).PlayNow("montage")
	tv := s.Guest(webtest.Laptop).Go(host.Tap("#top [data-panel=seats]").Text("#watch-link")).Await(".game-montage")
	host.Keys(kb.Escape).Move("navigate:2")
	tv.AwaitText("#prompt", "Cleric") // so it is listening
	host.PlayNow("diamonds")
	tv.Await(".game-diamonds.spectating")
}
