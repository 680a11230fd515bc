-- Quests follow from their conditions alone, so nothing of them is saved.

local inner = rpg.inner

function rpg.quest(id)
  local quest = inner.entry("quests", id)
  if quest.done ~= nil and game.holds(quest.done) then
    return "done"
  end
  return (quest.starts == nil or game.holds(quest.starts)) and "active" or nil
end

local function latest_news(quest)
  local text = quest.description
  for _, step in ipairs(quest.steps) do
    text = game.holds(step.when) and step.text or text
  end
  return text and tr(text)
end

function inner.Pages.quests()
  local items = {}
  for id, quest in pairs(rpg.data.quests) do
    local progress = rpg.quest(id)
    if progress then
      local is_done = progress == "done"
      items[#items + 1] = {
        text = inner.name_of(quest), detail = is_done and tr("Done") or nil, help = latest_news(quest),
        is_done = is_done, index = quest.index, run = function() end,
      }
    end
  end
  table.sort(items, function(a, b)
    if a.is_done ~= b.is_done then
      return b.is_done
    end
    return a.index < b.index
  end)
  inner.Pages.show(tr("Quests"), function() return { table.unpack(items) } end)
end
