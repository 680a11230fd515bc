-- The fort can be crossed without being seen.
start({ map = "fort", flags = { has_maki = true, has_sprout = true } })
require("lib.fort").play()
expect_equal(state().map, "keep")
expect_equal(logged("spotted"), {})
expect_equal(logged("stuck"), {})
