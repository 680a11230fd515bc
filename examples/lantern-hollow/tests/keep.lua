-- A player who times every press beats Captain Tusker, hears him out, and is fired home with the wick.
start({ map = "keep", flags = { has_sprout = true } })
expect_text(require("lib.keep").play(), "I had a night-light all along")
expect_equal(state().map, "village")
expect_equal(count("wick"), 1)
expect(flag("Keep.won"))
expect_equal(logged("stuck"), {})
