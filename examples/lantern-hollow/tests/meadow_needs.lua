-- The bridge needs a throw, Sprout a strike, and the gate both Sprout and a dash.
local meadow = require("lib.meadow")

local function expect_no_way(from, to, has_passed)
  for _, leader in ipairs({ "pip", "bram", "wren" }) do
    for _, second_action in ipairs({ "", "jump" }) do
      walk_to(from)
      lead(leader)
      hold("ability2", 0.2, to)
      hold("ability2 " .. second_action, 2.5, to)
      expect(not has_passed(state().player.position), leader .. " to be stopped")
      wait(2.5)
    end
  end
end

start({ map = "meadow" })
for _, south in ipairs({ 0, 4.2, -10 }) do
  expect_no_way({ -15, 0, south }, { 0, 0, south }, function(at) return at[1] > -7 end)
end
expect(not flag("Meadow.target_hit"))
meadow.to_lantern()

meadow.beat_the_weevil()
expect_no_way({ 12, 0, 6.5 }, "sprout", function(at) return at[3] > 10.5 end)

walk_to("light_scale")
expect_text(read_on(), "one radish")
expect(not flag("Meadow.gate_up"))

meadow.free_sprout()
meadow.step_on_the_scale()
hold("", 5, "to_cliffs")
local east = state().player.position[1]
expect(east > 29 and east < 31, "to have walked into the shut gate")
