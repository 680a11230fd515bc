#include "project/new_game.h"

#include "base/files.h"
#include "base/text.h"
#include "project/built_in.h"
#include "project/folder_writer.h"
#include "project/schemas.h"

#include <nlohmann/json.hpp>

#include <random>

namespace diorama {
namespace fs = std::filesystem;
namespace {

/// "my-game" becomes "My game".
std::string titleFor(const fs::path& folder) {
    std::error_code ignored;
    const fs::path whole = fs::weakly_canonical(fs::absolute(folder, ignored), ignored);
    std::string name = (whole.has_filename() ? whole : whole.parent_path()).filename();
    const bool isWrittenOut = name.contains(' ');
    const auto standsForSpace = [&](unsigned char c) {
        return c < ' ' || c == 0x7F || (!isWrittenOut && (c == '-' || c == '_'));
    };
    std::ranges::replace_if(name, standsForSpace, ' ');
    std::string title(trimmed(decodeText(name, "").value_or("")));
    if (title.empty()) {
        return "My game";
    }
    if (title.front() >= 'a' && title.front() <= 'z') {
        title.front() = static_cast<char>(title.front() - 'a' + 'A');
    }
    return title;
}

/// Enough that no two games in the world are likely to share an id.
constexpr std::size_t randomDigits = 12;
constexpr std::string_view hexDigits = "0123456789abcdef";

std::string uniqueId(const std::string& title) {
    std::string id = idFromTitle(title) + '-';
    std::random_device random;
    std::generate_n(std::back_inserter(id), randomDigits, [&] { return hexDigits[random() % hexDigits.size()]; });
    return id;
}

/// Adds the built-in files under `prefix`. A name that starts with "_" is that of a hidden file.
void addBuiltIn(std::string_view prefix, const fs::path& folder, std::vector<PlannedFile>& files) {
    for (const BuiltInFile& file : builtInFiles()) {
        if (!file.name.starts_with(prefix)) {
            continue;
        }
        std::string name(file.name.substr(prefix.size()));
        name.front() = name.front() == '_' ? '.' : name.front();
        // What is there already is the author's.
        if (!isTaken(folder / name)) {
            files.push_back({name, std::string(file.bytes)});
        }
    }
}

std::expected<void, std::string> writeWithEditorFiles(const fs::path& folder, std::vector<PlannedFile> files) {
    addBuiltIn("editors/", folder, files);
    std::vector<std::string> outdated;
    const auto renew = [&](const std::string& name, std::string text) {
        files.push_back({".diorama/" + name, std::move(text)});
        if (std::error_code ignored; fs::is_regular_file(folder / files.back().name, ignored)) {
            outdated.push_back(files.back().name);
        }
    };
    renew("game.schema.json", gameSchema());
    renew("map.schema.json", mapSchema());
    renew("sprite.schema.json", spriteSchema());
    renew("diorama.lua", builtInFile("diorama.lua"));
    renew("playtest.lua", builtInFile("playtest.lua"));
    return writeAllOrNothing(folder, files, outdated);
}

} // namespace

std::expected<void, std::string> createGame(const fs::path& folder) {
    if (isTaken(folder / "game.toml")) {
        return std::unexpected("there is a game here already; --refresh updates its files for editors");
    }
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        if (!entry->path().filename().string().starts_with('.')) {
            return std::unexpected("the folder is not empty; name a new one");
        }
    }
    std::vector<PlannedFile> files;
    addBuiltIn("starter/", folder, files);
    auto& settings = std::get<std::string>(std::ranges::find(files, "game.toml", &PlannedFile::name)->content);
    // JSON's way of writing a string is TOML's too.
    constexpr std::string_view placeholder = R"("My game")";
    const std::string title = titleFor(folder);
    settings.replace(settings.find(placeholder), placeholder.size(), nlohmann::json(title).dump());
    constexpr std::string_view idPlaceholder = R"("my-game-000000000000")";
    settings.replace(settings.rfind(idPlaceholder), idPlaceholder.size(), nlohmann::json(uniqueId(title)).dump());
    return writeWithEditorFiles(folder, std::move(files));
}

std::string shortNameOf(const GameDefinition& game) {
    const std::size_t dash = game.id.find_last_not_of(hexDigits);
    const bool endsAtRandom =
        dash != std::string::npos && dash > 0 && game.id[dash] == '-' && game.id.size() - dash - 1 == randomDigits;
    return endsAtRandom ? game.id.substr(0, dash) : game.id;
}

std::expected<void, std::string> refreshEditorFiles(const fs::path& folder) {
    if (!isTaken(folder / "game.toml")) {
        return std::unexpected(R"(this is not a game's folder: there is no file "game.toml")");
    }
    return writeWithEditorFiles(folder, {});
}

} // namespace diorama
