-- The mayor's acorns buy a berry at the stall.
expect_text(talk("mayor"), "Everwick")
expect_text(choose("We'll bring it back"), "You got 2 acorns")
choose("Goodbye")
expect(flag("met_mayor"))

talk("keeper")
choose("Show me your wares")
choose("Berry")
choose("That's all")
expect_equal(count("berry"), 1)
expect_equal(count("acorn"), 0)
