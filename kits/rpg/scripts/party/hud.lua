-- The party's health and coins over the map. It changes nothing, and reads neither input nor places.

local inner = rpg.inner
local Roster = inner.Roster

local function is_anyone_hurt()
  for id, saved in pairs(state.rpg.fighters) do
    if saved.health and inner.find(party.members(), id) and saved.health < Roster.hero(id).max_health then
      return true
    end
  end
  return false
end

local function is_shown()
  return (rpg.data.hud == "always" or rpg.data.hud == "hurt" and is_anyone_hurt()) and #map.suspended() == 0
end

local function draw_hud()
  if not is_shown() then
    return
  end
  local row = { anchor = "top_right", direction = "row", align = "center", gap = 18, panel = true, fades = true }
  for place, hero in ipairs(Roster.party()) do
    row[place] = {
      gap = 2,
      { text = ("%s %d"):format(Roster.name_of(hero), hero.health), size = 18, bold = true },
      inner.Display.health_bar(hero, 84),
    }
  end
  row[#row + 1] = inner.purse()
  draw.group(row)
end

-- Lists that deal in coins show them in the same corner.
function inner.Pages.draw_purse()
  if not is_shown() then
    draw.group({ anchor = "top_right", panel = true, inner.purse() })
  end
end

if rpg.data.hud ~= "never" then
  on("draw", draw_hud)
end
