-- In each yard the direct way gets the party thrown back to that yard's start, from where it can still get through.
local fort = require("lib.fort")

local function blunder(direction, guard, back_x)
  local before = #logged("spotted")
  for _ = 1, 300 do
    if #logged("spotted") == before then
      hold(direction, 0.05)
    end
  end
  expect_equal(logged("spotted")[before + 1], guard)
  read_on()
  expect(math.abs(state().player.position[1] - back_x) < 1, "to land at the start of the yard")
  wait(2.1) -- until guards are looking again
end

start({ map = "fort", flags = { has_sprout = true } })
fort.to_lantern()
fort.under_the_palisade()
walk_to({ 13.6, 0, 0.4 })
hold("right", 0.2)
wait_until(function() return #logged("spotted") == 1 end)
expect_text(read_on(), "same throw")
expect(state().player.position[1] < 12, "to land by the palisade")
fort.past_the_patrols()
blunder("right", "cook", 34)
fort.under_the_turnips()
walk_to({ 55, 0, -1 })
blunder("right", "porter", 54.6)
fort.behind_the_ice()
walk_to({ 74.4, 0, 1.6 })
blunder("right", "dozer", 74.4)
fort.ring_for_supper()
expect_equal(state().map, "keep")
expect_equal(flag("Fort.times_caught"), 4)
