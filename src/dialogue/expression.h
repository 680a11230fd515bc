#pragma once

#include "base/diagnostics.h"
#include "dialogue/environment.h"

#include <memory>

namespace diorama::dialogue {

/// A call to one of the environment's functions, with its arguments worked out.
struct Call {
    std::string name;
    Array arguments;
    SourceLocation where;
};

/// A parsed expression or assignment. It never changes, and copies share it.
class Expression {
public:
    /// `where` is the place of the first character of `text`.
    [[nodiscard]] static std::expected<Expression, Diagnostic> parse(std::string_view text,
                                                                     const SourceLocation& where);

    /// Allocates nothing while it only compares variables and constants, and calls the environment with constants.
    [[nodiscard]] std::expected<Value, Diagnostic> evaluate(Environment& environment) const;

    /// Runs it as a statement. If the whole of it is a call to the environment, that call is handed back instead of
    /// being made, because it may take time. A bare name that is no variable counts as a call.
    [[nodiscard]] std::expected<std::optional<Call>, Diagnostic> execute(Environment& environment) const;

    /// The dotted names that it reads or assigns, each once. A name may end in members of a shorter variable.
    [[nodiscard]] std::vector<std::string> variables() const;
    /// The dotted names that it calls, each once, without the built-in functions. `a.size()` is listed here, as
    /// "a.size": only an environment knows whether that is a function or a method of the variable `a`.
    [[nodiscard]] std::vector<std::string> calls() const;
    /// The faults that it is sure to meet if all of it runs: a method or a member that a value cannot have, and the
    /// wrong number of arguments for a built-in. Names that the environment lacks are not among them.
    [[nodiscard]] std::vector<Diagnostic> faults(Environment& environment) const;
    /// Warnings of what runs, but means something else in Dialogue Manager.
    [[nodiscard]] std::vector<Diagnostic> doubts() const;
    /// The strings that are written in it, each once.
    [[nodiscard]] std::vector<std::string> strings() const;
    /// Whether it is written with `=`, `+=` or the like.
    [[nodiscard]] bool assigns() const;

    [[nodiscard]] const SourceLocation& where() const;

private:
    struct Parsed;
    explicit Expression(std::shared_ptr<const Parsed> parsed) : parsed_(std::move(parsed)) {}

    std::shared_ptr<const Parsed> parsed_;
};

} // namespace diorama::dialogue
