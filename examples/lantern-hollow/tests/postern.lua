-- With the key the party gets into the fort, where it sneaks.
start({ map = "meadow", spawn = "from_fort", items = { key = 1 } })
walk_to("to_fort")
expect_equal(state().map, "fort")
expect(state().stealth, "stealth mode in the fort")
