#include "check/static/inspection.h"

#include "base/text.h"
#include "content/load/toml.h"
#include "dialogue/compiler/compiler.h"

namespace diorama {

void Inspection::add(Severity severity, std::string_view code, const SourceLocation& where, std::string message,
                     const Subject& subject) {
    findings.push_back({.severity = severity,
                        .code = std::string(code),
                        .where = where,
                        .message = std::move(message),
                        .subject = subject.id,
                        .map = subject.map});
}

void Inspection::add(std::string_view code, const Diagnostics& diagnostics) {
    for (const Diagnostic& diagnostic : diagnostics.all()) {
        add(diagnostic.severity, code, diagnostic.where, diagnostic.message);
    }
}

void Inspection::requireKnown(std::string_view noun, const Reference& name, std::span<const std::string> known,
                              std::string_view remedy, const Subject& subject) {
    if (!std::ranges::binary_search(known, name.name)) {
        const std::string hint =
            likelyMeant(name.name, known) ? suggestion(name.name, known) : "; " + std::string(remedy);
        add(Severity::Error, "unknown-" + std::string(noun), name.where,
            "unknown " + std::string(noun) + ' ' + inQuotes(name.name) + hint, subject);
    }
}

const dialogue::Program* Inspection::dialogueIn(const std::string& file) {
    const auto [entry, isNew] = dialogues.try_emplace(file);
    std::optional<dialogue::Program>& program = entry->second;
    if (isNew) {
        Diagnostics diagnostics;
        const dialogue::Importer importer = dialogue::importerFor(game.folder);
        if (const auto source = importer(file, "")) {
            program = dialogue::compileProgram(*source, importer, diagnostics, game.actions);
        } else {
            diagnostics.add(source.error());
        }
        if (diagnostics.hasErrors()) {
            program.reset();
        }
        add("bad-dialogue", diagnostics);
    }
    return program ? &*program : nullptr;
}

SourceLocation Inspection::locateKey(const std::string& file, std::string_view key, std::size_t element) {
    const auto [entry, isNew] = tomlFiles.try_emplace(file);
    std::optional<Node>& root = entry->second;
    if (Diagnostics ignored; isNew) {
        root = readToml(game.folder, file, ignored);
    }
    const Node* node = root ? root->find(key) : nullptr;
    if (node == nullptr) {
        return {file, 1};
    }
    const auto* list = node->as<Node::List>();
    return list != nullptr && element < list->size() ? (*list)[element].where : node->where;
}

} // namespace diorama
