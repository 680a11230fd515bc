-- Captain Tusker's fight: a boss is a table of the functions in which it differs from battle.lua's `Rules`.
--
-- He is as brave as his candles. Each one that burns takes 1 off every blow, and with none, blows count double.
--   1. Three candles. On his turn he relights one, and charges.
--   2. At half health: five candles, and he tramples the whole party.
--   3. Beaten, he roars them all out and panics. Now nothing helps but a light.

local CANDLE_XS = { 985, 605, 1060, 535, 1130 }
local FLAME_Y = Stage.GROUND - 262
local LAMP_X, LAMP_Y = 640, Stage.GROUND - 56
local TRAMPLE_DAMAGE, PANIC_DAMAGE = 1, 2
local SPARKS_NEEDED = 3

local Tusker = {}
Bosses.tusker = Tusker

local function speak(title)
  say("dialogue/keep_fight.dialogue", title)
end

local function speak_once(fight, title)
  if not fight.spoken[title] then
    fight.spoken[title] = true
    speak(title)
  end
end

local function is_panicking(fight)
  return fight.phase == 3
end

local function resting_clip(fight)
  return fight.lit == 0 and "cower" or "idle"
end

-- Changes how many candles burn, and the light with them.
local function set_lit(fight, lit)
  local from = fight.darkness
  local to = is_panicking(fight) and 0.86 - 0.17 * fight.sparks or lit == 0 and 0.5 or 0.3 * (1 - lit / fight.candles)
  fight.lit = lit
  fight.boss.clip = resting_clip(fight)
  Act.animate(14, function(share)
    fight.darkness = from + (to - from) * share
  end)
end

local function roar(fight)
  audio.play_sound("roar")
  fight.boss.clip = "roar"
  Act.animate(50, function()
    fight.shake = 9
  end)
end

-- The party's deeds ---------------------------------------------------------------------------------------------------

local function snuff(fight, hero)
  local candle = { x = CANDLE_XS[fight.lit], width = 20 }
  Act.hint("hit")
  local in_time = Act.leap_at(fight, hero, candle, FLAME_Y)
  audio.play_sound("poof")
  local is_double = in_time and fight.lit > 1
  Stage.pop(fight, { x = candle.x, y = FLAME_Y, word = is_double and tr("Two in one puff!") or tr("Puff!") })
  set_lit(fight, fight.lit - (is_double and 2 or 1))
  Act.go_home(hero)
  if fight.lit == 0 then
    speak_once(fight, "dark")
  end
end

local function strike_spark(fight, hero)
  Act.run_to(hero, LAMP_X - 90)
  if Act.time_press(fight, LAMP_X, LAMP_Y, false, function() end) then
    audio.play_sound("sparkle")
    fight.sparks = fight.sparks + 1
    set_lit(fight, 0)
  else
    Stage.pop(fight, { x = LAMP_X, y = LAMP_Y - 120, word = tr("Fizzle...") })
  end
  Act.go_home(hero)
end

local function attack(fight, hero)
  if is_panicking(fight) then
    speak("mercy")
    return Rules.hero_turn(fight, hero)
  end
  Rules.attack(fight, hero)
  if fight.lit > 1 then
    speak_once(fight, "brave")
  end
end

function Tusker.deeds(fight)
  local deeds = { { tr("Attack"), attack } }
  if is_panicking(fight) then
    table.insert(deeds, { tr("Light a lamp"), strike_spark })
  elseif fight.lit > 0 then
    table.insert(deeds, { tr("Blow out a candle"), snuff })
  end
  return deeds
end

function Tusker.damage(fight, strength)
  return fight.lit == 0 and 2 * strength or math.max(0, strength - fight.lit)
end

-- His own -------------------------------------------------------------------------------------------------------------

-- Backs away and rushes at each of `targets` in turn, with a ring for each.
local function charge(fight, targets, strength)
  local boss = fight.boss
  Act.hint("block")
  for _, hero in ipairs(targets) do
    local from, to = boss.x, hero.x + (boss.width + hero.width) / 2 - 30
    boss.clip = is_panicking(fight) and "cower" or "charge"
    audio.play_sound("dash")
    Rules.take_blow(fight, hero, strength, Act.time_press(fight, hero.x, Stage.GROUND - 90, true, function(share)
      boss.x = from + (to - from) * share * share * share + 240 * share * (1 - share)
    end))
  end
  Act.run_to(boss, boss.home, 24)
  boss.clip = resting_clip(fight)
end

local function healthiest(fight)
  local heroes = Rules.standing(fight.heroes)
  table.sort(heroes, function(a, b) return a.health > b.health end)
  return heroes[1]
end

function Tusker.enemy_turn(fight, boss)
  if fight.lit < fight.candles then
    audio.play_sound("sparkle")
    Stage.pop(fight, { x = CANDLE_XS[fight.lit + 1], y = FLAME_Y, word = tr("Relit!") })
    set_lit(fight, fight.lit + 1)
    wait(0.4)
  end
  if fight.phase == 1 then
    charge(fight, { healthiest(fight) }, boss.attack)
  else
    charge(fight, Rules.standing(fight.heroes), TRAMPLE_DAMAGE)
  end
end

-- The phases ----------------------------------------------------------------------------------------------------------

function Tusker.begin(fight)
  fight.boss = fight.enemies[1]
  fight.boss.width = 220
  fight.phase, fight.candles, fight.lit, fight.sparks, fight.spoken = 1, 3, 3, 0, {}
  wait(0.4)
  roar(fight)
  set_lit(fight, 3)
  speak("begin")
  return fight.heroes, fight.enemies
end

function Tusker.outcome(fight)
  local boss = fight.boss
  if fight.phase == 1 and boss.health <= boss.most_health / 2 then
    speak("more_candles")
    roar(fight)
    fight.phase, fight.candles = 2, #CANDLE_XS
    set_lit(fight, fight.candles)
    Tusker.enemy_turn(fight, boss)
  elseif fight.phase == 2 and boss.health == 0 then
    boss.clip = "hurt"
    speak("last_roar")
    roar(fight)
    audio.play_sound("poof")
    audio.play_music(nil)
    fight.phase = 3
    set_lit(fight, 0)
    speak("panic")
  elseif fight.sparks == SPARKS_NEEDED then
    boss.clip = "talk"
    Act.cheer(fight, tr("The lamp is lit."))
    return "won"
  elseif is_panicking(fight) then
    local hero = healthiest(fight)
    charge(fight, { hero }, math.min(PANIC_DAMAGE, hero.health - 1)) -- having come this far, nobody loses
  end
  return #Rules.standing(fight.heroes) == 0 and Rules.outcome(fight) or nil
end

-- The stage -----------------------------------------------------------------------------------------------------------

local function draw_flame(fight, x, y, size)
  local flicker = 1 + 0.07 * math.sin(fight.seconds * 11 + x)
  Stage.picture("glow", x, y, 5 * size * flicker, "#ffb850b0")
  Stage.picture("flame", x, y - size * (flicker - 1) / 2, size * flicker)
end

function Tusker.draw_props(fight)
  for i = 1, fight.candles do
    draw.sprite("art/battle/candle.svg", CANDLE_XS[i], Stage.GROUND - 40, { scale = 204 })
    if i <= fight.lit then
      draw_flame(fight, CANDLE_XS[i], FLAME_Y, 46)
    end
  end
end

function Tusker.draw_lights(fight)
  local verdict = fight.lit == 0 and tr("In the dark: blows count double")
    or tr("%d candle: blows do %d less", "%d candles: blows do %d less", fight.lit):format(fight.lit, fight.lit)
  if is_panicking(fight) then
    verdict = tr("The lamp: %d of %d sparks"):format(fight.sparks, SPARKS_NEEDED)
    if fight.sparks > 0 then
      draw_flame(fight, LAMP_X, LAMP_Y, 24 * fight.sparks)
    end
    draw.sprite("art/battle/lamp.svg", LAMP_X, LAMP_Y + 62, { scale = 160 })
  end
  draw.box(720, 104, 360, 38, { color = "#241423", radius = 19, border = 2, border_color = "#ffd23e" })
  draw.text(verdict, 900, 109, { size = 22, bold = true, align = "center", color = "#fff8e8" })
end
