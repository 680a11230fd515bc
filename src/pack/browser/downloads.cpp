#include "pack/browser/downloads.h"

#include "audio/sdl/decoder.h"
#include "pack/browser/needs.h"
#include "pack/fonts.h"
#include "pack/licences.h"
#include "platform/keys.h"
#include "player/game_fonts.h"
#include "render/text/freetype/face.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace diorama {
namespace {

using Json = nlohmann::json;
using Files = std::vector<std::pair<std::string, std::string>>;

class Planner {
public:
    Planner(const GameDefinition& game, const PackOrder& order, Diagnostics& diagnostics)
        : game_(game), order_(order), diagnostics_(diagnostics) {}

    Downloads plan(const Shipment& shipment, std::span<const PlannedFile> ownFiles) {
        const LaterNeeds needs = laterNeedsOf(game_, shipment);
        const std::vector<std::filesystem::path> usualFonts = usualFontFiles();
        manifest_["id"] = game_.id;
        for (int key = 0; key < keys::count; ++key) {
            manifest_["keyNames"].push_back(keys::usName(key));
        }
        addPlayer(usualFonts);

        Files first = fonts(usualFonts);
        std::map<std::set<std::string>, Files> byMaps;
        for (const PlannedFile& file : ownFiles) {
            const std::string name = file.name.substr(file.name.find('/') + 1);
            const auto maps = needs.mapsOf.find(name);
            if (needs.music.contains(name)) {
                manifest_["musicFiles"].push_back('/' + file.name);
            } else {
                (maps != needs.mapsOf.end() ? byMaps[maps->second] : first).emplace_back('/' + file.name, read(file));
            }
        }
        ById<std::vector<std::size_t>> partsOfMaps = addMaps(needs.mapOrder, std::move(byMaps));
        manifest_["maps"] = std::vector<std::pair<std::string, Json>>(partsOfMaps.begin(), partsOfMaps.end());
        std::vector<std::size_t> atStart = partsOfMaps[game_.start.map];
        std::ranges::copy(add(partsHolding(first)), std::back_inserter(atStart));
        manifest_["first"] = atStart;
        addMusic();

        for (const PagePart& part : parts_) {
            manifest_["parts"].push_back({{"file", part.file},
                                          {"size", part.bytes.size()},
                                          {"isDeflated", part.isDeflated},
                                          {"entries", part.entries}});
        }
        return {std::move(parts_), manifest_.dump(-1, ' ', false, Json::error_handler_t::replace)};
    }

private:
    std::string read(const PlannedFile& file) {
        auto bytes = file.bytes();
        if (!bytes) {
            diagnostics_.error({}, bytes.error());
        }
        return std::move(bytes).value_or("");
    }

    std::string read(const std::filesystem::path& path) { return read(PlannedFile{path, CopyOf{path}}); }

    std::size_t add(PagePart part) {
        parts_.push_back(std::move(part));
        return parts_.size() - 1;
    }

    std::vector<std::size_t> add(std::vector<PagePart> parts) {
        std::vector<std::size_t> numbers(parts.size());
        std::ranges::transform(parts, numbers.begin(), [this](PagePart& part) { return add(std::move(part)); });
        return numbers;
    }

    void addPlayer(std::span<const std::filesystem::path> usualFonts) {
        manifest_["engine"] = add(deflatedPart(read(order_.webPlayer / "engine.wasm"), "-engine.wasm.z"));
        manifest_["lua"] = add(deflatedPart(read(order_.webPlayer / "lua.wasm"), "-lua.wasm.z"));
        std::string licences = read(order_.webPlayer / "licences.txt");
        for (const auto& [package, notice] : noticesOf(packagesOf(usualFonts))) {
            licences += fmt::format("==== {} ====\n\n{}\n", package, notice);
        }
        manifest_["licences"] = add(storedPart(std::move(licences), "-licences.txt"));
    }

    /// Describes the game's fonts and then the usual ones, and returns the files of the latter. The browser has its own
    /// for other scripts.
    Files fonts(std::span<const std::filesystem::path> usual) {
        std::vector<std::string> families;
        const auto describe = [&](const std::string& path, std::string bytes) {
            if (const std::unique_ptr<Face> face = Face::open(std::move(bytes))) {
                families.push_back(face->family());
                manifest_["fonts"].push_back(
                    {{"path", path},
                     {"family", std::ranges::find(families, face->family()) - families.begin()},
                     {"isBold", face->bold()},
                     {"isItalic", face->italic()}});
            }
        };
        for (const std::string& name : fontFilesOf(game_)) {
            describe("/game/" + name, game_.folder.readBytes(name).value_or(""));
        }
        Files files;
        for (const std::filesystem::path& path : usual) {
            // Any other may be one that its owner has no right to pass on.
            if (path.filename().string().starts_with("ComicNeue")) {
                const auto& [name, bytes] = files.emplace_back("/fonts" / path.filename(), read(path));
                describe(name, bytes);
            }
        }
        return files;
    }

    /// Files go together if the same maps use them, so that no map waits for a file that it does not use.
    ById<std::vector<std::size_t>> addMaps(std::span<const std::string> order,
                                           std::map<std::set<std::string>, Files> byMaps) {
        ById<std::vector<std::size_t>> partsOfMaps;
        for (const std::string& next : order) {
            for (auto& [maps, files] : byMaps) {
                for (const std::size_t part :
                     add(partsHolding(maps.contains(next) ? std::exchange(files, {}) : Files()))) {
                    for (const std::string& map : maps) {
                        partsOfMaps[map].push_back(part);
                    }
                }
            }
        }
        return partsOfMaps;
    }

    /// A browser tells nothing of a file's loop, so that is read here.
    void addMusic() {
        for (const auto& [track, music] : game_.music) {
            std::string bytes = read(game_.folder.root() / game_.folder.realName(music.file));
            const audio::Recorded start = audio::decodeRecorded(bytes, 0).value_or(audio::Recorded{});
            const audio::Loop loop = start.loop.value_or(audio::Loop{});
            const auto seconds = [&](std::size_t frame) { return static_cast<double>(frame) / start.rate; };
            const Json file{{"part", add(storedPart(std::move(bytes), ".bin"))},
                            {"loopStart", seconds(loop.start)},
                            {"loopEnd", loop.end == audio::Loop{}.end ? 0 : seconds(loop.end)}};
            manifest_["music"].push_back(Json::array({track, file}));
        }
    }

    const GameDefinition& game_;
    const PackOrder& order_;
    Diagnostics& diagnostics_;
    std::vector<PagePart> parts_;
    Json manifest_{{"fonts", Json::array()}, {"music", Json::array()}, {"musicFiles", Json::array()}};
};

} // namespace

Downloads downloadsFor(const GameDefinition& game, const Shipment& shipment, std::span<const PlannedFile> ownFiles,
                       const PackOrder& order, Diagnostics& diagnostics) {
    return Planner(game, order, diagnostics).plan(shipment, ownFiles);
}

} // namespace diorama
