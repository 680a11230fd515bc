local ring = {}

function ring.await_turn(name)
  wait_until(function() return state().list and state().list.title == name end)
end

function ring.enter(flags)
  start({ flags = flags })
  talk("ring")
end

function ring.begin(flags)
  ring.enter(flags)
  ring.await_turn("Pip")
end

local function chimes()
  local count = 0
  for _, sound in ipairs(logged("sound")) do
    count = count + (sound == "notice" and 1 or 0)
  end
  return count
end

function ring.await_chime()
  local heard = chimes()
  wait_until(function() return chimes() > heard end)
end

-- Presses this long after the next chime.
function ring.react(seconds)
  ring.await_chime()
  wait(seconds)
  press("jump")
end

-- Returns what the first enemy has lost by Bram's turn, and goes back to before `play`.
function ring.dealt_by(play)
  local before = snapshot()
  play()
  ring.await_turn("Bram")
  local dealt = flag("dealt")
  restore(before)
  return dealt
end

-- Takes the first of every list until the battle is over.
function ring.finish()
  for _ = 1, 600 do
    if flag("result") ~= "" then
      return flag("result")
    end
    press("interact")
    wait(0.2)
  end
  expect(false, "the battle to end")
end

return ring
