// Run by the build: writes the man page and the shell completions into the current folder.

#include "base/files.h"
#include "cli/command_line.h"

#include <iostream>

int main() try {
    using namespace diorama;
    const CommandOutline program = outlineCommandLine();
    for (const auto& [name, text] :
         {std::pair("diorama.1", manPage(program, DIORAMA_VERSION)), std::pair("diorama.bash", bashCompletion(program)),
          std::pair("_diorama", zshCompletion(program)), std::pair("diorama.fish", fishCompletion(program))}) {
        if (const auto written = writeFile(name, text); !written) {
            std::cerr << name << ": " << written.error() << '\n';
            return 1;
        }
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
