-- The plate and the braziers set their own flags. This only lets the player feel that something moved.
function events.rumble()
  map.refresh()
  audio.play_sound("crumble")
  screen.shake(0.4)
end

function events.reset_block()
  audio.play_sound("switch")
  map.burst("puff", "block")
  entity("block"):teleport("block_home")
end

function events.chasm_hint()
  if not flags.far_fire then
    say("dialogue/crypt.dialogue", "chasm")
  end
end
