#pragma once

#include "world/world.h"

namespace diorama {

/// What a script or a condition can look at or change, which may decide how the story goes on.
enum class Access { Flag, FlagSet, Item, ItemAdded, AllItems, Party, Leader, Entity, Place, Input, Random };

/// The functions that a game defines for its conditions and conversations. A world keeps none: whoever has it test
/// conditions lends them for that call. Where they are null, a call of one is an error.
class GameFunctions {
public:
    virtual ~GameFunctions() = default;

    /// The names of the abilities that scripts define.
    [[nodiscard]] virtual std::vector<std::string> abilityNames() const { return {}; }

    [[nodiscard]] virtual bool has(std::string_view name) const = 0;
    /// Is also called for a name that it does not have, to word the error.
    [[nodiscard]] virtual dialogue::Outcome call(std::string_view name, std::span<const Value> arguments) = 0;

    /// `name` is that of the flag, the item or the entity.
    void note(Access access, std::string_view name = {}) const {
        if (watcher) {
            watcher(access, name);
        }
    }

    /// The solver sets this, to learn what each act depends on.
    std::function<void(Access, std::string_view name)> watcher;
};

/// A world as expressions see it: its flags are their variables, `has(item)` and `count(item)` read the inventory,
/// and any other call goes to the game's functions.
class WorldEnvironment : public dialogue::Environment {
public:
    explicit WorldEnvironment(World& world, GameFunctions* functions = nullptr)
        : world_(world), functions_(functions) {}

    [[nodiscard]] bool hasVariable(std::string_view name) const override;
    [[nodiscard]] dialogue::Outcome get(std::string_view name) override;
    [[nodiscard]] const Value* peek(std::string_view name) const override;
    [[nodiscard]] std::expected<void, std::string> set(std::string_view name, Value value) override;
    [[nodiscard]] bool hasFunction(std::string_view name) const override;
    [[nodiscard]] dialogue::Outcome call(std::string_view name, std::span<const Value> arguments) override;
    [[nodiscard]] Random& random() override;
    [[nodiscard]] const ActionList& actions() const override { return world_.game->actions; }

private:
    void note(Access access, std::string_view name = {}) const {
        if (functions_ != nullptr) {
            functions_->note(access, name);
        }
    }

    World& world_;
    GameFunctions* functions_;
};

/// A flag must have been declared, and holds true or false, a number or text. The error is a whole message.
[[nodiscard]] std::expected<void, std::string> setFlag(Progress& progress, std::string_view name, Value value);

/// `otherwise` if nothing was asked. One that cannot be evaluated is reported, and is false.
[[nodiscard]] bool holds(World& world, GameFunctions* functions, const Condition& condition, bool otherwise = true);

/// Tests every `locked_when` and `active_when`, and every `when` unless a cutscene or a dialogue is running: what a
/// scene sets up should not vanish in the middle of it.
void testConditions(World& world, GameFunctions* functions, bool evenInScene = false);

/// Returns the controls without the press of any ability whose `when` fails.
[[nodiscard]] Controls withoutBarredAbilities(World& world, GameFunctions* functions, Controls controls);

} // namespace diorama
