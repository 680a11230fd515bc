#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace diorama {

/// A place in an author's file. Lines and columns count from 1, columns in code points; 0 means unknown.
struct SourceLocation {
    std::string file;
    int line = 0;
    int column = 0;
    /// For what has no lines of its own, such as a node of the model that this place names.
    std::string within;
};

/// The place just after `text`, which is the start of a file.
[[nodiscard]] SourceLocation locateEnd(std::string_view text, const std::string& fileName);

enum class Severity { Warning, Error };

struct Diagnostic {
    Severity severity = Severity::Error;
    SourceLocation where;
    std::string message;
};

/// As compilers print it: `maps/village.toml:12:3: error: unknown key "postion"`.
[[nodiscard]] std::string toString(const Diagnostic& diagnostic);

/// Collects the faults of a load, so that an author sees them all at once.
class Diagnostics {
public:
    void error(SourceLocation where, std::string message);
    void warning(SourceLocation where, std::string message);
    /// Drops a repeat: a fault in a template is met again for every entity that uses it.
    void add(Diagnostic diagnostic);
    void add(const Diagnostics& others);
    /// Puts those from the index `first` on in the order of their files and lines.
    void sortFrom(std::size_t first);

    /// Repeats count too, so a loader can compare the number before and after its work.
    [[nodiscard]] std::size_t errorCount() const { return errorCount_; }
    [[nodiscard]] bool hasErrors() const { return errorCount_ > 0; }
    [[nodiscard]] const std::vector<Diagnostic>& all() const { return all_; }
    /// One line each.
    [[nodiscard]] std::string text() const;

private:
    std::vector<Diagnostic> all_;
    std::set<std::string> seen_;
    std::size_t errorCount_ = 0;
};

} // namespace diorama
