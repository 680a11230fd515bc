#pragma once

#include "dialogue/expression/operators.h"

namespace diorama::dialogue {

/// The game as one conversation sees it: with its `using` prefixes, and its own variables under `locals`.
class Scope final : public Environment {
public:
    Scope(Environment& game, std::span<const std::string> usings, Value& locals)
        : game_(game), usings_(usings), locals_(locals) {}

    [[nodiscard]] bool hasVariable(std::string_view name) const override {
        return isLocals(name) || game_.hasVariable(variableName(name));
    }

    [[nodiscard]] Outcome get(std::string_view name) override {
        Outcome value = isLocals(name) ? locals_ : game_.get(variableName(name));
        bytesRead_ += value ? weightOf(*value) : 0;
        return value;
    }

    std::expected<void, std::string> set(std::string_view name, Value value) override {
        if (isLocals(name)) {
            locals_ = std::move(value);
            return {};
        }
        // With no game to say where a new variable lives, it goes where both of its spellings find it.
        const bool isNew = forgivesNull() && !usings_.empty() && !name.contains('.') && !hasVariable(name);
        return game_.set(isNew ? usings_[0] + '.' + std::string(name) : variableName(name), std::move(value));
    }

    [[nodiscard]] bool hasFunction(std::string_view name) const override {
        return game_.hasFunction(functionName(name));
    }

    [[nodiscard]] Outcome call(std::string_view name, std::span<const Value> arguments) override {
        return game_.call(functionName(name), arguments);
    }

    [[nodiscard]] Random& random() override { return game_.random(); }
    [[nodiscard]] const ActionList& actions() const override { return game_.actions(); }
    [[nodiscard]] bool forgivesNull() const override { return game_.forgivesNull(); }

    /// The size of all that was read since this was last asked.
    [[nodiscard]] std::size_t takeBytesRead() { return std::exchange(bytesRead_, 0); }

    /// What the game calls it.
    [[nodiscard]] std::string functionName(std::string_view name) const {
        std::string full = fullName(name, &Environment::hasFunction);
        // Dialogue Manager's own two functions, which it also spells as C# does.
        for (const auto& [theirs, ours] : {std::pair("debug", "print"), {"Debug", "print"}, {"Wait", "wait"}}) {
            if (full == theirs && !game_.hasFunction(full)) {
                return ours;
            }
        }
        return full;
    }

private:
    [[nodiscard]] bool isLocals(std::string_view name) const {
        return (name == "locals" || name == "local") && !game_.hasVariable(name);
    }

    [[nodiscard]] std::string variableName(std::string_view name) const {
        return fullName(name, &Environment::hasVariable);
    }

    [[nodiscard]] std::string fullName(std::string_view name, bool (Environment::*has)(std::string_view) const) const {
        for (const std::string& prefix : usings_) {
            if (std::string full = prefix + '.' + std::string(name); (game_.*has)(full)) {
                return full;
            }
        }
        return std::string(name);
    }

    Environment& game_;
    std::span<const std::string> usings_;
    Value& locals_;
    std::size_t bytesRead_ = 0;
};

} // namespace diorama::dialogue
