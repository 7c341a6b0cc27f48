package resolve

import "testing"

func TestAnOptionIsNotHiddenBehindAnotherAbilityOfItsName(t *testing.T) {
	of := func(grouped bool) Choice {
		d := &Deed{Family: "Plague", grouped: grouped}
		return Choice{Deed: d, Via: d}
	}
	if option, trait := of(true), of(false); option.Akin(trait) || trait.Akin(option) || !option.Akin(of(true)) {
		t.Error("options are offered together, and only with each other")
	}
}
