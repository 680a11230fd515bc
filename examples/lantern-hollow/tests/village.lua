-- The road gate needs both the key and Maki, and the Mayor's acorns buy a berry.
local village = require("lib.village")

local function try_gate()
  walk_to("east_road")
  walk_to("to_meadow")
  return read_on()
end

village.to_lantern()
talk("keeper")
choose("Show me your wares")
choose("Buy")
choose("Berry")
press("cancel")
choose("Leave")
read_on()
expect_equal({ count("berry"), count("acorn") }, { 1, 0 })

expect_text(try_gate(), "Locked")
village.fetch_key()
expect_text(try_gate(), "No Maki")
press("menu")
expect_text(choose("What next?"), "fetch Maki")
village.fetch_maki()
try_gate()
expect_equal(state().map, "meadow")
expect_equal(state().chain[3].character, "maki")
