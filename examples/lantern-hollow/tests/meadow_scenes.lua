-- The meadow's scenes are watched from the side, where nothing hides the speaker, and then give the camera back.
local meadow = require("lib.meadow")

local function expect_side_view(part)
  wait_until(function() return state().dialogue end)
  expect_equal(state().camera.mode, "stage")
  expect_text(read_on(), part)
  expect(state().camera.mode ~= "stage", "the orbit camera")
end

start({ map = "meadow", spawn = "mill" })
walk_to("miller_scene")
expect_side_view("squeaking")

walk_to({ 2, 0, 6 })
walk_to({ 7.5, 0, 7.4 })
hold("", 1.5, "dell_weevil")
require("lib.battle").win()
read_on()
meadow.free_sprout()
expect(state().camera.mode ~= "stage", "the orbit camera")

meadow.step_on_the_scale()
hold("ability2", 2.8, "to_cliffs")
expect_side_view("sandwich")
