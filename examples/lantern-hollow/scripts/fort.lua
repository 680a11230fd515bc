function events.postern_locked()
  say("dialogue/scenes.dialogue", "postern_locked")
end

-- Every sentry's `on_spot`.
function events.caught(guard)
  local leader = party.leader()
  local back_to = guard.data.back_to
  flags.times_caught = flags.times_caught + 1
  camera.focus(guard)
  guard:face(leader)
  parallel(function()
    guard:hop()
    wait(0.7)
  end, function()
    wait(0.3)
    leader:face(guard)
    leader:emote("!?")
  end)
  say("dialogue/scenes.dialogue", guard.data.line or "halt", guard)
  map.change("fort", back_to)
end
