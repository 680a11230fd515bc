-- Sets the stage: the map, each fighter's place and figure, and the camera.

local data, inner = rpg.data, rpg.inner
local Stage, Roster = inner.Stage, inner.Roster

local FIELD_OF_VIEW, FAR = 34, 100000
local FRONT, SPAN = 1.7, 3.4 -- metres from the centre to a side's first fighter, and from there to its last
-- Enemies with no look of their own are told apart by these.
local CUT_OUTS = { "#e2574c", "#9a6fd0", "#6b8e4e", "#c9873a", "#5b7a99", "#c75f94" }

-- Each gives how far back and how near to the camera a fighter stands, by its place in a side of `count`.
local FORMATIONS = {
  line = function(place, count, gap)
    return (place - 1) * math.min(gap, SPAN / math.max(count - 1, 1)), place % 2 == 1 and 0.3 or -0.5
  end,
  wedge = function(place, count, gap)
    return place // 2 * math.min(gap, SPAN / math.max(count // 2, 1)) + place % 2 * (place > 1 and 0.9 or 0),
      place == 1 and 0 or place % 2 == 0 and -2 or 1.6
  end,
  column = function(place, count)
    local share = (place - 1) / math.max(count - 1, 1)
    return 0.6 + 2.6 * share, count == 1 and 0 or 1.6 - 4.4 * share
  end,
}

local function marker(name)
  local is_there, point = pcall(map.point, name)
  return is_there and point or nil
end

function Stage.place_of(fight, fighter)
  local side = fighter.is_enemy and fight.enemies or fight.heroes
  local place = inner.find(side, fighter)
  local marked = marker((fighter.is_enemy and "enemy_" or "hero_") .. place)
  if marked then
    return marked
  end
  local formation = FORMATIONS[fighter.is_enemy and fight.encounter.formation or "line"]
  local back, near = formation(place, #side, 1.8)
  back = back + (fighter.is_enemy and #side == 1 and 1.2 or 0)
  return inner.shifted(fight.stage.center, (fighter.is_enemy and 1 or -1) * (FRONT + back), 0, near)
end

-- A little towards the camera, so that a model shows its face. A sprite still shows its side.
function Stage.face_front(fighter)
  fighter.entity:face(fighter.is_enemy and 250 or 110)
end

-- Gives a fighter its `entity`, its `home` and its `name`.
function Stage.bring_on(fight, fighter)
  local entry, character = fighter.entry, Roster.character_of(fighter)
  fighter.name, fighter.home = Roster.name_of(fighter), Stage.place_of(fight, fighter)
  fighter.entity = map.spawn({
    type = "npc", movement = "disabled", solid = false, position = fighter.home,
    character = character, sprite = entry.sprite,
    color = entry.color or not (character or entry.sprite) and CUT_OUTS[(entry.index - 1) % #CUT_OUTS + 1] or nil,
  })
  local scale = fighter.entity.scale
  fighter.scale = { scale.x * entry.scale, scale.y * entry.scale, scale.z * entry.scale }
  fighter.entity:set({ scale = fighter.scale })
  fighter.size = fighter.entity.size
  Stage.face_front(fighter)
end

-- A sprite falls back on `idle` by itself, but a model refuses a clip that it lacks.
function Stage.play(fighter, clip)
  if not pcall(fighter.entity.play, fighter.entity, clip) then
    fighter.entity:play(nil)
  end
end

function Stage.rest(fighter)
  Stage.play(fighter, fighter.health == 0 and fighter.rest_clip == nil and "sleep"
    or inner.Fight.is_helpless(fighter) and "dizzy" or fighter.rest_clip)
end

-- Moves the camera towards a point, or with none, back to the whole stage.
function Stage.lean(fight, point, seconds)
  local stage = fight.stage
  local center, view, nearness = stage.center, stage.view, point and 0.8 or 1
  camera.move({
    focus = inner.shifted(center, point and 0.55 * (point.x - center.x) or 0),
    offset = { view.x, view.y * nearness, view.z * nearness },
  }, seconds, { wait = false })
end

local function stage_for(encounter)
  local map_data = map.data()
  local in_data = type(map_data) == "table" and type(map_data.stage) == "string" and map_data.stage
  return encounter.stage or map.kit("rpg").stage or in_data or data.stage
end

function Stage.open(fight)
  map.push(stage_for(fight.encounter))
  local music = fight.encounter.music or data.music
  if music then
    audio.play_music(music)
  end
  local keys = map.kit("rpg")
  fight.stage = {
    center = marker("center") or party.leader().position, view = map.point(keys.view), pops = {}, ticks = 0,
    depth = #map.suspended(),
  }
  -- The party's own figures would follow each other about, so stand-ins fight for them.
  for _, other in ipairs(map.entities()) do
    if other.type == nil then
      other:set({ visible = false })
    end
  end
  for _, fighter in ipairs(fight:everyone()) do
    Stage.bring_on(fight, fighter)
  end
  camera.set({
    mode = "stage", heading = 0, pitch = keys.pitch, field_of_view = FIELD_OF_VIEW,
    limit_min = { -FAR, -FAR, -FAR }, limit_max = { FAR, FAR, FAR },
  })
  Stage.lean(fight, nil, 0)
end
