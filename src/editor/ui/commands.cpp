#include "editor/ui/commands.h"

#include "base/angles.h"
#include "editor/ui/palette.h"
#include "editor/ui/rename_dialog.h"
#include "editor/ui/widgets.h"

#include <SDL_keyboard.h>
#include <fmt/core.h>

namespace diorama::editor {
namespace {

bool hasGame(EditorState& state) {
    return state.workspace.game() != nullptr;
}

bool hasMap(EditorState& state) {
    return state.hasMap();
}

bool hasSelection(EditorState& state) {
    return !state.workspace.selection.empty() && !state.isSelected({});
}

bool canMove(EditorState& state) {
    return hasSelection(state) && state.workspace.mapVersion()->isLoaded;
}

bool isOnMap(EditorState& state) {
    return state.hasMap() && !state.isInPrefab();
}

/// Gives null unless one instance of a prefab is all that is selected.
const Item* selectedPrefab(EditorState& state) {
    const Things& selection = state.workspace.selection;
    const bool isOne = selection.size() == 1 && selection.front().kind == Thing::Kind::Prefab;
    return isOne ? state.workspace.mapVersion()->find(selection.front()) : nullptr;
}

bool canCheck(EditorState& state) {
    return hasGame(state) && !state.checker.isRunning();
}

template <Dialog which>
void ask(EditorState& state) {
    state.dialog = which;
}

template <Tool which>
Command toolCommand(const char* name, std::string_view shortcut, std::string_view help) {
    return {"Edit",
            name,
            shortcut,
            help,
            [](EditorState& state) { state.tool = which; },
            nullptr,
            [](EditorState& state) { return state.tool == which; },
            which == Tool::Move};
}

/// `Find` gives a reference to a flag of the editor's state.
template <class Find>
Command switchCommand(std::string_view menu, const char* name, std::string_view shortcut, std::string_view help,
                      Find /*find*/) {
    return {menu,
            name,
            shortcut,
            help,
            [](EditorState& state) { Find{}(state) = !Find{}(state); },
            nullptr,
            [](EditorState& state) -> bool { return Find{}(state); }};
}

Command startingGroup(Command command) {
    command.startsGroup = true;
    return command;
}

void undo(EditorState& state) {
    state.say("Undid: " + state.workspace.project().nextUndo()->label);
    state.workspace.undo();
}

void redo(EditorState& state) {
    state.say("Redid: " + state.workspace.project().nextRedo()->label);
    state.workspace.redo();
}

/// The axis of the map that is nearest to a direction on the screen.
Vec3 screenAxis(const EditorState& state, double degrees) {
    return directionOf(90 * std::round(state.camera.heading / 90) + degrees);
}

/// Beside the original, so that both can be seen and picked.
void duplicate(EditorState& state) {
    const Things things = state.workspace.selection;
    const Bounds bounds = state.workspace.mapVersion()->boundsOf(things);
    const Vec3 right = screenAxis(state, 90);
    const double width = bounds.empty() ? 1 : std::abs(dot(bounds.size(), right));
    const double step = state.snapping.metres;
    const Vec3 shift = right * (std::max(1.0, std::ceil(width / step - 1e-6)) * step);
    state.edit("Duplicate", [&](MapEdit& edit) { duplicateThings(edit, things, shift); });
}

void remove(EditorState& state) {
    const Things things = state.workspace.selection;
    const std::vector<const Item*> items = state.workspace.mapVersion()->withMembers(things);
    const bool isOfModel = std::ranges::any_of(items, &Item::isFromModel);
    const std::string label =
        items.size() == 1 ? "Delete " + items.front()->name : fmt::format("Delete {} things", items.size());
    if (state.edit(label, [&](MapEdit& edit) { deleteThings(edit, things); }) && isOfModel) {
        state.say("What a model holds can only be deleted there; its entities are switched off with when = false");
    }
}

void copy(EditorState& state, bool isCut) {
    const std::shared_ptr<const MapVersion> source = state.workspace.mapVersion();
    const Things things = state.workspace.selection;
    const Vec3 anchor = state.anchorOfSelection();
    if (isCut && !state.edit("Cut", [&](MapEdit& edit) { deleteThings(edit, things); })) {
        return;
    }
    const Bounds bounds = source->boundsOf(things);
    const Item& first = *source->find(things.front());
    // Only the first paste of a cut may keep the uids.
    const auto paste = [=, keepsUids = std::make_shared<bool>(isCut)](MapEdit& edit, const Site& site) {
        pasteThings(edit, {source.get(), things, std::exchange(*keepsUids, false)}, site.position - anchor,
                    site.inside);
    };
    state.clipboard = {.name = things.size() == 1 ? first.name : fmt::format("{} things", things.size()),
                       .size = bounds.empty() ? Vec3{} : bounds.size(),
                       .make = paste};
    state.say((isCut ? "Cut " : "Copied ") + state.clipboard->name);
}

void shift(EditorState& state, Vec3 direction) {
    const Motion motion{direction * (state.snapping.isOn ? state.snapping.metres : 0.05)};
    state.edit("Nudge", [&](MapEdit& edit) { moveThings(edit, state.workspace.selection, motion); },
               {.gesture = state.gesture});
}

template <int degrees>
void nudge(EditorState& state) {
    shift(state, screenAxis(state, degrees));
}

/// Turns whatever is in hand: what is being placed, the brush, or else the selection.
void turnQuarter(EditorState& state) {
    if (state.placing || state.tool == Tool::Tiles) {
        double& heading = state.placing ? state.placingHeading : state.tiles.brush.heading;
        heading = wrapHeading(heading + 90);
        return;
    }
    if (!canMove(state)) {
        return;
    }
    const Things things = state.workspace.selection;
    const std::vector<const Item*> items = state.workspace.mapVersion()->withMembers(things);
    if (!std::ranges::all_of(items, &Item::canTurn)) {
        state.complain("A layer of tiles cannot be turned, but a prefab that is made of it can");
        return;
    }
    const Motion motion{.pivot = state.anchorOfSelection(), .turn = 90};
    state.edit("Turn", [&](MapEdit& edit) { moveThings(edit, things, motion); });
}

void drop(EditorState& state) {
    const Things things = state.workspace.selection;
    state.edit("Drop", [&](MapEdit& edit) { dropThings(edit, state.scope().place, things); });
}

void paintTiles(EditorState& state) {
    for (const Thing& thing : state.workspace.selection) {
        state.tiles.layer = thing.kind == Thing::Kind::Tiles ? thing.index : state.tiles.layer;
    }
    state.workspace.selection.clear();
    state.tool = Tool::Tiles;
    state.showsPanels = state.wantsLibrary = true;
    if (const std::optional<Recipe> held = std::exchange(state.placing, std::nullopt); held && !held->tile.empty()) {
        state.choose(*held);
    }
}

template <TileTool which>
Command tileCommand(const char* name, std::string_view shortcut, std::string_view help) {
    const auto run = [](EditorState& state) {
        paintTiles(state);
        state.tiles.tool = which;
    };
    const auto isOn = [](EditorState& state) { return state.tool == Tool::Tiles && state.tiles.tool == which; };
    return {"Tiles", name, shortcut, help, run, hasMap, isOn, which == TileTool::Paint};
}

void selectAll(EditorState& state) {
    state.workspace.selection.clear();
    for (const Item& item : state.workspace.mapVersion()->items) {
        if (state.scope().shows(item)) {
            state.workspace.selection.push_back(item.thing);
        }
    }
}

void selectNone(EditorState& state) {
    if (!std::exchange(state.placing, std::nullopt)) {
        state.workspace.selection.clear();
        state.tool = state.tool == Tool::Tiles ? Tool::Move : state.tool;
    }
}

void viewNextInside(EditorState& state) {
    const MapDefinition& map = *state.workspace.mapVersion()->map;
    const auto next = static_cast<std::size_t>(static_cast<int>(state.scope().place) + 1);
    state.viewInside(next < map.insides.size() ? map.insides[next].id : "");
}

void playFromHere(EditorState& state) {
    const std::optional<Vec3> ground = state.groundAhead();
    ground ? state.play(ground) : state.complain("There is no ground in the middle of the view");
}

std::vector<Command> makeCommands() {
    return {
        {"File", "New map…", "Ctrl+N", "A floor and a spawn.", ask<Dialog::NewMap>, hasGame},
        {"File", "Duplicate map…", "", "A copy of this map, with new uids.", ask<Dialog::CopyMap>, isOnMap},
        {"File", "Rename map…", "", "Changes its file's name, and every mention of it.",
         [](EditorState& state) { askToRename(state, {}); }, isOnMap},
        {"File", "Delete map…", "", "Its file goes with the next save.", ask<Dialog::DeleteMap>,
         [](EditorState& state) { return hasGame(state) && !state.isInPrefab(); }},
        startingGroup({"File", "Save", "Ctrl+S", "Writes every map and prefab that has changed.",
                       [](EditorState& state) { state.save(); }}),
        startingGroup({"File", "Quit", "Ctrl+Q", "", [](EditorState& state) { state.askToClose(); }}),

        {"Edit", "Undo", "Ctrl+Z", "", undo,
         [](EditorState& state) { return state.workspace.project().nextUndo() != nullptr; }},
        {"Edit", "Redo", "Ctrl+Shift+Z", "", redo,
         [](EditorState& state) { return state.workspace.project().nextRedo() != nullptr; }},
        {"", "Redo too", "Ctrl+Y", "", [](EditorState& state) { runIfPossible(state, commandNamed("Redo")); }},
        startingGroup({"Edit", "Cut", "Ctrl+X", "Entities keep their uids, so saves still know them on another map.",
                       [](EditorState& state) { copy(state, true); }, canMove}),
        {"Edit", "Copy", "Ctrl+C", "", [](EditorState& state) { copy(state, false); }, canMove},
        {"Edit", "Paste", "Ctrl+V", "On any map: click where it goes.",
         [](EditorState& state) { state.placing = state.clipboard; },
         [](EditorState& state) { return state.clipboard && state.hasMap(); }},
        {"Edit", "Rename…", "F2", "Changes its id, and every mention of it in the game's files.",
         [](EditorState& state) { askToRename(state, state.workspace.selection.front()); }, hasSelection},
        {"Edit", "Duplicate", "Ctrl+D", "An inside is copied with all that is in it.", duplicate, canMove},
        {"Edit", "Delete", "Delete", "An inside goes with all that is in it.", remove, hasSelection},
        startingGroup({"Edit", "Make a prefab…", "Ctrl+G",
                       "Moves the selection into a file that can be placed many times.", ask<Dialog::MakePrefab>,
                       canMove}),
        {"Edit", "Open the prefab", "Return", "What you change in it changes wherever it is placed.",
         [](EditorState& state) { state.openPrefab(*selectedPrefab(state)); },
         [](EditorState& state) { return selectedPrefab(state) != nullptr; }},
        {"Edit", "Close the prefab", "Backspace", "Goes back to the map.",
         [](EditorState& state) { state.closePrefab(); }, [](EditorState& state) { return state.isInPrefab(); }},
        startingGroup({"Edit", "Select all", "Ctrl+A", "", selectAll, hasMap}),
        {"Edit", "Select none", "Escape", "The inspector then shows the map's own keys.", selectNone},
        {"Edit", "Find", "Ctrl+F", "Searches the outline.",
         [](EditorState& state) { state.showsPanels = state.wantsSearch = true; }},
        toolCommand<Tool::Move>("Move", "W", "Drag an arrow, or the thing itself."),
        toolCommand<Tool::Turn>("Turn", "E", "Drag the ring. Scenery has two more, which tilt it."),
        toolCommand<Tool::Resize>("Resize", "R", "Drag a side of the box."),
        switchCommand("Edit", "Snap", "X", "Holding Ctrl during a drag does the opposite.",
                      [](EditorState& state) -> bool& { return state.snapping.isOn; }),
        switchCommand("Edit", "Snap to surfaces", "V",
                      "What is placed or dragged rests on the scenery under the pointer, or hangs on its wall.",
                      [](EditorState& state) -> bool& { return state.snapping.hugsSurfaces; }),
        {"Edit", "Drop to the ground", "End", "Lets the selection fall onto the scenery beneath it.", drop, canMove},
        {"Edit", "Turn a quarter", "Q", "Turns the selection, the brush, or what is being placed.", turnQuarter,
         hasMap},
        {"", "Nudge away", "Up", "", nudge<0>, canMove},
        {"", "Nudge right", "Right", "", nudge<90>, canMove},
        {"", "Nudge nearer", "Down", "", nudge<180>, canMove},
        {"", "Nudge left", "Left", "", nudge<270>, canMove},
        {"", "Nudge up", "PageUp", "", [](EditorState& state) { shift(state, up); }, canMove},
        {"", "Nudge down", "PageDown", "", [](EditorState& state) { shift(state, -up); }, canMove},

        {"Add", "Search…", "Shift+A", "Type a few letters, press Enter, and click where it goes.", ask<Dialog::Add>,
         hasMap},

        {"Tiles", "Paint tiles", "B", "Paints pieces from the library on a grid.", paintTiles, hasMap,
         [](EditorState& state) { return state.tool == Tool::Tiles; }},
        tileCommand<TileTool::Paint>("Paint", "1", "Drag over cells, or along their sides."),
        tileCommand<TileTool::Box>("Box", "2", "Drag a rectangle. A piece for the sides of cells goes round it."),
        tileCommand<TileTool::Fill>("Fill", "3", "Click an area. A piece for the sides of cells goes round it."),
        tileCommand<TileTool::Erase>("Erase", "4", "Drag over cells or walls. With Shift, drag a rectangle."),
        tileCommand<TileTool::Turn>("Turn a tile", "5",
                                    "Click a piece to turn it a quarter, or a wall to turn it round."),
        tileCommand<TileTool::Pick>("Pick", "6", "Click a piece to paint with it."),

        {"View", "Show selection", "F", "With none, shows everything.",
         [](EditorState& state) { state.showSelection(); }, hasMap},
        {"View", "From above", "T", "",
         [](EditorState& state) { state.camera.pitch = state.camera.pitch == 90 ? FreeCamera{}.pitch : 90; }, nullptr,
         [](EditorState& state) { return state.camera.pitch == 90; }},
        {"View", "Next inside", "I", "Views each inside in turn, and then the outside.", viewNextInside, hasMap},
        startingGroup(switchCommand("View", "Grid", "G", "Round whatever is being placed or dragged.",
                                    [](EditorState& state) -> bool& { return state.showsGrid; })),
        switchCommand("View", "Names", "N", "Of every entity nearby.",
                      [](EditorState& state) -> bool& { return state.showsNames; }),
        switchCommand("View", "Zones", "Z", "Triggers, doors, invisible walls and the like.",
                      [](EditorState& state) -> bool& { return state.showsZones; }),
        switchCommand("View", "Collision", "C", "What blocks, near the middle of the view.",
                      [](EditorState& state) -> bool& { return state.showsCollision; }),
        switchCommand("View", "Conditional things", "", "Those whose `when` is false as the game begins.",
                      [](EditorState& state) -> bool& { return state.look.showsConditional; }),
        switchCommand("View", "Fog", "", "", [](EditorState& state) -> bool& { return state.look.showsFog; }),
        switchCommand("View", "Work light", "L", "Shows a dark map in plain daylight.",
                      [](EditorState& state) -> bool& { return state.look.hasWorkLight; }),
        switchCommand("View", "Animate", "Space", "Runs animations, particles and water. Nothing leaves its place.",
                      [](EditorState& state) -> bool& { return state.isPreviewing; }),
        switchCommand("View", "Side panel", "Tab", "Without it, the view has the whole window.",
                      [](EditorState& state) -> bool& { return state.showsPanels; }),
        switchCommand("View", "Problems", "P", "Errors, and the findings of the last check.",
                      [](EditorState& state) -> bool& { return state.showsProblems; }),

        {"Run", "Play this map", "F5", "With the unsaved work. F5 comes back.",
         [](EditorState& state) { state.play(std::nullopt); }, isOnMap},
        {"Run", "Play from here", "F6", "From the middle of the view. Right-click to choose another spot.",
         playFromHere, isOnMap},
        startingGroup({"Run", "Check this map", "F7", "Looks for leaks, traps and what cannot be reached.",
                       [](EditorState& state) { state.check(false); },
                       [](EditorState& state) { return canCheck(state) && !state.isInPrefab(); }}),
        {"Run", "Check the game", "Shift+F7", "Every map.", [](EditorState& state) { state.check(true); }, canCheck},
        {"Run", "Solve the game", "F8",
         "Finds out whether its goal can be reached, from everywhere that a player can get.",
         [](EditorState& state) { state.solve(); }, canCheck},

        {"Help", "Mouse and keys", "F1", "", ask<Dialog::Controls>},
    };
}

std::span<const Command> commands() {
    static const std::vector<Command> all = makeCommands();
    return all;
}

bool canRun(EditorState& state, const Command& command) {
    return command.canRun == nullptr || command.canRun(state);
}

bool isOn(EditorState& state, const Command& command) {
    return command.isOn != nullptr && command.isOn(state);
}

/// By what is printed on the key, wherever the keyboard has it.
bool isShortcutPressed(std::string_view shortcut) {
    const ImGuiIO& io = ImGui::GetIO();
    const std::string key(shortcut.substr(shortcut.rfind('+') + 1));
    SDL_Scancode code = SDL_GetScancodeFromKey(SDL_GetKeyFromName(key.c_str()));
    // A keyboard for another alphabet has no such letter.
    code = code != SDL_SCANCODE_UNKNOWN ? code : SDL_GetScancodeFromName(key.c_str());
    return io.KeyCtrl == shortcut.contains("Ctrl+") && io.KeyShift == shortcut.contains("Shift+") && !io.KeyAlt &&
           ImGui::IsKeyPressed(code, false);
}

} // namespace

const Command& commandNamed(std::string_view name) {
    return *std::ranges::find(commands(), name, &Command::name);
}

void menuItem(EditorState& state, const Command& command) {
    if (ImGui::MenuItem(command.name, std::string(command.shortcut).c_str(), isOn(state, command),
                        canRun(state, command))) {
        command.run(state);
    }
    tooltip(state, command.help);
}

void toolButton(EditorState& state, const Command& command, const char* label) {
    ImGui::BeginDisabled(!canRun(state, command));
    const bool isClicked = toggleButton(label, isOn(state, command));
    ImGui::EndDisabled();
    tooltip(state, fmt::format("{} ({})\n{}", command.name, command.shortcut, command.help));
    if (isClicked) {
        command.run(state);
    }
}

void drawMenus(EditorState& state) {
    for (const std::string menu : {"File", "Edit", "Add", "Tiles", "View", "Run", "Help"}) {
        if (!ImGui::BeginMenu(menu.c_str())) {
            continue;
        }
        for (const Command& command : commands()) {
            if (command.menu == menu && command.startsGroup) {
                ImGui::Separator();
            }
            if (command.menu == menu) {
                menuItem(state, command);
            }
        }
        if (const Recipe* recipe = menu == "Add" && state.hasMap() ? recipeMenus(state) : nullptr) {
            state.choose(*recipe);
        }
        ImGui::EndMenu();
    }
}

const Command* pressedCommand(bool isTyping) {
    for (const Command& command : commands()) {
        const bool typesNothing = command.menu == "File" || command.menu == "Run";
        if (!command.shortcut.empty() && (typesNothing || !isTyping) && isShortcutPressed(command.shortcut)) {
            return &command;
        }
    }
    return nullptr;
}

void runIfPossible(EditorState& state, const Command& command) {
    if (canRun(state, command)) {
        command.run(state);
    }
}

} // namespace diorama::editor
