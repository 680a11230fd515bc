-- The ending: the party falls into the festival, lights the great lantern, and takes a bow.

local LINES = "dialogue/village_night.dialogue"
local CROWD = { "mayor", "keeper", "night_kid", "night_elder", "miller", "odda", "scree" }
local WIDE_SHOT = { offset = { 0, 3.1, 12.2 }, pitch = 8, ease = 0.04 }

local function play_festival_music()
  if flags.Keep.won and map.id() == "village" and not map.inside() then
    audio.play_music("festival")
  end
end

on("map_changed", play_festival_music)
on("inside_changed", play_festival_music)
on("loaded", play_festival_music)

local function play_all(ids, clip)
  for _, id in ipairs(ids) do
    entity(id):play(clip)
  end
end

function events.come_home()
  if flags.lantern_lit then
    return
  end
  party.leader():walk_to("landing")
  audio.play_sound("thud")
  screen.shake(0.4)
  for _, id in ipairs(CROWD) do
    entity(id):emote("!")
  end
  party.leader():walk_to({ 1.4, 0, 2.8 }, { speed = 4 })
  say(LINES, "home")
end

local function kindle()
  party.leader():face("flame")
  say(LINES, "wick_in")
  party.leader():hop()
  wait(0.3)
  flags.lantern_lit = true
  map.refresh()
  entity("tusker"):teleport({ 14, 0, 2.6 })
  entity("sentry"):teleport({ 17, 0, 2.2 })
  audio.play_sound("sparkle")
  map.burst("sparks", "flame")
  screen.shake(0.5, 0.6)
  wait(1)
  audio.play_sound("cheer")
  play_all(CROWD, "cheer")
  for _, id in ipairs(CROWD) do
    map.burst("confetti", id)
    wait(0.2)
  end
  wait(1)
  say(LINES, "moths")
  play_all(CROWD, nil)
end

local function welcome_the_boars()
  parallel(function()
    party.jump_to("landing", 5)
    party.leader():walk_to({ 1.4, 0, 2.8 })
  end, function()
    entity("tusker"):walk_to({ 4.8, 0, 1.4 }, { speed = 4 })
  end, function()
    entity("sentry"):walk_to({ 7, 0, 2.2 }, { speed = 4 })
  end)
  party.leader():face("tusker")
  entity("tusker"):play("meek")
  entity("mayor"):emote("!")
  say(LINES, "boars")
end

local function draw_card(opacity)
  local function faded(color, most)
    return ("%s%02x"):format(color, math.floor(opacity * (most or 255)))
  end
  local function write(text, y, size, color)
    draw.text(text, 640, y, { size = size, bold = true, align = "center", color = faded(color) })
  end
  local card = { color = faded("#1c1840", 230), radius = 24, border = 3, border_color = faded("#ffd070") }
  draw.box(340, 14, 600, 116, card)
  write(tr("The End"), 18, 52, "#ffd070")
  write(tr("The moths are home. Thank you for playing."), 88, 25, "#fff8e8")
end

local function take_a_bow()
  local ticks = 6 * 60
  local cast = { "pip", "bram", "wren", "tusker", "sentry", table.unpack(CROWD) }
  play_all(cast, "cheer")
  audio.play_sound("cheer")
  for tick = 1, ticks do
    draw_card(math.min(1, tick / 40, (ticks - tick) / 40))
    if tick % 30 == 0 then
      map.burst("confetti", { math.random(-7, 5), math.random(3, 6), -1 })
    end
    wait()
  end
  play_all(cast, nil)
end

function events.light_lantern()
  if not inventory.remove("wick") then
    say(LINES, "no_wick")
    return
  end
  say(LINES, "stairs")
  camera.focus({ -1, 0, 1.4 })
  camera.set(WIDE_SHOT)
  party.jump_to("gallery", 7)
  kindle()
  welcome_the_boars()
  take_a_bow()
  camera.reset()
  game.save()
end
