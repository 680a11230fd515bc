#include "cli/check_cache.h"

#include "base/files.h"
#include "base/hasher.h"
#include "base/limits.h"
#include "base/paths.h"
#include "base/safe_file.h"
#include "platform/installed_fonts.h"

#include <fmt/core.h>
#include <link.h>
#include <nlohmann/json.hpp>
#include <sys/stat.h>

#include <algorithm>
#include <ranges>

namespace diorama {

// NOLINTBEGIN(misc-use-internal-linkage)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Vec3, x, y, z)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SourceLocation, file, line, column, within)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Finding, severity, code, where, message, replay, route, subject, map)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(MapReport, id, steps, picture)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CheckReport, findings, maps)
// NOLINTEND(misc-use-internal-linkage)

namespace {

namespace fs = std::filesystem;

/// A folder with more than this is not worth reading twice on every check.
constexpr std::size_t mostBytesDigested = 1024 * limits::megabyte;
constexpr std::size_t mostNamesDigested = 100'000;
constexpr std::size_t largestKeptReport = 16 * limits::megabyte;
constexpr std::size_t mostKeptReports = 32;

std::string digestOfBytes(std::string_view bytes) {
    return fmt::format("{:016x}", std::hash<std::string_view>()(bytes));
}

/// Digests the names and the bytes of all that is in a game's folder. It follows no link: one that may be followed
/// leads to something that is in the folder anyway.
class FolderDigest {
public:
    FolderDigest(const fs::path& root, Hasher& hasher) : root_(root), hasher_(hasher) {}

    /// Returns false if it gave up.
    bool add(const fs::path& name) {
        std::error_code error;
        const fs::file_status status = fs::symlink_status(root_ / name, error);
        hasher_.add(name.native());
        hasher_.add(status.type());
        hasher_.add(status.permissions());
        if (error || ++names_ > mostNamesDigested) {
            return false;
        }
        if (fs::is_symlink(status)) {
            hasher_.add(hasStrayLink(root_, name) ? "" : fs::canonical(root_ / name, error).native());
        } else if (fs::is_directory(status)) {
            return std::ranges::all_of(namesIn(root_, name),
                                       [&](const std::string& inner) { return inner == ".git" || add(name / inner); });
        } else if (fs::is_regular_file(status)) {
            const auto bytes = readFile(root_ / name, bytesLeft_);
            if (!bytes) {
                return false;
            }
            bytesLeft_ -= bytes->size();
            hasher_.add(digestOfBytes(*bytes));
        }
        return true;
    }

private:
    const fs::path& root_;
    Hasher& hasher_;
    std::size_t names_ = 0;
    std::size_t bytesLeft_ = mostBytesDigested;
};

/// The system's files are too large to read, but none can be changed or replaced without changing one of these.
void addStampOf(const char* path, Hasher& hasher) {
    struct stat status{};
    hasher.add(stat(path, &status));
    hasher.add(std::array<std::int64_t, 4>{static_cast<std::int64_t>(status.st_ino), status.st_size,
                                           status.st_ctim.tv_sec, status.st_ctim.tv_nsec});
}

Hasher digestOfInstallation() {
    Hasher hasher;
    addStampOf("/proc/self/exe", hasher);
    // This is rewritten whenever a library is installed, and so stands for those that are opened later, as librsvg is.
    addStampOf("/etc/ld.so.cache", hasher);
    dl_iterate_phdr(
        [](dl_phdr_info* library, std::size_t, void* into) {
            addStampOf(library->dlpi_name, *static_cast<Hasher*>(into));
            return 0;
        },
        &hasher);
    for (const InstalledFont& font : installedFonts()(U"", {})) {
        addStampOf(font.path.c_str(), hasher);
    }
    return hasher;
}

std::optional<fs::path> folderOfReports() {
    // The specification has us ignore a relative path.
    for (const auto& [variable, within] : {std::pair("XDG_CACHE_HOME", ""), std::pair("HOME", ".cache")}) {
        if (const char* path = std::getenv(variable); path != nullptr && path[0] == '/') {
            return fs::path(path) / within / "diorama" / "checks";
        }
    }
    return std::nullopt;
}

/// A file holds the digest of the rest, and then the report.
std::optional<CheckReport> readKeptReport(const fs::path& path) {
    const std::string bytes = readFile(path, largestKeptReport).value_or("");
    const std::string_view body = std::string_view(bytes).substr(std::min(bytes.size(), digestOfBytes("").size()));
    if (!bytes.starts_with(digestOfBytes(body))) {
        return std::nullopt;
    }
    try {
        return nlohmann::json::from_cbor(body).get<CheckReport>();
    } catch (const nlohmann::json::exception&) {
        return std::nullopt;
    }
}

void keepReport(const fs::path& path, const CheckReport& report) {
    std::string body;
    nlohmann::json::to_cbor(report, body);
    if (body.size() > largestKeptReport || !replaceFile(path, digestOfBytes(body) + body, OldVersion::Discard)) {
        return;
    }
    std::error_code ignored;
    std::vector<std::pair<fs::file_time_type, fs::path>> kept;
    for (fs::directory_iterator file(path.parent_path(), ignored); file != fs::end(file); file.increment(ignored)) {
        if (file->path().extension() == path.extension()) {
            kept.emplace_back(file->last_write_time(ignored), file->path());
        }
    }
    std::ranges::sort(kept, std::greater<>());
    for (const auto& [time, old] : std::views::drop(kept, mostKeptReports)) {
        fs::remove(old, ignored);
    }
}

/// Such an error may come from the machine, as a lack of memory or of time does.
bool hasLoadError(const CheckReport& report) {
    return std::ranges::any_of(report.findings, [](const Finding& finding) {
        return finding.code == "load" && finding.severity == Severity::Error;
    });
}

} // namespace

CheckReport cachedCheck(const GameFolder& game, std::string_view question, const std::function<CheckReport()>& check) {
    const std::optional<fs::path> folder = folderOfReports();
    if (!folder || !game.find("game.toml")) {
        return check();
    }
    const auto pathOfReport = [&, installation = digestOfInstallation()]() -> std::optional<fs::path> {
        Hasher hasher = installation;
        hasher.add(question);
        // A game's id and title default to the name of its folder.
        hasher.add(game.root().filename().native());
        if (!FolderDigest(game.root(), hasher).add("")) {
            return std::nullopt;
        }
        return *folder / fmt::format("{:016x}.report", hasher.digest());
    };
    const std::optional<fs::path> path = pathOfReport();
    if (std::optional<CheckReport> kept = path ? readKeptReport(*path) : std::nullopt) {
        return std::move(*kept);
    }
    CheckReport report = check();
    // A file may have been saved during the check.
    if (path && !hasLoadError(report) && path == pathOfReport()) {
        keepReport(*path, report);
    }
    return report;
}

} // namespace diorama
