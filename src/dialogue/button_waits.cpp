#include "dialogue/button_waits.h"

#include "base/text.h"

#include <algorithm>

namespace diorama::dialogue {
namespace {

std::optional<Action> actionCalled(std::string_view name) {
    if (name == "ui_accept" || name == "ui_select") {
        return Action::Interact;
    }
    name.remove_prefix(name.starts_with("ui_") ? 3 : 0);
    const auto* const found = std::ranges::find(actionNames, name);
    return found == actionNames.end() ? std::nullopt : std::optional(static_cast<Action>(found - actionNames.begin()));
}

} // namespace

std::expected<ActionSet, std::string> actionsAwaitedBy(const Call& call) {
    ActionSet awaited;
    if (call.name != "wait" || call.arguments.size() != 1) {
        return awaited;
    }
    const auto* listed = call.arguments[0].as<Array>();
    for (const Value& argument : listed != nullptr ? *listed : call.arguments) {
        const auto* name = argument.as<std::string>();
        if (name == nullptr) {
            return ActionSet();
        }
        const std::optional<Action> action = actionCalled(*name);
        if (!action) {
            const std::vector<std::string> known(actionNames.begin(), actionNames.end());
            return std::unexpected("unknown action " + inQuotes(*name) + " in wait()" + suggestion(*name, known));
        }
        awaited.add(*action);
    }
    return awaited;
}

} // namespace diorama::dialogue
