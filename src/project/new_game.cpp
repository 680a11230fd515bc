#include "project/new_game.h"

#include "base/files.h"
#include "base/text.h"
#include "content/keys/tables.h"
#include "content/kits/kit.h"
#include "content/load/toml.h"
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

/// Loads the kits that the text of a game.toml names. The error is a whole message.
std::expected<GameDefinition, std::string> gameWithKitsOf(const fs::path& folder, std::string settings) {
    GameDefinition game{.folder = GameFolder(folder)};
    // A fault elsewhere in the file must not keep its author from getting help with it.
    Diagnostics ignored;
    Diagnostics faults;
    game.kits = loadKits(game.folder, parseToml(std::move(settings), "game.toml", ignored).value_or(Node()), faults);
    if (faults.hasErrors()) {
        return std::unexpected("a kit does not load: " + toString(faults.all().front()));
    }
    return game;
}

std::expected<void, std::string> writeWithEditorFiles(const fs::path& folder, std::string settings,
                                                      std::vector<PlannedFile> files) {
    const auto game = gameWithKitsOf(folder, std::move(settings));
    if (!game) {
        return std::unexpected(game.error());
    }
    addBuiltIn("editors/", folder, files);
    std::vector<std::string> outdated;
    const auto renew = [&](const std::string& name, std::string text) {
        files.push_back({".diorama/" + name, std::move(text)});
        if (std::error_code ignored; fs::is_regular_file(folder / files.back().name, ignored)) {
            outdated.push_back(files.back().name);
        }
    };
    renew("game.schema.json", gameSchema(game->kits));
    renew("map.schema.json", mapSchema(game->kits));
    for (const auto& kit : game->kits) {
        renew(kit->name + "-keys.md", "# The keys of the kit " + kit->name + '\n' + keyReference(*kit));
        if (auto annotations = readGameText(*game, kit->folder() + "annotations.lua")) {
            renew("kit-" + kit->name + ".lua", std::move(*annotations));
        }
    }
    renew("sprite.schema.json", spriteSchema());
    renew("diorama.lua", builtInFile("diorama.lua"));
    renew("playtest.lua", builtInFile("playtest.lua"));
    return writeAllOrNothing(folder, files, outdated);
}

} // namespace

std::vector<std::string> templateNames() {
    std::vector<std::string> names;
    for (const BuiltInFile& file : builtInFiles()) {
        if (file.name.starts_with("starters/") && file.name.ends_with("/game.toml")) {
            names.emplace_back(split(file.name, '/')[1]);
        }
    }
    return names;
}

std::expected<void, std::string> createGame(const fs::path& folder, const std::string& templateName) {
    if (const std::vector<std::string> known = templateNames(); std::ranges::count(known, templateName) == 0) {
        return std::unexpected("unknown template " + inQuotes(templateName) + suggestion(templateName, known));
    }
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
    addBuiltIn("starters/" + templateName + '/', folder, files);
    auto& settings = std::get<std::string>(std::ranges::find(files, "game.toml", &PlannedFile::name)->content);
    // JSON's way of writing a string is TOML's too.
    constexpr std::string_view placeholder = R"("My game")";
    const std::string title = titleFor(folder);
    settings.replace(settings.find(placeholder), placeholder.size(), nlohmann::json(title).dump());
    constexpr std::string_view idPlaceholder = R"("my-game-000000000000")";
    settings.replace(settings.rfind(idPlaceholder), idPlaceholder.size(), nlohmann::json(uniqueId(title)).dump());
    std::string text = settings;
    return writeWithEditorFiles(folder, std::move(text), std::move(files));
}

std::string shortNameOf(const GameDefinition& game) {
    const std::size_t dash = game.id.find_last_not_of(hexDigits);
    const bool endsAtRandom =
        dash != std::string::npos && dash > 0 && game.id[dash] == '-' && game.id.size() - dash - 1 == randomDigits;
    return endsAtRandom ? game.id.substr(0, dash) : game.id;
}

std::expected<void, std::string> refreshEditorFiles(const fs::path& folder,
                                                    const std::optional<std::string>& copiedKit) {
    if (!isTaken(folder / "game.toml")) {
        return std::unexpected(R"(this is not a game's folder: there is no file "game.toml")");
    }
    std::vector<PlannedFile> files;
    if (const std::vector<std::string> known = builtInKitNames(); copiedKit) {
        const std::string place = "kits/" + *copiedKit;
        if (std::ranges::count(known, *copiedKit) == 0) {
            return std::unexpected("the engine has no kit " + inQuotes(*copiedKit) + suggestion(*copiedKit, known));
        }
        if (isTaken(folder / place)) {
            return std::unexpected("the game has its own " + place + " already; move that away to get a new copy");
        }
        for (const BuiltInFile& file : builtInKitFiles()) {
            if (file.name.starts_with(place + '/')) {
                files.push_back({std::string(file.name), std::string(file.bytes)});
            }
        }
    }
    return writeWithEditorFiles(folder, GameFolder(folder).readText("game.toml").value_or(""), std::move(files));
}

} // namespace diorama
