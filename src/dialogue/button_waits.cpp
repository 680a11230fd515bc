#include "dialogue/button_waits.h"

#include "base/text.h"

#include <algorithm>

namespace diorama::dialogue {
namespace {

std::optional<Action> actionCalled(std::string_view name, const ActionList& actions) {
    if (const std::optional<Action> action = actions.find(name)) {
        return action;
    }
    if (name == "ui_accept" || name == "ui_select") {
        return Action::Interact;
    }
    return name.starts_with("ui_") ? actions.find(name.substr(3)) : std::nullopt;
}

} // namespace

std::expected<ActionSet, std::string> actionsAwaitedBy(const Call& call, const ActionList& actions) {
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
        const std::optional<Action> action = actionCalled(*name, actions);
        if (!action) {
            return std::unexpected("unknown action " + inQuotes(*name) + " in wait()" +
                                   suggestion(*name, actions.names()));
        }
        awaited.add(*action);
    }
    return awaited;
}

} // namespace diorama::dialogue
