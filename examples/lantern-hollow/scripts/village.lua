-- The shop, the jukebox and the ending.

-- Called from the keeper's conversation, which waits until the player has done.
function shop(item_id)
  local item = game.item(item_id)
  local price = item.data.price
  while true do
    local purse = inventory.count("acorn")
    local offer = tr("%s, for %d acorn", "%s, for %d acorns", price):format(item.name, price)
    local prompt = tr("You have %d acorn.", "You have %d acorns.", purse):format(purse)
    if ui.choose({ offer, tr("That's all") }, { prompt = prompt, cancel = 2 }) == 2 then
      return
    end
    if inventory.remove("acorn", price) then
      inventory.add(item_id)
    else
      ui.message(tr("Not enough, I'm afraid. Acorns turn up in the oddest places."), { speaker = "Keeper" })
    end
  end
end

function events.jukebox()
  local tracks = audio.heard_music()
  local choices = {}
  for i, track in ipairs(tracks) do
    choices[i] = game.music(track).name
  end
  table.insert(choices, tr("Leave it be"))
  local chosen = ui.choose(choices, { prompt = tr("It plays any tune that you have heard."), cancel = #choices })
  if tracks[chosen] then
    audio.jukebox(tracks[chosen])
  end
end

function events.light_lantern()
  if not inventory.remove("wick") then
    say("dialogue/scenes.dialogue", "no_wick")
    return
  end
  camera.set({ offset = { 0, 2, 7 }, pitch = 5, limit_min = { -21, -10, -8 } })
  party.leader():walk_to({ -20.7, 5.2, -7.1 }, { speed = 2 })
  say("dialogue/scenes.dialogue", "wick_in")
  party.leader():hop()
  wait(0.2)
  flags.lantern_lit = true
  map.refresh()
  audio.play_sound("victory")
  for _, member in ipairs(party.members()) do
    entity(member):emote("♪")
    wait(0.3)
  end
  say("dialogue/scenes.dialogue", "lantern_lit")
  camera.reset()
end

function events.wake_in_village()
  map.change("village", "gate")
  say("dialogue/scenes.dialogue", "defeated")
end

on("defeated", function()
  game.queue("wake_in_village")
end)
