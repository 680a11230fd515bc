#pragma once

#include "dialogue/bare_environment.h"

namespace diorama::dialogue {

/// As strict as a game: only declared flags, and two functions that note how they were called.
class GameEnvironment : public BareEnvironment {
public:
    GameEnvironment() {
        define("Quest.acorns", 3);
        define("name", "Zoë");
        define("met", false);
        define("bag", Array{"key", "rope"});
        define("hero", Dictionary{{"hp", 7}, {"pet", Value()}});
    }

    Outcome get(std::string_view name) override {
        return hasVariable(name) ? BareEnvironment::get(name) : std::unexpected("no flag " + std::string(name));
    }

    std::expected<void, std::string> set(std::string_view name, Value value) override {
        return hasVariable(name) ? BareEnvironment::set(name, std::move(value))
                                 : std::unexpected("no flag " + std::string(name));
    }

    [[nodiscard]] bool hasFunction(std::string_view name) const override {
        return name == "has" || name == "Quest.count";
    }

    Outcome call(std::string_view name, std::span<const Value> arguments) override {
        if (!hasFunction(name)) {
            return std::unexpected("no function " + std::string(name));
        }
        log += std::string(name) + toText(Array(arguments.begin(), arguments.end()));
        return std::ssize(arguments);
    }

    [[nodiscard]] bool forgivesNull() const override { return false; }

    std::string log;
};

} // namespace diorama::dialogue
