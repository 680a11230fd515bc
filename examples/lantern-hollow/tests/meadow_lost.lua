-- A lost battle costs only the walk from the mill.
start({ map = "meadow", spawn = "mill", flags = { has_sprout = true }, battles = "lost" })
walk_to("miller_scene")
walk_to({ 14, 0, -1 })
walk_to("mill_weevil")
wait_until(function() return state().dialogue end)
expect_text(read_on(), "You come to by the mill")
expect(state().player.position[1] < 0)
