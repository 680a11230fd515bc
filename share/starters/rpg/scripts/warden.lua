-- The scene before and after the boss
function events.challenge()
  local warden, leader = entity("warden"), entity("player")
  camera.move({ focus = warden, offset = { -1, 1.2, 14 }, pitch = 10 }, 1.5, { wait = false })
  leader:walk_to({ -6, 0, 0 }) -- The detour leaves the follower behind the leader.
  leader:walk_to({ -3.2, 0, -1 })
  warden:play("Roar")
  wait(0.5)
  screen.shake(1)
  wait(1.2)
  warden:play(nil)
  say("dialogue/crypt.dialogue", "challenge")
  if battle.start({ enemies = { "warden" }, can_flee = false }) == "won" then
    warden:play("Defeat")
    say("dialogue/crypt.dialogue", "beaten")
    map.burst("sparks", warden)
    flags.warden_beaten = true -- The Warden's `when` fails now, and the Ember's holds.
  end
  camera.reset()
end

-- The Warden's turn in a battle. It returns a move, nothing for the plain attack, or false if the turn is spent.
function rpg.enemies.warden(fight, self)
  if self.health <= self.max_health / 2 and not self.is_angry then
    self.is_angry = true
    fight:scene(function()
      self.entity:play("Roar")
      ui.message(tr("Up, sleepers! Up!"), { speaker = "Warden" })
      self.entity:play(nil)
    end)
    fight:summon("skeleton")
    return false
  end
  return fight.round % (self.is_angry and 2 or 3) == 0 and "quake" or nil
end
