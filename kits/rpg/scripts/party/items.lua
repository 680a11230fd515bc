-- Items that can be used. Each becomes a move, so a battle treats the two alike.

local data, inner = rpg.data, rpg.inner
local Items, Roster = inner.Items, inner.Roster

-- By an item's id.
Items.moves = {}

for id, item in pairs(data.items) do
  if item.heal > 0 or item.restore > 0 or item.damage > 0 or item.status or #item.cures > 0 or item.revives then
    local target = item.target or item.damage > 0 and "enemy" or "ally"
    local is_hostile = target == "enemy" or target == "enemies"
    Items.moves[id] = {
      id = id, item = id, target = target, cost = 0, hits = 1, chance = 1, timing = "none", approach = "stay",
      power = is_hostile and item.damage or math.max(item.heal, item.revives and 1 or 0),
      harmless = item.damage == 0, restore = item.restore, revives = item.revives,
      cures = item.cures, element = item.element, status = item.status, missile = item.missile,
    }
  end
end

-- Whether it is of any use outside a battle, where there are no enemies and no statuses.
function Items.is_for_the_road(item_id)
  local move = Items.moves[item_id]
  return move ~= nil and move.target ~= "enemy" and move.target ~= "enemies" and move.power + move.restore > 0
end

local function feed(move, hero)
  local health = math.min(hero.health + move.power, hero.max_health)
  local energy = math.min(hero.energy + move.restore, hero.max_energy)
  if health == hero.health and energy == hero.energy then
    return false
  end
  hero.health, hero.energy = health, energy
  Roster.keep(hero)
  return true
end

function rpg.use(item_id, id)
  inner.item_id(item_id)
  id = inner.fighter_id(id or party.members()[1])
  if not Items.is_for_the_road(item_id) or inventory.count(item_id) == 0 then
    return false
  end
  local move, has_helped = Items.moves[item_id], false
  for _, hero in ipairs(move.target == "allies" and Roster.party() or { Roster.hero(id) }) do
    has_helped = feed(move, hero) or has_helped
  end
  return has_helped and inventory.remove(item_id)
end

local function figure_names()
  return { health = tr("Health"), energy = tr("Energy"), attack = tr("Attack"), defense = tr("Defense"),
           speed = tr("Speed") }
end
Items.figure_names = figure_names

-- Returns its own description. An item that has none gets one from its figures.
function Items.describe(item_id)
  local description, item = game.item(item_id).description, data.items[item_id]
  if description ~= "" or not item then
    return description ~= "" and description or nil
  end
  local names, parts = figure_names(), {}
  local function add(name, amount)
    if amount ~= 0 then
      parts[#parts + 1] = ("%s %+d"):format(name, amount)
    end
  end
  add(names.health, item.heal - item.damage)
  add(names.energy, item.restore)
  for _, figure in ipairs(Roster.FIGURES) do
    add(names[figure], item[figure])
  end
  return #parts > 0 and table.concat(parts, ", ") or nil
end
