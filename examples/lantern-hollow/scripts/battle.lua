-- What this game adds to the RPG kit's battles, whose figures are in game.toml. tusker.lua has the boss.

-- Every lantern that saves the game does this first.
function events.rest()
  rpg.heal_all()
end

-- The innkeeper asks this.
function is_weary()
  for _, id in ipairs(party.members()) do
    local member = rpg.fighter(id)
    if member.health < member.max_health or member.energy < member.max_energy then
      return true
    end
  end
  return false
end

-- The first battle of a saved game begins with a word on timing.
function rpg.rules.begin(fight)
  fight:scene(function()
    if not state.battle_hints then
      state.battle_hints = true
      say("dialogue/battle.dialogue")
    end
  end)
end
