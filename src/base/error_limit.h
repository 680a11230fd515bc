#pragma once

#include "base/diagnostics.h"

namespace diorama {

/// Tells a reader when to stop. A file of the wrong kind has a fault on every line, and each costs a search for a hint.
class ErrorLimit {
public:
    static constexpr std::size_t most = 500;

    explicit ErrorLimit(Diagnostics& diagnostics) : diagnostics_(diagnostics), before_(diagnostics.errorCount()) {}

    /// The first time that it is, an error at `where` says so.
    [[nodiscard]] bool isPassed(const SourceLocation& where) {
        if (!isPassed_ && diagnostics_.errorCount() - before_ > most) {
            isPassed_ = true;
            diagnostics_.error(where, "there are over " + std::to_string(most) + " errors, so reading stops here");
        }
        return isPassed_;
    }

private:
    Diagnostics& diagnostics_;
    std::size_t before_;
    bool isPassed_ = false;
};

} // namespace diorama
