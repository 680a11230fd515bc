-- From the meadow to the mere, without a fall.
start({ map = "cliffs", spawn = "west", followers = { "maki" } })
require("lib.cliffs").play()
expect_equal(state().map, "mere")
expect_equal(logged("respawn"), {})
