-- The top of the keep: the challenge, what Captain Tusker says in the dark, and the way home.

local ENCOUNTER = { enemies = { "tusker" }, rules = "tusker", stage = "keep_stage", music = "boss", can_flee = false }
local CLOSE_UP = { 0.6, 2.2, 10.5 }

local function speak(title)
  say("dialogue/keep.dialogue", title, "tusker")
end

local function challenge(tusker)
  camera.focus({ 1.5, 0, 0 })
  if flags.Keep.met then
    party.leader():walk_to("stand")
    speak("again")
    return
  end
  flags.Keep.met = true
  speak("goodnight")
  party.leader():walk_to("stand")
  speak("excuse_me")
  tusker:face("player")
  tusker:hop(9)
  tusker:emote("!")
  screen.shake(0.4)
  speak("challenge")
end

-- Returns false if the player would rather stop trying for now.
local function fight()
  while battle.start(ENCOUNTER) ~= "won" do
    speak("lost")
    if ui.choose({ tr("Again!"), tr("Let us catch our breath") }, { cancel = 2 }) == 2 then
      return false
    end
  end
  return true
end

local function comfort(tusker)
  flags.Keep.dark = true
  map.refresh()
  audio.play_music(nil)
  tusker:play("cower")
  camera.set({ offset = CLOSE_UP, pitch = 6 })
  camera.snap()
  wait(1.5)
  speak("confession")
  if flags.has_sprout then
    entity("sprout"):walk_to({ 2.6, 0, 0.2 }, { speed = 2.5 })
    entity("sprout"):play("glow")
  end
  flags.Keep.comforted = true
  map.refresh()
  audio.play_sound("sparkle")
  wait(1.2)
  speak("glow")
  tusker:play("meek")
  tusker:face({ -12, 0, -6 })
  audio.play_music("mere")
  camera.move({ offset = { -10, 6, -22 }, pitch = 0 }, 2.5) -- out over the parapet, towards home
  speak("the_view")
  tusker:face("player")
  camera.move({ offset = CLOSE_UP, pitch = 6 }, 1.2)
  speak("the_wick")
  inventory.add("wick")
  speak("too_far")
end

local function fly_home(tusker)
  camera.set({ offset = { 0, 3.4, 13.5 }, pitch = 6, limit_max = { 7, 0.5, 1 } })
  camera.focus({ 8, 0, 0 })
  tusker:play(nil)
  parallel(function() tusker:walk_to({ 7, 0, -2 }) end, function() party.jump_to("bucket", 6, 1.2) end)
  tusker:play("meek")
  local bucket = map.point("bucket")
  entity("sprout_light"):teleport({ bucket.x, bucket.y + 0.6, bucket.z + 1 })
  for place, member in ipairs(party.members()) do -- side by side, not in a heap
    entity(member):teleport({ bucket.x + 0.6 * (place - 2), bucket.y, bucket.z - 0.1 * place })
  end
  speak("all_aboard")
  tusker:play("cheer")
  entity("catapult"):play("Fire")
  entity("sprout_light"):remove()
  audio.play_sound("catapult")
  screen.shake(0.6, 2)
  parallel(function() party.jump_to("homeward", 9, 1.4) end, function()
    wait(0.8)
    screen.fade_out()
  end)
  flags.Keep.won = true
  map.change("village", "from_sky")
end

function events.face_tusker()
  local tusker = entity("tusker")
  challenge(tusker)
  if fight() then
    comfort(tusker)
    fly_home(tusker)
  else
    camera.reset()
    party.leader():walk_to({ -4, 0, 0 })
  end
end
