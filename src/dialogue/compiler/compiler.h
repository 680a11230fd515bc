#pragma once

#include "dialogue/compiler/program.h"

namespace diorama::dialogue {

/// Compiles a file and all that it imports, and links their jumps. The program is of no use if errors were reported.
[[nodiscard]] Program compileProgram(const SourceFile& first, const Importer& importer, Diagnostics& diagnostics,
                                     const ActionList& actions);

struct Import {
    std::string path;
    std::string alias;
    SourceLocation where;
};

/// Adds one file to the program, and gives the imports that it asks for.
[[nodiscard]] std::vector<Import> compileFile(const SourceFile& file, Program& program, Diagnostics& diagnostics,
                                              const ActionList& actions);

} // namespace diorama::dialogue
