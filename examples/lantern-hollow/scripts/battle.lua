-- The rules of a turn-based battle. To use it in a game of your own, copy this file, scripts/battle, art/battle and
-- dialogue/battle.dialogue.
--
-- An encounter is { enemies = { "weevil", ... }, backdrop = "art/...", music = "...", boss = "..." }; only the enemies
-- are needed. A fighter is a character whose `data` has `health` and `attack`, and an item whose `data` has `heals`
-- can be eaten. A press as the ring closes makes a hit harder, or blocks one.
--
-- The rules only change the table `fight`, and wait. battle/stage.lua draws that table on every tick, and
-- battle/acting.lua moves the fighters about in it.

local HIT_BONUS = 1
local BLOCKED_DAMAGE = 2
local FIRST_STRIKE_DAMAGE = 2

Rules = {}

-- By an encounter's `boss`: a table that replaces any of the functions in `Rules`. See tusker.lua.
Bosses = {}

local function line_up(ids, is_enemy)
  local side = {}
  for place, id in ipairs(ids) do
    local character = game.character(id)
    side[place] = {
      id = id,
      name = character.name,
      health = character.data.health,
      most_health = character.data.health,
      attack = character.data.attack,
      is_enemy = is_enemy,
    }
    Stage.place(side[place], place, #ids)
  end
  return side
end

function Rules.standing(side)
  local found = {}
  for _, fighter in ipairs(side) do
    if fighter.health > 0 then
      table.insert(found, fighter)
    end
  end
  return found
end

-- Returns who goes first, and who second.
function Rules.begin(fight, first_strike)
  if first_strike == "player" then
    Act.announce(fight, tr("You struck first!"))
    Act.hurt(fight, fight.enemies[1], math.min(FIRST_STRIKE_DAMAGE, fight.enemies[1].health - 1))
  elseif first_strike == "enemy" then
    Act.announce(fight, tr("They struck first!"))
    return fight.enemies, fight.heroes
  end
  return fight.heroes, fight.enemies
end

-- What a hero's blow of this strength comes to.
function Rules.damage(_, strength)
  return strength
end

function Rules.attack(fight, hero)
  local target = Rules.standing(fight.enemies)[1]
  Act.hint("hit")
  local in_time = Act.leap_at(fight, hero, target)
  audio.play_sound(in_time and "strike" or "hit")
  local damage = fight.rules.damage(fight, hero.attack + (in_time and HIT_BONUS or 0))
  Act.hurt(fight, target, damage, in_time and tr("Nice!"))
  Act.go_home(hero)
end

function Rules.take_blow(fight, hero, strength, blocked)
  audio.play_sound(blocked and "block" or "hit")
  Act.hurt(fight, hero, math.max(0, strength - (blocked and BLOCKED_DAMAGE or 0)), blocked and tr("Blocked!"))
end

-- Enemies go for whoever stands in front, so it matters who leads the party.
function Rules.enemy_turn(fight, enemy)
  local target = Rules.standing(fight.heroes)[1]
  Act.hint("block")
  Rules.take_blow(fight, target, enemy.attack, Act.leap_at(fight, enemy, target))
  Act.go_home(enemy)
end

-- The food goes to whoever is hurt most, and wakes them if they are down.
local function eat(fight, item_id, hero)
  local neediest = fight.heroes[1]
  for _, other in ipairs(fight.heroes) do
    if other.most_health - other.health > neediest.most_health - neediest.health then
      neediest = other
    end
  end
  if neediest.health == neediest.most_health then
    Act.announce(fight, tr("Nobody is hurt. Save it for later!"))
    return Rules.hero_turn(fight, hero)
  end
  inventory.remove(item_id)
  Act.heal(fight, neediest, game.item(item_id).data.heals)
end

local function flee(fight)
  Act.run_away(fight.heroes)
  return "fled"
end

-- A deed is { label, function(fight, hero) }. The function returns a result if it ends the battle.
function Rules.deeds()
  return { { tr("Attack"), Rules.attack }, { tr("Run away"), flee } }
end

function Rules.hero_turn(fight, hero)
  local deeds, labels = fight.rules.deeds(fight), {}
  for _, id in ipairs(inventory.items()) do
    local item = game.item(id)
    if item.data.heals then
      local label = ("%s (%d)"):format(item.name, inventory.count(id))
      table.insert(deeds, { label, function() return eat(fight, id, hero) end })
    end
  end
  for i, deed in ipairs(deeds) do
    labels[i] = deed[1]
  end
  fight.chooser = hero
  local chosen = ui.choose(labels)
  fight.chooser = nil
  return deeds[chosen][2](fight, hero)
end

-- Asked after every turn. Returns a result if the battle is over.
function Rules.outcome(fight)
  if #Rules.standing(fight.heroes) == 0 then
    audio.play_sound("defeat")
    Act.announce(fight, tr("Everyone is down..."))
    return "lost"
  elseif #Rules.standing(fight.enemies) == 0 then
    local prize = #fight.enemies
    inventory.add("acorn", prize)
    Act.cheer(fight, tr("You won %d acorn!", "You won %d acorns!", prize):format(prize))
    return "won"
  end
end

local function play(fight, first_strike)
  local rules = fight.rules
  local sides = { rules.begin(fight, first_strike) }
  while true do
    for _, side in ipairs(sides) do
      for _, fighter in ipairs(side) do
        local turn = fighter.is_enemy and rules.enemy_turn or rules.hero_turn
        local result = fighter.health > 0 and (turn(fight, fighter) or rules.outcome(fight))
        if result then
          return result
        end
      end
    end
  end
end

function battle.handler(encounter, first_strike)
  local fight = Stage.new(encounter.backdrop)
  fight.heroes, fight.enemies = line_up(party.members(), false), line_up(encounter.enemies, true)
  fight.rules = setmetatable(encounter.boss and Bosses[encounter.boss] or {}, { __index = Rules })
  audio.play_music(encounter.music or "battle")
  parallel(function()
    fight.result = play(fight, first_strike)
  end, function()
    while not fight.result do
      Stage.draw(fight)
      wait()
    end
  end)
  return fight.result
end
