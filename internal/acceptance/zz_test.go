package acceptance
import ("testing";"houserules/internal/app/catalogue";"houserules/internal/app/web/webtest")
func TestZZ(t *testing.T){
 p:=webtest.Serve(t,catalogue.All()).Host(webtest.Phone)
 p.Start("diamonds","{game: diamonds, seed: 2}").Shot("z1").Start("montage","{game: montage, seed: 2}").Shot("z2").Resize(webtest.Laptop).Shot("z5").Resize(webtest.Phone)
 p.Start("arena","{game: arena, seed: 2}").Turn()
 p.Shot("z3")
 for range 9 {p.Turn();p.Decide((*webtest.Page).Thumb)}
 p.Turn()
 p.Shot("z4").Accessible().Resize(webtest.Laptop).Dark(true).Shot("z6")
}
