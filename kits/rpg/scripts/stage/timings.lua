-- The timed presses. Each waits, and returns whether the player succeeded. Meanwhile `fight.stage.prompt` draws it.
-- With the setting `auto_timing`, each looks the same and plays itself.

local timings = rpg.timings

local RING_TICKS, EARLY_TICKS, LATE_TICKS = 42, 9, 4
local CHIME_TICKS = 16 -- before the moment to act: about as long as it takes to react
local HOLD_TICKS, HOLD_WINDOW, PATIENCE = 54, 14, 120
local MASH_TICKS, MASH_PRESSES = 130, 8
local SEQUENCE_TICKS, SEQUENCE_LENGTH = 200, 3
local SEQUENCE_ACTIONS = { "jump", "interact", "cancel" }
local INK, PAPER, GOLD, RED = "#3a2622", "#fff8e8", "#ffd23e", "#e2574c"

-- A leap lasts this long, so that it lands as the ring closes.
rpg.inner.RING_SECONDS = RING_TICKS / 60

local function is_pressed()
  return input.pressed("jump") or input.pressed("interact")
end

local function is_held()
  return input.held("jump") or input.held("interact")
end

local function draw_prompt(text, part)
  draw.group({ x = 640, y = 96, anchor = "top", panel = true, align = "center", { text = text, bold = true }, part })
end

local function gauge(share, is_gold)
  return { bar = share, width = 300, height = 26, color = is_gold and GOLD or "accent" }
end

local function draw_ring(where, share, color, is_due)
  local x, y = camera.project(where)
  local function circle(radius, border, border_color, fill)
    draw.box(x - radius, y - radius, 2 * radius, 2 * radius,
             { radius = radius, color = fill or "#00000000", border = border, border_color = border_color })
  end
  if x then
    local radius = 40 + 120 * (1 - share)
    circle(40, 4, PAPER, is_due and GOLD .. "90" or "#ffffff30")
    circle(radius + 9, 14, INK)
    circle(radius + 6, 8, is_due and GOLD or color)
  end
end

-- Runs `step(tick)` after each tick until it returns true or false, and draws the prompt meanwhile.
local function attempt(fight, prompt, step)
  fight.stage.prompt = prompt
  local tick, verdict = 0, nil
  while verdict == nil do
    wait()
    tick = tick + 1
    verdict = step(tick)
  end
  fight.stage.prompt = nil
  return verdict
end

-- Only the first press counts, so hammering the button fails.
local function ring(fight, where, color, text)
  local now, in_time = 0, nil
  local function is_due() return now >= RING_TICKS - EARLY_TICKS end
  return attempt(fight, function()
    if in_time ~= false then
      draw_ring(where, math.min(now / RING_TICKS, 1), color, is_due())
      draw_prompt(text)
    end
  end, function(tick)
    now = tick
    if tick == RING_TICKS - CHIME_TICKS then
      audio.play_sound("notice")
    end
    if state.rpg.auto_timing then
      in_time = true
    elseif in_time == nil and is_pressed() then
      in_time = is_due()
      if not in_time then
        fight:pop(where, tr("Too soon!"))
      end
    end
    if tick >= RING_TICKS + (in_time == nil and LATE_TICKS or 0) then
      return in_time == true
    end
  end)
end

function timings.press(fight, where)
  return ring(fight, where, PAPER, tr("Press [key=jump] as the ring closes"))
end

function timings.block(fight, where)
  return ring(fight, where, RED, tr("Press [key=jump] to block"))
end

function timings.hold(fight, where)
  local held = 0
  return attempt(fight, function()
    local is_full = held >= HOLD_TICKS
    draw_ring(where, math.min(held / HOLD_TICKS, 1), PAPER, is_full)
    draw_prompt(is_full and tr("Let go!") or tr("Hold [key=jump], and let go on the gold"),
                gauge(held / HOLD_TICKS, is_full))
  end, function(tick)
    local is_holding = is_held()
    if state.rpg.auto_timing then
      is_holding = held < HOLD_TICKS + HOLD_WINDOW // 2
    end
    if is_holding then
      held = held + 1
      if held == HOLD_TICKS + HOLD_WINDOW // 2 - CHIME_TICKS then
        audio.play_sound("notice")
      end
    end
    if held > HOLD_TICKS + HOLD_WINDOW or held == 0 and tick > PATIENCE then
      return false
    elseif held > 0 and not is_holding then
      return held >= HOLD_TICKS
    end
  end)
end

function timings.mash(fight)
  local presses = 0
  return attempt(fight, function()
    draw_prompt(tr("Press [key=jump] again and again!"), gauge(presses / MASH_PRESSES, presses >= MASH_PRESSES - 1))
  end, function(tick)
    if state.rpg.auto_timing and tick % 8 == 0 or is_pressed() then
      presses = presses + 1
      audio.play_sound("menu_move")
    end
    if presses == MASH_PRESSES or tick == MASH_TICKS then
      return presses == MASH_PRESSES
    end
  end)
end

function timings.sequence(fight)
  local wanted, done, now = {}, 0, 0
  for place = 1, SEQUENCE_LENGTH do
    wanted[place] = SEQUENCE_ACTIONS[math.random(#SEQUENCE_ACTIONS)]
  end
  return attempt(fight, function()
    local keys = { direction = "row", gap = 16, align = "center" }
    for place, action in ipairs(wanted) do
      local text = place <= done and "•" or ("[key=%s]"):format(action)
      keys[place] = { text = text, size = 40, width = 130, height = 56, align = "center", color = "accent" }
    end
    draw_prompt(tr("Press these in turn"), { align = "center", keys, gauge(1 - now / SEQUENCE_TICKS) })
  end, function(tick)
    local is_auto = state.rpg.auto_timing
    now = tick
    if is_auto and tick % 20 == 0 or input.pressed(wanted[done + 1]) then
      done = done + 1
      audio.play_sound("menu_move")
    elseif not is_auto and (is_pressed() or input.pressed("cancel")) then
      return false
    end
    if done == SEQUENCE_LENGTH or tick == SEQUENCE_TICKS then
      return done == SEQUENCE_LENGTH
    end
  end)
end
