-- Nothing but its own ability gets past each barrier. After the ending no guard interferes with the trying.
local fort = require("lib.fort")

local function expect_barred(direction, is_through, what)
  for _, try in ipairs({ { "pip", " ability2" }, { "wren", " ability2" }, { "wren", " jump" } }) do
    lead(try[1])
    for _ = 1, 3 do
      hold(direction .. try[2], 0.8)
      wait(0.3)
    end
    expect(not is_through(), what .. " to stop " .. try[1])
  end
end

local function east_of(x)
  return function() return state().player.position[1] > x end
end

local function go_to(trigger)
  walk_to(trigger)
  read_on()
end

start({ map = "fort", flags = { Keep = { won = true } } })
fort.to_lantern()
go_to("dig_lesson")
expect_barred("right", east_of(7), "the palisade")
fort.under_the_palisade()
go_to("gossip")
walk_to({ 46, 0, 1.4 })
expect_barred("right", east_of(48), "the fence")
lead("bram")
fort.under_the_turnips()
walk_to({ 63.2, 0, -1 })
walk_to({ 70, 0, 0 })
expect_barred("right", east_of(72), "the portcullis")
expect(not flag("Fort.weighed"), "the party to be too light for the scale")
