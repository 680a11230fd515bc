#include "base/files.h"
#include "content/gltf/read_model.h"
#include "content/pose.h"
#include "fuzz/readers.h"
#include "game/input_file.h"
#include "game/saves/saved_game.h"
#include "game/state_json.h"
#include "support/temp_folder.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <sstream>

namespace diorama::fuzz {
namespace {

constexpr std::string_view plainGame = "start = { map = 'a' }\n[flags]\nf = true\n[items.i]\n";

std::shared_ptr<const GameDefinition> fixtureGame() {
    static const auto game = [] {
        Diagnostics diagnostics;
        return loadGame(DIORAMA_SOURCE_DIR "/tests/fixtures/game-1", diagnostics);
    }();
    require(game != nullptr, "the fixture loads");
    return game;
}

/// Has the files that the seeds name.
const TempFolder& scratchGame() {
    static const TempFolder folder;
    [[maybe_unused]] static const auto written = {
        folder.write("game.toml", plainGame), folder.write("a.dialogue", "~ start\nHello.\n"),
        folder.write("a.svg", "<svg width='32' height='16'/>"), folder.write("a.ogg", "")};
    return folder;
}

/// Plays a moment, since what a reader lets through may do its harm only then.
void playBriefly(const std::shared_ptr<const GameDefinition>& game, const StartOptions& options) {
    Diagnostics diagnostics;
    std::optional<Playthrough> playthrough = Playthrough::start(game, options, diagnostics);
    require(playthrough || diagnostics.hasErrors(), "a game starts, or there is a reason");
    if (!playthrough) {
        return;
    }
    for (const Action action : {Action::Right, Action::Jump, Action::Ability, Action::Interact, Action::Switch}) {
        Input input{.move = {Stick::full, 0}, .look = {Stick::full, 0}};
        input.held.add(action);
        playthrough->step(input);
        playthrough->step(input);
    }
    require(nlohmann::json::accept(stateJson(*playthrough, playthrough->log())), "the state is JSON");
}

void loadAndPlay(GameFolder::Unsaved files) {
    Diagnostics diagnostics;
    const GameFolder folder(scratchGame().path(), std::make_shared<GameFolder::Unsaved>(std::move(files)));
    const auto game = loadGame(folder, diagnostics);
    require((game != nullptr) != diagnostics.hasErrors(), "a game loads, or there is a reason");
    if (game) {
        playBriefly(game, {});
    }
}

/// Anyone can work the checksum out, so it is no defence.
std::string sealed(const nlohmann::json& game) {
    std::uint64_t sum = 0xCBF29CE484222325U;
    for (const char byte : game.dump()) {
        sum = (sum ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
    }
    return nlohmann::json{
        {"format", game.contains("provenance") ? 2 : 1}, {"checksum", fmt::format("{:016x}", sum)}, {"game", game}}
        .dump();
}

void bendEveryVertex(const Model& model, const Pose& pose) {
    for (const ModelNode& node : model.nodes) {
        const std::optional<Bend> bend = node.instances.empty() ? std::nullopt : bendOf(model, node.instances[0], pose);
        for (const Primitive& primitive :
             bend ? model.meshes[node.instances[0].mesh].primitives : std::span<const Primitive>()) {
            require(primitive.bending.vertices.size() == primitive.vertices.size(), "every vertex can be bent");
            for (std::size_t i = 0; i < primitive.vertices.size(); ++i) {
                const Bounds place = Bounds{}.with(bend->positionOf(primitive.bending, i));
                require(bend->bounds.grown(1).overlaps(place), "a bent vertex is within its bounds");
            }
        }
    }
}

} // namespace

void readInputFile(std::string_view bytes) {
    constexpr std::int64_t longestReplay = 2000;
    Diagnostics diagnostics;
    std::optional<InputFile> file = parseInputFile(decodeText(bytes, "a").value_or(""), "a", diagnostics);
    require(file.has_value() != diagnostics.hasErrors(), "a file is read, or there is a reason");
    if (!file) {
        return;
    }
    std::ostringstream recording;
    InputRecorder recorder(recording, {});
    InputPlayer player(file->spans);
    std::vector<Input> played;
    while (!player.isOver() && std::ssize(played) < longestReplay) {
        recorder.add(played.emplace_back(player.next()));
    }
    recorder.finish("");
    InputPlayer replayer(parseInputFile(recording.str(), "a", diagnostics).value().spans);
    require(std::ranges::all_of(played, [&](const Input& input) { return replayer.next() == input; }),
            "a recording loses nothing");

    if (file->options.map || file->options.load || !file->options.flags.empty()) {
        file->options.saves.reset();
        playBriefly(fixtureGame(), file->options);
    }
}

void readSave(std::string_view bytes) {
    const auto json = nlohmann::json::parse(bytes, nullptr, false);
    const bool isShallow = std::ranges::count(bytes, '[') + std::ranges::count(bytes, '{') < 1000;
    const std::string text = isShallow && json.contains("map") ? sealed(json) : std::string(bytes);
    if (const auto save = decodeSave(text)) {
        const std::string written = encodeSave(*save);
        require(encodeSave(decodeSave(written).value()) == written, "a save reads back as it was written");
        playBriefly(fixtureGame(), {.load = "1", .slots = {{"1", text}}});
    }
}

void readGameFiles(std::string_view bytes) {
    GameFolder::Unsaved files;
    for (const char* name : {"maps/a.toml", "game.toml", "a.toml", "a.json", "b.toml"}) {
        if (!bytes.empty()) {
            files[name] = takePart(bytes);
        }
    }
    loadAndPlay(std::move(files));
}

void readKit(std::string_view bytes) {
    GameFolder::Unsaved files;
    files["kits/k/kit.toml"] = takePart(bytes);
    files["game.toml"] = fmt::format("kits = ['k']\n{}[k]\n{}", plainGame, takePart(bytes));
    files["maps/a.toml"] = bytes;
    files["kits/k/scripts/a.lua"] = "function interactions.fish() return game.kit('k'), map.kit('k') end";
    loadAndPlay(std::move(files));
}

void readScene(std::string_view bytes) {
    loadAndPlay({{"maps/a.toml", "on_enter = 'e'\nscenery = [{ position = [0, -1, 0], size = [20, 1, 20] }]\n"
                                 "entity = [{ id = 's', type = 'spawn' }]"},
                 {"scripts/a.lua", fmt::format("function events.e()\n{}\nend", bytes)}});
}

void readGltf(std::string_view bytes) {
    scratchGame().write("a.gltf", bytes);
    std::vector<std::string> warnings;
    const auto model = readModel(GameFolder(scratchGame().path()), "a.gltf", warnings);
    if (!model) {
        return;
    }
    for (const Mesh& mesh : model->meshes) {
        for (const Primitive& primitive : mesh.primitives) {
            const auto isVertex = [&](std::uint32_t index) { return index < primitive.vertices.size(); };
            require(primitive.indices.size() % 3 == 0 && std::ranges::all_of(primitive.indices, isVertex),
                    "triangles are whole");
        }
    }
    for (const auto& [name, animation] : model->animations) {
        for (const double seconds : {0.0, 0.3, 1e9}) {
            bendEveryVertex(*model, {*model, std::array{PoseLayer{&animation, seconds}, PoseLayer{nullptr, 0, 0.25}}});
        }
    }
    loadAndPlay({{"maps/a.toml", "inside = [{ id = 'in' }]\nscenery = [{ model = 'a.gltf' }]\n"
                                 "entity = [{ id = 's', type = 'spawn' },"
                                 " { id = 'p', type = 'platform', model = 'a.gltf' }]"}});
}

} // namespace diorama::fuzz
