-- Flailing at Tusker loses. The fight starts again at once, and is won with every other press missed and no berries.
local battle, keep = require("lib.battle"), require("lib.keep")

start({ map = "keep", flags = { has_sprout = true } })
keep.challenge()
expect_text(battle.lose(), "Not with my lovely candles lit")
expect_text(read_on(), "Candles out first")
choose("Again")
expect_text(battle.play(keep.TACTICS, function(ring) return ring % 2 == 0 end), "We're lamplighters")
keep.fly_home()
expect(flag("Keep.won"))
