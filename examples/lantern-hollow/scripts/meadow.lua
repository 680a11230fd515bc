-- The drawbridge, the mill gate, and what happens after a lost battle.

local LINES = "dialogue/meadow.dialogue"
local GATE_OPEN, GATE_AJAR = 2.7, 1.9 -- metres off the ground

function events.drop_drawbridge()
  entity("drawbridge"):play("Fall")
  audio.play_sound("gate")
  wait(0.75)
  audio.play_sound("thud")
  screen.shake(0.3)
  map.burst("dust", { -13, 0, 0 })
  wait(0.4)
  flags.Meadow.bridge_down = true
end

-- The orbit camera trails the party, which hides whoever is in front. So a scene is watched from the side.
local function watch_from_the_side(point, heading)
  camera.set({ mode = "stage", heading = heading, pitch = 18, offset = { 0, 1.6, 9 } })
  camera.focus(point)
end

function events.meet_miller()
  if flags.has_sprout then
    return
  end
  local miller = entity("miller")
  watch_from_the_side({ 0.5, 0, 0 }, 40)
  miller:emote("!")
  miller:hop()
  wait(0.5)
  say(LINES, "meet_miller")
  watch_from_the_side({ 5.5, 0, 3 }, 100)
  wait(0.5)
  say(LINES, "flour_scale")
  watch_from_the_side({ 12, 0, 10.2 }, 150)
  wait(0.5)
  say(LINES, "squeaking")
  camera.reset()
end

function events.meet_sprout(sprout)
  watch_from_the_side({ 12, 0.6, 11.6 }, 110)
  wait(0.5)
  say(LINES, "sprout", sprout)
  camera.reset()
end

function events.a_radish_short()
  say(LINES, "a_radish_short")
end

function behaviors.call_for_help(sprout)
  sprout:face(party.leader())
  sprout:emote(tr("Pip!"), 1.2)
  sprout:hop()
  wait(2.2)
end

function sprout_glows()
  entity("sprout"):play("glow")
  audio.play_sound("sparkle")
  map.burst("sparks", "sprout")
  wait(0.8)
end

-- The gate shoots up, sinks while its time runs out, and then slams.
function behaviors.work_mill_gate(winch)
  if not flags.Meadow.gate_up or flags.Meadow.gate_wedged then
    return
  end
  local gate, foot = entity("mill_gate"), winch.position
  audio.play_sound("gate")
  gate:tween({ position = { foot.x, GATE_OPEN, foot.z } }, 0.2, { ease = "out" })
  gate:tween({ position = { foot.x, GATE_AJAR, foot.z } }, 3, { ease = "linear", wait = false })
  local ticks = 0
  while flags.Meadow.gate_up do
    ticks = ticks + 1
    if ticks % 20 == 0 and gate.exists then
      audio.play_sound("menu_move")
    end
    wait()
  end
  if gate:tween({ position = foot }, 0.1, { ease = "in" }) then
    audio.play_sound("thud")
    map.burst("dust", foot)
  end
end

function events.wedge_gate()
  flags.Meadow.gate_wedged = true
  watch_from_the_side({ 31, 0, 3 }, 50)
  wait(0.5)
  say(LINES, "wedge_gate")
  camera.reset()
end

function events.wake_by_the_mill()
  map.change("meadow", "mill")
  say(LINES, "defeated")
end

on("defeated", function()
  if map.id() == "meadow" then
    game.queue("wake_by_the_mill")
  end
end)
