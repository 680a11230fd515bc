-- How `battle.auto` chooses for the party: whatever does the most good at once, with no plan.
-- `diorama fight` spends most of its time here, so each blow is worked out only once.

local find, Fight = rpg.inner.find, rpg.inner.Fight

local KNOCKOUT, STATUS, ITEM_SPENT, ENERGY_SPENT = 2, 1.5, 1.5, 0.1

local function worth_against(fight, blow)
  local move, health = blow.move, blow.target.health
  local damage = move.harmless and 0 or fight.rules.damage(fight, blow) * move.hits
  -- Among equal blows, the one at the weakest enemy is the best.
  return damage >= health and health + KNOCKOUT or damage + damage / (100 * health)
end

local function worth_for(move, friend)
  local is_in_danger = friend.health <= friend.max_health / 3
  return is_in_danger and 2 * math.min(move.power, friend.max_health - friend.health) or 0
end

-- Returns what a move is worth, and on whom.
local function best_use(fight, hero, move, enemies)
  local is_hostile, status = Fight.is_hostile(move), move.status
  local targets = is_hostile and enemies or fight:reach(hero, move)
  local blow = is_hostile and { attacker = hero, move = move, timed = move.timing ~= "none" and fight.skill >= 0.5 }
  local best, best_target, total = -math.huge, nil, 0
  for place = 1, #targets do
    local target = targets[place]
    local worth
    if blow then
      blow.target = target
      worth = worth_against(fight, blow)
    else
      worth = worth_for(move, target)
    end
    if status and not fight:has(target, status) and not find(target.immune, status) then
      worth = worth + STATUS * move.chance
    end
    total = total + worth
    if worth > best then
      best, best_target = worth, target
    end
  end
  local price = move.item and ITEM_SPENT or move.cost * ENERGY_SPENT
  return (Fight.is_for_all(move) and total or best) - price, best_target
end

function rpg.rules.auto_choice(fight, hero, actions)
  local enemies = fight:standing(fight.enemies)
  local best, best_action, best_target = -math.huge, nil, nil
  for _, action in ipairs(actions) do
    if action.enabled ~= false then
      local worth, target = action.worth, nil
      if action.move and not worth then
        worth, target = best_use(fight, hero, action.move, enemies)
      end
      if worth and worth > best then
        best, best_action, best_target = worth, action, target
      end
    end
  end
  return best_action, best_target
end
