-- Runs first. It makes the kit's one global, its saved state, and the tables that the other files fill.

rpg = {
  data = game.kit("rpg"),
  rules = {},
  rule_sets = {},
  enemies = {},
  timings = {},
  -- What the kit's files share with each other, and promise to no game.
  inner = { Roster = {}, Gear = {}, Items = {}, Fight = {}, Stage = {}, Acting = {}, Display = {}, Pages = {} },
}

-- Only what play has changed is kept, by id, so a later version of the game can add, remove and rebalance freely.
local function give_first_state()
  state.rpg = state.rpg or { coins = rpg.data.coins, fighters = {}, auto_timing = rpg.data.auto_timing }
end
give_first_state()
-- A save in format 1 replaces the whole of `state`, and so may a game's own script as it loads.
on("loaded", give_first_state)
on("map_changed", give_first_state)

local inner = rpg.inner

-- Returns the place of a value in a list, or nil.
function inner.find(list, wanted)
  for place = 1, #list do
    if list[place] == wanted then
      return place
    end
  end
end

function inner.add_new(list, values)
  for _, value in ipairs(values) do
    if not inner.find(list, value) then
      list[#list + 1] = value
    end
  end
  return list
end

function inner.shifted(point, x, y, z)
  return { x = point.x + x, y = point.y + (y or 0), z = point.z + (z or 0) }
end

-- Of a move, a status, an element or a quest.
function inner.name_of(entry)
  return entry.name and tr(entry.name) or entry.id
end

-- Returns nil for an id that no character has.
function inner.character(id)
  local is_known, character = pcall(game.character, id)
  return is_known and character or nil
end

-- The checks below blame the line that called the function which calls them.

function inner.entry(section, id)
  local entries = rpg.data[section]
  return entries[id]
    or error(('[rpg.%s] has no "%s"%s'):format(section, tostring(id), game.suggest(tostring(id), entries)), 3)
end

function inner.whole_number(value, least)
  local number = type(value) == "number" and math.tointeger(value)
  if not number or math.abs(number) > 1e9 or number < (least or -1e9) then
    error(("expected a whole number from %d to 1000000000, not %s"):format(least or -1e9, tostring(value)), 3)
  end
  return number
end

function inner.fighter_id(id)
  if not rpg.data.fighters[id] and not inner.find(party.members(), id) and not inner.character(id) then
    error(('unknown fighter "%s"%s'):format(tostring(id), game.suggest(tostring(id), rpg.data.fighters)), 3)
  end
  return id
end

function inner.item_id(id)
  if not pcall(game.item, id) then
    error(('unknown item "%s"%s'):format(tostring(id), game.suggest(tostring(id), rpg.data.items)), 3)
  end
  return id
end
