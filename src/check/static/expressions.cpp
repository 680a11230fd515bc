#include "base/text.h"
#include "check/source_lines.h"
#include "check/static/inspection.h"
#include "content/keys/reader.h"
#include "dialogue/expression/term.h"
#include "dialogue/runner/scope.h"

namespace diorama {
namespace {

class ExpressionChecker {
public:
    explicit ExpressionChecker(Inspection& inspection)
        : inspection_(inspection), flags_(idsOf(inspection.game.flags)), functions_(inspection.mentions.definitions),
          lines_(inspection.game.folder) {
        std::ranges::sort(functions_);
    }

    void check(const Condition& condition, const Subject& subject) {
        if (condition) {
            check(*condition, inspection_.environment, subject);
        }
    }

    void check(const dialogue::Expression& expression, dialogue::Environment& environment,
               const Subject& subject = {}) {
        for (const std::string& name : expression.variables()) {
            // `do shop` is a call.
            if (variableIn(name, environment).empty() && !environment.hasFunction(name)) {
                inspection_.requireKnown("flag", {name, expression.where()}, flags_,
                                         "declare it under [flags] in game.toml", subject);
            }
        }
        const std::vector<std::string> calls = expression.calls();
        for (const std::string& name : calls) {
            const bool isMethod =
                name.contains('.') && !variableIn(name.substr(0, name.rfind('.')), environment).empty();
            if (!isMethod && !environment.hasFunction(name)) {
                inspection_.requireKnown("function", {name, expression.where()}, functions_,
                                         "define it as a global function in a script", subject);
            }
        }
        for (Diagnostic& fault : expression.faults(environment)) {
            inspection_.add(fault.severity, "bad-expression", fault.where, std::move(fault.message), subject);
        }
        if (!calls.empty()) {
            addMentions(calls, expression.where());
        }
    }

private:
    /// An expression does not show its arguments, so they are read from the line on which it is written.
    void addMentions(const std::vector<std::string>& calls, const SourceLocation& where) {
        Mentions found;
        scanMentions(textFrom(where), where, found);
        for (WrittenCall& call : found.calls) {
            if (std::ranges::count(calls, call.function) > 0) {
                inspection_.mentions.calls.push_back(std::move(call));
            }
        }
    }

    /// The rest of the line, without the backslashes that TOML puts before quotes.
    std::string textFrom(const SourceLocation& where) {
        if (!where.within.empty()) {
            return "";
        }
        std::string rest;
        int column = 0;
        for (const char c : lines_.at(where)) {
            column += countCodePoints({&c, 1});
            if (c == '"' && rest.ends_with('\\')) {
                rest.back() = c;
            } else if (column >= where.column) {
                rest += c;
            }
        }
        return rest;
    }

    Inspection& inspection_;
    std::vector<std::string> flags_;
    std::vector<std::string> functions_;
    SourceLines lines_;
};

void checkConditions(const MapDefinition& map, ExpressionChecker& checker) {
    for (const MapMood& mood : map.moods) {
        checker.check(mood.when, {map.id});
    }
    for (const Scenery& piece : map.scenery) {
        checker.check(piece.traits.when, {map.id});
    }
    for (const EntityDefinition& entity : map.entities) {
        const Subject subject{map.id, entity.id};
        checker.check(entity.when, subject);
        if (const Gate* gate = entity.gate()) {
            checker.check(gate->lockedWhen, subject);
        }
        checker.check(entity.activeWhen, subject);
    }
}

/// A file sees the `using` prefixes of every file that it is compiled together with.
ById<std::vector<std::string>> prefixesByFile(const Inspection& inspection) {
    ById<std::vector<std::string>> prefixes;
    for (const auto& [name, program] : inspection.dialogues) {
        for (std::size_t i = 0; program && i < program->files.size(); ++i) {
            std::ranges::copy(program->usings, std::back_inserter(prefixes[program->files[i].name]));
        }
    }
    return prefixes;
}

} // namespace

void checkExpressions(Inspection& inspection) {
    ExpressionChecker checker(inspection);
    checker.check(inspection.game.goal, {});
    for (const Condition& condition : inspection.game.kitMentions.conditions) {
        checker.check(condition, {});
    }
    for (const Companion& companion : inspection.game.companions) {
        checker.check(companion.when, {});
    }
    for (const auto& [id, character] : inspection.game.characters) {
        for (const AbilitySlot& slot : character.abilities) {
            checker.check(slot.when, {});
        }
    }
    for (const auto& [id, map] : inspection.maps) {
        checkConditions(*map, checker);
    }

    ById<std::vector<std::string>> prefixes = prefixesByFile(inspection);
    Value locals = Dictionary();
    for (const auto& [file, program] : inspection.dialogues) {
        dialogue::Scope scope(inspection.environment, prefixes[file], locals);
        for (std::size_t i = 0; program && i < program->expressions.size(); ++i) {
            if (program->expressions[i].where().file == file) {
                checker.check(program->expressions[i], scope);
                for (Diagnostic& doubt : program->expressions[i].doubts()) {
                    inspection.add(doubt.severity, "doubtful-expression", doubt.where, std::move(doubt.message));
                }
            }
        }
    }
}

} // namespace diorama
