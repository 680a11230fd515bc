-- Ice that is pushed off the wharf drips again, and it is also the step up to the porch.
local mere = require("lib.mere")

start({ map = "mere", at = { 25, 0.35, 1 }, flags = { Mere = { maki_home = true } } })
mere.freeze_drip()
walk_to({ 27, 0.35, -0.6 })
hold("down", 1.05)
wait(1.5)
expect_equal(state().entities.drip.position, { 27, 0.35, 1 })

mere.freeze_drip()
walk_to({ 28.6, 0.35, 1 })
hold("left", 1.4)
walk_to({ state().entities.drip.position[1], 0.35, 2.3 })
hold("up", 1.5)
walk_to("porch_acorn")
expect_equal(count("acorn"), 1)
expect(not flag("Mere.sluice_up"))
