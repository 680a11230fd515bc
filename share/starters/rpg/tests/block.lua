-- A block that is pushed into a corner must not end the game.
start({ map = "crypt", at = { 22, 0, 10 } })
local home = state().entities.block.position
hold("right", 1)
expect(state().entities.block.position[1] > home[1] + 1)
talk("lever")
wait(0.5)
expect(math.abs(state().entities.block.position[1] - home[1]) < 0.01)
