-- The rules. A game replaces any of them alone: for every battle here, or for some in `rpg.rule_sets`.

local data, inner, rules = rpg.data, rpg.inner, rpg.rules
local Fight = inner.Fight

function rules.xp_for(level)
  return data.level_xp * level * (level - 1) // 2
end

function rules.begin() end

function rules.draw() end

function rules.order(fight)
  if fight.round == 0 then
    local side = fight.first_strike == "player" and fight.heroes or fight.first_strike == "enemy" and fight.enemies
    return { side and fight:standing(side)[1] or nil }
  end
  local order = fight:everyone()
  table.sort(order, function(a, b) return a.speed > b.speed end)
  return order
end

function rules.damage(_, blow)
  local move, target = blow.move, blow.target
  local damage = move.item and move.power or blow.attacker.attack + move.power - target.defense
  damage = damage + (blow.timed and 1 or 0)
  if move.element then
    damage = inner.find(target.weak, move.element) and damage * 2 or damage
    damage = inner.find(target.resists, move.element) and damage // 2 or damage
  end
  return math.max(0, damage - (blow.blocked and 1 or 0))
end

local function with_most(fighters, measure)
  local best = fighters[1]
  for _, fighter in ipairs(fighters) do
    best = measure(fighter) > measure(best) and fighter or best
  end
  return best
end

local AIMS = {
  any = function(targets) return targets[math.max(1, math.random(0, #targets))] end,
  front = function(targets) return targets[1] end,
  back = function(targets) return targets[#targets] end,
  weakest = function(targets) return with_most(targets, function(it) return -it.health end) end,
  strongest = function(targets) return with_most(targets, function(it) return it.health end) end,
}

function rules.aim(_, actor, move, targets)
  if Fight.is_hostile(move) then
    return AIMS[actor.entry.aims](targets)
  end
  return with_most(targets, function(it) return it.max_health - it.health end)
end

-- It is no use to heal friends who are whole, or to give them a status that they have.
local function is_of_use(fight, actor, move)
  if Fight.is_hostile(move) then
    return true
  end
  for _, friend in ipairs(fight:reach(actor, move)) do
    local is_healed = (move.power > 0 or move.revives) and friend.health < friend.max_health
      or (move.restore or 0) > 0 and friend.energy < friend.max_energy
    if is_healed or move.status and not fight:has(friend, move.status) or move.cures[1] and friend.statuses[1] then
      return true
    end
  end
  return false
end

function rules.enemy_choice(fight, enemy)
  local chosen, total = false, 0
  for _, move in ipairs(fight:moves_of(enemy)) do
    if move.weight > 0 and move.cost <= enemy.energy and is_of_use(fight, enemy, move) then
      total = total + move.weight
      if not chosen or math.random() * total < move.weight then
        chosen = move
      end
    end
  end
  return chosen
end

local function flee(fight)
  if data.flee_chance == 1 or math.random() < data.flee_chance then
    fight.result = "fled"
  else
    fight:announce(tr("There is no way out!"))
  end
end

function rules.actions(fight, hero)
  local actions = {}
  for place, move in ipairs(fight:moves_of(hero)) do
    actions[place] = { move = move, enabled = move.cost <= hero.energy }
  end
  for _, id in ipairs(inventory.items()) do
    local move = inner.Items.moves[id]
    if move then
      actions[#actions + 1] = { move = move, enabled = is_of_use(fight, hero, move) }
    end
  end
  if fight.encounter.can_flee ~= false then
    actions[#actions + 1] = { text = tr("Flee"), run = flee }
  end
  return actions
end

local function is_beaten(side)
  for place = 1, #side do
    if side[place].health > 0 then
      return false
    end
  end
  return true
end

function rules.outcome(fight)
  return is_beaten(fight.heroes) and "lost" or is_beaten(fight.enemies) and "won" or nil
end

function rules.rewards(fight)
  local rewards = { xp = 0, coins = 0, items = {} }
  for _, enemy in ipairs(fight.enemies) do
    rewards.xp, rewards.coins = rewards.xp + enemy.entry.xp, rewards.coins + enemy.entry.coins
    for _, drop in ipairs(enemy.entry.drops) do
      if drop.chance == 1 or drop.chance > 0 and math.random() < drop.chance then
        rewards.items[drop.item] = (rewards.items[drop.item] or 0) + drop.count
      end
    end
  end
  return rewards
end

function rules.recover(fight, result)
  for _, hero in ipairs(fight.heroes) do
    if result == "lost" then
      hero.health, hero.energy = hero.max_health, hero.max_energy
    end
    hero.health = math.max(hero.health, 1)
  end
end
