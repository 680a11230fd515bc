-- From the top of the stair, through Captain Tusker, to the village.

local battle = require("lib.battle")

local keep = {}

-- What a player who has understood the fight chooses, best first.
keep.TACTICS = { "Light a lamp", "Blow out", "Attack" }

function keep.to_lantern()
  read_on()
  walk_to("lantern")
end

function keep.challenge()
  walk_to("challenge")
  return read_on()
end

-- Ends as the party leaves, so that the village's scene is still to be read.
function keep.fly_home()
  local said = {}
  while state().map == "keep" do
    local dialogue = state().dialogue
    if dialogue and dialogue.text ~= said[#said] then
      table.insert(said, dialogue.text)
    end
    press("interact")
    wait(0.1)
  end
  return table.concat(said, "\n")
end

function keep.onward()
  keep.challenge()
  battle.play(keep.TACTICS, function() return true end)
  return keep.fly_home()
end

function keep.play()
  keep.to_lantern()
  return keep.onward()
end

return keep
