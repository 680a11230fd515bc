-- The count of what a victory has won, and of who rose a level.

local inner = rpg.inner
local Roster = inner.Roster

local COUNT_TICKS, SHOWN_TICKS = 36, 200

-- Shows a panel until the player presses on, or has had time to read it. A first press finishes its counting.
local function show_panel(fight, parts_at)
  local tick = 0
  fight.stage.prompt = function()
    local panel = parts_at(math.min(tick / COUNT_TICKS, 1))
    panel.x, panel.y, panel.anchor, panel.panel, panel.width, panel.align = 880, 300, "center", true, 340, "center"
    draw.group(panel)
  end
  while tick < SHOWN_TICKS do
    wait()
    tick = tick + 1
    if input.pressed("jump") or input.pressed("interact") then
      tick = tick < COUNT_TICKS and COUNT_TICKS or SHOWN_TICKS
    elseif tick < COUNT_TICKS and tick % 6 == 0 then
      audio.play_sound("menu_move")
    end
  end
end

local function row(name, amount, icon)
  return {
    direction = "row", align = "center", width = 300,
    icon and { sprite = icon, size = 32 } or false, { text = name, grow = true }, { text = amount, bold = true },
  }
end

local function spoils(rewards, share)
  local parts, currency = { { heading = tr("Victory!") } }, rpg.data.currency
  local function add(name, amount, icon)
    if amount > 0 then
      parts[#parts + 1] = row(name, ("+%d"):format(math.ceil(amount * share)), icon)
    end
  end
  add(tr("Experience"), rewards.xp)
  add(currency and game.item(currency).name or tr("Coins"), rewards.coins, currency)
  for id, count in pairs(rewards.items) do
    add(game.item(id).name, count, id)
  end
  return parts
end

-- Heroes who rise together share one panel.
local function gains(risen)
  local parts, names = { { heading = tr("Level up!") } }, inner.Items.figure_names()
  for _, hero in ipairs(risen) do
    local now, news = Roster.hero(hero.id), {}
    inner.Fight.end_statuses(hero, function() return true end)
    for _, figure in ipairs(Roster.FIGURES) do
      local gain = now[figure] - (hero["max_" .. figure] or hero[figure])
      news[#news + 1] = gain > 0 and ("%s +%d"):format(names[figure], gain) or nil
    end
    for _, id in ipairs(now.moves) do
      local name = not inner.find(hero.moves, id) and inner.name_of(rpg.data.moves[id])
      news[#news + 1] = name and tr("Learns %s"):format(name) or nil
    end
    parts[#parts + 1] = row(hero.name, tr("Level %d"):format(now.level), Roster.character_of(hero))
    parts[#parts + 1] = { text = table.concat(news, " · "), size = 20, color = "accent", width = 300 }
    hero.health, hero.max_health, hero.energy, hero.max_energy = now.health, now.max_health, now.energy, now.max_energy
  end
  return parts
end

function inner.Acting.tally(fight, rewards)
  show_panel(fight, function(share) return spoils(rewards, share) end)
  if rewards.risen[1] then
    local parts = gains(rewards.risen)
    audio.play_sound("save")
    show_panel(fight, function() return parts end)
  end
  fight.stage.prompt, fight.stage.is_bare = nil, true
end
