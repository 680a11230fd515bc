#pragma once

#include "support/scene.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace diorama::loading {

struct Fault {
    std::string text;
    /// The line and column.
    const char* place;
    const char* message;
};

inline void expectOnly(const std::string& messages, std::string_view file, const Fault& fault) {
    EXPECT_THAT(messages, testing::StartsWith(fmt::format("{}:{}: error: ", file, fault.place)));
    EXPECT_THAT(messages, testing::HasSubstr(fault.message));
    EXPECT_EQ(std::ranges::count(messages, '\n'), 1) << messages;
}

/// `keys` are on line 4.
inline std::string thing(std::string_view type, std::string_view keys) {
    return fmt::format("[[entity]]\nid = 'it'\ntype = '{}'\n{}\n", type, keys);
}

inline const EntityDefinition& definitionOf(Scene& scene, std::string_view id = "it") {
    return *scene.entity(id).definition;
}

} // namespace diorama::loading
