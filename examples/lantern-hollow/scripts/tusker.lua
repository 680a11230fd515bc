-- Captain Tusker's fight: the rules in which it differs from the RPG kit's.
--
-- He is as brave as his candles. Each one that burns takes 1 off every blow, and with none, blows count double.
--   1. Three candles. On his turn he relights one, and charges.
--   2. At half health: five candles, and he tramples the whole party.
--   3. Beaten, he roars them all out and panics. Now nothing helps but a light.
--
-- Whatever is only for show is in a `fight:scene`, so `diorama fight` plays the same fight.

local CANDLE_HEIGHT, SPARKS_NEEDED = 2.2, 3
local WORTH_TRYING = 9 -- tells `diorama fight` to prefer a candle or the lamp to a blow

local Tusker = {}
rpg.rule_sets.tusker = Tusker

local function above(name, height)
  local point = map.point(name)
  return { point.x, point.y + height, point.z }
end

-- The show ------------------------------------------------------------------------------------------------------------

local function speak(fight, title)
  if not fight.spoken[title] then
    fight.spoken[title] = true
    say("dialogue/keep_fight.dialogue", title)
  end
end

local function spawn_picture(sprite, position, height, glows)
  return map.spawn({
    type = "prop", sprite = sprite, position = position, size = { 0.5, height, 0.2 }, solid = false,
    glow = glows, shadow = not glows,
  })
end

local function spawn_flame(position, height, range)
  local light = { position[1], position[2] + 0.3, position[3] + 0.6 }
  return {
    spawn_picture("art/flame.svg", position, height, true),
    map.spawn({ type = "light", position = light, color = "#ffa848", range = range, intensity = 0.6, flicker = 0.15 }),
  }
end

local function put_out(flame)
  for _, part in ipairs(flame or {}) do
    part:remove()
  end
end

-- Makes the stage agree with `fight.candles` and `fight.lit`.
local function show_candles(fight)
  for i = 1, fight.candles do
    local wick = above("candle_" .. i, CANDLE_HEIGHT - 0.15)
    fight.sticks[i] = fight.sticks[i] or spawn_picture("art/candle.svg", "candle_" .. i, CANDLE_HEIGHT)
    if i <= fight.lit and not fight.flames[i] then
      fight.flames[i] = spawn_flame(wick, 0.6, 9)
    elseif i > fight.lit and fight.flames[i] then
      put_out(fight.flames[i])
      fight.flames[i] = nil
      map.burst("puff", wick)
    end
  end
  fight.boss.rest_clip = fight.lit == 0 and "cower" or "idle"
  fight.boss.entity:play(fight.boss.rest_clip)
end

local function roar(fight)
  audio.play_sound("roar")
  fight.boss.entity:play("roar")
  screen.shake(0.85, 1.5)
  wait(0.85)
end

local function go_to(hero, point)
  hero.entity:play("walk")
  hero.entity:tween({ position = point }, 0.3)
  hero.entity:play(nil)
end

local function go_home(_, hero)
  hero.entity:jump_to(hero.home, 2, { seconds = 0.4 })
  hero.entity:face("east")
end

function Tusker.draw(fight)
  if fight.phase then
    local verdict = fight.phase == 3 and tr("The lamp: %d of %d sparks"):format(fight.sparks, SPARKS_NEEDED)
      or fight.lit == 0 and tr("In the dark: blows count double")
      or tr("%d candle: blows do %d less", "%d candles: blows do %d less", fight.lit):format(fight.lit, fight.lit)
    draw.group({ anchor = "bottom_right", panel = true, { text = verdict, size = 22, bold = true } })
  end
end

-- The party's actions -------------------------------------------------------------------------------------------------

local function snuff(fight, hero)
  local flame
  fight:scene(function()
    flame = above("candle_" .. fight.lit, CANDLE_HEIGHT + 0.1)
    audio.play_sound("jump")
    hero.entity:jump_to({ flame[1] - 0.8, flame[2] - 1.1, flame[3] + 0.3 }, 4, { seconds = 0.7, wait = false })
  end)
  local is_double = fight:timed("press", flame) and fight.lit > 1
  fight.lit = fight.lit - (is_double and 2 or 1)
  fight:scene(function()
    audio.play_sound("poof")
    fight:pop(flame, is_double and tr("Two in one puff!") or tr("Puff!"))
    show_candles(fight)
    go_home(fight, hero)
    if fight.lit == 0 then
      speak(fight, "dark")
    end
  end)
end

local function strike_spark(fight, hero)
  local wick
  fight:scene(function()
    wick = above("lamp", 0.2)
    go_to(hero, { wick[1] - 1, 0, wick[3] })
  end)
  local has_caught = fight:timed("press", wick and above("lamp", 0.6))
  fight.sparks = fight.sparks + (has_caught and 1 or 0)
  fight:scene(function()
    if has_caught then
      audio.play_sound("sparkle")
      map.burst("sparks", wick)
      put_out(fight.lamp_flame)
      fight.lamp_flame = spawn_flame(wick, 0.25 * fight.sparks, 4 * fight.sparks)
    else
      fight:pop(above("lamp", 1.3), tr("Fizzle..."))
    end
    go_home(fight, hero)
  end)
end

local function refuse(fight)
  fight:scene(function() say("dialogue/keep_fight.dialogue", "mercy") end)
  return true
end

function Tusker.actions(fight, hero)
  local actions = rpg.rules.actions(fight, hero)
  if fight.phase == 3 then
    local light = { text = tr("Light a lamp"), run = strike_spark, worth = WORTH_TRYING }
    return { { text = tr("Attack"), run = refuse }, light }
  elseif fight.lit > 0 then
    table.insert(actions, 2, { text = tr("Blow out a candle"), run = snuff, worth = WORTH_TRYING })
  end
  return actions
end

function Tusker.damage(fight, blow)
  local damage = rpg.rules.damage(fight, blow)
  if blow.target == fight.boss then
    return fight.lit == 0 and 2 * damage or math.max(0, damage - fight.lit)
  end
  -- Having come as far as his panic, nobody loses.
  return fight.phase == 3 and math.min(damage, blow.target.health - 1) or damage
end

-- His own -------------------------------------------------------------------------------------------------------------

function rpg.enemies.tusker(fight)
  if fight.phase and fight.lit < fight.candles then
    fight.lit = fight.lit + 1
    fight:scene(function()
      audio.play_sound("sparkle")
      fight:pop(above("candle_" .. fight.lit, CANDLE_HEIGHT + 0.5), tr("Relit!"))
      show_candles(fight)
      wait(0.5)
    end)
  end
  return fight.phase == 2 and "trample" or "charge"
end

-- The phases ----------------------------------------------------------------------------------------------------------

function Tusker.begin(fight)
  fight.boss, fight.phase, fight.candles, fight.lit, fight.sparks = fight.enemies[1], 1, 3, 3, 0
  fight:scene(function()
    fight.spoken, fight.sticks, fight.flames = {}, {}, {}
    show_candles(fight)
    roar(fight)
    speak(fight, "begin")
  end)
  rpg.rules.begin(fight)
end

local function bring_more_candles(fight)
  fight.phase, fight.candles, fight.lit = 2, 5, 5
  fight:scene(function()
    speak(fight, "more_candles")
    roar(fight)
    show_candles(fight)
  end)
  fight:use(fight.boss, "trample")
end

local function panic(fight)
  fight.phase, fight.lit = 3, 0
  fight:scene(function()
    fight.boss.entity:play("hurt")
    speak(fight, "last_roar")
    roar(fight)
    audio.play_sound("poof")
    audio.play_music(nil)
    show_candles(fight)
    speak(fight, "panic")
    spawn_picture("art/lamp.svg", "lamp", 1.4)
  end)
end

function Tusker.outcome(fight)
  local boss = fight.boss
  if fight.phase == 1 and boss.health <= boss.max_health / 2 then
    boss.health = math.max(boss.health, 1)
    bring_more_candles(fight)
  elseif fight.phase == 2 and boss.health == 0 then
    panic(fight)
  elseif fight.sparks == SPARKS_NEEDED then
    boss.rest_clip = "meek"
    fight:announce(tr("The lamp is lit."))
    return "won"
  elseif fight.phase == 3 then
    fight:use(boss, "blunder")
  elseif fight.lit > 1 and fight.last_blow and fight.last_blow.target == boss then
    fight:scene(speak, "brave")
  end
  return #fight:standing(fight.heroes) == 0 and "lost" or nil
end
