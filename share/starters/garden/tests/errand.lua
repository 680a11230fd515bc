-- A playtest plays by input alone, as a person would. `diorama test` runs every file in this folder.
expect_text(talk("olive"), "watering can")
choose("fetch it")

walk_to("front_door")
expect_equal(state().inside, "cottage")
walk_to("can")
expect_equal(count("can"), 1)
walk_to("front_door")

expect_text(talk("olive"), "Thank you")
expect(flag("thanked"))
expect_equal(state().chain[1].character, "dab")
