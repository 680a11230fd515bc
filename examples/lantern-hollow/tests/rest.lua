-- Wounds outlast a battle. A lantern heals them as it saves, and the innkeeper offers the weary a bed.
local function eats_a_berry()
  local before = count("berry")
  press("menu")
  for _, item in ipairs({ "Items", "Berry", "Pip", "Bram", "Wren", "Back", "Back", "Resume" }) do
    choose(item)
  end
  return count("berry") < before
end

local flags = { met_mayor = true, has_sprout = true, Meadow = { bridge_down = true }, Village = { gate_open = true } }
start({ map = "meadow", spawn = "mill", flags = flags, items = { berry = 9 } })
walk_to("miller_scene")
walk_to({ 14, 0, -1 })
walk_to("mill_weevil")
require("lib.battle").play({ "Attack" }, function() return false end)
-- The first victory brings a level, which heals, so it takes a second fight to stay hurt.
walk_to("to_village")
walk_to("to_meadow")
walk_to({ 14, 0, -1 })
walk_to("mill_weevil")
require("lib.battle").play({ "Attack" }, function() return false end)
wait(1)

local hurt = snapshot()
expect(eats_a_berry())
restore(hurt)
talk("lantern")
wait(0.5)
expect(not eats_a_berry())

restore(hurt)
walk_to("to_village")
walk_to("front_door")
expect_text(talk("innkeeper"), "bed free")
choose("Rest")
read_on()
expect(not eats_a_berry())
