-- The purse: a number in the state, or the count of the item that `currency` names.

local MOST = 1000000000
local currency = rpg.data.currency

-- The coins of a new game, and of a save from before the game had a currency, become items.
local function mint()
  if state.rpg.coins > 0 then
    inventory.add(currency, state.rpg.coins)
    state.rpg.coins = 0
  end
end

if currency then
  on("map_changed", mint)
  on("loaded", mint)
end

function rpg.coins()
  return currency and inventory.count(currency) or state.rpg.coins
end

function rpg.add_coins(amount)
  amount = rpg.inner.whole_number(amount)
  if not currency then
    state.rpg.coins = math.max(0, math.min(state.rpg.coins + amount, MOST))
  elseif amount >= 0 then
    inventory.add(currency, amount)
  else
    inventory.remove(currency, math.min(-amount, rpg.coins()))
  end
end

function rpg.pay(price)
  if rpg.coins() < rpg.inner.whole_number(price, 0) then
    return false
  end
  rpg.add_coins(-price)
  return true
end

-- Returns a part for `draw.group`.
function rpg.inner.purse()
  local sign = currency and { sprite = currency, size = 30 } or { text = tr("Coins"), color = "faint", size = 22 }
  return { direction = "row", align = "center", sign, { text = rpg.coins(), bold = true } }
end
