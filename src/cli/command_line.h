#pragma once

namespace diorama {

/// The whole program. Returns its exit status.
[[nodiscard]] int runCommandLine(int argc, char** argv);

} // namespace diorama
