-- The Whistle takes a dash, and the gap beyond it takes wings.
local function falls(actions, seconds)
  local before = #logged("respawn")
  hold(actions, seconds)
  read_on()
  wait(1.5)
  return #logged("respawn") > before
end

start({ map = "cliffs", at = "before_the_whistle" })
walk_to("whistle_warning")
read_on()
expect(falls("right", 2.5), "a walk to fall through the planks")

lead("wren")
press("ability2")
expect_text(read_on(), "In this wind?")

require("lib.cliffs").to_the_perch()
expect_equal(#logged("respawn"), 1)

walk_to({ 147.6, 16.3, 0 })
hold("right ability2", 0.3)
expect(falls("right ability2 jump", 0.9), "the longest of jumps to fall short of the perch")
