-- Nobody crosses without the ferry. It survives a whirlpool, lights the buoys, and comes back again.
local mere = require("lib.mere")

start({ map = "mere", at = "wharf_end", flags = { Mere = { maki_home = true, sluice_up = true } } })
lead("wren")
hold("right ability2", 3)
expect(state().player.position[1] < 39, "wings to stop at the wharf's end")

talk("west_ferry")
hold("right", 2)
wait(1.5)
read_on()
expect_equal(#logged("respawn"), 1)
expect(flag("Mere.afloat") and state().player.position[1] > 42, "a wreck to start again on the water")
expect(math.abs(state().camera.pitch - 18) < 1, "the ferry's camera")

expect_text(mere.steer(mere.COURSE), "hundreds")
expect_equal(count("berry"), 1)
expect_text(mere.steer({ { 101, 0 } }), "Far shore")
talk("far_lantern")
expect_equal(#logged("save"), 1)

talk("east_ferry")
mere.steer({ { 90, -0.9 }, { 80, -0.9 }, { 74, 3.4 }, { 38, 3.4 } })
walk_to("to_cliffs")
expect_equal(state().map, "cliffs")
expect_equal(#logged("respawn"), 1)
