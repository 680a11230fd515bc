-- Works out a fighter's figures from game.toml, its experience and what it wears, and keeps what play changes.

local data, inner, rules = rpg.data, rpg.inner, rpg.rules
local Roster, Gear = inner.Roster, inner.Gear

local FIGURES = { "health", "energy", "attack", "defense", "speed" }
local NOTHING_SAVED = {}

Roster.FIGURES = FIGURES

-- Returns what is saved of a fighter, to be changed. No `health` or `energy` there means that it is full.
function Roster.record(id)
  local records = state.rpg.fighters
  records[id] = records[id] or {}
  return records[id]
end

local function level_at(xp)
  local level = 1
  while level < data.max_level and xp >= rules.xp_for(level + 1) do
    level = level + 1
  end
  return level
end

local function build(id, level, worn)
  local entry = data.fighters[id] or data.default_fighter
  local fighter = {
    id = id, entry = entry, level = level, worn = worn, statuses = {}, weak = entry.weak,
    moves = inner.add_new({}, entry.moves),
    resists = inner.add_new({}, entry.resists),
    immune = inner.add_new({}, entry.immune),
  }
  for _, figure in ipairs(FIGURES) do
    fighter[figure] = entry[figure] + math.floor(entry.growth[figure] * (level - 1) + 1e-9)
  end
  for _, lesson in ipairs(entry.learns) do
    if lesson.level <= level then
      inner.add_new(fighter.moves, { lesson.move })
    end
  end
  for _, item_id in ipairs(worn) do
    local item = data.items[item_id]
    for _, figure in ipairs(FIGURES) do
      fighter[figure] = fighter[figure] + item[figure]
    end
    inner.add_new(fighter.moves, item.moves)
    inner.add_new(fighter.resists, item.resists)
    inner.add_new(fighter.immune, item.immune)
  end
  fighter.max_health, fighter.max_energy = math.max(1, fighter.health), math.max(0, fighter.energy)
  return fighter
end

function Roster.enemy(id)
  local fighter = build(id, 1, {})
  fighter.is_enemy = true
  return fighter
end

-- Returns a copy, and writes nothing.
function Roster.hero(id)
  local saved = state.rpg.fighters[id] or NOTHING_SAVED
  local fighter = build(id, level_at(saved.xp or 0), Gear.worn_by(id))
  fighter.xp = saved.xp or 0
  fighter.health = math.min(saved.health or fighter.max_health, fighter.max_health)
  fighter.energy = math.min(saved.energy or fighter.max_energy, fighter.max_energy)
  return fighter
end

function Roster.party()
  local heroes = {}
  for place, id in ipairs(party.members()) do
    heroes[place] = Roster.hero(id)
  end
  return heroes
end

function Roster.keep(hero)
  local health = hero.health < hero.max_health and hero.health or nil
  local energy = hero.energy < hero.max_energy and hero.energy or nil
  if health or energy or state.rpg.fighters[hero.id] then
    local saved = Roster.record(hero.id)
    saved.health, saved.energy = health, energy
  end
end

-- Returns the id of the character that a fighter looks like, or nil.
function Roster.character_of(fighter)
  return fighter.entry.character or inner.character(fighter.id) and fighter.id or nil
end

function Roster.name_of(fighter)
  if fighter.entry.name then
    return tr(fighter.entry.name)
  end
  local character = inner.character(fighter.entry.character or fighter.id)
  return character and character.name or fighter.id
end

function rpg.fighter(id)
  local hero = Roster.hero(inner.fighter_id(id))
  return {
    name = Roster.name_of(hero), level = hero.level, xp = hero.xp, moves = hero.moves, worn = hero.worn,
    health = hero.health, max_health = hero.max_health, energy = hero.energy, max_energy = hero.max_energy,
    attack = hero.attack, defense = hero.defense, speed = hero.speed,
  }
end

local function change_health(id, by)
  local hero = Roster.hero(id)
  hero.health = math.max(0, math.min(hero.health + by, hero.max_health))
  Roster.keep(hero)
end

function rpg.hurt(id, amount)
  change_health(inner.fighter_id(id), -inner.whole_number(amount, 0))
end

function rpg.heal(id, amount)
  change_health(inner.fighter_id(id), inner.whole_number(amount, 0))
end

function rpg.heal_all()
  for _, saved in pairs(state.rpg.fighters) do
    saved.health, saved.energy = nil, nil
  end
end

function rpg.add_xp(id, amount)
  if inner.whole_number(amount, 0) == 0 then
    return false
  end
  local saved = Roster.record(inner.fighter_id(id))
  local former = level_at(saved.xp or 0)
  saved.xp = (saved.xp or 0) + math.tointeger(amount)
  local has_risen = level_at(saved.xp) > former
  if has_risen then
    saved.health, saved.energy = nil, nil
  end
  return has_risen
end
