-- Fort Bristle: things overheard, being caught, the scale and the supper bell.

local function speak(title, partner)
  say("dialogue/fort.dialogue", title, partner)
end

-- For a trigger whose `data` has a `title`, and perhaps a point to `look_at`.
function events.fort_scene(trigger)
  local scene = trigger.data
  camera.focus(scene.look_at)
  speak(scene.title)
  camera.focus(nil)
end

-- Every sentry's `on_spot`: he throws the party back to the start of his yard.
function events.caught(guard)
  local heading = guard.heading
  flags.Fort.times_caught = flags.Fort.times_caught + 1
  guard:face("player")
  guard:hop()
  party.leader():emote("!?")
  wait(0.4)
  speak(guard.data.line, guard)
  guard:play("attack")
  audio.play_sound("thud")
  screen.shake(0.3)
  party.jump_to(guard.data.back_to, 7, 1.5)
  map.burst("dust", "player")
  guard:play(nil)
  guard:face(heading)
  if guard.id == "porter" then -- so that ice which has gone astray is never a dead end
    entity("drip"):teleport(map.point("drip"))
  end
end

function events.weighed()
  audio.play_sound("gate")
  map.refresh()
  camera.focus({ 66, 0, -1 })
  screen.shake(0.6, 0.5)
  speak("weighed", "porter")
  flags.Fort.porter_fooled = true
  camera.focus(nil)
end

local function sleepwalk(id)
  return function()
    local sleeper = entity(id)
    sleeper:emote("♪", 3)
    sleeper:play("sleep")
    sleeper:walk_to("mess_tent", { speed = 2.6 })
    map.burst("puff", sleeper)
    sleeper:remove()
  end
end

function events.supper(bell)
  bell:play("Ring")
  audio.play_sound("bell")
  camera.focus({ 85, 0, -2 })
  wait(0.8)
  speak("supper", "second_sleeper")
  parallel(sleepwalk("first_sleeper"), sleepwalk("second_sleeper"), sleepwalk("third_sleeper"))
  flags.Fort.at_supper = true
  camera.focus(nil)
  speak("after_supper")
end
