-- Both doors let the party in and out, even if it comes at them along the wall.
start({ flags = { met_mayor = true } })

local function go_through(from, door, inside)
  walk_to(from)
  hold("", 0.7, door)
  read_on()
  expect_equal(state().inside, inside)
end

for _, east in ipairs({ 7.4, 9, 10.6 }) do
  go_through({ east, 0, -1.2 }, "front_door", "inn")
  go_through({ 11.4, 0.06, -4 }, "side_door", nil)
end
for _, south in ipairs({ -5.6, -2.4 }) do
  go_through({ 13.8, 0, south }, "side_door", "inn")
  go_through({ 9 + (south + 4) / 2, 0.06, -3.2 }, "front_door", nil)
end
expect_equal(logged("stuck"), {})

walk_to("front_door")
talk("jukebox")
choose("Lantern Hollow")
expect_equal(state().music, "village")
