---@meta
-- Annotations for the Lua language server. Add this folder to `workspace.library` in .luarc.json.
-- A function marked `async` takes time: events, behaviours, the battle handler and dialogue's `do` may call it, hooks may not.

---@class Point
---@field x number
---@field y number
---@field z number

---@alias Where Point|number[]|Entity|string Three numbers, an entity, or the id of an entity or a named point.
---@alias Who Entity|string An entity or its id.
---@alias Action "up"|"down"|"left"|"right"|"jump"|"interact"|"cancel"|"ability"|"ability2"|"switch"|"menu"|"center_camera"|string
---@alias Ease "linear"|"in"|"out"|"in_out"
---@alias BattleResult "won"|"fled"|"lost"
---@alias Color string "#rgb", "#rrggbb" or "#rrggbbaa".

---The flags of game.toml; `flags.Quest.acorns` for a dotted name. An undeclared one is an error.
---@type table<string, any>
flags = {}

---Anything else that a save should keep: booleans, numbers, strings and tables of them, with their metatables.
---@type table
state = {}

---Functions that maps name with `event`, `on_enter`, `on_spot` or `on_locked`. They run one at a time.
---@type table<string, async fun(caller: Entity?, ...: any)>
events = {}

---The game's own kinds of `interact`. Each runs as an event, and gets the entity's whole `interact` table.
---@type table<string, async fun(entity: Entity, params: table)>
interactions = {}

---The game's own kinds of `behavior`. Each runs over and over while its entity runs and no lock is held.
---@type table<string, async fun(self: Entity)>
behaviors = {}

---The game's own abilities, which may replace the engine's. The leader stands until the function returns.
---@type table<string, async fun(leader: Entity)>
abilities = {}

---The screens, which a game replaces by defining its own; `diorama screens` copies the engine's. Each may wait.
---@class screens
---@field title async fun() Runs again whenever it returns, until `game.new` or `game.load`.
---@field pause async fun() Runs when the player presses `menu`.
---@field game_over async fun(encounter: any) Runs after `game.over`, and a game's own after every lost battle too.
---@field party async fun() The pause screen's page of the party.
---@field items async fun() The pause screen's page of the inventory.
---@field log async fun() Shows what has been said.
---@field load async fun() Lets the player go on from a save, or delete one.
---@field save async fun(): boolean Lets the player save to a slot of their choice, and returns whether they did.
screens = {}

---Adds a hook, which runs at once and cannot wait.
---@param name "map_changed"|"inside_changed"|"loaded"|"defeated"|"menu"|"draw"|"action"|"ability_cancelled"
---@param hook function
---@overload fun(name: "map_changed", hook: fun(map_id: string, spawn_id: string))
---@overload fun(name: "inside_changed", hook: fun(inside: string?, former: string?))
---@overload fun(name: "loaded", hook: fun(version: integer, left_over: { flags: table, inventory: table }))
---@overload fun(name: "defeated", hook: fun(encounter: table?))
---@overload fun(name: "action", hook: fun(action: string))
---@overload fun(name: "ability_cancelled", hook: fun(ability: string))
function on(name, hook) end

---Holds up the calling script for a time, while the game goes on.
---@async
---@param seconds? number One tick if left out.
function wait(seconds) end

---Runs functions side by side until all have ended.
---@async
---@param ... async fun()
function parallel(...) end

---Plays a dialogue file.
---@async
---@param file string
---@param title? string "start" if left out.
---@param partner? Who Speaks the lines whose speaker is nobody on the map.
function say(file, title, partner) end

---Translates a text; with `many` and `count`, in the right plural form.
---@param text string
---@param many? string
---@param count? integer
---@return string
function tr(text, many, count) end

---Finds one of the map's entities by its id, the leader as "player", or a follower by its character.
---@param id string
---@return Entity
function entity(id) end

---On an entity that is gone, each method does nothing and returns false.
---@class Entity
---@field id string
---@field exists boolean False once it is removed, its map is left, or while its `when` fails.
---@field position Point
---@field heading number
---@field grounded boolean
---@field size Point Of its box, or of the box round its capsule.
---@field scale Point
---@field solid boolean
---@field visible boolean
---@field type string?
---@field character string?
---@field data table<string, any> A copy.
local Entity = {}

---Walks the entity to a target, round any obstacles. A walk to a character or a solid thing ends beside it.
---@async
---@param target Where
---@param options? { speed: number? }
---@return boolean arrived
function Entity:walk_to(target, options) end

---Turns the entity towards a point or a heading.
---@param target Where|number|"north"|"east"|"south"|"west" A number is a heading.
---@return boolean
function Entity:face(target) end

---Puts the entity at a point at once.
---@param target Where
---@return boolean
function Entity:teleport(target) end

---Changes any of a map's keys for the rest of the visit, but not `id`, `type`, `template` or `uid`.
---The player and the followers take `position`, `heading`, `visible`, `color`, `sprite` and `scale`.
---@param keys table
---@return boolean
function Entity:set(keys) end

---Changes the entity smoothly over a time, moving it through anything that is in the way. A solid entity carries
---whoever stands on it.
---@async
---@param goal { position: Where?, heading: number|string?, scale: number|number[]?, color: Color? }
---@param seconds number
---@param options? { ease: Ease?, wait: boolean? } With `wait = false` it returns at once, and hooks may call it.
---@return boolean finished False if it was removed, or something else took over.
function Entity:tween(goal, seconds, options) end

---Makes the entity leap to a point, without any followers, and through anything that is in the way.
---@async
---@param target Where
---@param arc? number The jump passes half of this above the straight line; 4 if left out.
---@param options? { seconds: number?, wait: boolean? } By default it takes as long as gravity would.
---@return boolean landed
function Entity:jump_to(target, arc, options) end

---Shows a clip in place of the usual ones, until called with nil. For a model, that is one of its `clips` or the name
---of an animation; it fades in, plays once and rests on its end, unless it is told to `loop`.
---@param clip? string
---@param options? { loop: boolean? }
---@return boolean
function Entity:play(clip, options) end

---Does to the entity what a blow would: trips a switch whose `hit_by` has that name, cuts grass, or stuns an enemy.
---@param blow? string "throw", "strike", "freeze" or a script's ability; the script's ability in use if left out.
---@return boolean
function Entity:hit(blow) end

---Shows a mark such as "!" over the entity's head, and does not wait.
---@param text string
---@param seconds? number 1 if left out.
---@return boolean
function Entity:emote(text, seconds) end

---Makes the entity jump on the spot, and does not wait.
---@param speed? number
---@return boolean
function Entity:hop(speed) end

---Removes the entity from the map, for as long as its `persist` says.
---@return boolean
function Entity:remove() end

---Changes which inside the entity belongs to, until the map is left.
---@param inside? string An inside's id or "everywhere"; nil is the outside.
---@return boolean
function Entity:set_inside(inside) end

---@class party
party = {}

---Adds a guest, who follows the party but cannot lead. The guest joins at once, even on a map that does not admit it.
---@param character string
---@param replaces? Who An NPC that is removed, and from whose place the guest sets off.
function party.add_follower(character, replaces) end

---Makes a guest stop following the party.
---@param character string
function party.remove_follower(character) end

---Lists the party's guests.
---@return string[] # Everyone who wants to follow, admitted here or not.
function party.guests() end

---Lists the characters who can lead.
---@return string[] # The leader first.
function party.members() end

---Replaces the members of the party.
---@param characters string[] The leader first.
function party.set_members(characters) end

---Turns the party round until that member leads, as `switch` does.
---@param character string
---@return boolean leads
function party.lead(character) end

---Turns [stealth mode](followers.md#close-following-and-stealth-mode) on or off.
---@param on boolean
function party.set_stealth(on) end

---Makes every follower keep half the usual distance.
---@param on boolean
function party.set_close_follow(on) end

---Puts the party into a [vehicle](abilities.md#vehicles), or takes it out.
---@param character? string The one whose sprite stands for the whole party; nil goes on foot.
function party.set_vehicle(character) end

---Lets the player move one of the map's entities, while the party waits.
---@param who? Who Nil hands control back to the leader.
function party.control(who) end

---Finds the entity that the player moves.
---@return Entity # Whoever has control.
function party.leader() end

---Throws the leader and all the followers to a point, in a [party jump](party-jump.md).
---@async
---@param target Where
---@param arc? number 8 if left out.
---@param time_scale? number From 0.05 to 100.
function party.jump_to(target, arc, time_scale) end

---@class map
map = {}

---Takes the party to another map, and waits until that map has faded in.
---@async
---@param id string
---@param spawn? string The map's first if left out.
---@return boolean arrived False if the map could not be loaded.
function map.change(id, spawn) end

---Sets this map aside as it is, and takes the party to another. It waits until the other map is in view.
---@async
---@param id string
---@param spawn? string The map's first if left out.
function map.push(id, spawn) end

---Goes back to the map that was set aside last, at the very tick on which it was left.
---@async
function map.pop() end

---Lists the maps that `map.push` has set aside.
---@return string[] # The ids of the maps that are set aside, the lowest first.
function map.suspended() end

---Takes the party through a door, even a locked one, from whichever side the player is on.
---@async
---@param door Who
---@param options? { walk: boolean? }
function map.use_door(door, options) end

---Moves the player into another inside at once, with no walk, sound or change of music.
---@param inside? string Nil is the outside.
function map.set_inside(inside) end

---Tests every `when` on the map now. Otherwise they are not tested until the event or the dialogue ends.
function map.refresh() end

---Adds an entity for the rest of the visit. Unless it says otherwise, it belongs to the inside that the player is in.
---@param keys table Those of an `[[entity]]` in a map. Without an `id`, it is given one.
---@return Entity
function map.spawn(keys) end

---@class RayHit
---@field point Point
---@field normal Point
---@field distance number
---@field entity Entity? Nil for scenery.

---Finds the first solid thing between two points. It never hits the party, or the entity that `from` names.
---@param from Where
---@param to Where
---@param options? { ignore: Who|Who[]? }
---@return RayHit?
function map.raycast(from, to, options) end

---Lists the entities whose positions are within a distance, nearest first. Those of hidden insides are left out.
---@param centre Where If it is an entity, that is left out too.
---@param distance number
---@return Entity[]
function map.nearby(centre, distance) end

---Lists all the entities that exist, in any inside: the player, the map's own, the spawned ones, and then the
---followers.
---@return Entity[]
function map.entities() end

---Shows a handful of particles for half a second, and does not wait.
---@param kind "puff"|"dust"|"leaves"|"frost"|"sparks"|"splash"|"confetti"
---@param where Where
function map.burst(kind, where) end

---Returns the id of the map that the party is on.
---@return string
function map.id() end

---Returns the id of the inside that the player is in, or nil for the outside.
---@return string?
function map.inside() end

---Returns the `data` table of the map's file.
---@return table # A copy.
function map.data() end

---Returns a copy of the table that this map has for a [kit](kits.md), with the kit's defaults filled in.
---@param name string
---@return table
function map.kit(name) end

---Returns the position of an entity or a named point.
---@param name Where
---@return Point
function map.point(name) end

---@class camera
camera = {}

---Points the camera at `target`. The camera follows it until the next `camera.focus` or a change of map.
---@param target? Where Nil is the leader.
function camera.focus(target) end

---Keeps the camera where it is, following nothing.
function camera.hold() end

---@class CameraValues
---@field mode? "stage"|"orbit"
---@field offset? Where
---@field heading? number
---@field pitch? number
---@field field_of_view? number
---@field ease? number
---@field limit_min? Where
---@field limit_max? Where

---Changes the camera's settings, which are those of a map's `[camera]`.
---@param values CameraValues
function camera.set(values) end

---Takes the camera to new values in a given time. They then stay, as after `camera.set` and `camera.focus`. An `offset`
---turns an orbit into a stage camera, until `camera.reset`.
---@async
---@param values table `focus`, and any `CameraValues` but `ease`.
---@param seconds number
---@param options? { ease: Ease?, wait: boolean? }
function camera.move(values, seconds, options) end

---Says where on the sheet of `draw` a point of the map is seen, in a window that is at least 16:9 wide.
---@param where Where
---@param above? number Metres to add to its height.
---@return number? x Nil if the point is behind the camera.
---@return number? y
function camera.project(where, above) end

---Points the camera at the leader again, with the map's own settings.
function camera.reset() end

---Puts the camera at once where it was easing to.
function camera.snap() end

---@class screen
screen = {}

---@alias Transition "fade"|"iris"|"wipe"|"curtain"

---Takes the screen to black in half a second.
---@async
---@param transition? Transition The map's if left out.
function screen.fade_out(transition) end

---Brings the screen back from black in half a second.
---@async
---@param transition? Transition That of the fade-out if left out.
function screen.fade_in(transition) end

---Shakes the view, less and less, and does not wait.
---@param seconds? number 0.5 if left out.
---@param strength? number 1 if left out.
function screen.shake(seconds, strength) end

---@class audio
audio = {}

---Plays a [sound](sound.md) once, and does not wait.
---@param name string One of the game's sounds or the engine's.
function audio.play_sound(name) end

---Fades to another track of `[music]`.
---@param track? string Nil is silence.
function audio.play_music(track) end

---Says which music is playing.
---@return string? # The track that is playing.
function audio.music() end

---Lists the tracks that the player has heard so far.
---@return string[]
function audio.heard_music() end

---Plays a heard track in place of the usual one, until the next door or map.
---@param track? string Nil stops it.
---@return boolean played False if the track has not been heard.
function audio.jukebox(track) end

---@class inventory
inventory = {}

---Gives the party an item.
---@param item string
---@param count? integer 1 if left out.
function inventory.add(item, count) end

---Takes an item from the party.
---@param item string
---@param count? integer 1 if left out.
---@return boolean removed False, with nothing removed, if there are too few.
function inventory.remove(item, count) end

---Returns how many of an item the party has.
---@param item string
---@return integer
function inventory.count(item) end

---Lists what the party has.
---@return string[] # The items held, in the order of their ids.
function inventory.items() end

---@class ui
ui = {}

---Shows plain text until the player moves on; as in `ui.choose` and `draw.text`, `[key=ACTION]` shows an action's key.
---@async
---@param text string
---@param options? { speaker: string?, portrait: string? }
function ui.message(text, options) end

---Offers a choice in the dialogue box, and waits for the answer.
---@async
---@param choices string[]
---@param options? { prompt: string?, speaker: string?, portrait: string?, cancel: integer? } Cancelling takes `cancel`.
---@return integer # From 1.
function ui.choose(choices, options) end

---Returns the last 100 lines that the player has read or chosen, the oldest first. `text` can be drawn as it is.
---@return { speaker: string?, text: string, choice: boolean }[]
function ui.log() end

---@class ListItem
---@field text string|number
---@field detail? string|number At the far end of its row.
---@field note? string A smaller second line.
---@field help? string Beside the list, while it is selected.
---@field icon? string A character, an item, or the path of a sprite.
---@field bar? number From 0 to 1: a gauge in place of the detail.
---@field save? string A slot, whose picture and date are shown.
---@field enabled? boolean If false, it can be selected but not chosen.
---@field run? async fun(): boolean? Runs when it is chosen. The list stays open, unless this returns true.
---@field adjust? fun(by: integer) Gets -1 for `left`, and 1 for `right` or `interact`.

---@class ListOptions
---@field title? string
---@field selected? integer
---@field cancel? boolean If false, the list cannot be left without a choice.
---@field columns? integer More than 1 makes a grid.
---@field rows? integer A longer list scrolls. 8 if left out.
---@field tabs? string[] The items must then be a function, which gets the tab's number.
---@field tab? integer The tab that is open at first.
---@field anchor? "top_left"|"top"|"top_right"|"left"|"center"|"right"|"bottom_left"|"bottom"|"bottom_right"
---@field x? number With `y`, where the anchor lies on the sheet of `draw`. Without, it lies at that side of the screen.
---@field y? number
---@field width? number The least width.
---@field dim? boolean Darkens the game behind it.
---@field logo? boolean Shows the game's logo or title above it.
---@field draw? fun(selected: integer?, tab: integer) Runs on every tick while the list is open.

---Shows a list, and waits for a choice. A function in place of the items is asked again after each `run`, `adjust` and
---change of tab, and may return a new title and new names for the tabs too.
---@async
---@param items (string|number|ListItem)[]|function
---@param options? ListOptions
---@return integer? item From 1, or nil if it was cancelled.
---@return integer? tab Only if it has tabs.
function ui.list(items, options) end

---Shows the player's settings.
---@async
function ui.settings() end

---Adds an entry to the pause screen. Call it from the hook "menu".
---@param label string
---@param action string|function An event, which starts once the screen has closed; or a page, as `run` is for a list.
function ui.add_menu_entry(label, action) end

---Lists the game's additions to the pause screen.
---@return { text: string, event: string?, run: function? }[] # What the hook "menu" added, for a pause screen of your own.
function ui.menu_entries() end

---@class input
input = {}

---Says whether the player has just pressed an action.
---@param action Action
---@return boolean # Whether this is the first tick that it is held.
function input.pressed(action) end

---Says whether the player is holding an action down.
---@param action Action
---@return boolean
function input.held(action) end

---Draws for this tick only, over any fade, on a sheet 1280 by 720 whose origin is its top left. A colour may also be one of
---the theme's: "text", "faint", "accent" or "panel".
---@class draw
draw = {}

---Draws a rectangle on the sheet.
---@param x number
---@param y number
---@param width number
---@param height number
---@param options? { color: Color?, radius: number?, border: number?, border_color: Color? }
function draw.box(x, y, width, height, options) end

---Draws a text on the sheet.
---@param text string|number
---@param x number
---@param y number Its top.
---@param options? { size: number?, color: Color?, bold: boolean?, align: "left"|"center"|"right"?, width: number? }
function draw.text(text, x, y, options) end

---Draws a sprite on the sheet.
---@param name string A character, an item, or the path of a sprite.
---@param x number
---@param y number Its feet.
---@param options? { clip: string?, time: number?, scale: number?, flip: boolean?, color: Color? } `scale` is units a metre, 100.
function draw.sprite(name, x, y, options) end

---Draws the theme's panel.
---@param x number
---@param y number
---@param width number
---@param height number
function draw.panel(x, y, width, height) end

---Draws texts, headings, sprites, bars, cursors and groups in a row or a column that is sized by what it holds, and
---follows the player's text size. [Themes](themes.md#groups) lists its keys.
---@param group table Such as `{ anchor = "top_right", panel = true, direction = "row", { sprite = "coin" }, { text = 12 } }`.
function draw.group(group) end

---Covers the whole window, whatever its shape.
---@param filling string A colour, or the path of a picture.
function draw.fill(filling) end

---Covers the window as `draw.fill` does, except for a player who has asked for calm effects.
---@param color Color
function draw.flash(color) end

---Shifts whatever is drawn on the sheet after this call, except for a player who has asked for calm effects.
---@param x number
---@param y number
function draw.shake(x, y) end

---Hangs the theme's curtains round the window, if it has them.
function draw.curtains() end

---@class battle
battle = {}

---The game defines this to fight its battles.
---@type async fun(encounter: table, first_strike: "player"|"enemy"|nil): BattleResult
battle.handler = nil

---@class AutoOptions
---@field skill number The share of timed presses that succeed, from 0 to 1.
---@field result? BattleResult If it is given, it is the outcome, and the function only grants what follows from it.
---@field first_strike? "player"|"enemy"

---The game may define this to [settle a battle at once](battles.md#settling-a-battle-at-once), with no input and no waiting.
---It may also return a table of numbers, of which `diorama fight` prints the averages.
---@type fun(encounter: table, options: AutoOptions): BattleResult, table<string, number>?
battle.auto = nil

---Begins a [battle](battles.md), and waits for its result.
---@async
---@param encounter? table
---@param options? { first_strike: "player"|"enemy"? }
---@return BattleResult
function battle.start(encounter, options) end

---@class game
game = {}

---Starts an event once those before it have ended.
---@param event string
---@param ... any Its arguments.
function game.queue(event, ...) end

---Saves the game by the end of the tick, and again when the scene ends unless a battle has begun since.
---@param slot? string The one last loaded or saved, if left out.
function game.save(slot) end

---Abandons this game for a saved one, at the end of the tick.
---@param slot? string The one last loaded or saved, if left out.
---@return boolean found
function game.load(slot) end

---Abandons this game for a new one, at the end of the tick. It saves to the lowest free slot.
function game.new() end

---Abandons this game for the title screen, at the end of the tick.
function game.to_title() end

---Shows `screens.game_over` once the scene has ended.
---@param encounter? any Its argument.
function game.over(encounter) end

---@class Save
---@field slot string
---@field map string
---@field place string The map's name, translated.
---@field play_time number In seconds.
---@field party string[]
---@field latest boolean Whether it is the one last written or loaded.

---Lists the player's saves.
---@return Save[] # Those that can be loaded, in the order of their slots: numbers first.
function game.saves() end

---Lists the saves that cannot be loaded.
---@return { slot: string, cause: string, backup: Save? }[] # Those that are damaged, or from a later version.
function game.broken_saves() end

---Deletes a save and its backup at once, with no question.
---@param slot string
---@return boolean found
function game.delete_save(slot) end

---Says how long this game has been played.
---@return number # The seconds since the new game began, through every save and load.
function game.play_time() end

---Closes the window, if `game.can_quit` is true.
function game.quit() end

---Says whether the game has a window that it can close.
---@return boolean # False in a browser.
function game.can_quit() end

---Returns what game.toml says about a character.
---@param id string
---@return { name: string, data: table }
function game.character(id) end

---Returns what game.toml says about an item.
---@param id string
---@return { name: string, description: string, data: table }
function game.item(id) end

---Returns what game.toml says about a track.
---@param id string
---@return { name: string }
function game.music(id) end

---Returns a copy of the table that game.toml has for a [kit](kits.md), with the kit's defaults filled in.
---@param name string
---@return table
function game.kit(name) end

---Tests a condition that is written as a map's `when` is.
---@param condition string
---@return boolean
function game.holds(condition) end

---Helps to word an error about an unknown name.
---@param name string
---@param known table Its keys are the names that there are.
---@return string # Such as `; did you mean "berry"?`, or an empty text.
function game.suggest(name, known) end
