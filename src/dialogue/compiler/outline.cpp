#include "dialogue/compiler/outline.h"

#include "base/limits.h"
#include "base/text.h"
#include "dialogue/compiler/markup.h"
#include "dialogue/compiler/spaces.h"

#include <algorithm>

namespace diorama::dialogue {
namespace {

constexpr int tabWidth = 4;
/// Bounds the memory that a file of very short lines can take.
constexpr std::size_t mostStatements = 500'000;

struct Indentation {
    int tabs = 0;
    int spaces = 0;

    /// Beside a tab, spaces too few to make a tab are strays.
    [[nodiscard]] int width() const { return tabs == 0 ? spaces : (tabs + spaces / tabWidth) * tabWidth; }
};

Indentation indentationOf(std::string_view line) {
    Indentation found;
    for (; line.starts_with('\t') || line.starts_with(' '); line.remove_prefix(1)) {
        ++(line.starts_with('\t') ? found.tabs : found.spaces);
    }
    return found;
}

struct Lines {
    std::vector<Statement> statements;
    bool usesTabs = false;
};

Lines readLines(const SourceFile& file, Diagnostics& diagnostics) {
    Lines lines;
    std::string notes;
    int blanks = 0;
    int number = 0;
    for (const std::string_view typed : split(file.text, '\n')) {
        const std::string line = withPlainSpacesInSyntax(typed);
        const Indentation indentation = indentationOf(line);
        const std::string_view text = trimmed(line);
        ++number;
        if (text.empty()) {
            ++blanks;
        } else if (text.starts_with("##")) {
            notes.append(notes.empty() ? "" : "\n").append(trimmed(text.substr(2)));
        } else if (text.starts_with('#')) {
            if (!lines.statements.empty() && indentation.width() > lines.statements.back().width) {
                lines.statements.back().holdsComment = true;
            }
        } else if (lines.statements.size() == mostStatements) {
            diagnostics.error({file.name, number},
                              "the file is over the limit of " + std::to_string(mostStatements) + " lines; split it");
            return {};
        } else if (text.size() > longestLine) {
            diagnostics.error({file.name, number}, lineTooLong());
        } else {
            const SourceLocation start{file.name, number, 1 + indentation.tabs + indentation.spaces};
            Statement& statement = lines.statements.emplace_back(readStatement(Excerpt(text, start)));
            statement.width = indentation.width();
            statement.blankLinesBefore = std::exchange(blanks, 0);
            statement.notes = std::exchange(notes, "");
            lines.usesTabs = lines.usesTabs || indentation.tabs > 0;
        }
    }
    return lines;
}

/// Whether one space is this file's way to indent, rather than a slip.
bool indentsByOne(const std::vector<Statement>& statements) {
    const auto shows = [](const Statement& first, const Statement& second) {
        const bool leavesResponse = second.kind == Statement::Kind::Response && first.kind != Statement::Kind::Response;
        return (needsChildren(first.kind) && second.width == first.width + 1) ||
               (leavesResponse && second.width == first.width - 1);
    };
    return std::ranges::adjacent_find(statements, shows) != statements.end();
}

/// Puts each statement under the one that its indentation points to.
class Nester {
public:
    Nester(const Lines& lines, Diagnostics& diagnostics)
        : usesTabs_(lines.usesTabs), indentsByOne_(indentsByOne(lines.statements)), diagnostics_(diagnostics) {}

    std::vector<Statement> nest(std::vector<Statement> statements) {
        std::vector<Statement> top;
        // A file that is indented as a whole has its margin there.
        const auto leftmost = std::ranges::min_element(statements, {}, &Statement::width);
        open_ = {{&top, leftmost == statements.end() ? 0 : leftmost->width}};
        for (Statement& statement : statements) {
            if (statement.width > open_.back().width) {
                indent(statement);
            } else {
                unindent(statement);
            }
            if (std::ssize(open_) > limits::nesting + 1) {
                diagnostics_.error(statement.where,
                                   "the line is nested deeper than the limit of " + std::to_string(limits::nesting));
                return {};
            }
            open_.back().statements->push_back(std::move(statement));
        }
        return top;
    }

private:
    struct Block {
        std::vector<Statement>* statements;
        int width;
    };

    [[nodiscard]] bool belongsUnder(const Statement& previous, const Statement& statement) const {
        const int step = statement.width - std::max(previous.width, open_.back().width);
        if (needsChildren(previous.kind)) {
            return step > 0 || statement.width > open_.back().width + 1;
        }
        if (previous.kind == Statement::Kind::Response) {
            return step > 1 || (step == 1 && indentsByOne_ && statement.kind != Statement::Kind::Response);
        }
        return step >= (usesTabs_ ? tabWidth - 1 : 2);
    }

    void indent(const Statement& statement) {
        std::vector<Statement>& siblings = *open_.back().statements;
        if (!siblings.empty() && belongsUnder(siblings.back(), statement)) {
            open_.push_back({&siblings.back().children, statement.width});
        }
    }

    /// A line one space off joins the block that it is nearest to.
    void unindent(const Statement& statement) {
        while (open_.size() > 1 && open_[open_.size() - 2].width >= statement.width) {
            open_.pop_back();
        }
        if (open_.back().width == statement.width) {
            return;
        }
        const int toInner = open_.back().width - statement.width;
        const int toOuter = statement.width - open_[open_.size() - 2].width;
        if (toInner == toOuter || std::min(toInner, toOuter) > 1) {
            diagnostics_.error(statement.where,
                               "the indentation is ambiguous: line it up with line " +
                                   std::to_string(open_.back().statements->front().where.line) + " or with line " +
                                   std::to_string(open_[open_.size() - 2].statements->back().where.line));
        } else if (toOuter < toInner) {
            open_.pop_back();
        }
    }

    bool usesTabs_;
    bool indentsByOne_;
    Diagnostics& diagnostics_;
    std::vector<Block> open_;
};

} // namespace

std::vector<Statement> readOutline(const SourceFile& file, Diagnostics& diagnostics) {
    Lines lines = readLines(file, diagnostics);
    Nester nester(lines, diagnostics);
    return nester.nest(std::move(lines.statements));
}

} // namespace diorama::dialogue
