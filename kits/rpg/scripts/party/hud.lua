-- The party's health and coins over the map. It changes nothing, and reads neither input nor places.

local inner = rpg.inner
local Roster = inner.Roster

local function may_be_hurt()
  for _, saved in pairs(state.rpg.fighters) do
    if saved.health then
      return true
    end
  end
end

local function draw_hud()
  if rpg.data.hud == "hurt" and not may_be_hurt() or #map.suspended() > 0 then
    return
  end
  local row = { anchor = "bottom_right", direction = "row", align = "center", gap = 18, panel = true, fades = true }
  local is_wanted = rpg.data.hud == "always"
  for place, hero in ipairs(Roster.party()) do
    is_wanted = is_wanted or hero.health < hero.max_health
    row[place] = {
      gap = 2,
      { text = ("%s %d"):format(Roster.name_of(hero), hero.health), size = 18, bold = true },
      inner.Display.health_bar(hero, 84),
    }
  end
  row[#row + 1] = inner.purse()
  if is_wanted then
    draw.group(row)
  end
end

if rpg.data.hud ~= "never" then
  on("draw", draw_hud)
end
