function events.arrive()
  game.quit()
end

-- Stand-ins for what main.cpp adds, so that `diorama check`, `play` and `edit` can open this game too.

function interactions.well()
  flags.has_drunk = true
end

function battle.handler()
  return "won"
end
