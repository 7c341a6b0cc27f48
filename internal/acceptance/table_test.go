package acceptance

import (
	"bytes"
	"image"
	"image/png"
	"testing"
	"time"

	"houserules/internal/app/catalogue"
	"houserules/internal/app/web/webtest"
)

const arenaForTwo = "{game: arena, seed: 4, players: 2, pause: 0, seats: [human, human], characters: [{name: Aldric, class: warrior}, {name: Brenna, class: thief}]}"

// twoPhones has Brenna up, and Aldric waiting.
func twoPhones(t *testing.T) (aldric, brenna *webtest.Page) {
	t.Parallel()
	s := webtest.Serve(t, catalogue.All())
	aldric = s.Host(webtest.Phone).Start("arena", arenaForTwo)
	brenna = s.Guest(webtest.Phone).Join(aldric.Invitation(), "Brenna").Await("#bar.yours")
	return aldric.Await("#bar:not(.yours)"), brenna
}

func TestAPlayerIsCalledToTheirTurnAndToldWhatTheyMissed(t *testing.T) {
	aldric, brenna := twoPhones(t)
	aldric.Until(`(window.heard = [], navigator.vibrate = () => heard.push("buzz"), OscillatorNode.prototype.start = () => heard.push("note"), OscillatorNode.prototype.stop = () => {})`)
	aldric.Until("!document.title.startsWith('Your turn')").Sleep(true)
	brenna.Tap(".ar-step").Move("done").Move("end")
	aldric.Until("document.title.startsWith('Your turn') && heard.splice(0).join() === 'note,note,buzz'")
	aldric.Sleep(false).AwaitText("#ticker.missed", "Meanwhile: Brenna")

	aldric.Tap("[data-panel=menu]").Tap("#chime").Tap(`.sheet [data-panel=""]`)
	for len(webtest.Eval[[]string](aldric, "heard")) == 0 {
		for _, p := range []*webtest.Page{brenna, aldric} {
			p.Until("(document.querySelector('#bar .primary')?.click(), true)")
		}
	}
	aldric.Until("!heard.includes('note')")
}

func TestATipIsShownUntilDismissedOrActedOn(t *testing.T) {
	_, brenna := twoPhones(t)
	const shown, hidden = ".tip:not([hidden])", ".tip[hidden]"
	brenna.AwaitText(shown, "dotted square").Tap(".tip [data-dismiss]").Reload().Await(hidden)
	brenna.Server.Host(webtest.Phone).Start("diamonds", "{game: diamonds, seed: 11}").Await(shown).Move("take:AD").Await(hidden)
}

func TestTheMapFollowsUntilPannedAndALongPressPings(t *testing.T) {
	aldric, brenna := twoPhones(t)
	const camera = "Math.round(document.querySelector('.ar-ground').getBoundingClientRect().x) + 0.5"
	brenna.Press(".ar-step", 900*time.Millisecond).AwaitText("#prompt", "may move 6 squares")
	aldric.Await(".ping.side-1").Shot("ping")

	held := webtest.Eval[float64](aldric.Swipe(webtest.Stroke{X: 200, Y: 250, DX: 40, DY: 150}).Await("[data-camera~=held]"), camera)
	brenna.Move("done").Move("end")
	if now := webtest.Eval[float64](aldric.Await("#bar.yours"), camera); now != held {
		t.Errorf("the map went from %v to %v", held, now)
	}
	aldric.Tap("[data-follow-action]").Until("!document.querySelector('[data-camera~=held]')").Thumb(".ar-step")
}

func TestAPlayerGivesTheirOwnPieceAPicture(t *testing.T) {
	aldric, brenna := twoPhones(t)
	var photo bytes.Buffer
	must(t, png.Encode(&photo, image.NewGray(image.Rect(0, 0, 3000, 2000))))
	brenna.Tap("[data-panel=menu]").Give("input[data-picture]", "me.png", "no picture").AwaitText("#toast", "not a picture")
	brenna.Give("input[data-picture]", "me.png", photo.String())
	aldric.Await("#ar-piece-2 image").Until("document.querySelector('#ar-score-1 img')?.naturalWidth === 160")
	brenna.Until("fetch(main.dataset.table + '/picture', {method: 'POST', body: new URLSearchParams({for: 0})}).then(r => r.status === 403)")
	brenna.TapText(".sheet button", "Remove the picture")
	aldric.Await("#ar-piece-2 > use")
}

func TestPlayIsSeenToHappenUnlessMotionIsReduced(t *testing.T) {
	t.Parallel()
	for _, moving := range []bool{true, false} {
		p := webtest.Serve(t, catalogue.All()).Host(webtest.Laptop).Moving(moving).Start("arena", "{game: arena, seed: 2, gates: open}")
		p.Turn()
		p.Until(`(window.seen = new Set(), document.addEventListener("patched", () => setTimeout(() => document.getAnimations().forEach(({effect}) =>
			effect.getTiming().duration > 0 && seen.add(effect.target.closest(".landing, .cue, .piece")?.classList[0])))), true)`)
		// By keyboard, since a finger can miss what is sliding.
		for p.Tab(".ar-step"); !p.Has(".cue") && p.Turn(); {
			p.Decide((*webtest.Page).Tab)
		}
		p.Until("['piece', 'cue', 'landing'].every(what => seen.has(what) === %s)", moving)
	}
}

func TestAFirstVisitFromAPhoneIsLight(t *testing.T) {
	t.Parallel()
	const limit = 600_000
	s := webtest.Serve(t, catalogue.All())
	host := s.Host(webtest.Laptop)
	for _, entry := range catalogue.All().Systems() {
		phone := s.Guest(webtest.Phone).Go(host.PlayNow(entry.ID).Invitation())
		phone.Until("(document.querySelector('.sheet li button')?.click(), true)").Until("document.fonts.ready")
		size := webtest.Eval[int](phone, "performance.getEntries().reduce((sum, e) => sum + (e.transferSize ?? 0), 0)")
		if t.Logf("%s: %d KB", entry.ID, size/1000); size > limit || size < limit/10 {
			t.Fail()
		}
	}
}
