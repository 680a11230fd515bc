-- Equipment and badges. What is worn stays in the inventory, and counts only while the party has it.

local data, inner = rpg.data, rpg.inner
local Gear, Roster = inner.Gear, inner.Roster

local function room_in(slot)
  return data.slots[slot] or 1
end

function Gear.fits(item_id, fighter_id)
  local item = data.items[item_id]
  return item ~= nil and item.slot ~= nil and (#item.wearers == 0 or inner.find(item.wearers, fighter_id) ~= nil)
end

-- Returns the ids of those who wear an item, and never more of them than the party has of it.
function Gear.wearers(item_id)
  local wearers, count = {}, inventory.count(item_id)
  for id, saved in pairs(state.rpg.fighters) do
    if #wearers < count and saved.worn and inner.find(saved.worn, item_id) and Gear.fits(item_id, id) then
      wearers[#wearers + 1] = id
    end
  end
  return wearers
end

-- A save may name things that the game no longer has, or more than a slot now holds. Those are passed over.
function Gear.worn_by(id)
  local saved, worn, used = state.rpg.fighters[id], {}, {}
  for _, item_id in ipairs(saved and saved.worn or {}) do
    local slot = Gear.fits(item_id, id) and data.items[item_id].slot
    if slot and (used[slot] or 0) < room_in(slot) and inner.find(Gear.wearers(item_id), id) then
      used[slot] = (used[slot] or 0) + 1
      worn[#worn + 1] = item_id
    end
  end
  return worn
end

-- Forgets what no longer counts, so that a ring which is sold and bought again is not worn at once.
function Gear.tidy()
  for id, saved in pairs(state.rpg.fighters) do
    local worn = Gear.worn_by(id)
    saved.worn = #worn > 0 and worn or nil
  end
end

function rpg.unequip(item_id, id)
  local worn = Gear.worn_by(inner.fighter_id(id))
  local place = inner.find(worn, inner.item_id(item_id))
  if place then
    table.remove(worn, place)
    Roster.record(id).worn = #worn > 0 and worn or nil
  end
  return place ~= nil
end

local function make_room(worn, slot)
  local places = {}
  for place, item_id in ipairs(worn) do
    if data.items[item_id].slot == slot then
      places[#places + 1] = place
    end
  end
  if #places >= room_in(slot) then
    table.remove(worn, places[1])
  end
end

function rpg.equip(item_id, id)
  if not Gear.fits(inner.item_id(item_id), inner.fighter_id(id)) or inventory.count(item_id) == 0 then
    return false
  end
  Gear.tidy()
  local wearers = Gear.wearers(item_id)
  if inner.find(wearers, id) then
    return true
  end
  if #wearers == inventory.count(item_id) then
    rpg.unequip(item_id, wearers[1])
  end
  local worn = Gear.worn_by(id)
  make_room(worn, data.items[item_id].slot)
  worn[#worn + 1] = item_id
  Roster.record(id).worn = worn
  return true
end
