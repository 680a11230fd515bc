---@meta
-- Annotations of the RPG kit for the Lua language server.

---@class rpg
---@field data table What game.toml has under `[rpg]`, with the defaults filled in.
rpg = {}

---@return integer
function rpg.coins() end

---@param amount integer A negative one takes coins away, down to 0.
function rpg.add_coins(amount) end

---@param price integer
---@return boolean paid False, with nothing taken, if there are too few.
function rpg.pay(price) end

---Returns a copy of a fighter's figures, with its level and what it wears counted in.
---@param id string
---@return Figures
function rpg.fighter(id) end

---Takes health away outside a battle, down to 0.
---@param id string
---@param amount integer
function rpg.hurt(id, amount) end

---@param id string
---@param amount integer
function rpg.heal(id, amount) end

---Gives everyone all their health and energy back.
function rpg.heal_all() end

---A new level also gives all health and energy back.
---@param id string
---@param amount integer
---@return boolean has_risen
function rpg.add_xp(id, amount) end

---Uses one of an item from the inventory, outside a battle.
---@param item string
---@param id? string The leader if left out.
---@return boolean used False, with nothing spent, if the party has none or it would do no good.
function rpg.use(item, id) end

---Puts on an item from the inventory, where it stays. In a full slot, what has been worn longest comes off. If the
---party has none to spare, it is taken from another wearer.
---@param item string
---@param id string
---@return boolean is_worn False if the party has none, or this fighter cannot wear it.
function rpg.equip(item, id) end

---@param item string
---@param id string
---@return boolean was_worn
function rpg.unequip(item, id) end

---@param id string
---@return "active"|"done"|nil
function rpg.quest(id) end

---Opens a shop, and waits until the player leaves.
---@async
---@param id string
function rpg.shop(id) end

---Offers a rest, which gives everyone all their health and energy back.
---@async
---@param price? integer 0 if left out.
---@return boolean has_rested
function rpg.inn(price) end

---By a fighter's id, what that enemy does on its turn. It returns a move or a move's id, and perhaps a target; or nil
---for `rules.enemy_choice`; or false to do nothing more.
---@type table<string, async fun(fight: Fight, self: Fighter): string|table|false|nil, Fighter?>
rpg.enemies = {}

---By the name that an encounter gives as `rules`, a table of rules that replace those of `rpg.rules` in that battle.
---@type table<string, table<string, function>>
rpg.rule_sets = {}

---The timed presses `press`, `hold`, `mash`, `sequence` and `block`. Each waits, and returns whether it succeeded.
---@type table<string, async fun(fight: Fight, where: Point): boolean>
rpg.timings = {}

---Each can be replaced alone. All but `draw` also run in `battle.auto`, so they wait only through a fight's methods.
rpg.rules = {}

---Runs before the first turn, and does nothing.
---@param fight Fight
function rpg.rules.begin(fight) end

---Says who acts in this round. In round 0, that is the one in front of the side that struck first, if any.
---@param fight Fight
---@return Fighter[]
function rpg.rules.order(fight) end

---Lists what a hero can choose from: the plain attack, the moves, the items, and fleeing.
---@param fight Fight
---@param hero Fighter
---@return BattleAction[]
function rpg.rules.actions(fight, hero) end

---Chooses for a hero in `battle.auto`: whatever does the most good at once.
---@param fight Fight
---@param hero Fighter
---@param actions BattleAction[]
---@return BattleAction? action
---@return Fighter? target
function rpg.rules.auto_choice(fight, hero, actions) end

---Chooses by their `weight` among the moves that an enemy can pay for and has a use for.
---@param fight Fight
---@param enemy Fighter
---@return table|string|false move
---@return Fighter? target
function rpg.rules.enemy_choice(fight, enemy) end

---Chooses a target where none was given: by the actor's `aims`, or the friend who is hurt most.
---@param fight Fight
---@param actor Fighter
---@param move table
---@param targets Fighter[]
---@return Fighter
function rpg.rules.aim(fight, actor, move, targets) end

---Works out what a blow does. `auto_choice` also asks it about blows that are never dealt, so it should change nothing.
---@param fight Fight
---@param blow Blow
---@return integer
function rpg.rules.damage(fight, blow) end

---Is asked after every turn whether the battle is over.
---@param fight Fight
---@return BattleResult?
function rpg.rules.outcome(fight) end

---Sets the health with which the party leaves: at least 1, and after a defeat all of it.
---@param fight Fight
---@param result BattleResult
function rpg.rules.recover(fight, result) end

---Says what a victory wins. With `--battles won`, it runs with no `begin` before it.
---@param fight Fight
---@return { xp: integer?, coins: integer?, items: table<string, integer>? }
function rpg.rules.rewards(fight) end

---Says how much experience, in all, a level takes.
---@param level integer
---@return integer
function rpg.rules.xp_for(level) end

---Runs on every tick on the stage, beneath the kit's own panels, and draws nothing.
---@param fight Fight
function rpg.rules.draw(fight) end

---One battle. Rules and enemies may keep fields of their own in it.
---@class Fight
---@field heroes Fighter[] From the front to the back.
---@field enemies Fighter[] Likewise, with those who are beaten.
---@field encounter table
---@field first_strike "player"|"enemy"|nil
---@field round integer From 1, after the first strike's round 0.
---@field last_blow Blow? The latest that was dealt.
---@field rules table The rules that hold in it.
---@field result BattleResult? Setting it ends the battle after this turn.
local Fight = {}

---@param side Fighter[]
---@return Fighter[] # Those with health left.
function Fight:standing(side) end

---@return Fighter[] # The heroes and then the enemies, with those who are down.
function Fight:everyone() end

---Makes a move, with its timed press or its block.
---@async
---@param actor Fighter
---@param move string|table
---@param target? Fighter By `rules.aim` if left out.
function Fight:use(actor, move, target) end

---@param fighter Fighter
---@param amount integer
function Fight:hurt(fighter, amount) end

---@param fighter Fighter
---@param health integer
---@param energy? integer
function Fight:heal(fighter, health, energy) end

---@param fighter Fighter
---@param status string
---@return boolean took_hold False if the fighter is immune, or down.
function Fight:afflict(fighter, status) end

---@param fighter Fighter
---@param status string
function Fight:cure(fighter, status) end

---@param fighter Fighter
---@param status string
---@return integer? # Nil if the fighter does not have it.
function Fight:has(fighter, status) end

---Adds an enemy at the back.
---@async
---@param id string
---@return Fighter
function Fight:summon(id) end

---Asks for a timed press of your own; a ring closes in 0.7 s. In `battle.auto` it succeeds as often as the skill says.
---@async
---@param timing "press"|"hold"|"mash"|"sequence"|"block"|string
---@param where? Where What its ring closes on.
---@return boolean
function Fight:timed(timing, where) end

---Runs a function on the stage only. Put dialogue, waits and everything else that is just for show in one.
---@async
---@param play async fun(fight: Fight, ...: any)
---@param ... any
function Fight:scene(play, ...) end

---Shows a caption for a second.
---@async
---@param text string
function Fight:announce(text) end

---Lets a word or a number rise from a point of the stage, and does not wait.
---@param where Where
---@param text string|integer
---@param color? Color
function Fight:pop(where, text, color) end

---@class Figures
---@field name string
---@field level integer
---@field xp integer All that it has won.
---@field health integer
---@field max_health integer
---@field energy integer
---@field max_energy integer
---@field attack integer
---@field defense integer
---@field speed integer
---@field moves string[]
---@field worn string[]

---In a battle, it has the fields of `Figures` too, and they may be changed. Only health and energy outlast the battle.
---@class Fighter: Figures
---@field id string
---@field is_enemy boolean?
---@field entry table Its keys in game.toml.
---@field entity Entity? On the stage only, as are `name` and `home`.
---@field home Point? Where it stands.
---@field rest_clip string? What it shows between moves. An enemy that has one stays on the stage when it is beaten.

---@class Blow
---@field attacker Fighter
---@field target Fighter
---@field move table Its keys in game.toml. For an item, `item` is its id and `power` its damage.
---@field timed boolean?
---@field blocked boolean?

---@class BattleAction
---@field move table? A move from `rpg.data.moves`; or give `text` and `run`.
---@field text string?
---@field help string?
---@field run? async fun(fight: Fight, hero: Fighter): boolean? If it returns true, the player chooses again.
---@field enabled boolean?
---@field worth number? How much damage `auto_choice` takes it to be as good as. Without it, a `run` is never chosen.
