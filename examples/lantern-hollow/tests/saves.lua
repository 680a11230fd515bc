-- The chapter again, by a player who saves at each map's lantern, quits, and comes back.
local MAPS = { "village", "meadow", "cliffs", "mere", "fort", "keep" }

local function what_must_last()
  local now = state()
  local chain = {}
  for place, follower in ipairs(now.chain) do
    chain[place] = follower.character
  end
  local at = now.player.position
  return {
    now.map, ("%.1f %.1f %.1f"):format(at[1], at[2], at[3]), now.player.character, chain,
    now.flags, now.inventory, now.music, now.stealth, now.heard_music,
  }
end

local function save_and_come_back()
  local saves = #logged("save")
  wait(0.5)
  talk("lantern")
  expect_equal(#logged("save"), saves + 1)
  local before = what_must_last()
  -- This is not saved, so it must be forgotten.
  press("switch")

  press("menu")
  choose("Quit")
  choose("Quit")
  restart()
  choose("Continue")
  choose(1)
  expect_equal(what_must_last(), before)
end

start({ title = true })
choose("New game")
for _, map in ipairs(MAPS) do
  local walk = require("lib." .. map)
  walk.to_lantern()
  expect_equal(state().map, map)
  save_and_come_back()
  walk.onward()
end
require("lib.village").finish()
