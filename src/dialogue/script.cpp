#include "dialogue/script.h"

#include "base/game_folder.h"
#include "dialogue/compiler/compiler.h"

namespace diorama::dialogue {

Importer importerFor(const GameFolder& folder) {
    return [folder](std::string_view path, const std::string& importer) -> std::expected<SourceFile, Diagnostic> {
        constexpr std::string_view scheme = "res://";
        const bool hasScheme = path.starts_with(scheme);
        auto name = folder.find(path.substr(hasScheme ? scheme.size() : 0));
        if (!name && !hasScheme) {
            if (auto beside = folder.find(path, importer)) {
                name = std::move(beside);
            }
        }
        if (!name) {
            return std::unexpected(Diagnostic{.message = name.error()});
        }
        auto text = folder.readText(*name);
        if (!text) {
            return std::unexpected(text.error());
        }
        return SourceFile{*name, std::move(*text)};
    };
}

std::optional<Script> Script::compile(const SourceFile& file, const Importer& importer, Diagnostics& diagnostics,
                                      const ActionList& actions) {
    const std::size_t errorsBefore = diagnostics.errorCount();
    auto program = std::make_shared<Program>(compileProgram(file, importer, diagnostics, actions));
    return diagnostics.errorCount() == errorsBefore ? std::optional(Script(std::move(program))) : std::nullopt;
}

std::optional<Script> Script::load(const GameFolder& folder, std::string_view name, Diagnostics& diagnostics,
                                   const ActionList& actions) {
    const Importer importer = importerFor(folder);
    const auto file = importer(name, "");
    if (!file) {
        diagnostics.add(file.error());
        return std::nullopt;
    }
    return compile(*file, importer, diagnostics, actions);
}

const std::vector<std::string>& Script::titles() const {
    return program_->files.front().titles;
}

const std::vector<Translatable>& Script::strings() const {
    return program_->files.front().strings;
}

const std::vector<Expression>& Script::expressions() const {
    return program_->expressions;
}

const std::vector<std::string>& Script::usings() const {
    return program_->usings;
}

} // namespace diorama::dialogue
