#include "base/error_limit.h"
#include "base/text.h"
#include "dialogue/compiler/compiler.h"

#include <algorithm>
#include <deque>
#include <filesystem>

namespace diorama::dialogue {
namespace {

bool isComputed(const Jump& jump) {
    return std::ranges::any_of(jump.title.markup, [](const Piece& piece) { return piece.kind != Piece::Kind::Text; });
}

/// That import has been reported already.
bool needsMissingImport(const Program::File& file, std::string_view title) {
    const auto import = file.imports.find(title.substr(0, title.find('/')));
    return import != file.imports.end() && !import->second;
}

void link(Instruction& instruction, const Program& program, Diagnostics& diagnostics) {
    const auto* jump = std::get_if<Jump>(&instruction.action);
    if (jump == nullptr || isComputed(*jump) || jump->title.key == endTitle || jump->title.key == endAllTitle) {
        return;
    }
    const auto address = findTitle(program, jump->file, jump->title.key);
    if (!address && !needsMissingImport(program.files[jump->file], jump->title.key)) {
        diagnostics.error(instruction.where, address.error());
    } else if (address && !jump->returns) {
        instruction.action = GoTo{*address};
    }
}

void reportImport(const Import& import, Diagnostic fault, Diagnostics& diagnostics) {
    if (fault.where.line == 0) {
        fault.where = import.where;
    }
    diagnostics.add(std::move(fault));
}

} // namespace

std::expected<Address, std::string> findTitle(const Program& program, std::size_t file, std::string_view title) {
    const Program::File* owner = &program.files[file];
    std::string_view name = title;
    while (name.contains('/') && !owner->addresses.contains(name)) {
        const auto import = owner->imports.find(name.substr(0, name.find('/')));
        if (import == owner->imports.end() || !import->second) {
            return std::unexpected("there is no title " + inQuotes(title) + ": nothing is imported as " +
                                   inQuotes(name.substr(0, name.find('/'))));
        }
        owner = &program.files[*import->second];
        name.remove_prefix(name.find('/') + 1);
    }
    if (const auto found = owner->addresses.find(name); found != owner->addresses.end()) {
        return found->second;
    }
    const std::string hint = lowercase(name) == "end" ? R"(; did you mean "END"?)" : suggestion(name, owner->titles);
    return std::unexpected("there is no title " + inQuotes(title) + hint);
}

Program compileProgram(const SourceFile& first, const Importer& importer, Diagnostics& diagnostics,
                       const ActionList& actions) {
    Program program;
    ErrorLimit errorLimit(diagnostics);
    // Each file is compiled once, so files may import each other.
    std::map<std::string, std::size_t> numbers{{first.name, 0}};
    // By the importing folder and the path as written, so that a file that many import is not read for each.
    std::map<std::pair<std::string, std::string>, std::size_t> found;
    for (std::deque<SourceFile> waiting{first}; !waiting.empty(); waiting.pop_front()) {
        const std::string& name = waiting.front().name;
        for (const Import& import : compileFile(waiting.front(), program, diagnostics, actions)) {
            const std::pair key(std::filesystem::path(name).parent_path().string(), import.path);
            if (!found.contains(key)) {
                auto file = importer(import.path, name);
                if (!file) {
                    reportImport(import, file.error(), diagnostics);
                    continue;
                }
                const auto [known, isNew] = numbers.emplace(file->name, numbers.size());
                found[key] = known->second;
                if (isNew) {
                    waiting.push_back(std::move(*file));
                }
            }
            program.files.back().imports[import.alias] = found[key];
        }
    }
    for (Instruction& instruction : program.instructions) {
        if (!errorLimit.isPassed(instruction.where)) {
            link(instruction, program, diagnostics);
        }
    }
    return program;
}

} // namespace diorama::dialogue
