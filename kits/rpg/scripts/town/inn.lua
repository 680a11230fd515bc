-- A rest that brings back everyone's health and energy.

function rpg.inn(price)
  price = rpg.inner.whole_number(price or 0, 0)
  local rest = { text = tr("Rest"), detail = price > 0 and price or nil, enabled = rpg.coins() >= price }
  local chosen = ui.list({ rest, tr("Leave") }, { title = tr("Inn"), draw = rpg.inner.Pages.draw_purse })
  if chosen ~= 1 or not rpg.pay(price) then
    return false
  end
  screen.fade_out()
  rpg.heal_all()
  audio.play_sound("save")
  wait(0.8)
  screen.fade_in()
  return true
end

function interactions.inn(_, params)
  rpg.inn(params.price)
end
