-- Acts out what happens in a fight. It decides nothing: `Fight:show` calls it once a thing is settled.

local inner = rpg.inner
local Acting, Stage, Fight = inner.Acting, inner.Stage, inner.Fight
local shifted = inner.shifted

local GOLD, RED, GREEN, BLUE, GREY = "#ffd23e", "#ff7a6b", "#8ee06a", "#7cc8ff", "#d5dceb"
local AT_ONCE = { wait = false }
local RUN_SECONDS, RUN_UP = 0.28, 1.5

local function forwards(fighter)
  return fighter.is_enemy and -1 or 1
end

local function chest_of(fighter)
  return shifted(fighter.home, 0, fighter.size.y / 2)
end

local function head_of(fighter)
  return shifted(fighter.home, 0, math.min(fighter.size.y, 2.2))
end

local function squash(fighter, wide, tall, seconds)
  local scale = fighter.scale
  fighter.entity:tween({ scale = { scale[1] * wide, scale[2] * tall, scale[3] * wide } }, seconds, AT_ONCE)
end

local function run_to(fighter, point)
  Stage.play(fighter, "walk")
  fighter.entity:tween({ position = point }, RUN_SECONDS)
end

local function approach_of(move, timing)
  if move.approach then
    return move.approach
  elseif move.missile or not Fight.is_hostile(move) or move.target == "enemies" and timing ~= "block" then
    return "stay"
  end
  return move.target == "enemy" and (timing == "press" or timing == "block" or not timing) and "leap" or "rush"
end

function Acting.announce(fight, text)
  fight.stage.caption = text
  wait(1.1)
  fight.stage.caption = nil
end

function Acting.open(fight)
  Acting.settle(fight)
  if fight.first_strike then
    Acting.announce(fight, fight.first_strike == "player" and tr("You strike first!") or tr("They strike first!"))
  else
    wait(0.3)
  end
end

function Acting.summon(fight, enemy)
  Stage.bring_on(fight, enemy)
  for _, other in ipairs(fight.enemies) do
    other.home = Stage.place_of(fight, other)
    other.entity:tween({ position = other.home }, RUN_SECONDS, AT_ONCE)
  end
  map.burst("puff", chest_of(enemy))
  audio.play_sound("poof")
  wait(0.5)
end

function Acting.begin_move(fight, actor, move, targets)
  Stage.lean(fight, not Fight.is_for_all(move) and targets[1].home or nil, 0.45)
  if move.item or move.name and actor.is_enemy then
    fight.stage.caption = move.item and game.item(move.item).name or tr(move.name)
    wait(0.5)
    fight.stage.caption = nil
  end
end

-- Each gets the point beside the target. It may return what is left to do once the press has been timed: a ring
-- closes as the move lands, and any other press comes before it.
local APPROACHES = {}

function APPROACHES.leap(actor, _, beside, target, is_ring)
  local function leap(seconds, waits)
    audio.play_sound("jump")
    Stage.play(actor, "jump")
    local onto = shifted(beside, forwards(actor) * 0.45, math.min(target.size.y * 0.45, 1.2))
    actor.entity:jump_to(onto, 3.4, { seconds = seconds, wait = waits })
  end
  run_to(actor, shifted(beside, -forwards(actor) * RUN_UP))
  if is_ring then
    return leap(inner.RING_SECONDS, false)
  end
  Stage.play(actor, nil)
  return function() leap(0.4, true) end
end

function APPROACHES.rush(actor, move, beside, _, is_ring)
  local function rush(seconds, waits)
    audio.play_sound("dash")
    Stage.play(actor, move.clip)
    actor.entity:tween({ position = beside }, seconds, { ease = "in", wait = waits })
  end
  run_to(actor, shifted(beside, -forwards(actor) * (is_ring and 2.2 or 1) * RUN_UP))
  if is_ring then
    return rush(inner.RING_SECONDS, false)
  end
  Stage.play(actor, nil)
  squash(actor, 1.15, 0.82, 0.8)
  return function() rush(0.12, true) end
end

function APPROACHES.stay(actor, move, _, target, is_ring)
  local missile
  local function cast(seconds)
    Stage.play(actor, move.clip)
    actor.entity:jump_to(actor.home, 1.4, { seconds = 0.25, wait = false })
    if move.missile then
      audio.play_sound("throw")
      missile = map.spawn({
        type = "prop", sprite = move.missile, position = chest_of(actor), size = { 0.7, 0.7, 0.1 }, solid = false,
      })
      missile:jump_to(shifted(chest_of(target), 0, -0.35, 0.3), 7 * seconds, { seconds = seconds, wait = false })
    end
  end
  if is_ring then
    cast(inner.RING_SECONDS)
  else
    squash(actor, 1.1, 0.88, 0.5)
  end
  return function()
    if not is_ring then
      cast(0.3)
      wait(0.3)
    end
    return missile and missile:remove()
  end
end

-- Takes the actor up to the moment at which the move lands, and returns whether the player pressed in time.
function Acting.swing(fight, actor, move, target, timing)
  local beside = shifted(target.home, -forwards(actor) * (actor.size.x + target.size.x) / 2, 0, 0.2)
  local is_ring = timing == "press" or timing == "block"
  local finish = APPROACHES[approach_of(move, timing)](actor, move, beside, target, is_ring)
  local in_time = timing ~= nil and rpg.timings[timing](fight, chest_of(target))
  squash(actor, 1, 1, 0.1)
  if finish then
    finish()
  end
  Stage.play(actor, move.clip)
  Stage.face_front(actor)
  return in_time
end

local function word_for(blow)
  local element = blow.move.element
  if blow.blocked then
    return tr("Blocked!")
  elseif element and inner.find(blow.target.weak, element) then
    return tr("Weak spot!")
  end
  return blow.timed and tr("Nice!") or nil
end

function Acting.hurt(fight, fighter, amount, blow)
  blow = blow or { move = {} }
  fight:pop(head_of(fighter), amount, amount == 0 and GREY or fighter.is_enemy and GOLD or RED, word_for(blow))
  audio.play_sound(blow.blocked and "block" or blow.move.sound or blow.timed and "strike" or "hit")
  if blow.move.burst or blow.timed or blow.blocked then
    map.burst(blow.move.burst or "sparks", chest_of(fighter))
  end
  if amount > 0 then
    Stage.play(fighter, "hurt")
    squash(fighter, 1.25, 0.72, 0)
    screen.shake(0.25, math.min(0.25 * amount, 1.5))
  end
  fight.stage.struck = fight.stage.struck or {}
  table.insert(fight.stage.struck, { fighter = fighter, amount = amount, is_timed = blow.timed })
end

function Acting.heal(fight, fighter, health, energy)
  audio.play_sound("item")
  map.burst("confetti", chest_of(fighter))
  if health > 0 or energy == 0 then
    fight:pop(head_of(fighter), "+" .. health, GREEN)
  end
  if energy > 0 then
    fight:pop(health > 0 and chest_of(fighter) or head_of(fighter), "+" .. energy, BLUE)
  end
  squash(fighter, 1, 1, 0.2)
  Stage.rest(fighter)
end

function Acting.afflict(fight, fighter, status)
  audio.play_sound("dizzy")
  fight:pop(chest_of(fighter), inner.name_of(status), status.color)
end

-- Everything stands still for a moment, which gives a blow its weight. Then those who were struck reel.
local function hit_stop(fight)
  local struck, ticks = fight.stage.struck or {}, 1
  fight.stage.struck = nil
  for _, hit in ipairs(struck) do
    ticks = math.max(ticks, hit.amount == 0 and 3 or hit.is_timed and 9 or 5)
  end
  wait(ticks / 60)
  for _, hit in ipairs(struck) do
    local fighter = hit.fighter
    fighter.entity:teleport(shifted(fighter.home, -forwards(fighter) * (hit.amount > 0 and 0.5 or 0.12)))
    fighter.entity:tween({ position = fighter.home }, 0.3, AT_ONCE)
    squash(fighter, 1, 1, 0.2)
  end
end

function Acting.follow_through(fight, actor)
  hit_stop(fight)
  local here = actor.entity.position
  if math.abs(here.x - actor.home.x) + math.abs(here.y - actor.home.y) > 0.1 then
    actor.entity:jump_to({ here.x - forwards(actor) * 1.1, actor.home.y, here.z }, 1.5, { seconds = 0.26 })
    Stage.face_front(actor)
  else
    wait(0.4)
  end
end

function Acting.end_move(fight, actor)
  Stage.lean(fight, nil, RUN_SECONDS)
  run_to(actor, actor.home)
  Stage.face_front(actor)
  Stage.rest(actor)
end

function Acting.suffer(fight, fighter)
  if Fight.is_helpless(fighter) then
    fighter.entity:emote("…", 0.6)
  end
  hit_stop(fight)
  wait(0.6)
end

-- Between turns: beaten enemies vanish, and everyone else takes the pose that fits.
function Acting.settle(fight)
  if fight.stage.struck then
    hit_stop(fight)
    wait(0.3)
  end
  local has_vanished = false
  for _, fighter in ipairs(fight:everyone()) do
    local is_down = fighter.health == 0 and not fighter.rest_clip
    Stage.rest(fighter)
    if not fighter.is_enemy then
      squash(fighter, 1, is_down and 0.7 or 1, 0)
    elseif is_down and not fighter.is_gone then
      map.burst("puff", chest_of(fighter))
      squash(fighter, 0, 0, 0.25)
      has_vanished = true
    end
    fighter.is_gone = fighter.is_enemy and is_down
  end
  if has_vanished then
    audio.play_sound("poof")
    wait(0.5)
  end
end

function Acting.swap(_, hero, other)
  hero.home, other.home = other.home, hero.home
  audio.play_sound("swap")
  other.entity:tween({ position = other.home }, 0.3, AT_ONCE)
  hero.entity:jump_to(hero.home, 3, { seconds = 0.3 })
  Stage.face_front(hero)
  Stage.face_front(other)
end

function Acting.fled(fight)
  audio.play_sound("dash")
  for _, hero in ipairs(fight.heroes) do
    hero.entity:face("west")
    Stage.play(hero, "walk")
    hero.entity:tween({ position = shifted(hero.home, -9) }, 0.7, { ease = "in", wait = false })
  end
  wait(0.6)
end

function Acting.lost(fight)
  audio.play_music(nil)
  audio.play_sound("defeat")
  Acting.announce(fight, tr("Everyone is down..."))
  fight.stage.is_bare = true
end

function Acting.won(fight)
  audio.play_sound("victory")
  Stage.lean(fight, fight.heroes[1].home, 0.6)
  for _, hero in ipairs(fight.heroes) do
    squash(hero, 1, 1, 0.2)
    Stage.play(hero, "cheer")
    map.burst("confetti", head_of(hero))
  end
  for _ = 1, 2 do
    for _, hero in ipairs(fight.heroes) do
      hero.entity:jump_to(hero.home, 1.8, { seconds = 0.3, wait = false })
    end
    wait(0.33)
  end
end
