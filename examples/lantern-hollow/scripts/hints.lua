-- Tells the player which button does what, without stopping the game.
--
-- The template `hint` is an unseen character with the behaviour below. A behaviour pauses while the player has no
-- control, so a hint never shows over a scene.

local function if_led_by(character, text)
  if party.members()[1] == character then
    return text
  end
  return tr("Press [key=switch] until %s leads"):format(game.character(character).name)
end

local topics = {
  walking = function()
    return tr("[key=move] Walk    [key=jump] Jump    [key=interact] Talk    [key=menu] Menu")
  end,
  throw = function()
    return if_led_by("pip", tr("Face the key, and press [key=ability] to throw"))
  end,
  strike = function()
    return if_led_by("bram", tr("Press [key=ability] to cut the brambles"))
  end,
  camera = function()
    return tr("Look around with [key=look]")
  end,
  target = function()
    return if_led_by("pip", tr("Face the target, and press [key=ability] to throw"))
  end,
  fly = function()
    return if_led_by("wren", tr("Hold [key=ability2] to fly, and let go to land"))
  end,
  run = function()
    return if_led_by("pip", tr("Hold [key=ability2] all the way across"))
  end,
  freeze = function()
    return if_led_by("wren", tr("Face the drip, press [key=ability] to freeze it, and push"))
  end,
  dig = function()
    return if_led_by("bram", tr("On soft earth, hold [key=ability2] and walk to tunnel"))
  end,
  bell = function()
    return if_led_by("pip", tr("Face the bell, and press [key=ability] to throw"))
  end,
  dash = function()
    return if_led_by("pip", tr("Cross the scale, and hold [key=ability2] to dash for the gate"))
  end,
}

local function is_wanted(hint, data)
  local here, leader = hint.position, party.leader().position
  local x, y, z = leader.x - here.x, leader.y - here.y, leader.z - here.z
  return x * x + y * y + z * z < data.range * data.range and (not data.unless_gone or entity(data.unless_gone).exists)
end

function behaviors.hint(hint)
  local data = hint.data
  if is_wanted(hint, data) then
    draw.box(310, 644, 660, 52, { color = "#fff8e8f0", radius = 26, border = 3 })
    draw.text(topics[data.topic](), 640, 656, { size = 23, bold = true, align = "center" })
  end
end

-- The pause menu can always say where to go next.
function events.what_next()
  say("dialogue/village_next.dialogue")
end

function is_on(map_id)
  return map.id() == map_id
end

on("menu", function()
  ui.add_menu_entry(tr("What next?"), "what_next")
end)
