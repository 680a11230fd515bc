-- Odda's Mere: Maki's homecoming, the sluice, and the ferry.

local WORDS = "dialogue/mere.dialogue"
local ODDA = "dialogue/mere_odda.dialogue"
local BOATHOUSE = { 43, 0, -10 }
local AFLOAT_CAMERA = {
  offset = { 1, 2.6, 14 },
  pitch = 18,
  ease = 0.1,
  limit_min = { 0, 0, -2 },
  limit_max = { 118, 0, 1 },
}

-- Maki is the only guest there is. She may have left the party by the time that it comes this way again.
local function has_guest()
  return #party.guests() > 0
end

function events.maki_comes_home()
  local odda = entity("odda")
  camera.focus({ 21, 0.35, 0 })
  odda:emote("!")
  odda:hop()
  say(ODDA, "sees_maki", odda)
  if has_guest() then
    local maki = entity("maki")
    maki:walk_to({ 23.2, 0.35, -1.2 }, { speed = 8 })
    maki:hop()
    maki:emote("♥", 2)
    odda:emote("♥", 2)
    wait(0.6)
  end
  say(ODDA, "homecoming", odda)
  flags.Mere.maki_home = true
  if has_guest() then
    entity("maki"):walk_to({ 17, 0.35, -1.2 }, { speed = 8 })
  end
  camera.reset()
end

function events.too_light()
  say(ODDA, "too_light", "odda")
end

function events.raise_sluice()
  map.refresh()
  local ferry = entity("west_ferry")
  local berth = ferry.position
  ferry:teleport(BOATHOUSE)
  audio.play_sound("gate")
  camera.focus({ 39, 0.35, 0 })
  screen.shake(1.5, 0.5)
  wait(2)
  ferry:walk_to({ 43, 0, -4 }, { speed = 4 })
  ferry:walk_to(berth, { speed = 4 })
  say(ODDA, "sluice_up", "odda")
  camera.reset()
end

-- The moored ferry is a prop, which the flag takes away as the party becomes the vehicle.
function events.board_ferry(ferry)
  local launch, heading = ferry.data.launch, ferry.heading
  screen.fade_out()
  flags.Mere.afloat = true
  map.refresh()
  party.set_vehicle("ferry")
  party.leader():teleport(launch)
  party.leader():face(heading)
  camera.set(AFLOAT_CAMERA)
  camera.snap()
  audio.play_sound("splash")
  map.burst("splash", "player")
  screen.fade_in()
  if not flags.Mere.crossed then
    say(WORDS, "cast_off")
  end
end

function events.land_ferry(landing)
  screen.fade_out()
  party.leader():teleport(landing.data.ashore)
  party.set_vehicle(nil)
  flags.Mere.afloat = false
  map.refresh()
  camera.reset()
  camera.snap()
  screen.fade_in()
  if landing.id == "east_landing" and not flags.Mere.crossed then
    flags.Mere.crossed = true
    say(ODDA, "landed", "odda_abroad")
  end
end

function events.light_buoy(buoy)
  local foot = buoy.position
  map.burst("sparks", { foot.x, 1.7, foot.z })
  audio.play_sound("bell")
  map.refresh()
  if entity("sky_lanterns").exists then
    audio.play_sound("sparkle")
    party.leader():play("cheer")
    camera.move({ offset = { 0, 2.6, 15 }, pitch = 5 }, 4, { ease = "out" })
    party.leader():play(nil)
    say(WORDS, "lanterns_rise")
    inventory.add("berry")
    camera.set(AFLOAT_CAMERA)
  end
end

function events.maki_refuses()
  if has_guest() then
    entity("maki"):play("refuse")
    say(WORDS, "refusal")
    entity("maki"):play(nil)
  end
end
