-- One fight, and all that can happen in it. A real battle and `battle.auto` run this same code: the first has a
-- `stage` on which it is shown and a player who presses, and the second has only a `skill`.

local data, inner = rpg.data, rpg.inner
local Fight, Acting, Roster = inner.Fight, inner.Acting, inner.Roster
Fight.__index = Fight

local STATUS_FIGURES = { "attack", "defense", "speed" }

Fight.PLAIN_ATTACK = {
  id = "attack", power = 0, cost = 0, hits = 1, weight = 1, chance = 1, cures = {},
  timing = "press", target = "enemy", clip = "attack",
}

local function rules_for(name)
  if name == nil then
    return rpg.rules
  end
  local own = rpg.rule_sets[name]
    or error(('rpg.rule_sets has no "%s"%s'):format(name, game.suggest(name, rpg.rule_sets)), 0)
  local rules = setmetatable({}, { __index = rpg.rules })
  for rule, replacement in pairs(own) do
    rules[rule] = replacement
  end
  return rules
end

function Fight.new(encounter, first_strike)
  local fight = setmetatable({
    encounter = encounter, first_strike = first_strike, rules = rules_for(encounter.rules),
    heroes = Roster.party(), enemies = {}, round = 0,
  }, Fight)
  for _, id in ipairs(encounter.enemies or {}) do
    fight:summon(id)
  end
  return fight
end

-- Lets the stage act out what has happened, if there is one.
function Fight:show(happening, ...)
  if self.stage then
    Acting[happening](self, ...)
  end
end

function Fight:scene(play, ...)
  if self.stage then
    play(self, ...)
  end
end

function Fight:announce(text)
  self:show("announce", text)
end

function Fight:summon(id)
  local enemy = Roster.enemy(inner.entry("fighters", id).id)
  self.enemies[#self.enemies + 1] = enemy
  self:show("summon", enemy)
  return enemy
end

function Fight.standing(_, side)
  local found = {}
  for place = 1, #side do
    if side[place].health > 0 then
      found[#found + 1] = side[place]
    end
  end
  return found
end

function Fight:everyone()
  return table.move(self.enemies, 1, #self.enemies, #self.heroes + 1, { table.unpack(self.heroes) })
end

function Fight.is_hostile(move)
  return move.target == "enemy" or move.target == "enemies"
end

function Fight.is_for_all(move)
  return move.target == "enemies" or move.target == "allies"
end

-- Returns everyone whom a move could reach.
function Fight:reach(actor, move)
  if move.target == "self" then
    return { actor }
  end
  local side = Fight.is_hostile(move) == (actor.is_enemy == true) and self.heroes or self.enemies
  return move.revives and not Fight.is_hostile(move) and { table.unpack(side) } or self:standing(side)
end

-- Returns the plain attack, and then the fighter's moves.
function Fight.moves_of(_, fighter)
  local moves = { data.moves[fighter.entry.plain_attack] or Fight.PLAIN_ATTACK }
  for place, id in ipairs(fighter.moves) do
    moves[place + 1] = data.moves[id]
  end
  return moves
end

function Fight.has(_, fighter, status_id)
  for place = 1, #fighter.statuses do
    if fighter.statuses[place].status.id == status_id then
      return place
    end
  end
end

function Fight.is_helpless(fighter)
  for place = 1, #fighter.statuses do
    if fighter.statuses[place].status.skips then
      return true
    end
  end
  return false
end

local function shift_figures(fighter, status, sign)
  for _, figure in ipairs(STATUS_FIGURES) do
    fighter[figure] = fighter[figure] + sign * status[figure]
  end
end

-- Ends each status for which `is_over(held)` is true.
function Fight.end_statuses(fighter, is_over)
  for place = #fighter.statuses, 1, -1 do
    if is_over(fighter.statuses[place]) then
      shift_figures(fighter, table.remove(fighter.statuses, place).status, -1)
    end
  end
end

function Fight.cure(_, fighter, status_id)
  Fight.end_statuses(fighter, function(held) return held.status.id == status_id end)
end

function Fight:afflict(fighter, status_id)
  local status = inner.entry("statuses", status_id)
  if fighter.health == 0 or inner.find(fighter.immune, status_id) then
    return false
  end
  self:cure(fighter, status_id)
  fighter.statuses[#fighter.statuses + 1] = { status = status, turns = status.turns }
  shift_figures(fighter, status, 1)
  self:show("afflict", fighter, status)
  return true
end

function Fight:hurt(fighter, amount, blow)
  amount = math.max(0, math.floor(amount))
  fighter.health = math.max(0, fighter.health - amount)
  if amount > 0 and fighter.statuses[1] then
    Fight.end_statuses(fighter, function(held) return fighter.health == 0 or blow and held.status.ends_when_hit end)
  end
  self:show("hurt", fighter, amount, blow)
end

function Fight:heal(fighter, health, energy)
  health = math.max(0, math.min(math.floor(health), fighter.max_health - fighter.health))
  energy = math.max(0, math.min(math.floor(energy or 0), fighter.max_energy - fighter.energy))
  fighter.health, fighter.energy = fighter.health + health, fighter.energy + energy
  self:show("heal", fighter, health, energy)
end

function Fight:timed(timing, where)
  if not rpg.timings[timing] then
    error(('unknown timing "%s"%s'):format(tostring(timing), game.suggest(tostring(timing), rpg.timings)), 2)
  end
  if self.stage then
    return rpg.timings[timing](self, where or self.stage.center)
  end
  return math.random() < self.skill
end

-- Returns whether the player pressed in time: to do more, or against an enemy, to block.
local function swing(fight, actor, move, target)
  local timing = move.timing ~= "none" and move.timing or nil
  if timing and actor.is_enemy then
    timing = not target.is_enemy and not Fight.is_helpless(target) and "block" or nil
  end
  if fight.stage then
    return Acting.swing(fight, actor, move, target, timing)
  end
  return timing ~= nil and math.random() < fight.skill
end

local function land(fight, actor, move, target, in_time)
  local blow = { attacker = actor, target = target, move = move }
  blow[actor.is_enemy and "blocked" or "timed"] = in_time
  if not Fight.is_hostile(move) then
    if move.power > 0 or move.revives or (move.restore or 0) > 0 then
      local health = move.power > 0 and move.power + (blow.timed and 1 or 0) or 0
      fight:heal(target, math.max(health, target.health == 0 and 1 or 0), move.restore)
    end
  elseif not move.harmless then
    fight.last_blow = blow
    fight:hurt(target, fight.rules.damage(fight, blow), blow)
  end
  for _, status_id in ipairs(move.cures) do
    fight:cure(target, status_id)
  end
  if move.status and not blow.blocked and (move.chance == 1 or math.random() < move.chance) then
    fight:afflict(target, move.status)
  end
end

-- The party times one press for all of a move's targets, and blocks for each of its members.
local function strike(fight, actor, move, targets)
  local blocks_each = actor.is_enemy and Fight.is_hostile(move)
  local in_time = not blocks_each and swing(fight, actor, move, targets[1])
  for _, target in ipairs(targets) do
    if blocks_each then
      in_time = swing(fight, actor, move, target)
    end
    land(fight, actor, move, target, in_time)
    if blocks_each or target == targets[#targets] then
      fight:show("follow_through", actor, move, target)
    end
  end
end

function Fight:use(actor, move, target)
  move = type(move) == "table" and move or inner.entry("moves", move)
  local targets = self:reach(actor, move)
  if #targets == 0 or move.item and not inventory.remove(move.item) then
    return
  end
  if not Fight.is_for_all(move) then
    targets = { inner.find(targets, target) and target or self.rules.aim(self, actor, move, targets) }
  end
  actor.energy = math.max(0, actor.energy - move.cost)
  self:show("begin_move", actor, move, targets)
  for hit = 1, move.hits do
    targets = hit == 1 and targets or self:standing(targets)
    if targets[1] then
      strike(self, actor, move, targets)
    end
  end
  self:show("end_move", actor)
end

function Fight:swap(hero, other)
  local first, second = inner.find(self.heroes, hero), inner.find(self.heroes, other)
  self.heroes[first], self.heroes[second] = other, hero
  self:show("swap", hero, other)
end
