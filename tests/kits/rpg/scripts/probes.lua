-- Starts the battles that the playtests ask for, and copies into flags what they could not see otherwise.

local function or_nil(text)
  return text ~= "" and text or nil
end

local function note_pip(pip)
  flags.pip = ("health %d energy %d attack %d"):format(pip.health, pip.energy, pip.attack)
end

function events.fight()
  local enemies = {}
  for id in flags.foes:gmatch("%S+") do
    table.insert(enemies, id)
  end
  flags.result = battle.start({ enemies = enemies, stage = or_nil(flags.stage) },
                              { first_strike = or_nil(flags.first_strike) })
end

function events.prick()
  rpg.hurt("pip", 6)
end

function rpg.enemies.queen(fight)
  if #fight.enemies == 1 then
    fight:scene(function() ui.message("Guards!", { speaker = "Queen" }) end)
    fight:summon("weevil")
  end
  return false
end

function rpg.rules.draw(fight)
  flags.dealt = fight.enemies[1].max_health - fight.enemies[1].health
  for _, hero in ipairs(fight.heroes) do
    if hero.id == "pip" then
      note_pip(hero)
    end
  end
end

on("draw", function()
  if map.id() == "yard" then
    note_pip(rpg.fighter("pip"))
    flags.coins = rpg.coins()
  end
end)
