-- Over Poppy Meadow. The camera turns here, so moves are steered by points and never by "up" or "left".

local battle = require("lib.battle")

local meadow = {}

function meadow.to_lantern()
  lead("pip")
  walk_to({ -14, 0, 4.2 })
  hold("", 0.1, "target")
  press("ability")
  wait_until(function() return flag("Meadow.bridge_down") end, 5)
  walk_to("mill")
end

function meadow.beat_the_weevil()
  walk_to({ -2, 0, 1.5 })
  hold("", 0.4, { 5, 0, 1.5 })
  expect_text(read_on(), "flour scale")
  walk_to({ 7.5, 0, 7.4 })
  hold("", 1.5, "dell_weevil")
  battle.win()
  read_on()
end

function meadow.free_sprout()
  lead("bram")
  walk_to({ 12, 0, 8.4 })
  hold("", 0.1, "sprout")
  press("ability")
  wait(0.5)
  expect_text(talk("sprout"), "Sprout will follow you")
end

function meadow.step_on_the_scale()
  lead("pip")
  walk_to("scale")
  expect(flag("Meadow.gate_up"))
end

function meadow.onward()
  meadow.beat_the_weevil()
  meadow.free_sprout()
  meadow.step_on_the_scale()
  hold("ability2", 2.8, "to_cliffs")
  expect_text(read_on(), "sandwich")
  walk_to("to_cliffs")
end

function meadow.play()
  meadow.to_lantern()
  meadow.onward()
end

return meadow
