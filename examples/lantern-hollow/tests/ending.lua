start({ map = "village", items = { wick = 1 }, flags = { has_maki = true, has_sprout = true, Keep = { won = true } } })
require("lib.village").finish()

-- The festival goes on afterwards, and after a reload.
restart()
choose("Continue")
choose(1)
expect_equal(state().music, "festival")
local guests = { "mayor", "night_kid", "night_elder", "miller", "odda", "scree", "tusker", "sentry", "innkeeper" }
for _, guest in ipairs(guests) do
  expect(talk(guest) ~= "", "a line from " .. guest)
end
expect_text(talk("keeper"), "My radish")
expect_equal(count("berry"), 3)
expect_equal(state().music, "festival")
