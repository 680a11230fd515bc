-- How `battle.auto` chooses for the party: whatever does the most good at once, with no plan.

local Fight = rpg.inner.Fight

local KNOCKOUT, STATUS, ITEM_SPENT, ENERGY_SPENT = 2, 1.5, 1.5, 0.1

local function worth_against(fight, hero, move, target)
  local damage = 0
  if not move.harmless then
    local blow = { attacker = hero, target = target, move = move }
    damage = fight.rules.damage(fight, blow)
    if move.timing ~= "none" then
      blow.timed = true
      damage = damage + fight.skill * (fight.rules.damage(fight, blow) - damage)
    end
    damage = damage * move.hits
  end
  -- Among equal blows, the one at the weakest enemy is the best.
  return damage >= target.health and target.health + KNOCKOUT or damage + damage / (100 * target.health)
end

local function worth_for(move, friend)
  local is_in_danger = friend.health <= friend.max_health / 3
  return is_in_danger and 2 * math.min(move.power, friend.max_health - friend.health) or 0
end

local function worth_of(fight, hero, move, target)
  local worth = Fight.is_hostile(move) and worth_against(fight, hero, move, target) or worth_for(move, target)
  if move.status and not fight:has(target, move.status) and not rpg.inner.find(target.immune, move.status) then
    worth = worth + STATUS * move.chance
  end
  return worth
end

-- Returns what a move is worth, and on whom.
local function best_use(fight, hero, move)
  local best, best_target, total = -math.huge, nil, 0
  for _, target in ipairs(fight:reach(hero, move)) do
    local worth = worth_of(fight, hero, move, target)
    total = total + worth
    if worth > best then
      best, best_target = worth, target
    end
  end
  local price = move.item and ITEM_SPENT or move.cost * ENERGY_SPENT
  return (Fight.is_for_all(move) and total or best) - price, best_target
end

function rpg.rules.auto_choice(fight, hero, actions)
  local best, best_action, best_target = -math.huge, nil, nil
  for _, action in ipairs(actions) do
    local worth, target = action.worth, nil
    if action.move and not worth then
      worth, target = best_use(fight, hero, action.move)
    end
    if worth and worth > best and action.enabled ~= false then
      best, best_action, best_target = worth, action, target
    end
  end
  return best_action, best_target
end
