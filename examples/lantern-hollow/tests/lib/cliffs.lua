-- The way over Kitewind Cliffs.
local M = {}

-- Runs "left" or "right", and jumps at each of these values of x. The rotten steps will not wait for walk_to.
function M.hop(way, edges)
  local sign = way == "right" and 1 or -1
  for _, edge in ipairs(edges) do
    while (edge - state().player.position[1]) * sign > 0 do
      hold(way, 1 / 60)
    end
    hold(way .. " jump", 0.45)
  end
end

function M.to_lantern()
  walk_to("on_the_bridge")
  read_on()
  walk_to("before_kites")
  walk_to("between_kites")
  walk_to("at_the_hut")
end

function M.to_the_whistle()
  walk_to("meeting")
  expect_text(read_on(), "hermit")
  walk_to("first_flight")
  read_on()
  walk_to({ 95, 12.5, 0 })
  M.hop("right", { 95.6, 99.6, 103.6, 107.6 })
  walk_to("whistle_warning")
  read_on()
end

function M.to_the_perch()
  lead("pip")
  hold("right ability2", 2.6)
  walk_to({ 150.4, 16.3, 0 })
end

function M.onward()
  M.to_the_whistle()
  M.to_the_perch()
  lead("wren")
  for _ = 1, 2 do
    hold("right ability2", 3.9)
    wait(0.4)
  end
  hold("right", 0.5)
  read_on()
  walk_to("the_view")
  read_on()
  walk_to("to_mere")
end

function M.play()
  M.to_lantern()
  M.onward()
end

return M
