start({ map = "meadow", followers = { "maki" }, flags = { has_maki = true } })
require("lib.meadow").play()
expect_equal(state().map, "cliffs")
expect_equal(state().chain[4].character, "sprout")
