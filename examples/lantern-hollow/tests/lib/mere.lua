-- The way across Odda's Mere.
local M = {}

function M.to_lantern()
  walk_to({ 9, 1, 0 })
end

function M.freeze_drip()
  lead("wren")
  walk_to({ 25, 0.35, 1 })
  hold("right", 0.05)
  press("ability")
  wait(0.4)
end

function M.raise_sluice()
  walk_to("homecoming")
  expect_text(read_on(), "milk")
  M.freeze_drip()
  while state().entities.drip.position[1] < 33.9 do
    hold("right", 1 / 60)
  end
  walk_to({ 33, 0.35, 2.3 })
  walk_to({ 34, 0.35, 2.3 })
  hold("up", 0.8)
  expect_text(read_on(), "All aboard")
end

-- Returns what is said on the way. The logs only push, so it steers for each point until it is there.
function M.steer(points)
  local said = ""
  for _, point in ipairs(points) do
    while flag("Mere.afloat") do
      local at = state().player.position
      local east, south = point[1] - at[1], point[2] - at[3]
      local across = east > 0.3 and "right " or east < -0.3 and "left " or ""
      local along = south > 0.3 and "down" or south < -0.3 and "up" or ""
      if across .. along == "" then
        break
      end
      hold(across .. along, 1 / 30)
      said = said .. read_on()
    end
  end
  return said
end

-- Past each buoy.
M.COURSE = {
  { 49, -2.6 }, { 51, 3.4 }, { 74, 3.4 }, { 76, -4.6 }, { 80, -0.9 }, { 90, -0.9 }, { 92.6, 2.6 },
}

function M.onward()
  M.raise_sluice()
  talk("west_ferry")
  M.steer(M.COURSE)
  M.steer({ { 101, 0 } })
  walk_to("refusal")
  expect_text(read_on(), "know my tail")
  walk_to("to_fort")
end

function M.play()
  M.to_lantern()
  M.onward()
end

return M
