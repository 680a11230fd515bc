-- After a loss the party can step away and save, and comes back to a shorter greeting. Sprout is not needed.
local battle, keep = require("lib.battle"), require("lib.keep")

start({ map = "keep" })
lead("wren")
expect_text(keep.challenge(), "Snuffles")
battle.lose()
choose("catch our breath")
expect_equal(count("berry"), 1)
talk("lantern")
expect_text(keep.challenge(), "Back for more?")
battle.play(keep.TACTICS, function() return true end)
expect_text(keep.fly_home(), "never dared look past the candles")
