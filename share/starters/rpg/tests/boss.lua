-- A party that only attacks and never blocks loses to the Warden, and sees its second phase on the way.
start({ map = "vault" })
walk_to("challenge")
local called = false
while (state().list or {}).title ~= "Game over" do
  called = called or (state().dialogue or {}).text == "Up, sleepers! Up!"
  press("interact")
  wait(1)
end
expect(called)
expect(not flag("warden_beaten"))
