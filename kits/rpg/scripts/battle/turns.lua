-- Plays a fight from its first turn to its rewards, and gives the engine `battle.handler` and `battle.auto`.

local inner = rpg.inner
local Fight, Roster = inner.Fight, inner.Roster

-- With no player to tire of it, a fight that goes nowhere counts as fled.
local MOST_ROUNDS, MOST_IDLE_ROUNDS = 500, 25

local function hero_turn(fight, hero)
  local choose = fight.stage and inner.choose_action or fight.rules.auto_choice
  repeat
    local action, target = choose(fight, hero, fight.rules.actions(fight, hero))
    local took_no_turn = action and action.run and action.run(fight, hero) == true
    if action and not action.run then
      fight:use(hero, action.move, target)
    end
  until not (took_no_turn and fight.stage) or fight.result
end

local function enemy_turn(fight, enemy)
  local move, target
  if rpg.enemies[enemy.id] then
    move, target = rpg.enemies[enemy.id](fight, enemy)
  end
  if move == nil then
    move, target = fight.rules.enemy_choice(fight, enemy)
  end
  if move then
    fight:use(enemy, move, target)
  end
end

local function suffer_statuses(fight, fighter)
  local damage = 0
  for _, held in ipairs(fighter.statuses) do
    held.turns, damage = held.turns - 1, damage + held.status.damage
  end
  if damage > 0 then
    fight:hurt(fighter, damage)
  elseif damage < 0 then
    fight:heal(fighter, -damage)
  end
  if damage ~= 0 or Fight.is_helpless(fighter) then
    fight:show("suffer", fighter)
  end
end

local function has_run_out(held)
  return held.turns <= 0
end

local function take_turn(fight, fighter)
  if fighter.statuses[1] then
    suffer_statuses(fight, fighter)
  end
  if fighter.health > 0 and not Fight.is_helpless(fighter) then
    (fighter.is_enemy and enemy_turn or hero_turn)(fight, fighter)
  end
  Fight.end_statuses(fighter, has_run_out)
end

local function settle(fight)
  fight.result = fight.result or fight.rules.outcome(fight)
  fight:show("settle")
end

local function health_of(side)
  local total = 0
  for _, fighter in ipairs(side) do
    total = total + fighter.health
  end
  return total
end

local function play_round(fight)
  for _, fighter in ipairs(fight.rules.order(fight)) do
    if fighter.health > 0 and not fight.result then
      take_turn(fight, fighter)
      settle(fight)
    end
  end
end

local function play(fight)
  if #fight.enemies == 0 then
    error('this encounter has no enemies; write it as { enemies = ["weevil"] }', 0)
  end
  fight:show("open")
  fight.rules.begin(fight)
  settle(fight)
  play_round(fight)
  local idle_rounds = 0
  while not fight.result do
    local ours, theirs = health_of(fight.heroes), health_of(fight.enemies)
    fight.round = fight.round + 1
    play_round(fight)
    idle_rounds = ours == health_of(fight.heroes) and theirs == health_of(fight.enemies) and idle_rounds + 1 or 0
    if not fight.stage and (fight.round == MOST_ROUNDS or idle_rounds == MOST_IDLE_ROUNDS) then
      fight.result = fight.result or "fled"
    end
  end
end

-- Returns what was granted, with the heroes who rose a level as they were before it.
local function grant(fight)
  local given = fight.rules.rewards(fight)
  local rewards = { xp = given.xp or 0, coins = given.coins or 0, items = given.items or {}, risen = {} }
  rpg.add_coins(rewards.coins)
  for id, count in pairs(rewards.items) do
    inventory.add(id, count)
  end
  for _, hero in ipairs(fight.heroes) do
    if rpg.add_xp(hero.id, rewards.xp) then
      rewards.risen[#rewards.risen + 1] = hero
    end
  end
  return rewards
end

local function conclude(fight)
  fight:show(fight.result)
  fight.rules.recover(fight, fight.result)
  for _, hero in ipairs(fight.heroes) do
    Roster.keep(hero)
  end
  if fight.result == "won" then
    fight:show("tally", grant(fight))
  end
end

function battle.auto(encounter, options)
  options = options or {}
  local fight = Fight.new(encounter, options.first_strike)
  fight.skill, fight.result = options.skill or 0.5, options.result
  if not fight.result then
    play(fight)
  end
  local figures = { turns = fight.round, health_left = health_of(fight.heroes) }
  conclude(fight)
  return fight.result, figures
end

function battle.handler(encounter, first_strike)
  local fight = Fight.new(encounter, first_strike)
  inner.Stage.open(fight)
  local is_over = false
  parallel(function()
    play(fight)
    conclude(fight)
    map.pop()
    is_over = true
  end, function()
    while not is_over do
      inner.Display.draw(fight)
      wait()
    end
  end)
  return fight.result
end
