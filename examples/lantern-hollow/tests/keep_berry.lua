-- A berry is not wasted on a party in full health.
start({ map = "keep", items = { berry = 1 } })
require("lib.keep").challenge()
while not state().list do
  press("interact")
  wait(0.2)
end
choose("Items")
press("interact")
expect_equal({ count("berry"), state().list.items }, { 1, { "Berry" } })
