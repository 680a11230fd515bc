-- Buying and selling.

local data, inner = rpg.data, rpg.inner
local Items, Pages = inner.Items, inner.Pages

local function price_of(item_id)
  return data.items[item_id] and data.items[item_id].price or 0
end

-- Returns nil for what no shop takes.
local function offer_for(item_id)
  local item = item_id ~= data.currency and data.items[item_id]
  return item and (item.sells_for or item.price and item.price // 2) or nil
end

local function ware(item_id, price, note, run)
  local name = game.item(item_id).name
  return { text = name, icon = item_id, detail = price, note = note, help = Items.describe(item_id), run = run }
end

local function held(item_id)
  return tr("You have %d"):format(inventory.count(item_id))
end

local function show_wares(title, list_wares)
  ui.list(function()
    local wares = list_wares()
    wares[1] = wares[1] or { text = tr("Nothing yet"), enabled = false }
    return wares
  end, { title = title, width = 420, draw = Pages.draw_purse })
end

local function buy(shop)
  show_wares(tr("Buy"), function()
    local wares = {}
    for place, id in ipairs(shop.items) do
      local note = rpg.coins() < price_of(id) and held(id) .. " · " .. tr("Too dear") or held(id)
      wares[place] = ware(id, price_of(id), note, function()
        if rpg.pay(price_of(id)) then
          inventory.add(id)
        else
          audio.play_sound("locked")
        end
      end)
    end
    return wares
  end)
end

local function sell()
  show_wares(tr("Sell"), function()
    local wares = {}
    for _, id in ipairs(inventory.items()) do
      local offer, wearers = offer_for(id), Pages.wearers_of(id)
      if offer then
        wares[#wares + 1] = ware(id, offer, wearers and held(id) .. " · " .. wearers or held(id), function()
          inventory.remove(id)
          inner.Gear.tidy()
          rpg.add_coins(offer)
          audio.play_sound("item")
        end)
      end
    end
    return wares
  end)
end

function rpg.shop(id)
  local shop = inner.entry("shops", id)
  ui.list({ { text = tr("Buy"), run = function() buy(shop) end }, { text = tr("Sell"), run = sell }, tr("Leave") },
          { title = shop.name and tr(shop.name) or tr("Shop"), draw = Pages.draw_purse })
end

function interactions.shop(_, params)
  rpg.shop(params.shop)
end
