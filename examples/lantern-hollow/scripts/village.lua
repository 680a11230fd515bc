-- The village by day: the opening, the jukebox and the road gate.

local LINES = "dialogue/village.dialogue"

-- For the map's moods.
on("inside_changed", function(inside)
  flags.Village.room = inside or ""
end)

local function open_the_story()
  local mayor, pip = entity("mayor"), party.leader()
  pip:walk_to({ 0.6, 0, 2.6 }, { speed = 4 })
  say(LINES, "prologue")
  mayor:emote("!")
  mayor:hop()
  wait(0.5)
  say(LINES, "opening")
  flags.met_mayor = true
end

function events.enter_village()
  if flags.Keep.won then
    game.queue("come_home")
  elseif not flags.met_mayor then
    open_the_story()
  end
end

-- Dialogue calls this to show what is being spoken of. With nothing, it looks back at the party.
function look_at(point)
  camera.focus(point)
  wait(0.6)
end

function events.see_key()
  if entity("key").exists then
    camera.focus("key")
    say(LINES, "see_key")
    camera.focus(nil)
  end
end

function events.hear_maki()
  local maki = entity("maki")
  camera.focus({ -14.6, 0.4, 1.8 })
  maki:play("map")
  maki:emote("?")
  wait(0.6)
  say(LINES, "hear_maki")
  maki:play(nil)
  camera.focus(nil)
end

-- Seen from the front, the party on the steps would hide her.
function events.meet_maki(maki)
  camera.set({ heading = 320, pitch = 20, offset = { 0, 1.2, 10 } })
  wait(0.5)
  say(LINES, "maki", maki)
  camera.reset()
end

function events.try_road_gate()
  if flags.Keep.won or not flags.has_maki or not inventory.remove("key") then
    say(LINES, "gate_shut")
    return
  end
  audio.play_sound("gate")
  entity("road_gate"):play("Swing")
  wait(1)
  say(LINES, "gate_opens")
  flags.Village.gate_open = true
  map.change("meadow", "west")
end

function events.jukebox()
  local tracks = audio.heard_music()
  local choices = {}
  for i, track in ipairs(tracks) do
    choices[i] = game.music(track).name
  end
  table.insert(choices, tr("Leave it be"))
  local chosen = ui.choose(choices, { prompt = tr("It plays any tune that you have heard."), cancel = #choices })
  if tracks[chosen] then
    audio.jukebox(tracks[chosen])
  end
end
