#include "editor/model/recovery.h"

#include "base/files.h"
#include "base/hasher.h"
#include "base/paths.h"
#include "base/safe_file.h"
#include "base/text.h"

#include <fmt/core.h>
#include <sys/file.h>

namespace diorama::editor {
namespace {

namespace fs = std::filesystem;

constexpr const char* copyName = "unsaved.txt";

/// A line with the number of bytes, or -1 for no text; then those bytes as they are, so that they can be read by eye.
void appendPiece(std::string& copy, const Text& text) {
    copy += text ? fmt::format("{}\n{}\n", text->size(), *text) : "-1\n\n";
}

/// Nothing if the copy is damaged.
std::optional<Text> takePiece(std::string_view& copy) {
    const std::size_t lineEnd = copy.find('\n');
    const std::optional<std::int64_t> size = parseInteger(copy.substr(0, lineEnd));
    const auto length = static_cast<std::size_t>(std::max<std::int64_t>(size.value_or(0), 0));
    if (!size || lineEnd == std::string_view::npos || length + lineEnd + 2 > copy.size()) {
        return std::nullopt;
    }
    const std::string_view bytes = copy.substr(lineEnd + 1, length);
    copy.remove_prefix(length + lineEnd + 2);
    return *size < 0 ? nullptr : makeText(std::string(bytes));
}

/// As many as are whole.
Project::Drafts draftsIn(std::string_view copy) {
    Project::Drafts drafts;
    while (const std::optional<Text> name = takePiece(copy)) {
        const std::optional<Text> text = takePiece(copy);
        const std::optional<Text> base = takePiece(copy);
        if (*name && text && base) {
            drafts[**name] = {*base, *text};
        }
    }
    return drafts;
}

} // namespace

Recovery::Recovery(const fs::path& store, const fs::path& game) {
    Hasher hasher;
    hasher.add(GameFolder(game).root().native());
    gameStore_ = store / fmt::format("{:016x}", hasher.digest());
}

Recovery::Lock Recovery::lock(const fs::path& folder) {
    Lock file(std::fopen((folder / "lock").c_str(), "ae"), std::fclose);
    // Where the disk has no locks, we go without.
    if (file && flock(fileno(file.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        file.reset();
    }
    return file;
}

std::expected<void, std::string> Recovery::keep(const Project::Drafts& drafts) {
    if (std::exchange(kept_, drafts) == drafts) {
        return {};
    }
    if (drafts.empty()) {
        drop();
        return {};
    }
    if (folder_.empty()) {
        std::error_code error;
        fs::create_directories(gameStore_, error);
        std::string name = gameStore_ / "XXXXXX";
        if (mkdtemp(name.data()) == nullptr) {
            return std::unexpected(lowercase(error ? error.message() : std::generic_category().message(errno)));
        }
        folder_ = name;
        lock_ = lock(folder_);
    }
    std::string copy;
    for (const auto& [name, draft] : drafts) {
        for (const Text& piece : {makeText(name), draft.text, draft.base}) {
            appendPiece(copy, piece);
        }
    }
    return replaceFile(folder_ / copyName, copy, OldVersion::Discard);
}

void Recovery::drop() {
    if (!folder_.empty()) {
        discard({std::exchange(folder_, {})});
    }
    lock_.reset();
    kept_.clear();
}

std::optional<Recovery::Offer> Recovery::offer() const {
    std::vector<std::pair<fs::file_time_type, fs::path>> dated;
    for (const std::string& name : namesIn(gameStore_, "")) {
        std::error_code ignored;
        dated.emplace_back(fs::last_write_time(gameStore_ / name / copyName, ignored), gameStore_ / name);
    }
    std::ranges::sort(dated, std::greater());
    for (const auto& [time, folder] : dated) {
        Offer offer{folder, draftsIn(readFile(folder / copyName, limits::modelBytes).value_or(""))};
        if (!offer.drafts.empty() && folder != folder_ && lock(folder)) {
            return offer;
        }
    }
    return std::nullopt;
}

void Recovery::discard(const Offer& offer) {
    std::error_code ignored;
    fs::remove_all(offer.folder, ignored);
    // This fails, as it should, while the game has other copies.
    fs::remove(offer.folder.parent_path(), ignored);
}

} // namespace diorama::editor
