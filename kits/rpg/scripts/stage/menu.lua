-- The lists from which the player chooses a hero's action and its target.

local inner = rpg.inner
local Fight = inner.Fight

local function list(items, options)
  options.anchor, options.x, options.y, options.rows, options.width = "top_left", 190, 56, 5, 280
  return ui.list(items, options)
end

local function point_at(fight, fighter)
  local bob = math.abs(fight.stage.ticks % 40 - 20) / 2
  local beside = inner.shifted(fighter.home, -fighter.size.x / 2, 0.75 * fighter.size.y)
  draw.group({ above = beside, anchor = "right", offset = { -bob, 0 }, panel = true, padding = 4, { cursor = true } })
end

-- Returns nil if the player goes back. Fighters of one name are told apart by a letter.
local function choose_fighter(fight, title, fighters)
  local items, count, seen = {}, {}, {}
  for _, fighter in ipairs(fighters) do
    count[fighter.name] = (count[fighter.name] or 0) + 1
  end
  for place, fighter in ipairs(fighters) do
    local name = fighter.name
    seen[name] = (seen[name] or 0) + 1
    local letter = count[name] > 1 and " " .. string.char(65 + (seen[name] - 1) % 26) or ""
    items[place] = { text = name .. letter, detail = ("%d/%d"):format(fighter.health, fighter.max_health) }
  end
  return fighters[list(items, { title = title, draw = function(at) point_at(fight, fighters[at]) end })]
end

local function item_for(action)
  local move = action.move or {}
  local item = { text = action.text, help = action.help, enabled = action.enabled, action = action }
  if move.item then
    item.text, item.help = item.text or game.item(move.item).name, item.help or inner.Items.describe(move.item)
    item.icon, item.detail = move.item, "× " .. inventory.count(move.item)
  elseif action.move then
    item.text = item.text or move == Fight.PLAIN_ATTACK and tr("Attack") or inner.name_of(move)
    item.help = item.help or move.description and tr(move.description)
    item.detail = move.cost > 0 and tr("%d energy", "%d energy", move.cost):format(move.cost) or nil
  end
  return item
end

-- Returns the menu and the bag. Items and swapping come after the moves, and before any other deed such as fleeing.
local function menu_of(fight, actions)
  local menu, bag, after_moves = {}, {}, 1
  for _, action in ipairs(actions) do
    local is_item = action.move and action.move.item
    table.insert(is_item and bag or menu, item_for(action))
    after_moves = action.move and not is_item and #menu + 1 or after_moves
  end
  if #fight.heroes > 1 then
    table.insert(menu, after_moves, { text = tr("Swap"), help = tr("Change places. It takes no turn."), swaps = true })
  end
  if #bag > 0 then
    table.insert(menu, after_moves, { text = tr("Items"), opens = bag })
  end
  return menu
end

local function swap(fight, hero)
  local others = { table.unpack(fight.heroes) }
  table.remove(others, inner.find(others, hero))
  local other = #others == 1 and others[1] or choose_fighter(fight, tr("Swap"), others)
  if other then
    fight:swap(hero, other)
  end
end

-- Returns false if the player goes back, and otherwise true and the target, if the action needs one.
local function aim(fight, hero, item)
  local move = item.action.move
  local targets = move and not Fight.is_for_all(move) and fight:reach(hero, move) or {}
  if #targets <= 1 then
    return true, targets[1]
  end
  local target = choose_fighter(fight, item.text, targets)
  return target ~= nil, target
end

function inner.choose_action(fight, hero, actions)
  local menu, selected = menu_of(fight, actions), 1
  fight.stage.chooser = hero
  while true do
    selected = list(menu, {
      title = hero.name, selected = selected, cancel = false, draw = function() point_at(fight, hero) end,
    })
    local item = menu[selected]
    if item.opens then
      item = item.opens[list(item.opens, { title = item.text })]
    end
    if item and item.swaps then
      swap(fight, hero)
    elseif item then
      local is_settled, target = aim(fight, hero, item)
      if is_settled then
        fight.stage.chooser = nil
        return item.action, target
      end
    end
  end
end
