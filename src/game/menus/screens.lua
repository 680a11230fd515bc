-- The engine's own screens. They use nothing that a game's scripts lack.
-- In a game's copy, change the ones that you want to differ, and delete the rest.

local function nothing() end

-- Shows items over the darkened game, with a way back at their end. Returns the number of the chosen one.
local function page(title, items, selected)
  return ui.list(function()
    local shown = type(items) == "function" and items() or { table.unpack(items) }
    table.insert(shown, { text = tr("Back") })
    return shown
  end, { title = title, selected = selected, dim = true })
end

local function confirm(question, yes)
  return ui.list({ tr("Cancel"), yes }, { title = question, dim = true }) == 2
end

local function slot_name(slot)
  return tr("Slot") .. " " .. slot
end

-- Makes an item of one of `game.saves()`. With `save`, the engine adds its picture and its date.
local function save_item(save, run)
  local names = {}
  for place, id in ipairs(save.party) do
    names[place] = game.character(id).name
  end
  local minutes = math.floor(save.play_time / 60)
  return {
    text = slot_name(save.slot) .. " · " .. save.place,
    detail = ("%d:%02d:%02d"):format(minutes // 60, minutes % 60, math.floor(save.play_time) % 60),
    note = table.concat(names, ", "),
    save = save.slot,
    run = run,
  }
end

local function broken_item(save, run)
  local help = save.slot .. ".json: " .. save.cause
  return { text = slot_name(save.slot), detail = tr("Cannot be loaded"), help = help, run = run, enabled = run ~= nil }
end

local function has_saves()
  return #game.saves() > 0 or #game.broken_saves() > 0
end

local function latest_save()
  for place, save in ipairs(game.saves()) do
    if save.latest then
      return place
    end
  end
end

local function delete_page()
  local function deleting(slot)
    return function()
      return confirm(slot_name(slot) .. " · " .. tr("Delete it for good?"), tr("Delete")) and game.delete_save(slot)
    end
  end
  page(tr("Delete a save"), function()
    local items = {}
    for _, save in ipairs(game.saves()) do
      table.insert(items, save_item(save, deleting(save.slot)))
    end
    for _, save in ipairs(game.broken_saves()) do
      table.insert(items, broken_item(save, deleting(save.slot)))
    end
    return items
  end)
end

-- Lets the player go on from a save, or delete one.
function screens.load()
  local function loading(slot)
    return function() game.load(slot) end
  end
  page(tr("Continue"), function()
    local items = {}
    for _, save in ipairs(game.saves()) do
      table.insert(items, save_item(save, loading(save.slot)))
    end
    for _, save in ipairs(game.broken_saves()) do
      table.insert(items, broken_item(save))
      if save.backup then
        local item = save_item(save.backup, loading(save.backup.slot))
        item.text = tr("Load its backup")
        table.insert(items, item)
      end
    end
    if #items > 0 then
      table.insert(items, { text = tr("Delete a save"), run = delete_page })
    end
    return items
  end, latest_save())
end

-- Lets the player save to a slot of their choice. Returns whether they did.
function screens.save()
  local chosen
  local items, taken = {}, {}
  for _, save in ipairs(game.saves()) do
    taken[save.slot] = true
    table.insert(items, save_item(save, function()
      chosen = confirm(slot_name(save.slot) .. " · " .. tr("Replace it?"), tr("Save")) and save.slot
      return chosen ~= false
    end))
  end
  for _, save in ipairs(game.broken_saves()) do
    taken[save.slot] = true
  end
  local free = 1
  while taken[tostring(free)] do
    free = free + 1
  end
  table.insert(items, { text = tr("New slot"), run = function()
    chosen = tostring(free)
    return true
  end })
  page(tr("Save"), items, latest_save())
  if chosen then
    game.save(chosen)
  end
  return chosen and true or false
end

function screens.title()
  ui.list(function()
    local items = {}
    if has_saves() then
      table.insert(items, { text = tr("Continue"), run = screens.load })
    end
    table.insert(items, { text = tr("New game"), run = game.new })
    table.insert(items, { text = tr("Settings"), run = ui.settings })
    if game.can_quit() then
      table.insert(items, { text = tr("Quit"), run = game.quit })
    end
    return items
  end, { logo = true, cancel = false })
end

function screens.party()
  local members, items = party.members(), {}
  for place, id in ipairs(members) do
    items[place] = { text = game.character(id).name, detail = place == 1 and tr("Leader") or nil, icon = id }
  end
  local chosen = members[page(tr("Party"), items)]
  if chosen then
    party.lead(chosen)
  end
end

function screens.items()
  local items = {}
  for place, id in ipairs(inventory.items()) do
    local item = game.item(id)
    local count = "× " .. inventory.count(id)
    items[place] = { text = item.name, detail = count, help = item.description, icon = id, run = nothing }
  end
  items[1] = items[1] or { text = tr("Nothing yet"), enabled = false }
  page(tr("Items"), items)
end

-- What has been said, with the latest line first.
local function log_items()
  local items = {}
  for _, line in ipairs(ui.log()) do
    local who = line.choice and "» " or line.speaker and line.speaker .. " · " or ""
    table.insert(items, 1, { text = who .. line.text, run = nothing })
  end
  return items
end

function screens.log()
  page(tr("Dialogue log"), log_items)
end

local function quit_page()
  local items = { tr("Keep playing") }
  if game.can_quit() then
    table.insert(items, { text = tr("Quit"), run = game.quit })
  end
  table.insert(items, { text = tr("Title screen"), run = game.to_title })
  ui.list(items, { title = tr("Quit? Unsaved progress is lost."), dim = true })
end

local function pause_items()
  local items = { tr("Resume") }
  table.insert(items, { text = tr("Party"), run = screens.party })
  table.insert(items, { text = tr("Items"), run = screens.items })
  for _, entry in ipairs(ui.menu_entries()) do
    table.insert(items, { text = entry.text, run = entry.run or function()
      game.queue(entry.event)
      return true
    end })
  end
  table.insert(items, { text = tr("Settings"), run = ui.settings })
  table.insert(items, { text = tr("Quit"), run = quit_page })
  return items
end

-- The log has a tab of its own, since recordings of this screen rely on the order of its items.
function screens.pause()
  local function tabs()
    return #ui.log() > 0 and { tr("Menu"), tr("Dialogue log") } or nil
  end
  ui.list(function(tab)
    return tab == 1 and pause_items() or log_items(), tr("Paused"), tabs()
  end, { tabs = tabs(), rows = math.min(#pause_items(), 8), width = tabs() and 560, dim = true })
end

-- `game.over()` shows this. In a game that defines it, so does every lost battle.
function screens.game_over()
  ui.list(function()
    return {
      { text = tr("Continue"), run = screens.load, enabled = has_saves() },
      { text = tr("Title screen"), run = game.to_title },
    }
  end, { title = tr("Game over"), selected = has_saves() and 1 or 2, dim = true, cancel = false })
end
