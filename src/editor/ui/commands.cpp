#include "editor/ui/commands.h"

#include "base/angles.h"
#include "editor/ui/palette.h"
#include "editor/ui/widgets.h"

#include <SDL_keyboard.h>
#include <fmt/core.h>

namespace diorama::editor {
namespace {

bool hasGame(Desk& desk) {
    return desk.workspace.game() != nullptr;
}

bool hasMap(Desk& desk) {
    return desk.hasMap();
}

bool hasSelection(Desk& desk) {
    return !desk.workspace.selection.empty() && !desk.isSelected({});
}

bool canMove(Desk& desk) {
    return hasSelection(desk) && desk.workspace.snapshot()->isLoaded;
}

bool canCheck(Desk& desk) {
    return hasGame(desk) && !desk.checker.isRunning();
}

template <Dialog which>
void ask(Desk& desk) {
    desk.dialog = which;
}

template <Tool which>
Command toolCommand(const char* name, std::string_view shortcut, std::string_view help) {
    return {"Edit",
            name,
            shortcut,
            help,
            [](Desk& desk) { desk.tool = which; },
            nullptr,
            [](Desk& desk) { return desk.tool == which; },
            which == Tool::Move};
}

/// `Find` gives a reference to a desk's flag.
template <class Find>
Command switchCommand(std::string_view menu, const char* name, std::string_view shortcut, std::string_view help,
                      Find /*find*/) {
    return {menu,
            name,
            shortcut,
            help,
            [](Desk& desk) { Find{}(desk) = !Find{}(desk); },
            nullptr,
            [](Desk& desk) -> bool { return Find{}(desk); }};
}

Command startingGroup(Command command) {
    command.startsGroup = true;
    return command;
}

void undo(Desk& desk) {
    desk.say("Undid: " + desk.workspace.project().nextUndo()->label);
    desk.workspace.undo();
}

void redo(Desk& desk) {
    desk.say("Redid: " + desk.workspace.project().nextRedo()->label);
    desk.workspace.redo();
}

/// The axis of the map that is nearest to a direction on the screen.
Vec3 screenAxis(const Desk& desk, double degrees) {
    return directionOf(90 * std::round(desk.camera.heading / 90) + degrees);
}

/// Beside the original, so that both can be seen and picked.
void duplicate(Desk& desk) {
    const Things things = desk.workspace.selection;
    const Bounds bounds = desk.workspace.snapshot()->boundsOf(things);
    const Vec3 right = screenAxis(desk, 90);
    const double width = bounds.empty() ? 1 : std::abs(dot(bounds.size(), right));
    const double step = desk.snapping.metres;
    const Vec3 shift = right * (std::max(1.0, std::ceil(width / step - 1e-6)) * step);
    desk.edit("Duplicate", [&](MapEdit& edit) { duplicateThings(edit, things, shift); });
}

void remove(Desk& desk) {
    const Things things = desk.workspace.selection;
    const std::vector<const Item*> items = desk.workspace.snapshot()->withMembers(things);
    const bool isOfModel = std::ranges::any_of(items, &Item::isFromModel);
    const std::string label =
        items.size() == 1 ? "Delete " + items.front()->name : fmt::format("Delete {} things", items.size());
    if (desk.edit(label, [&](MapEdit& edit) { deleteThings(edit, things); }) && isOfModel) {
        desk.say("What a model holds can only be deleted there; its entities are switched off with when = false");
    }
}

void copy(Desk& desk, bool isCut) {
    const std::shared_ptr<const Snapshot> source = desk.workspace.snapshot();
    const Things things = desk.workspace.selection;
    if (isCut && !desk.edit("Cut", [&](MapEdit& edit) { deleteThings(edit, things); })) {
        return;
    }
    const Bounds bounds = source->boundsOf(things);
    const Item& first = *source->find(things.front());
    const Vec3 anchor = things.size() == 1 || bounds.empty()
                            ? first.position
                            : desk.snapping.place(flat(bounds.centre())) + up * bounds.min.y;
    // Only the first paste of a cut may keep the uids.
    const auto paste = [=, keepsUids = std::make_shared<bool>(isCut)](MapEdit& edit, const Site& site) {
        pasteThings(edit, {source.get(), things, std::exchange(*keepsUids, false)}, site.position - anchor,
                    site.inside);
    };
    desk.clipboard = {.name = things.size() == 1 ? first.name : fmt::format("{} things", things.size()),
                      .size = bounds.empty() ? Vec3{} : bounds.size(),
                      .make = paste};
    desk.say((isCut ? "Cut " : "Copied ") + desk.clipboard->name);
}

void shift(Desk& desk, Vec3 direction) {
    const Motion motion{direction * (desk.snapping.isOn ? desk.snapping.metres : 0.05)};
    desk.edit("Nudge", [&](MapEdit& edit) { moveThings(edit, desk.workspace.selection, motion); },
              {.gesture = desk.gesture});
}

template <int degrees>
void nudge(Desk& desk) {
    shift(desk, screenAxis(desk, degrees));
}

void selectAll(Desk& desk) {
    desk.workspace.selection.clear();
    for (const Item& item : desk.workspace.snapshot()->items) {
        if (desk.scope().shows(item)) {
            desk.workspace.selection.push_back(item.thing);
        }
    }
}

void selectNone(Desk& desk) {
    if (!std::exchange(desk.placing, std::nullopt)) {
        desk.workspace.selection.clear();
    }
}

void viewNextInside(Desk& desk) {
    const MapDefinition& map = *desk.workspace.snapshot()->map;
    const auto next = static_cast<std::size_t>(static_cast<int>(desk.scope().place) + 1);
    desk.viewInside(next < map.insides.size() ? map.insides[next].id : "");
}

void playFromHere(Desk& desk) {
    const std::optional<Vec3> ground = desk.groundAhead();
    ground ? desk.play(ground) : desk.complain("There is no ground in the middle of the view");
}

std::vector<Command> makeCommands() {
    return {
        {"File", "New map…", "Ctrl+N", "A floor and a spawn.", ask<Dialog::NewMap>, hasGame},
        {"File", "Duplicate map…", "", "A copy of this map, with new uids.", ask<Dialog::CopyMap>, hasMap},
        {"File", "Delete map…", "", "Its file goes with the next save.", ask<Dialog::DeleteMap>, hasGame},
        startingGroup(
            {"File", "Save", "Ctrl+S", "Writes every map that has changed.", [](Desk& desk) { desk.save(); }}),
        startingGroup({"File", "Quit", "Ctrl+Q", "", [](Desk& desk) { desk.askToClose(); }}),

        {"Edit", "Undo", "Ctrl+Z", "", undo, [](Desk& desk) { return desk.workspace.project().nextUndo() != nullptr; }},
        {"Edit", "Redo", "Ctrl+Shift+Z", "", redo,
         [](Desk& desk) { return desk.workspace.project().nextRedo() != nullptr; }},
        {"", "Redo too", "Ctrl+Y", "", [](Desk& desk) { runIfPossible(desk, commandNamed("Redo")); }},
        startingGroup({"Edit", "Cut", "Ctrl+X", "Entities keep their uids, so saves still know them on another map.",
                       [](Desk& desk) { copy(desk, true); }, canMove}),
        {"Edit", "Copy", "Ctrl+C", "", [](Desk& desk) { copy(desk, false); }, canMove},
        {"Edit", "Paste", "Ctrl+V", "On any map: click where it goes.",
         [](Desk& desk) { desk.placing = desk.clipboard; }, [](Desk& desk) { return desk.clipboard && desk.hasMap(); }},
        {"Edit", "Duplicate", "Ctrl+D", "An inside is copied with all that is in it.", duplicate, canMove},
        {"Edit", "Delete", "Delete", "An inside goes with all that is in it.", remove, hasSelection},
        startingGroup({"Edit", "Select all", "Ctrl+A", "", selectAll, hasMap}),
        {"Edit", "Select none", "Escape", "The inspector then shows the map's own keys.", selectNone},
        {"Edit", "Find", "Ctrl+F", "Searches the outline.", [](Desk& desk) { desk.wantsSearch = true; }},
        toolCommand<Tool::Move>("Move", "W", "Drag an arrow, or the thing itself."),
        toolCommand<Tool::Turn>("Turn", "E", "Drag the ring."),
        toolCommand<Tool::Resize>("Resize", "R", "Drag a side of the box."),
        switchCommand("Edit", "Snap", "X", "Holding Ctrl during a drag does the opposite.",
                      [](Desk& desk) -> bool& { return desk.snapping.isOn; }),
        {"", "Nudge away", "Up", "", nudge<0>, canMove},
        {"", "Nudge right", "Right", "", nudge<90>, canMove},
        {"", "Nudge nearer", "Down", "", nudge<180>, canMove},
        {"", "Nudge left", "Left", "", nudge<270>, canMove},
        {"", "Nudge up", "PageUp", "", [](Desk& desk) { shift(desk, up); }, canMove},
        {"", "Nudge down", "PageDown", "", [](Desk& desk) { shift(desk, -up); }, canMove},

        {"Add", "Search…", "Shift+A", "Type a few letters, press Enter, and click where it goes.", ask<Dialog::Add>,
         hasMap},

        {"View", "Show selection", "F", "With none, shows everything.", [](Desk& desk) { desk.showSelection(); },
         hasMap},
        {"View", "From above", "T", "",
         [](Desk& desk) { desk.camera.pitch = desk.camera.pitch == 90 ? FreeCamera{}.pitch : 90; }, nullptr,
         [](Desk& desk) { return desk.camera.pitch == 90; }},
        {"View", "Next inside", "I", "Views each inside in turn, and then the outside.", viewNextInside, hasMap},
        startingGroup(switchCommand("View", "Grid", "G", "Round whatever is being placed or dragged.",
                                    [](Desk& desk) -> bool& { return desk.showsGrid; })),
        switchCommand("View", "Names", "N", "Of every entity nearby.",
                      [](Desk& desk) -> bool& { return desk.showsNames; }),
        switchCommand("View", "Zones", "Z", "Triggers, doors, invisible walls and the like.",
                      [](Desk& desk) -> bool& { return desk.showsZones; }),
        switchCommand("View", "Collision", "C", "What blocks, near the middle of the view.",
                      [](Desk& desk) -> bool& { return desk.showsCollision; }),
        switchCommand("View", "Conditional things", "", "Those whose `when` is false as the game begins.",
                      [](Desk& desk) -> bool& { return desk.look.showsConditional; }),
        switchCommand("View", "Fog", "", "", [](Desk& desk) -> bool& { return desk.look.showsFog; }),
        switchCommand("View", "Problems", "P", "Errors, and the findings of the last check.",
                      [](Desk& desk) -> bool& { return desk.showsProblems; }),

        {"Run", "Play this map", "F5", "With the unsaved work. F5 comes back.",
         [](Desk& desk) { desk.play(std::nullopt); }, hasMap},
        {"Run", "Play from here", "F6", "From the middle of the view. Right-click to choose another spot.",
         playFromHere, hasMap},
        startingGroup({"Run", "Check this map", "F7", "Looks for leaks, traps and what cannot be reached.",
                       [](Desk& desk) { desk.check(false); }, canCheck}),
        {"Run", "Check the game", "Shift+F7", "Every map.", [](Desk& desk) { desk.check(true); }, canCheck},

        {"Help", "Mouse and keys", "F1", "", ask<Dialog::Controls>},
    };
}

std::span<const Command> commands() {
    static const std::vector<Command> all = makeCommands();
    return all;
}

bool canRun(Desk& desk, const Command& command) {
    return command.canRun == nullptr || command.canRun(desk);
}

bool isOn(Desk& desk, const Command& command) {
    return command.isOn != nullptr && command.isOn(desk);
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

void menuItem(Desk& desk, const Command& command) {
    if (ImGui::MenuItem(command.name, std::string(command.shortcut).c_str(), isOn(desk, command),
                        canRun(desk, command))) {
        command.run(desk);
    }
    tooltip(desk, command.help);
}

void toolButton(Desk& desk, const Command& command, const char* label) {
    ImGui::BeginDisabled(!canRun(desk, command));
    const bool isClicked = toggleButton(label, isOn(desk, command));
    ImGui::EndDisabled();
    tooltip(desk, fmt::format("{} ({})\n{}", command.name, command.shortcut, command.help));
    if (isClicked) {
        command.run(desk);
    }
}

void drawMenuBar(Desk& desk) {
    if (!ImGui::BeginMenuBar()) {
        return;
    }
    for (const std::string menu : {"File", "Edit", "Add", "View", "Run", "Help"}) {
        if (!ImGui::BeginMenu(menu.c_str())) {
            continue;
        }
        for (const Command& command : commands()) {
            if (command.menu == menu && command.startsGroup) {
                ImGui::Separator();
            }
            if (command.menu == menu) {
                menuItem(desk, command);
            }
        }
        if (const Recipe* recipe = menu == "Add" && desk.hasMap() ? recipeMenus(desk) : nullptr) {
            desk.placing = *recipe;
        }
        ImGui::EndMenu();
    }
    ImGui::EndMenuBar();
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

void runIfPossible(Desk& desk, const Command& command) {
    if (canRun(desk, command)) {
        command.run(desk);
    }
}

} // namespace diorama::editor
