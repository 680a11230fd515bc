-- A turn-based battle, to copy into a game of your own.
--
-- An encounter is { enemies = { "weevil", ... } }. Each fighter is a character whose `data` has `health` and `attack`,
-- and an item whose `data` has `heals` can be eaten. A press as the ring closes makes a hit harder, or blocks one.
--
-- The rules only change the table `fight` and wait. The stage runs beside them, and draws that table on every tick.

local MUSIC = "battle"
local RING_TICKS = 45 -- for the ring to close
local LEEWAY_TICKS = 6 -- either side of that, within which a press is in time
local HIT_BONUS = 1
local BLOCKED_DAMAGE = 2
local FIRST_STRIKE_DAMAGE = 2

-- The stage -----------------------------------------------------------------------------------------------------------

local GROUND = 450
local INK, PAPER, GOLD, RED, GREEN = "#3a2622", "#fff8e8", "#ffd23e", "#e2574c", "#6cc04f"

local function draw_disc(x, y, radius, style)
  style.radius = radius
  draw.box(x - radius, y - radius, 2 * radius, 2 * radius, style)
end

local function draw_scenery()
  -- Wider than the sheet, for screens that are.
  draw.box(-1000, -1000, 3280, 2720, { color = "#bfe0f2" })
  draw_disc(1140, 160, 56, { color = "#fff3c4" })
  for x = -600, 1900, 380 do
    draw_disc(x, 500, 300, { color = "#a9cfa0" })
  end
  for x = -480, 1900, 210 do
    draw_disc(x, 385 + x % 50, 120, { color = "#74b06a" })
  end
  draw.box(-1000, 370, 3280, 1350, { color = "#9cc85c" })
  draw.box(70, 400, 1140, 130, { color = "#e6cb96", radius = 65 })
  draw.box(-1000, -1000, 3280, 1022, { color = "#b8423c" })
  for x = -960, 2280, 80 do
    draw_disc(x, 10, 44, { color = x % 160 == 0 and "#c94c44" or PAPER })
  end
end

local function draw_fighter(fighter, seconds)
  local x = fighter.home + fighter.step
  draw.box(x - 46, GROUND - 10, 92, 22, { color = "#3a262238", radius = 11 })
  draw.sprite(fighter.id, x, GROUND - fighter.lift, {
    clip = fighter.health > 0 and fighter.clip or "sleep",
    time = seconds,
    scale = 110,
    flip = fighter.faces_left,
    color = fighter.health > 0 and "#ffffff" or "#ffffff80",
  })

  local left, top = fighter.home - 50, GROUND + 24
  draw.box(left, top, 100, 26, { color = PAPER, radius = 13, border = 3 })
  if fighter.health > 0 then
    local share = fighter.health / fighter.most_health
    draw.box(left + 3, top + 3, 94 * share, 20, { color = share > 0.35 and GREEN or GOLD, radius = 10 })
  end
  draw.text(fighter.health .. " / " .. fighter.most_health, fighter.home, top + 1, {
    size = 19,
    bold = true,
    align = "center",
  })
end

local function draw_ring(ring)
  local y = GROUND - 70
  draw_disc(ring.x, y, 40, { color = ring.is_due and GOLD .. "c0" or "#ffffff50", border = 4, border_color = INK })
  draw_disc(ring.x, y, 40 + 110 * ring.gap, { color = "#ffffff00", border = 8, border_color = ring.color })
end

local function draw_stage(fight, seconds)
  draw_scenery()
  for _, side in ipairs({ fight.enemies, fight.heroes }) do
    for i = #side, 1, -1 do
      draw_fighter(side[i], seconds)
    end
  end
  if fight.ring then
    draw_ring(fight.ring)
  end
  local popup = fight.popup
  if popup then
    draw_disc(popup.x, popup.y, 34, { color = popup.color, border = 4 })
    draw.text(popup.text, popup.x, popup.y - 23, { size = 36, bold = true, align = "center" })
  end
  if fight.caption then
    draw.box(290, 84, 700, 60, { color = PAPER, radius = 30, border = 3 })
    draw.text(fight.caption, 640, 96, { size = 28, bold = true, align = "center" })
  end
end

-- Acting --------------------------------------------------------------------------------------------------------------

-- Calls `pose` on each tick, with a share that rises to 1.
local function animate(ticks, pose)
  for tick = 1, ticks do
    pose(tick / ticks)
    wait()
  end
end

local function hop(share)
  return 4 * share * (1 - share)
end

local function run_to(fighter, x)
  local from, to = fighter.step, x - fighter.home
  fighter.clip = "walk"
  animate(22, function(share)
    fighter.step = from + (to - from) * share
  end)
  fighter.clip = "idle"
end

local function announce(fight, caption)
  fight.caption = caption
  wait(1.1)
  fight.caption = nil
end

local function change_health(fight, fighter, amount)
  fighter.health = math.max(0, math.min(fighter.most_health, fighter.health + amount))
  fight.popup = { text = tostring(math.abs(amount)), x = fighter.home, color = amount > 0 and GREEN or GOLD }
  animate(30, function(share)
    fight.popup.y = GROUND - 220 - 40 * hop(share / 2)
    fighter.step = amount < 0 and 16 * hop(share) * (fighter.faces_left and 1 or -1) or 0
  end)
  fight.popup = nil
end

-- The attacker leaps while a ring closes on its target. Only the first press counts, so hammering the button fails.
local function leap_and_time(fight, attacker, target)
  local pressed_at
  fight.ring = { x = target.home, color = attacker.is_enemy and RED or PAPER }
  attacker.clip = "jump"
  audio.play_sound("jump")
  for tick = 1, RING_TICKS + LEEWAY_TICKS do
    local share = math.min(tick / RING_TICKS, 1)
    attacker.lift = 130 * hop(share)
    fight.ring.gap = 1 - share
    fight.ring.is_due = not pressed_at and tick >= RING_TICKS - LEEWAY_TICKS
    wait()
    if not pressed_at and (input.pressed("jump") or input.pressed("interact")) then
      pressed_at = tick
    end
  end
  fight.ring = nil
  attacker.clip = "idle"
  return pressed_at ~= nil and pressed_at >= RING_TICKS - LEEWAY_TICKS
end

-- The rules -----------------------------------------------------------------------------------------------------------

local function line_up(ids, is_enemy)
  local side = {}
  for place, id in ipairs(ids) do
    local character = game.character(id)
    side[place] = {
      id = id,
      name = character.name,
      health = character.data.health,
      most_health = character.data.health,
      attack = character.data.attack,
      is_enemy = is_enemy,
      home = is_enemy and 620 + 160 * place or 600 - 145 * place,
      step = 0,
      lift = 0,
      clip = "idle",
      faces_left = is_enemy,
    }
  end
  return side
end

local function standing(side)
  local found = {}
  for _, fighter in ipairs(side) do
    if fighter.health > 0 then
      table.insert(found, fighter)
    end
  end
  return found
end

-- Everyone goes for whoever stands in front, so it matters who leads the party.
local function attack(fight, attacker)
  local target = standing(attacker.is_enemy and fight.heroes or fight.enemies)[1]
  fight.caption = attacker.is_enemy and tr("Jump as the ring closes, to block!") or tr("Jump as the ring closes!")
  run_to(attacker, target.home + (attacker.is_enemy and 130 or -130))

  local damage, sound = attacker.attack, "hit"
  if not leap_and_time(fight, attacker, target) then
    fight.caption = nil
  elseif attacker.is_enemy then
    damage, sound, fight.caption = math.max(0, damage - BLOCKED_DAMAGE), "block", tr("Blocked!")
  else
    damage, sound, fight.caption = damage + HIT_BONUS, "strike", tr("Nice hit!")
  end
  audio.play_sound(sound)
  change_health(fight, target, -damage)
  fight.caption = nil
  run_to(attacker, attacker.home)
end

-- The food goes to whoever is hurt most, and wakes them if they are down.
local function eat(fight, item_id)
  local neediest = fight.heroes[1]
  for _, hero in ipairs(fight.heroes) do
    if hero.most_health - hero.health > neediest.most_health - neediest.health then
      neediest = hero
    end
  end
  inventory.remove(item_id)
  audio.play_sound("item")
  change_health(fight, neediest, game.item(item_id).data.heals)
end

local function flee(fight)
  audio.play_sound("dash")
  animate(40, function(share)
    for _, hero in ipairs(fight.heroes) do
      hero.faces_left, hero.clip, hero.step = true, "walk", -800 * share
    end
  end)
  return "fled"
end

-- Returns a result if that ends the battle.
local function take_turn(fight, hero)
  local labels, deeds = {}, {}
  local function offer(label, deed)
    table.insert(labels, label)
    table.insert(deeds, deed)
  end

  offer(tr("Attack"), function()
    attack(fight, hero)
  end)
  for _, item_id in ipairs(inventory.items()) do
    local item = game.item(item_id)
    if item.data.heals then
      offer(("%s (%d)"):format(item.name, inventory.count(item_id)), function()
        eat(fight, item_id)
      end)
    end
  end
  offer(tr("Run away"), flee)

  hero.step = 24
  local chosen = ui.choose(labels, { prompt = tr("What will %s do?"):format(hero.name) })
  hero.step = 0
  return deeds[chosen](fight)
end

local function outcome(fight)
  if #standing(fight.enemies) == 0 then
    audio.play_sound("victory")
    inventory.add("acorn", #fight.enemies)
    announce(fight, tr("You won %d acorn!", "You won %d acorns!", #fight.enemies):format(#fight.enemies))
    return "won"
  elseif #standing(fight.heroes) == 0 then
    audio.play_sound("defeat")
    announce(fight, tr("Everyone is down..."))
    return "lost"
  end
end

local function play(fight, first_strike)
  local sides = { fight.heroes, fight.enemies }
  if first_strike == "player" then
    announce(fight, tr("You struck first!"))
    change_health(fight, fight.enemies[1], -math.min(FIRST_STRIKE_DAMAGE, fight.enemies[1].health - 1))
  elseif first_strike == "enemy" then
    announce(fight, tr("They struck first!"))
    sides = { fight.enemies, fight.heroes }
  end
  while true do
    for _, side in ipairs(sides) do
      for _, fighter in ipairs(standing(side)) do
        local act = fighter.is_enemy and attack or take_turn
        local result = act(fight, fighter) or outcome(fight)
        if result then
          return result
        end
      end
    end
  end
end

function battle.handler(encounter, first_strike)
  local fight = { heroes = line_up(party.members(), false), enemies = line_up(encounter.enemies, true) }
  audio.play_music(MUSIC)
  parallel(function()
    fight.result = play(fight, first_strike)
  end, function()
    local seconds = 0
    while not fight.result do
      draw_stage(fight, seconds)
      seconds = seconds + 1 / 60
      wait()
    end
  end)
  return fight.result
end
