#pragma once

#include "base/diagnostics.h"
#include "base/vec.h"

#include <string>
#include <vector>

namespace diorama {

/// One fault that a check found in a game.
struct Finding {
    Severity severity = Severity::Warning;
    /// Stable, such as "inside-leak": tools and silences go by it.
    std::string code;
    SourceLocation where;
    /// What is wrong, and how to mend it.
    std::string message;
    /// The text of an input file that shows the fault, or empty.
    std::string replay;
    /// The way there, for the picture of the map.
    std::vector<Vec3> route;
    /// The id of the entity or inside that it is about, or empty.
    std::string subject;
    /// Empty if it is about the whole game.
    std::string map;
};

} // namespace diorama
