#include "cli/output.h"

#include "base/files.h"

namespace diorama {
namespace fs = std::filesystem;

fs::path safePathIn(const fs::path& folder, const std::string& name) {
    std::error_code ignored;
    fs::create_directories(folder, ignored);
    fs::path path = folder / name;
    const fs::file_status status = fs::symlink_status(path, ignored);
    if (fs::is_symlink(status) || fs::is_other(status)) {
        // No file can be opened by the name of a folder, so a link that stays is not written through.
        return fs::remove(path, ignored) ? path : path / "";
    }
    return path;
}

bool requireNoLink(const fs::path& folder, std::string_view option, Messages& messages) {
    std::error_code ignored;
    const bool isLink = fs::is_symlink(folder, ignored);
    if (isLink) {
        messages.report({Severity::Error, {folder}, "this is a link; say where to write with " + std::string(option)});
    }
    return !isLink;
}

bool writeOutput(const fs::path& path, std::string_view text, Messages& messages) {
    std::error_code ignored;
    fs::create_directories(path.parent_path(), ignored);
    const auto written = writeFile(path, text);
    if (!written) {
        messages.report({Severity::Error, {path}, "cannot write this file: " + written.error()});
    }
    return written.has_value();
}

} // namespace diorama
