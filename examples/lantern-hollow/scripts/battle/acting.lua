-- How fighters move, and the ring that times a press. Each function returns when its piece of acting is over.

local RING_TICKS = 48 -- for the ring to close
local EARLY_TICKS, LATE_TICKS = 10, 5 -- either side of that, within which a press is in time
local CHIME_TICKS = 18 -- before it closes: about as long as it takes to react
local OVERHEAD = 280 -- where numbers appear

Act = {}

-- Calls `pose` on each tick, with a share that rises to 1.
function Act.animate(ticks, pose)
  for tick = 1, ticks do
    pose(tick / ticks)
    wait()
  end
end

local function arc(share)
  return 4 * share * (1 - share)
end

function Act.run_to(fighter, x, ticks)
  local from = fighter.x
  fighter.clip = "walk"
  Act.animate(ticks or 16, function(share)
    fighter.x = from + (x - from) * share
  end)
  fighter.clip = "idle"
end

function Act.go_home(fighter)
  Act.run_to(fighter, fighter.home)
end

-- Closes a ring on a point while `pose` acts, and returns whether the player pressed in time. Only the first press
-- counts, so hammering the button fails.
function Act.time_press(fight, x, y, is_threat, pose)
  local ring, in_time = { x = x, y = y, is_threat = is_threat }, nil
  fight.ring = ring
  for tick = 1, RING_TICKS + LATE_TICKS do
    ring.share = math.min(tick / RING_TICKS, 1)
    ring.is_due = in_time ~= false and tick >= RING_TICKS - EARLY_TICKS
    pose(ring.share)
    if tick == RING_TICKS - CHIME_TICKS then
      audio.play_sound("notice")
    end
    wait()
    if in_time == nil and (input.pressed("jump") or input.pressed("interact")) then
      in_time = ring.is_due
      if not in_time then
        fight.ring = nil
        Stage.pop(fight, { x = x, y = y - 40, word = tr("Too soon!") })
      end
    end
    if in_time and ring.share == 1 then
      break
    end
  end
  fight.ring = nil
  return in_time == true
end

-- `target` is a fighter, or anything else with an `x` and a `width`.
function Act.leap_at(fight, attacker, target, y)
  local back = attacker.is_enemy and 1 or -1
  local beside = target.x + back * (target.width + attacker.width) / 2
  Act.run_to(attacker, beside + back * 90)
  audio.play_sound("jump")
  local in_time = Act.time_press(fight, target.x, y or Stage.GROUND - 90, attacker.is_enemy, function(share)
    attacker.clip = share < 0.8 and "jump" or "attack"
    attacker.x, attacker.lift = beside + back * 90 * (1 - share), 120 * arc(share)
  end)
  attacker.lift = 0
  return in_time
end

function Act.hurt(fight, fighter, damage, word)
  local clip, away = fighter.clip, fighter.is_enemy and 1 or -1
  fighter.health = math.max(0, fighter.health - damage)
  Stage.pop(fight, { x = fighter.x, y = OVERHEAD, number = damage, word = word, is_bad = not fighter.is_enemy })
  fight.shake = 3 * math.min(damage, 4)
  fighter.clip = damage > 0 and "hurt" or clip
  Act.animate(20, function(share)
    fighter.x = fighter.home + away * (damage > 0 and 26 or 6) * arc(share)
  end)
  fighter.clip = clip
end

function Act.heal(fight, fighter, amount)
  amount = math.min(amount, fighter.most_health - fighter.health)
  fighter.health = fighter.health + amount
  audio.play_sound("item")
  Stage.pop(fight, { x = fighter.x, y = OVERHEAD, number = amount, is_healing = true })
  Act.animate(30, function(share)
    fighter.lift = 40 * arc(share)
  end)
end

function Act.announce(fight, caption)
  fight.caption = caption
  wait(1.2)
  fight.caption = nil
end

function Act.cheer(fight, caption)
  audio.play_sound("victory")
  fight.caption, fight.is_cheering = caption, true
  Act.animate(90, function(share)
    for _, hero in ipairs(Rules.standing(fight.heroes)) do
      hero.clip, hero.lift = "jump", 50 * arc(share * 3 % 1)
    end
  end)
end

function Act.run_away(side)
  audio.play_sound("dash")
  Act.animate(40, function(share)
    for _, hero in ipairs(side) do
      hero.faces_left, hero.clip, hero.x = true, "walk", hero.home - 700 * share
    end
  end)
end

-- Says a title of battle.dialogue, once in a saved game.
function Act.hint(title)
  state.battle_hints = state.battle_hints or {}
  if not state.battle_hints[title] then
    state.battle_hints[title] = true
    say("dialogue/battle.dialogue", title)
  end
end
