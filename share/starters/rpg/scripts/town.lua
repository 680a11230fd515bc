function events.chapel_locked()
  say("dialogue/town.dialogue", "chapel_locked")
end

-- Every shrine starts this before it saves.
function events.rest(shrine)
  rpg.heal_all()
  map.burst("frost", shrine)
end

-- Dialogue can call any global function with `do`, and waits until it returns.
function light_the_hearth()
  inventory.remove("ember")
  flags.hearth_lit = true
  map.refresh() -- The fire and the dawn wait for this flag.
  screen.shake(0.4)
  audio.play_sound("victory")
  wait(2)
end

function the_end()
  screen.fade_out()
  for tick = 1, 180 do
    local opacity = math.min(tick / 60, 1)
    draw.group({ anchor = "center", text = tr("The End"), size = 80, color = "accent", opacity = opacity })
    wait()
  end
  screen.fade_in()
end
