-- The village by day, and by night.

local village = {}

function village.to_lantern()
  expect_text(read_on(), "Everwick")
  choose("We'll have it back")
end

function village.fetch_key()
  walk_to("key_scene")
  read_on()
  lead("pip")
  walk_to({ 9.6, -3.5, -3.7 })
  hold("right", 0.2)
  press("ability")
  wait_until(function() return count("key") == 1 end, 3)
end

function village.fetch_maki()
  walk_to({ -11, 0.6, 2.5 })
  hold("left", 0.5)
  expect_text(read_on(), "brambles")
  lead("bram")
  walk_to({ -15.8, 0, 2.2 })
  hold("up", 0.2)
  press("ability")
  wait(0.5)
  expect_text(talk("maki"), "Maki is following you")
end

function village.onward()
  village.fetch_key()
  village.fetch_maki()
  walk_to("to_meadow")
  read_on()
  expect_equal(state().map, "meadow")
end

function village.play()
  village.to_lantern()
  village.onward()
end

-- From falling out of the sky to the closing card.
function village.finish()
  read_on()
  expect_equal(state().music, "festival")
  expect_text(talk("great_lantern"), "The moths are coming")
  expect(flag("lantern_lit"))
  expect_equal(count("wick"), 0)
end

return village
