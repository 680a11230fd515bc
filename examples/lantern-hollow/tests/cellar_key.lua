-- The key is in the inn's cellar, and the road east leads to the meadow.
talk("chest")
expect_equal(state().inside, "cellar")
expect_equal(count("key"), 1)

walk_to("to_meadow")
expect_equal(logged("exit"), { "cellar", "inn" })
expect_equal(state().map, "meadow")
