-- From the cliffs to the fort.
start({ map = "mere", spawn = "west", followers = { "maki" } })
require("lib.mere").play()
expect_equal(state().map, "fort")
expect_equal(logged("teleport"), {})
expect_equal(logged("stuck"), {})
