#pragma once

#include "dialogue/environment.h"

#include <map>

namespace diorama::dialogue {

/// An environment with no game behind it: it keeps whatever is set, unknown variables are null, and calls return null.
class BareEnvironment : public Environment {
public:
    void define(std::string_view name, Value value) {
        variables_.insert_or_assign(std::string(name), std::move(value));
    }

    [[nodiscard]] bool hasVariable(std::string_view name) const override { return variables_.contains(name); }

    [[nodiscard]] Outcome get(std::string_view name) override {
        const auto found = variables_.find(name);
        return found == variables_.end() ? Value() : found->second;
    }

    std::expected<void, std::string> set(std::string_view name, Value value) override {
        define(name, std::move(value));
        return {};
    }

    [[nodiscard]] bool hasFunction(std::string_view /*name*/) const override { return false; }
    [[nodiscard]] Outcome call(std::string_view /*name*/, std::span<const Value> /*arguments*/) override { return {}; }
    [[nodiscard]] Random& random() override { return random_; }
    [[nodiscard]] bool forgivesNull() const override { return true; }

private:
    std::map<std::string, Value, std::less<>> variables_;
    Random random_;
};

} // namespace diorama::dialogue
