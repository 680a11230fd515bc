#include "pack/for_linux.h"

#include "base/files.h"
#include "base/text.h"
#include "pack/fonts.h"
#include "pack/libraries.h"
#include "pack/licences.h"
#include "project/built_in.h"
#include "project/new_game.h"

#include <fmt/core.h>

namespace diorama {
namespace fs = std::filesystem;
namespace {

void addUnder(const std::string& folder, std::vector<PlannedFile> more, std::vector<PlannedFile>& files) {
    for (PlannedFile& file : more) {
        file.name.insert(0, folder);
        files.push_back(std::move(file));
    }
}

FontChoice fontsFor(const GameDefinition& game, const Shipment& shipment, Diagnostics& diagnostics) {
    std::string text = game.title;
    for (const std::string& name : shipment.files()) {
        if (const std::string kind = extensionOf(name);
            kind == ".toml" || kind == ".lua" || kind == ".dialogue" || kind == ".po") {
            text += game.folder.readText(name).value_or("");
        }
    }
    std::vector<fs::path> own{game.fonts.regular, game.fonts.bold, game.fonts.italic};
    own.insert(own.end(), game.fonts.fallbacks.begin(), game.fonts.fallbacks.end());
    std::erase(own, fs::path());
    for (fs::path& file : own) {
        file = game.folder.root() / file;
    }
    FontChoice choice = fontsToShip(text, own, game.languages);
    if (choice.files.empty() && own.empty()) {
        diagnostics.error({"game.toml"}, "there is no font to pack; install Comic Neue, or name one under [fonts]");
    } else if (!choice.missing.empty()) {
        std::string characters;
        for (const char32_t character : choice.missing) {
            appendUtf8(characters, character);
        }
        diagnostics.warning({"game.toml"}, fmt::format("no font here has {}; add one to fallbacks under [fonts]",
                                                       inQuotes(characters)));
    }
    return choice;
}

void addRuntime(std::string_view player, const FontChoice& fonts, std::vector<PlannedFile>& files,
                Diagnostics& diagnostics) {
    const std::vector<Library> libraries = librariesToShip(player);
    std::vector<fs::path> borrowed = fonts.files;
    if (const fs::path dictionary = "/usr/share/libthai/thbrk.tri"; fonts.hasThai && fs::exists(dictionary)) {
        borrowed.push_back(dictionary);
        files.push_back({"runtime/thbrk.tri", CopyOf{dictionary}});
    }
    std::ranges::transform(libraries, std::back_inserter(borrowed), &Library::path);
    const Packages packages = packagesOf(borrowed);

    files.push_back({"runtime/diorama", std::string(player), true});
    std::string unlicensed;
    for (const auto& [name, path, isSpare] : libraries) {
        // A spare has a folder to itself, so that the launcher can put it alone on the loader's path.
        files.push_back({isSpare ? fmt::format("runtime/spare/{0}/{0}", name) : "runtime/lib/" + name, CopyOf{path}});
        unlicensed += packages.contains(path) ? "" : ' ' + name;
    }
    if (!unlicensed.empty()) {
        diagnostics.warning({},
                            "dpkg knows no licence for these, so add theirs before you share the game:" + unlicensed);
    }
    files.push_back({"runtime/fonts.conf", builtInFile("pack/fonts.conf")});
    for (const fs::path& font : fonts.files) {
        // Any other may be one that its owner has no right to pass on.
        if (packages.contains(font) || font.filename().string().starts_with("ComicNeue")) {
            files.push_back({"runtime/fonts/" + font.filename().string(), CopyOf{font}});
        } else {
            diagnostics.warning({font}, "the game uses this font, which is left out since its licence is unknown; if "
                                        "you may share it, copy it into the game and name it under [fonts]");
        }
    }
    addUnder("licences/", licencesOf(packages), files);
}

} // namespace

std::string launcherName(const GameDefinition& game) {
    const std::string name = lowercase(shortNameOf(game));
    return name == "game" || name == "runtime" || name == "licences" ? "play" : shortNameOf(game);
}

std::vector<PlannedFile> runtimeForLinux(const GameDefinition& game, const Shipment& shipment, std::string_view player,
                                         Diagnostics& diagnostics) {
    std::vector<PlannedFile> files{{launcherName(game), builtInFile("pack/launcher"), true}};
    addRuntime(player, fontsFor(game, shipment, diagnostics), files, diagnostics);
    return files;
}

} // namespace diorama
