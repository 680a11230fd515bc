-- Dialogue can call any global function with `do`, and waits until it returns.
function water_the_flowers()
  inventory.remove("can")
  entity("olive"):face("flowers")
  wait(0.5)
  flags.thanked = true
  map.refresh() -- The flowers' `when` holds now.
  entity("dab"):hop()
  entity("player"):emote("!")
  wait(1)
end
