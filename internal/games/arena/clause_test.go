package arena

import (
	"fmt"
	"slices"
	"testing"

	"houserules/internal/content/dcc"
	"houserules/internal/content/magic"
	"houserules/internal/engine/game"
)

// These are the clauses of a card that are easily played nearly right.

func sorcery(name, text string) magic.Card { return spellCard(name, "{0}", "Sorcery", text) }

func TestALegendarySorceryNeedsALegend(t *testing.T) {
	hero := creature("Hero", "{0}", "1", "1", "")
	hero.Type = "Legendary Creature"
	for seat, offered := range []bool{true, false} {
		g := mechanic(t, hero, spellCard("Epic", "{0}", "Legendary Sorcery", "Draw a card."))
		g.put(game.Seat(seat), "Hero", "I13", 3).with("", "Epic").wantOffer("cast:epic", offered)
	}
}

func TestWhatCannotAttackAloneWaitsForAnother(t *testing.T) {
	g := newDuel(t, dcc.Warrior, nil, creature("Shy", "{0}", "1", "1", "Shy can't attack alone."), creature("Bold", "{0}", "1", "1", ""))
	g.put(0, "Bold", "L12", 3).put(0, "Shy", "M12", 3).begin(0).Play("select:3")
	g.want("whether it may go first", g.Pieces[3].fights(), false)
	g.Throw(2).Play("attack:2")
	g.want("whether it may follow", g.Pieces[3].fights(), true)
}

func TestAsLongAsYouControlEndsWhenYouDoNot(t *testing.T) {
	g := mechanic(t, creature("Patron", "{0}", "1", "1", "{0}: Target creature gets +3/+0 for as long as you control Patron."))
	g.put(0, "Patron", "I13", 3).with("").unanswered("use:5:1:3").wantFigures(2, "5/1")
	g.Pieces[4].Owner = 1
	match{g.State, &g.Env}.update()
	g.wantFigures(2, "2/1")
}

func TestEquipmentCanBeSeizedFromItsBearer(t *testing.T) {
	g := mechanic(t, sorcery("Theft", "Gain control of target permanent.")).put(1, "Axe", "N11", 0)
	g.Pieces[4].Host = g.Pieces[3].Serial
	g.with("", "Theft").unanswered("cast:theft:5").want("whose the axe is", g.Pieces[4].Seat, game.Seat(0))
}

func TestKindsAreCountedOnceAndCanBeLost(t *testing.T) {
	both := creature("Both", "{0}", "1", "1", "")
	both.Type = "Creature — Rat Imp"
	for text, figures := range map[string]string{"becomes a Frog": "1/1", "becomes a Frog in addition to its other types": "2/2"} {
		g := mechanic(t, both, creature("Lord", "{0}", "1", "1", "Rats you control and Imps you control get +1/+1."), sorcery("Hex", "Target creature "+text+"."))
		g.put(0, "Both", "I13", 3).put(0, "Lord", "J13", 3).with("", "Hex").wantFigures(4, "2/2")
		g.unanswered("cast:hex:5").wantFigures(4, figures)
	}
}

func TestATappedLandWaitsForTheNextRound(t *testing.T) {
	for text, lands := range map[string]string{
		"a Forest card, put it onto the battlefield":                                               "1 0",
		"a Forest card, put it onto the battlefield tapped":                                        "0 1",
		"up to two Forest cards, put one onto the battlefield tapped and the other into your hand": "1 1",
	} {
		g := mechanic(t, sorcery("Roam", "Search your library for "+text+", then shuffle.")).with("", "Roam").unanswered("cast:roam")
		player := &g.Players[0]
		g.want("the lands ready and tapped", fmt.Sprint(player.Lands.Total(), player.Tapped.Total()), lands)
		g.finishRound().want("the lands still tapped", player.Tapped.Total(), 0)
	}
}

func TestOnlyDamageThatIsDealtBrands(t *testing.T) {
	for text, branded := range map[string]bool{"": true, "Prevent all damage that would be dealt to Ox.": false} {
		g := mechanic(t, creature("Ox", "{0}", "1", "1", text), sorcery("Sear", "Sear deals 1 damage to any target. A creature dealt damage this way can't be regenerated this turn."))
		g.put(0, "Ox", "I13", 9).with("", "Sear").unanswered("cast:sear:5").want("whether it is branded", g.Pieces[4].has(magic.Mortal), branded)
	}
}

func TestOnlyWhatIsCounteredIsExiled(t *testing.T) {
	for text, fate := range map[string]Fate{"": Exiled, "\nThis spell can't be countered.": Buried} {
		g := mechanic(t, sorcery("Boon", "You gain 1 life."+text),
			spellCard("Void", "{0}", "Instant", "Counter target spell. If that spell is countered this way, exile it instead of putting it into its owner's graveyard."))
		g.with("", "Boon").hold(1, "", "Void").Play("cast:boon", "answer")
		g.unanswered("cast:void:5").want("where the card is", g.Pieces[4].Fate, fate)
	}
}

func TestAModeOfAnAbilityCanCounter(t *testing.T) {
	g := mechanic(t, sorcery("Boon", "You gain 1 life."), creature("Sage", "{0}", "1", "1", "{0}: Choose one —\n• Counter target spell.\n• Draw a card."))
	g.put(1, "Sage", "M12", 3).with("", "Boon").Play("cast:boon", "answer", "use:5:1", "mode:1", "choose:6")
	g.wantTold("Boon is countered", true)
}

func TestASweeperSeesTheDeathsThatItCauses(t *testing.T) {
	g := mechanic(t, sorcery("Reap", "All creatures get -2/-2 until end of turn. Whenever a creature dies this turn, you gain 1 life."))
	g.with("", "Reap").unanswered("cast:reap").want("the life gained", g.Players[0].Lately.Gained, 2)
}

func TestThisTurnIsNotCountedAgainAtEachTurn(t *testing.T) {
	g := mechanic(t, spellCard("Tally", "{0}", "Enchantment", "At the beginning of each end step, if you gained life this turn, put a charge counter on Tally."))
	g.put(0, "Tally", "K11", 0).with("").Players[0].Lately.Gained = 1
	g.finishRound()
	at := slices.IndexFunc(g.Pieces, func(p Piece) bool { return p.Fate == Carried })
	g.want("the charges", g.Pieces[at].Charges, 1)
}

func TestAnExtraTurnThatComesLateIsKept(t *testing.T) {
	g := mechanic(t, sorcery("Gift", "Target player takes an extra turn after this one.")).begin(1).hold(0, "", "Gift")
	for g.Turn != 0 || g.top().Kind != casting {
		seat := g.Owes().First()
		g.Apply(seat, g.Moves(seat, nil)[0], &g.Env)
	}
	g.unanswered("cast:gift:2").finishRound().finishRound().wantTold("Brenna takes another turn", true)
}

func TestOnlyAKickedCardAsksForItsKickersTarget(t *testing.T) {
	const volley = "Kicker {1}\nVolley deals 1 damage to target creature. If this spell was kicked, it also deals 1 damage to target player."
	const jab = "Kicker {1}\nDraw a card. If this spell was kicked, it deals 1 damage to target player."
	for _, c := range []struct{ name, text, cast string }{{"Volley", volley, "cast:volley:4"}, {"Jab", jab, "cast:jab"}} {
		for _, kicked := range []bool{false, true} {
			g := mechanic(t, sorcery(c.name, c.text)).with("{R}", c.name)
			g.Play(c.cast)
			g.want("the question", g.top().Kind, offering)
			g.Apply(0, g.Moves(0, nil)[game.OneIf(!kicked)], &g.Env)
			g.want(fmt.Sprint("whether ", c.name, ", kicked ", kicked, ", asks for a player"), g.top().Kind == targeting, kicked)
		}
	}
}
