-- Draws a fight as a toy theatre, from the backdrop forwards. It decides nothing.

local GROUND = 490
local METRE = 100
local POP_SECONDS = 0.9
local INK, PAPER, GOLD, RED, GREEN = "#3a2622", "#fff8e8", "#ffd23e", "#e2574c", "#6cc04f"

Stage = { GROUND = GROUND }

-- `darkness` runs from 0 to 1. A boss may add `draw_props` and `draw_lights`, which go under and over the dark.
function Stage.new(backdrop)
  return { backdrop = backdrop or "art/battle/meadow.svg", seconds = 0, shake = 0, darkness = 0, pops = {} }
end

function Stage.place(fighter, place, count)
  fighter.home = fighter.is_enemy and 820 + 150 * (place - (count + 1) / 2) or 640 - 140 * place
  fighter.x, fighter.lift, fighter.width = fighter.home, 0, 100
  fighter.clip, fighter.faces_left = "idle", fighter.is_enemy
end

-- Floats a `number` in a star, a `word`, or both, up from `x` and `y`.
function Stage.pop(fight, pop)
  pop.born = fight.seconds
  table.insert(fight.pops, pop)
end

function Stage.with_alpha(color, alpha)
  return ("%s%02x"):format(color, math.floor(255 * math.max(0, math.min(alpha, 1))))
end

-- A square picture from art/battle, by its middle.
function Stage.picture(name, x, y, size, color)
  draw.sprite("art/battle/" .. name .. ".svg", x, y + size / 2, { scale = size, color = color })
end

local function disc(x, y, radius, style)
  style.radius = radius
  draw.box(x - radius, y - radius, 2 * radius, 2 * radius, style)
end

local function label(text, x, y, size, color)
  draw.text(text, x, y - size * 0.64, { size = size, bold = true, align = "center", color = color })
end

local function inked_label(text, x, y, size, color)
  for angle = 0, 6, math.pi / 4 do
    label(text, x + 3 * math.cos(angle), y + 3 * math.sin(angle), size, INK)
  end
  label(text, x, y, size, color)
end

local function draw_fighter(fight, fighter)
  local is_down = fighter.health == 0 and fighter.clip == "idle"
  draw.box(fighter.x - fighter.width / 2, GROUND - 10, fighter.width, 20, { color = "#2a162240", radius = 10 })
  draw.sprite(fighter.id, fighter.x, GROUND - fighter.lift, {
    clip = is_down and "sleep" or fighter.clip,
    time = fight.seconds,
    scale = METRE,
    flip = fighter.faces_left,
    color = is_down and "#b0a8c0" or "#ffffff",
  })
end

local function draw_health(fighter, is_choosing)
  local width, top = math.min(fighter.width + 20, 160), GROUND + 20 -- clear of the menu, which grows with its words
  local left, share = fighter.home - width / 2, fighter.health / fighter.most_health
  draw.box(left, top, width, 52, { color = is_choosing and GOLD or PAPER, radius = 12, border = 3 })
  draw.text(fighter.name, left + 10, top + 4, { size = 18, bold = true })
  draw.text(fighter.health, left + width - 10, top + 1, { size = 22, bold = true, align = "right" })
  draw.box(left + 9, top + 30, width - 18, 14, { color = INK, radius = 7 })
  if share > 0 then
    draw.box(left + 11, top + 32, (width - 22) * share, 10, { color = share > 0.35 and GREEN or RED, radius = 5 })
  end
end

local function draw_theatre(fight)
  local bob = fight.is_cheering and 14 * math.abs(math.sin(fight.seconds * 9)) or 2 * math.sin(fight.seconds * 2)
  for _, left in ipairs({ -2000, 1279 }) do -- for screens that are wider than the sheet
    draw.box(left, 0, 2001, 720, { color = "#241423" })
  end
  for _, top in ipairs({ -1000, 720 }) do -- and taller
    draw.box(-2000, top, 5280, 1000, { color = "#241423" })
  end
  draw.sprite("art/battle/curtain.svg", 80, 600, { scale = 600 })
  draw.sprite("art/battle/curtain.svg", 1200, 600, { scale = 600, flip = true })
  draw.sprite("art/battle/valance.svg", 640, 110, { scale = 110 })
  draw.sprite("art/battle/apron.svg", 640, 720, { scale = 180 })
  draw.sprite("art/battle/audience.svg", 640, 740 - bob, { scale = 130 })
end

local function draw_ring(ring)
  local color = ring.is_due and GOLD or ring.is_threat and RED or PAPER
  local radius = 44 + 120 * (1 - ring.share)
  disc(ring.x, ring.y, 44, { color = ring.is_due and GOLD .. "b0" or "#ffffff40", border = 4, border_color = PAPER })
  disc(ring.x, ring.y, radius + 9, { color = "#00000000", border = 15, border_color = INK })
  disc(ring.x, ring.y, radius + 6, { color = "#00000000", border = 9, border_color = color })
  if ring.is_due then
    inked_label(tr("Now!"), ring.x, ring.y, 30, PAPER)
  end
  draw.box(490, 626, 300, 56, { color = ring.is_due and GOLD or PAPER, radius = 16, border = 4 })
  label(ring.is_threat and tr("[key=jump] to block") or tr("[key=jump] on the gold"), 640, 654, 26, INK)
end

local function draw_pop(pop, age)
  local y = pop.y - 40 * math.min(age * 5, 1)
  if pop.number then
    local color = pop.is_healing and GREEN or pop.number == 0 and "#c8d4e8" or pop.is_bad and RED or GOLD
    Stage.picture("star", pop.x, y, 110 + 50 * math.max(0, 1 - age * 8), color)
    inked_label(pop.number, pop.x, y, 44, PAPER)
  end
  if pop.word then
    inked_label(pop.word, pop.x, y - (pop.number and 72 or 0), 34, pop.number and GOLD or PAPER)
  end
end

function Stage.draw(fight)
  fight.seconds, fight.shake = fight.seconds + 1 / 60, fight.shake * 0.86
  local jolt = fight.shake * math.sin(fight.seconds * 70)

  draw.shake(jolt / 2, 0)
  draw.sprite(fight.backdrop, 640, 600, { scale = 600 })
  if fight.rules.draw_props then
    fight.rules.draw_props(fight)
  end
  if fight.chooser then
    draw.sprite("art/battle/spotlight.svg", fight.chooser.x, GROUND + 24, { scale = 480 })
  end
  local fighters = table.move(fight.heroes, 1, #fight.heroes, #fight.enemies + 1, { table.unpack(fight.enemies) })
  draw.shake(jolt, 0)
  for _, is_acting in ipairs({ false, true }) do -- whoever has left their place is in front
    for _, fighter in ipairs(fighters) do
      if is_acting == (math.abs(fighter.x - fighter.home) > 30) then
        draw_fighter(fight, fighter)
      end
    end
  end
  draw.shake(0, 0)
  if fight.darkness > 0.01 then
    draw.box(0, 0, 1280, 600, { color = Stage.with_alpha("#0a0a26", fight.darkness) })
  end
  if fight.rules.draw_lights then
    fight.rules.draw_lights(fight)
  end

  draw_theatre(fight)
  for _, fighter in ipairs(fighters) do
    draw_health(fighter, fighter == fight.chooser)
  end
  if fight.ring then
    draw_ring(fight.ring)
  end
  while fight.pops[1] and fight.seconds - fight.pops[1].born > POP_SECONDS do
    table.remove(fight.pops, 1)
  end
  for _, pop in ipairs(fight.pops) do
    draw_pop(pop, fight.seconds - pop.born)
  end
  if fight.caption then
    draw.box(300, 30, 680, 60, { color = PAPER, radius = 16, border = 4 })
    label(fight.caption, 640, 60, 28, INK)
  end
end
