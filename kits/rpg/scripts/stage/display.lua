-- Draws what lies over the stage: everyone's health, the numbers that pop, the caption and the prompt.

local inner = rpg.inner
local Display = inner.Display

local POP_TICKS = 54
local GREEN, RED, BLUE, PAPER = "#6cc04f", "#e2574c", "#4f9fe0", "#fff8e8"

function inner.Fight:pop(where, text, color, word)
  local stage = self.stage
  if stage then
    table.insert(stage.pops, { at = map.point(where), text = text, color = color, word = word, born = stage.ticks })
  end
end

function Display.health_bar(fighter, width)
  local share = (fighter.shown_health or fighter.health) / fighter.max_health
  return { bar = share, width = width, height = 12, color = share > 1 / 3 and GREEN or RED }
end

local function status_row(fighter)
  local row = { direction = "row" }
  for place, held in ipairs(fighter.statuses) do
    local text = ("%s %d"):format(inner.name_of(held.status), math.max(held.turns, 1))
    row[place] = { text = text, size = 22, bold = true, color = held.status.color }
  end
  return row
end

local function gauge_row(bar, amount, most)
  local text = { text = ("%d/%d"):format(amount, most), size = 18, bold = true, width = 54, align = "right" }
  return { direction = "row", align = "center", gap = 4, bar, text }
end

local function hero_card(fight, hero)
  local energy = hero.max_energy > 0 and { bar = hero.energy / hero.max_energy, width = 96, height = 12, color = BLUE }
  return {
    panel = true, gap = 0,
    { text = hero.name, size = 22, bold = true, color = hero == fight.stage.chooser and "accent" or "text" },
    gauge_row(Display.health_bar(hero, 96), hero.health, hero.max_health),
    energy and gauge_row(energy, hero.energy, hero.max_energy),
  }
end

local function draw_fighters(fight)
  local cards = { anchor = "bottom_left", direction = "row", align = "bottom" }
  for place = #fight.heroes, 1, -1 do
    cards[#cards + 1] = hero_card(fight, fight.heroes[place])
  end
  draw.group(cards)
  for _, enemy in ipairs(fight:standing(fight.enemies)) do
    if enemy.home then
      draw.group({
        above = enemy.home, anchor = "top", offset = { 0, 12 }, direction = "row", align = "center", gap = 6,
        Display.health_bar(enemy, 70), { text = enemy.health, size = 22, bold = true },
      })
    end
  end
end

local function draw_pop(pop, age)
  local is_number = type(pop.text) == "number" or pop.text:find("^%+%d")
  local size = (is_number and 60 or 32) * (1 + 0.6 * math.max(0, 1 - age / 7))
  draw.group({
    above = pop.at, offset = { 0, -44 * math.min(age / 9, 1) }, opacity = (POP_TICKS - age) / 10, fades = false,
    align = "center", gap = 0,
    pop.word and { text = pop.word, size = 30, bold = true, color = PAPER } or false,
    { text = pop.text, size = size // 4 * 4, bold = true, color = pop.color or PAPER },
  })
end

-- A bar glides to its new length.
local function follow_health(fighter)
  local shown = fighter.shown_health or fighter.health
  fighter.shown_health = shown + (fighter.health - shown) * 0.2
end

function Display.draw(fight)
  local stage = fight.stage
  if #map.suspended() ~= stage.depth then
    return
  end
  stage.ticks = stage.ticks + 1
  draw.curtains()
  fight.rules.draw(fight)
  for _, fighter in ipairs(fight:everyone()) do
    follow_health(fighter)
    if fighter.statuses[1] then
      draw.group({ above = fighter.entity, status_row(fighter) })
    end
  end
  if not stage.is_bare then
    draw_fighters(fight)
  end
  while stage.pops[1] and stage.ticks - stage.pops[1].born >= POP_TICKS do
    table.remove(stage.pops, 1)
  end
  for _, pop in ipairs(stage.pops) do
    draw_pop(pop, stage.ticks - pop.born)
  end
  if stage.prompt then
    stage.prompt()
  elseif stage.caption then
    draw.group({ x = 640, y = 96, anchor = "top", panel = true, { text = stage.caption, size = 30, bold = true } })
  end
end
