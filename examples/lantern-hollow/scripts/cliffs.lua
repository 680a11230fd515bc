-- Kitewind Cliffs: Scree, the gale, and the summit.

local WORDS = "dialogue/cliffs.dialogue"

-- A trigger's `data.title` says which.
function events.cliffs_remark(trigger)
  say(WORDS, trigger.data.title)
end

function events.meet_scree()
  local scree = entity("scree")
  scree:emote("!")
  scree:hop()
  say("dialogue/cliffs_scree.dialogue", "start", scree)
end

-- Wren's `fly` has a `when` on this flag, in game.toml.
function behaviors.gale(self)
  local leader = party.leader()
  local x = leader.position.x
  flags.Cliffs.in_gale = x > self.data.from and x < self.data.to
  if flags.Cliffs.in_gale and leader.character == "wren" and input.pressed("ability2") then
    game.queue("too_windy")
  end
end

function events.too_windy()
  say(WORDS, "too_windy")
end

function events.summit_view()
  camera.move({ offset = { 1.2, 3, 19 }, pitch = 7 }, 1.2)
  say(WORDS, "summit")
  camera.set({ offset = { 1.2, 2.1, 13 }, pitch = 13 })
end

function events.ring_summit_bell(bell)
  audio.play_sound("bell")
  bell:play(nil)
  wait()
  bell:play("Ring")
  map.burst("confetti", { 208, 37, -2 })
  party.leader():hop()
  wait(0.8)
  say(WORDS, flags.Cliffs.rang_bell and "bell_again" or "bell")
  if not flags.Cliffs.rang_bell then
    flags.Cliffs.rang_bell = true
    inventory.add("acorn")
  end
end
