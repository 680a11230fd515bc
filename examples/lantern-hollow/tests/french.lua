-- A player turns the game to French in the settings, plays the opening and shops, and turns it back.
local NO_BREAK = "\u{a0}"

start({ title = true })
choose("Settings")
choose("Language")
choose("Retour")
choose("Nouvelle partie")

expect_text(read_on(), "Maire: Les sangliers de Fort Hirsute ont filé avec la Sempimèche" .. NO_BREAK .. "!")
expect_text(choose("Il y a une récompense"), "Bram: Ça se mange" .. NO_BREAK .. "?")

-- The kit's own words, with the names of an item and a quest.
talk("keeper")
choose("Faites voir")
choose("Acheter")
choose("Baie")
expect_equal(count("acorn"), 1)
press("cancel")
choose("Partir")
read_on()

press("menu")
choose("Quêtes")
expect_equal(state().list.items[1], "La Sempimèche")
choose("Retour")
expect_text(choose("Et maintenant"), "Reinette: Il nous faut la clé")

press("menu")
choose("Options")
choose("Langue")
choose("Back")
expect_text(choose("What next?"), "Wren: We need the key")
expect_text(talk("mayor"), "Mayor: The key is in the inn's cellar")
