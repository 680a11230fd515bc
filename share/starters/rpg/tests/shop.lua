talk("corvin")
choose("Buy")
choose("Tonic")
expect_equal(count("tonic"), 1)
