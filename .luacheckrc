std = "lua54"
max_line_length = 120

-- What the engine gives a game's scripts; share/diorama.lua describes each.
read_globals = {
  "audio", "camera", "draw", "entity", "game", "input", "inventory", "map", "on", "parallel", "party", "say", "screen",
  "tr", "ui", "wait", math = { fields = { "frexp", "pow" } },
}
globals = { "abilities", "battle", "behaviors", "events", "flags", "interactions", "rpg", "screens", "state" }

-- A game's files share functions, and dialogue calls them, through globals made on loading.
files["examples"] = { allow_defined_top = true, ignore = { "131" } }
-- Playtests have functions of their own; share/playtest.lua describes each.
files["examples/*/tests/**/*.lua"] = {
  new_globals = {},
  new_read_globals = {
    "choose", "count", "expect", "expect_equal", "expect_text", "flag", "hold", "lead", "logged", "press", "read_on",
    "restart", "restore", "snapshot", "start", "state", "talk", "wait", "wait_until", "walk_to",
  },
}
files["share/starters"] = files["examples"]
files["share/starters/*/tests/*.lua"] = files["examples/*/tests/**/*.lua"]
-- Annotations define every global, with parameters that have no bodies to use them.
files["share/*.lua"] = { ignore = { "11.", "12.", "212", "241" }, max_line_length = 130 }
files["kits/*/annotations.lua"] = files["share/*.lua"]
files["tests/kits"] = files["examples"]
files["tests/kits/*/tests/**/*.lua"] = files["examples/*/tests/**/*.lua"]
