-- Plays battles by input, going by what a player hears: a chime sounds a moment before each ring closes.

local REACTION_SECONDS = 0.17

local battle = {}

local function is_fighting(now)
  return table.concat(now.locks, " "):find("battle") ~= nil
end

local function pick(choices, wanted)
  for _, part in ipairs(wanted) do
    for place, text in ipairs(choices) do
      if text:find(part, 1, true) then
        return place
      end
    end
  end
  return 1
end

-- Fights the battle that has begun, or is about to, until it ends. On each turn it takes the first of `wanted` that is
-- offered. `is_in_time(n)` says whether to press for the nth ring. Returns what was said.
function battle.play(wanted, is_in_time)
  wait_until(function() return is_fighting(state()) end)
  local heard, rings, said = #logged("sound"), 0, {}
  local now = state()
  while is_fighting(now) do
    if now.list then
      for _ = 2, pick(now.list.items, wanted) do
        press("down")
      end
      press("interact")
    elseif now.dialogue then
      if said[#said] ~= now.dialogue.text then
        table.insert(said, now.dialogue.text)
      end
      press("interact")
    else
      wait(0.1)
    end
    local sounds = logged("sound")
    for i = heard + 1, #sounds do
      if sounds[i] == "notice" then
        rings = rings + 1
        wait(REACTION_SECONDS)
        if is_in_time(rings) then
          press("jump")
        end
      end
    end
    heard, now = #sounds, state()
  end
  return table.concat(said, "\n")
end

local function last_verdict()
  local sounds = logged("sound")
  for i = #sounds, 1, -1 do
    if sounds[i] == "victory" or sounds[i] == "defeat" then
      return sounds[i]
    end
  end
end

function battle.win()
  local said = battle.play({ "Attack" }, function() return true end)
  expect_equal(last_verdict(), "victory")
  return said
end

-- Attacks, and never presses in time.
function battle.lose()
  local said = battle.play({ "Attack" }, function() return false end)
  expect_equal(last_verdict(), "defeat")
  return said
end

return battle
