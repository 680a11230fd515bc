-- Each kind of timed press does one more when it is made well, and only then.
local ring = require("lib.ring")
ring.begin()
expect_equal(state().list.items, { "Attack", "Bonk", "Shove", "Chant", "Tap", "Swap", "Flee" })

local function attack(play)
  return ring.dealt_by(function() choose("Attack") play() end)
end
expect_equal(attack(function() end), 2)
expect_equal(attack(function() ring.react(0.22) end), 3)
expect_equal(attack(function() ring.react(0.42) end), 2)
expect_equal(attack(function()
  ring.react(0)
  wait(0.2)
  press("jump")
end), 2)

local function bonk(seconds)
  return ring.dealt_by(function()
    choose("Bonk")
    wait(0.6)
    hold("jump", seconds)
  end)
end
expect_equal({ bonk(0.5), bonk(1), bonk(1.3) }, { 3, 4, 3 })

local function shove(presses)
  return ring.dealt_by(function()
    choose("Shove")
    wait(0.5)
    for _ = 1, presses do
      press("jump")
    end
  end)
end
expect_equal({ shove(7), shove(8) }, { 3, 4 })

-- Of the 27 orders of three keys, one is right.
local KEYS, right = { "jump", "interact", "cancel" }, 0
for order = 0, 26 do
  right = right - 3 + ring.dealt_by(function()
    choose("Chant")
    wait(0.1)
    for _, digit in ipairs({ order % 3, order // 3 % 3, order // 9 }) do
      press(KEYS[digit + 1])
    end
  end)
end
expect_equal(right, 1)
