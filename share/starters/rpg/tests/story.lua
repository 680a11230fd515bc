-- A playtest plays by input alone, as a person would. This one goes through the whole game, and skips its battles.
start({ battles = "won" })

-- An enemy may get in the way, so this goes straight for a point and sits through whatever happens.
local function fight(enemy)
  while state().entities[enemy] do
    hold("", 0.2, enemy)
    read_on()
  end
end

talk("ilse")
choose("bring it back")
walk_to("to_crypt")
fight("sentry")

-- The block goes east as far as the tomb, then north, and then east onto the plate.
walk_to({ 22, 0, 10 })
hold("right", 3)
walk_to({ 28.4, 0, 12.5 })
hold("up", 1.2)
walk_to({ 26.5, 0, 7.5 })
hold("right", 2)
read_on()
expect(flag("gate_open"))
expect_text(talk("chest"), "witch flint")

walk_to("hint")
expect_text(read_on(), "braziers")
for _, brazier in ipairs({ "near_brazier", "far_brazier" }) do
  walk_to({ 39, 0, 10 })
  hold("", 0.1, brazier)
  press("ability")
  wait(1)
end
expect(flag("near_fire") and flag("far_fire"))

walk_to({ 47, 0, 10 })
fight("swarm")
walk_to("to_vault")
walk_to("challenge")
expect_text(read_on(), "so warm")
walk_to("ember")

walk_to("to_crypt")
walk_to({ 47, 0, 10 })
walk_to({ 20, 0, 10 })
fight("sentry")
walk_to("to_town")
expect_text(talk("ilse"), "morning")
expect(flag("hearth_lit"))
