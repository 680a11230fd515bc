#include "cli/output.h"

#include "base/files.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <iostream>

namespace diorama {

ProgressBar::ProgressBar() : isWatched_(isatty(STDERR_FILENO) != 0) {}

void ProgressBar::show(std::string_view task, double share) {
    if (!isWatched_) {
        return;
    }
    constexpr std::size_t width = 30;
    const auto filled = static_cast<std::size_t>(std::clamp(share, 0.0, 1.0) * width);
    std::string line = fmt::format("[{}{}] {:3.0f}% {}", std::string(filled, '#'), std::string(width - filled, ' '),
                                   100 * share, task);
    if (line != shown_) {
        clear();
        shown_ = std::move(line);
        std::cerr << shown_;
    }
}

void ProgressBar::clear() {
    std::cerr << (std::exchange(shown_, {}).empty() ? "" : "\r\x1b[K");
}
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
