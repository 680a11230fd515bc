---@meta
-- Annotations for the Lua language server, for a game's tests/*.lua. A playtest has these functions and none of the
-- game's own: it acts by input alone.

---@class StartOptions
---@field map? string Default: the game's start.
---@field spawn? string Default: the map's first.
---@field flags? table<string, any> `{ met_mayor = true, Quest = { acorns = 2 } }`
---@field seed? integer
---@field language? string
---@field battles? "won"|"fled"|"lost" Every battle ends so at once, as with `--battles`.
---@field items? table<string, integer> With this or any of the next three, the game starts as from a save.
---@field followers? string[] Guests, beside the game's own.
---@field at? string|number[] A named point, or `{x, y, z}`.
---@field inside? string The inside that `at` is in. Default: the spawn's.
---@field title? boolean Begins at the title menu.

---Says how the test's game begins. Call it first, and only once. A test that does not call it plays a new game.
---@param options? StartOptions
function start(options) end

---Closes the game and opens it again at the title menu, with the saves made so far.
function restart() end

---@class Snapshot

---Copies the whole game as it is, on any tick: in a scene, a choice, a menu or a battle too.
---@return Snapshot
function snapshot() end

---Goes back to a snapshot, as often as one likes. What was played since is no part of the test's replay.
---@param taken Snapshot
function restore(taken) end

---Runs a file under `tests` once, and gives what it returned.
---@param name string "lib.village" is `tests/lib/village.lua`.
---@return any
function require(name) end

---Presses `switch` until this member of the party leads.
---@param character string
function lead(character) end

---Finds a way and plays it: through a door or an exit, into a trigger or a pickup, and up to anything else.
---Fails if there is none, or if a dialogue, a battle or a change of map gets in between.
---@param target string|number[] An entity, a named point, or `{x, y, z}`.
function walk_to(target) end

---Holds actions for one tick, and lets go for another.
---@param actions string One or more, such as "jump" or "right jump".
function press(actions) end

---Holds actions down for a time.
---@param actions string
---@param seconds number
---@param towards? string|number[] Also steers for this entity or point, wherever the camera looks.
function hold(actions, seconds, towards) end

---Lets time pass with no input.
---@param seconds? number Default: one tick.
function wait(seconds) end

---Lets time pass with no input, until a function returns true.
---@param condition fun(): any Asked on every tick.
---@param seconds? number After which it fails. Default: 30.
function wait_until(condition, seconds) end

---Walks up to an entity, uses it, and reads on.
---@param entity string
---@return string said
function talk(entity) end

---Reads on to a choice, takes it, and reads on. In a menu, takes one of its entries.
---@param choice string|integer A part of its text, or its number from 1.
---@return string said
function choose(choice) end

---Presses on through dialogue and sits through scenes, until there is control, a choice, a menu or a battle.
---@return string said A line each, as "Speaker: text".
function read_on() end

---Returns what `diorama run` would print now, with an empty log, and nil for null.
---@return table
function state() end

---Returns the value of a flag.
---@param name string Whole and dotted: "Quest.acorns".
---@return boolean|number|string
function flag(name) end

---Returns how many of an item the party has.
---@param item string
---@return integer
function count(item) end

---Lists the ids of all the log's entries of one kind since the start, in order.
---@param kind string Such as "event", "item", "enter" or "spotted".
---@return string[]
function logged(kind) end

---Fails the test unless the condition is true.
---@param condition any
---@param what? string What was expected. Default: the line is quoted.
function expect(condition, what) end

---Fails the test unless the two values are equal. Tables are compared by their contents.
---@param actual any
---@param expected any
function expect_equal(actual, expected) end

---Fails the test unless `text` contains `part`.
---@param text string
---@param part string Plain text, not a pattern.
function expect_text(text, part) end
