-- A beaten party wins nothing, and is healed.
local ring = require("lib.ring")
ring.begin({ foes = "ogre" })
expect_equal(ring.finish(), "lost")
wait()
expect_equal({ flag("coins"), flag("pip") }, { 12, "health 10 energy 5 attack 2" })
