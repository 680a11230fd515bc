-- With the setting on, every press and block succeeds with no input.
local ring = require("lib.ring")
press("menu")
choose("Timed presses")
choose("Automatic")
choose("Resume")
talk("ring")
ring.await_turn("Pip")
for move, damage in pairs({ Attack = 3, Bonk = 4, Shove = 4, Chant = 4 }) do
  expect_equal(ring.dealt_by(function() choose(move) end), damage)
end
choose("Bonk")
ring.await_turn("Bram")
choose("Attack")
ring.await_turn("Pip")
expect_equal(flag("pip"), "health 8 energy 3 attack 2")
