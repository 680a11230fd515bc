-- The whole chapter, from the title screen to the closing card.
local MAPS = { "village", "meadow", "cliffs", "mere", "fort", "keep" }

start({ title = true })
choose("New game")
for _, map in ipairs(MAPS) do
  expect_equal(state().map, map)
  require("lib." .. map).play()
end
require("lib.village").finish()

expect_equal(logged("stuck"), {})
expect_equal(logged("respawn"), {})
local company = {}
for _, follower in ipairs(state().chain) do
  company[follower.role] = follower.character
end
expect_equal({ company.guest, company.companion }, { "maki", "sprout" })
