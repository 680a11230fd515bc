-- The kit's pages of the pause screen.

local data, inner = rpg.data, rpg.inner
local Pages, Roster, Gear, Items = inner.Pages, inner.Roster, inner.Gear, inner.Items

-- Shows what `list_items` returns over the darkened game, with a way back at its end.
function Pages.show(title, list_items, draw_more)
  return ui.list(function()
    local items = list_items()
    items[1] = items[1] or { text = tr("Nothing yet"), enabled = false }
    items[#items + 1] = { text = tr("Back") }
    return items
  end, { title = title, dim = true, draw = draw_more })
end


local function hero_item(hero, run)
  local note = ("%s %d/%d"):format(tr("Health"), hero.health, hero.max_health)
  if hero.max_energy > 0 then
    note = ("%s · %s %d/%d"):format(note, tr("Energy"), hero.energy, hero.max_energy)
  end
  local level = tr("Level %d"):format(hero.level)
  return { text = Roster.name_of(hero), icon = Roster.character_of(hero), detail = level, note = note, run = run }
end

local function summary_of(hero)
  local figures = ("%s %d · %s %d"):format(tr("Attack"), hero.attack, tr("Defense"), hero.defense)
  if hero.level < data.max_level then
    figures = figures .. " · " .. tr("%d XP to the next level"):format(rpg.rules.xp_for(hero.level + 1) - hero.xp)
  end
  local moves, worn, more = {}, {}, {}
  for place, id in ipairs(hero.moves) do
    moves[place] = inner.name_of(data.moves[id])
  end
  for place, id in ipairs(hero.worn) do
    worn[place] = game.item(id).name
  end
  more[#more + 1] = moves[1] and table.concat(moves, ", ")
  more[#more + 1] = worn[1] and tr("Wears: %s"):format(table.concat(worn, ", "))
  return more[1] and figures .. "\n" .. table.concat(more, " · ") or figures
end

-- Choosing a member makes them the leader, as on the engine's own page.
function screens.party()
  local members = party.members()
  local chosen = Pages.show(tr("Party"), function()
    local items = {}
    for place, hero in ipairs(Roster.party()) do
      items[place] = hero_item(hero)
      items[place].help = summary_of(hero)
    end
    return items
  end, Pages.draw_purse)
  if members[chosen] then
    party.lead(members[chosen])
  end
end

local function use_on_someone(item_id)
  local function use(id)
    audio.play_sound(rpg.use(item_id, id) and "item" or "locked")
    return inventory.count(item_id) == 0
  end
  Pages.show(game.item(item_id).name, function()
    local items = {}
    for place, hero in ipairs(Roster.party()) do
      items[place] = hero_item(hero, function() return use(hero.id) end)
    end
    return items
  end)
end

local function give_to_someone(item_id)
  Pages.show(game.item(item_id).name, function()
    local items = {}
    for place, hero in ipairs(Roster.party()) do
      local item = hero_item(hero, function()
        if not rpg.unequip(item_id, hero.id) then
          rpg.equip(item_id, hero.id)
        end
        audio.play_sound("swap")
      end)
      item.detail = inner.find(hero.worn, item_id) and tr("Worn") or nil
      item.help, item.enabled = summary_of(hero), Gear.fits(item_id, hero.id)
      items[place] = item
    end
    return items
  end)
end

local function is_gear(item_id)
  return data.items[item_id] ~= nil and data.items[item_id].slot ~= nil
end

-- Returns the names of those who wear an item, or nil.
function Pages.wearers_of(item_id)
  local names = {}
  for place, id in ipairs(is_gear(item_id) and Gear.wearers(item_id) or {}) do
    names[place] = Roster.name_of(Roster.hero(id))
  end
  return #names > 0 and tr("Worn by %s"):format(table.concat(names, ", ")) or nil
end

local function show_bag(title, is_wanted)
  Pages.show(title, function()
    local items = {}
    for _, id in ipairs(inventory.items()) do
      local open = is_gear(id) and give_to_someone or Items.is_for_the_road(id) and use_on_someone
      if is_wanted(id) then
        items[#items + 1] = {
          text = game.item(id).name, detail = "× " .. inventory.count(id), icon = id, help = Items.describe(id),
          note = Pages.wearers_of(id), run = function() return open and open(id) end,
        }
      end
    end
    return items
  end, Pages.draw_purse)
end

function screens.items()
  show_bag(tr("Items"), function() return true end)
end

local function equipment_page()
  show_bag(tr("Equipment"), is_gear)
end

local function timing_page()
  local chosen = ui.list({
    { text = tr("By hand"), help = tr("Press in time to hit harder, and to block.") },
    { text = tr("Automatic"), help = tr("Every timed press succeeds by itself.") },
  }, { title = tr("Timed presses"), selected = state.rpg.auto_timing and 2 or 1, dim = true })
  if chosen then
    state.rpg.auto_timing = chosen == 2
  end
end

on("menu", function()
  for id in pairs(data.items) do
    if is_gear(id) then
      ui.add_menu_entry(tr("Equipment"), equipment_page)
      break
    end
  end
  if next(data.quests) then
    ui.add_menu_entry(tr("Quests"), Pages.quests)
  end
  ui.add_menu_entry(tr("Timed presses"), timing_page)
end)
