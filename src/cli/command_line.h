#pragma once

#include "project/manual/outline.h"

namespace diorama {

/// The whole program. Returns its exit status.
[[nodiscard]] int runCommandLine(int argc, char** argv);

/// Its commands and their options, for the man page and the shell completions.
[[nodiscard]] CommandOutline outlineCommandLine();

} // namespace diorama
