#include "base/game_folder.h"

#include "base/files.h"
#include "base/paths.h"
#include "base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <set>

namespace diorama {
namespace fs = std::filesystem;
namespace {

/// In any letter case, as on the systems where the file may have been made.
bool hasExtension(std::string_view name, std::string_view extension) {
    return lowercase(name).ends_with(extension);
}

/// Whether it has an accent that is a character of its own.
bool hasLooseAccent(const fs::path& name) {
    return name.native().contains('\xCC');
}

bool climbsOut(const fs::path& relative) {
    return !relative.empty() && *relative.begin() == "..";
}

} // namespace

GameFolder::GameFolder(const fs::path& root, std::shared_ptr<const Unsaved> unsaved) : unsaved_(std::move(unsaved)) {
    std::error_code error;
    root_ = fs::canonical(root, error);
    if (error) {
        root_ = root;
    }
}

GameFolder GameFolder::limitedTo(std::function<bool(const std::string& name)> ships) const {
    GameFolder limited = *this;
    limited.ships_ = std::move(ships);
    return limited;
}

std::expected<std::string, std::string> GameFolder::find(std::string_view written, std::string_view beside) const {
    std::string slashed(trimmed(written));
    std::ranges::replace(slashed, '\\', '/');
    if (slashed.empty() || slashed.contains('\0')) {
        return std::unexpected(fmt::format("{} is not the name of a file", inQuotes(written)));
    }
    const fs::path name = (fs::path(beside).parent_path() / slashed).lexically_normal();
    const bool hasDrive = slashed.size() > 1 && slashed[1] == ':';
    if (name.is_absolute() || hasDrive || climbsOut(name)) {
        return std::unexpected(fmt::format("the path {} leaves the game folder; move the file into the game and give "
                                           "its path from there",
                                           inQuotes(written)));
    }

    if (unsaved_ && unsaved_->contains(name.string())) {
        if (!unsaved_->at(name.string())) {
            return std::unexpected(fmt::format("there is no file {}", inQuotes(name.string())));
        }
        return name.string();
    }

    if (hasStrayLink(root_, name)) {
        return std::unexpected(
            fmt::format("the path {} leaves the game folder through a link, or the link is broken", inQuotes(written)));
    }
    std::error_code error;
    const fs::file_status status = fs::status(root_ / name, error);
    if (error) {
        return std::unexpected(fmt::format("there is no file {}{}", inQuotes(name.string()), hintFor(name)));
    }
    if (!fs::is_regular_file(status)) {
        return std::unexpected(fmt::format("{} is not a file", inQuotes(name.string())));
    }
    if (ships_ && !ships_(name)) {
        return std::unexpected(fmt::format("the file {} would not ship with the game; see that it matches include, and "
                                           "not exclude, under [pack] in game.toml",
                                           inQuotes(name.string())));
    }
    return name.string();
}

std::string GameFolder::hintFor(const fs::path& missing) const {
    fs::path meant;
    for (const fs::path& part : missing) {
        const std::optional<std::string> nearest = likelyMeant(part.string(), namesIn(root_, meant));
        if (!nearest) {
            return "";
        }
        meant /= *nearest;
    }
    const char* why = hasLooseAccent(meant) && !hasLooseAccent(missing)
                          ? " Its accents are stored as macOS stores them; rename it"
                          : "";
    return meant == missing ? "" : fmt::format("; did you mean {}?{}", inQuotes(meant.string()), why);
}

std::expected<std::string, std::string> GameFolder::readBytes(std::string_view name) const {
    auto found = find(name);
    if (!found) {
        return found;
    }
    auto bytes = readFile(root_ / *found, limits::modelBytes);
    if (!bytes) {
        return std::unexpected(fmt::format("cannot read {}: {}", inQuotes(*found), bytes.error()));
    }
    return bytes;
}

std::expected<std::string, Diagnostic> GameFolder::readText(std::string_view name) const {
    const auto found = find(name);
    if (!found) {
        return std::unexpected(Diagnostic{Severity::Error, {std::string(name)}, found.error()});
    }
    if (unsaved_ && unsaved_->contains(*found)) {
        return decodeText(*unsaved_->at(*found), *found);
    }
    return readTextFile(root_ / *found, *found);
}

std::vector<std::string> GameFolder::stems(std::string_view folder, std::string_view extension) const {
    std::vector<std::string> names = namesIn(root_, folder);
    if (unsaved_) {
        for (const auto& [file, text] : *unsaved_) {
            if (const fs::path path(file); path.parent_path() == folder) {
                std::erase(names, path.filename().string());
                if (text) {
                    names.insert(std::ranges::lower_bound(names, path.filename().string()), path.filename());
                }
            }
        }
    }
    std::vector<std::string> found;
    for (const std::string& name : names) {
        // Editors and macOS leave hidden files beside the real ones.
        if (hasExtension(name, extension) && !name.starts_with('.') && (!ships_ || ships_(fs::path(folder) / name))) {
            found.push_back(name.substr(0, name.size() - extension.size()));
        }
    }
    return found;
}

std::vector<std::string> GameFolder::filesUnder(std::string_view folder, std::string_view extension) const {
    std::vector<std::string> found;
    std::set<std::string> listed;
    // A link to a folder further out would bring in all that is beside this one.
    const auto leadsFurtherOut = [this](const fs::path& link, const fs::path& from) {
        return !climbsOut(fs::path(realName(from)).lexically_relative(realName(link)));
    };
    // Links wait at the back, so that a folder that has two names is listed by its own.
    for (std::deque<fs::path> waiting{folder}; !waiting.empty();) {
        const fs::path next = std::move(waiting.front());
        waiting.pop_front();
        if (!listed.insert(realName(next)).second) {
            continue;
        }
        for (const std::string& name : namesIn(root_, next)) {
            const fs::path path = next / name;
            std::error_code ignored;
            const bool isLink = fs::is_symlink(root_ / path, ignored);
            if (name.starts_with('.') || (next.empty() && isInSources(name))) {
                continue;
            }
            const bool isFolder = fs::is_directory(root_ / path, ignored) && !(isLink && hasStrayLink(root_, path));
            if (isFolder && !isLink) {
                waiting.push_front(path);
            } else if (isFolder && !leadsFurtherOut(path, next)) {
                waiting.push_back(path);
            } else if (!isFolder && hasExtension(name, extension) && (!ships_ || ships_(path))) {
                found.push_back(path);
            }
        }
    }
    std::ranges::sort(found);
    return found;
}

std::string GameFolder::realName(const std::string& name) const {
    std::error_code error;
    const fs::path real = fs::canonical(root_ / name, error);
    return error ? name : real.lexically_relative(root_).string();
}

bool isInSources(std::string_view name) {
    return lowercase(name.substr(0, name.find('/'))) == "sources";
}

} // namespace diorama
