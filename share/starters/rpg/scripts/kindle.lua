-- Maren's own ability: a flame flies to the nearest brazier or enemy ahead of her.
local RANGE, SPEED = 11, 16

local function chest_high(point)
  return { point.x, point.y + 1, point.z }
end

local function target_of(leader, east, south)
  for _, thing in ipairs(map.nearby(leader, RANGE)) do
    local x, z = thing.position.x - leader.position.x, thing.position.z - leader.position.z
    local is_ahead = x * east + z * south > 0.8 * math.sqrt(x * x + z * z)
    local can_burn = thing.type == "enemy" or thing.type == "switch"
    if is_ahead and can_burn
        and not map.raycast(chest_high(leader.position), chest_high(thing.position), { ignore = thing }) then
      return thing
    end
  end
end

function abilities.kindle(leader)
  local angle, feet = math.rad(leader.heading), leader.position
  local east, south = math.sin(angle), -math.cos(angle)
  local target = target_of(leader, east, south)
  local goal = target and target.position or { x = feet.x + 3 * east, y = feet.y, z = feet.z + 3 * south }
  local distance = math.sqrt((goal.x - feet.x) ^ 2 + (goal.z - feet.z) ^ 2)

  audio.play_sound("throw")
  local flame = map.spawn({ id = "flame", type = "prop", model = "models/fire.glb", scale = 0.6, solid = false,
                            position = chest_high(feet) })
  flame:tween({ position = chest_high(goal) }, distance / SPEED, { ease = "linear" })
  map.burst("sparks", flame)
  flame:remove()
  if target then
    target:hit() -- This trips a switch whose `hit_by` names the ability, and makes an enemy dizzy.
  end
end

-- A battle or a scene may begin while the flame is in the air.
on("ability_cancelled", function()
  entity("flame"):remove()
end)
