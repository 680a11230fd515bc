-- A berry is not wasted on a party in full health.
start({ map = "keep", items = { berry = 1 } })
require("lib.keep").challenge()
wait_until(function() return state().dialogue end)
while #(state().dialogue or { choices = {} }).choices == 0 do
  press("interact")
  wait(0.2)
end
choose("Berry")
wait_until(function() return state().dialogue end)
expect_equal(count("berry"), 1)
expect_text(state().dialogue.choices[3], "Berry (1)")
