-- Through Fort Bristle, unseen. Each step starts where the one before it ends.

local fort = {}

-- Waits until a guard comes within a metre of a point of his round.
local function wait_for(guard, east, south)
  for _ = 1, 150 do
    local at = state().entities[guard].position
    if math.abs(at[1] - east) < 1 and math.abs(at[3] - south) < 1 then
      return
    end
    wait(0.2)
  end
  expect(false, guard .. " to come round")
end

local function x()
  return state().player.position[1]
end

-- Walks east into a scene, if it has not been played yet.
local function overhear(trigger)
  if state().entities[trigger] then
    walk_to(trigger)
    read_on()
  end
end

function fort.to_lantern()
  read_on()
  overhear("farewell")
  walk_to("lantern")
end

function fort.under_the_palisade()
  overhear("dig_lesson")
  lead("bram")
  walk_to({ 5, 0, 1.2 })
  hold("right ability2", 1)
  overhear("sneak_lesson")
end

function fort.past_the_patrols()
  walk_to({ 13.6, 0, 1.6 })
  wait_for("pacer", 16.2, 3.6)
  wait_for("pacer", 16.2, -3)
  walk_to({ 18.8, 0, 1.6 })
  walk_to({ 19.4, 0, -0.8 })
  wait_for("circler", 22.6, 2.4)
  wait_for("circler", 22.6, -3.2)
  walk_to({ 22.6, 0, 2 })
  walk_to({ 30, 0, 1.4 })
  overhear("gossip")
end

function fort.under_the_turnips()
  walk_to({ 37.9, 0, 1.4 })
  hold("up ability2", 0.65)
  hold("right ability2", 1.45)
  hold("down ability2", 0.6)
  hold("right ability2", 1.4)
  expect(x() > 48.5, "to be past the fence")
  overhear("scale_lesson")
end

function fort.behind_the_ice()
  lead("wren")
  walk_to({ 55, 0, -1 })
  hold("right", 0.15)
  press("ability")
  wait(0.4)
  hold("right", 3)
  expect_text(read_on(), "Evening, Corporal")
  overhear("snoring")
end

function fort.ring_for_supper()
  lead("pip")
  walk_to({ 76, 0, -2 })
  walk_to({ 80.2, 0, -1.5 })
  hold("up", 0.05)
  press("ability")
  wait_until(function() return flag("Fort.bell_rung") end)
  expect_text(read_on(), "dumplings")
  walk_to({ 86, 0, -3 })
  walk_to("to_keep")
end

function fort.onward()
  fort.under_the_palisade()
  fort.past_the_patrols()
  fort.under_the_turnips()
  fort.behind_the_ice()
  fort.ring_for_supper()
end

function fort.play()
  fort.to_lantern()
  fort.onward()
end

return fort
