-- A function in `screens` takes the place of the engine's screen of that name.
function screens.title()
  local items = {
    { text = tr("Begin"), run = game.new },
    { text = tr("Continue"), run = screens.load, enabled = #game.saves() > 0 },
    { text = tr("Settings"), run = ui.settings },
  }
  if game.can_quit() then
    table.insert(items, { text = tr("Quit"), run = game.quit })
  end
  ui.list(items, {
    logo = true, -- the `title` of game.toml
    anchor = "center",
    x = 300,
    y = 440,
    cancel = false,
    draw = function() draw.fill("art/title.png") end,
  })
end

on("defeated", game.over)
