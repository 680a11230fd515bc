#include "dev/version.h"

#include "audio/sdl/decoder.h"
#include "base/text.h"
#include "content/keys/placement_keys.h"
#include "content/kits/kit.h"
#include "dialogue/script.h"
#include "game/texts.h"
#include "player/preferences.h"
#include "render/images/decode.h"
#include "render/text/fonts.h"

namespace diorama {
namespace {

std::shared_ptr<const GameDefinition> owning(GameDefinition game, const Version& version) {
    game.folder = version.shipment.asTested();
    auto both =
        std::make_shared<std::pair<std::shared_ptr<const FolderCopy>, GameDefinition>>(version.files, std::move(game));
    return {both, &both->second};
}

std::shared_ptr<const GameDefinition> load(const Version& version, Diagnostics& diagnostics) {
    const auto game = loadGame(version.shipment.asTested(), diagnostics);
    if (!game) {
        return nullptr;
    }
    const std::size_t errorsBefore = diagnostics.errorCount();
    checkBindings(*game, diagnostics);
    if (diagnostics.errorCount() > errorsBefore) {
        return nullptr;
    }
    return owning(*game, version);
}

bool anyOfKind(const FileNames& names, std::initializer_list<FileKind> kinds) {
    return std::ranges::any_of(
        names, [&](const std::string& name) { return std::ranges::count(kinds, kindOfFile(name)) > 0; });
}

/// Drops whatever may have been read from those files.
void forget(AssetCache& assets, const FileNames& changed, const GameFolder& folder) {
    const auto isChanged = [&](const std::string& name) {
        return changed.contains(name) || changed.contains(folder.realName(name));
    };
    const auto isStale = [&](const ImageRef& image) {
        return image && (isChanged(image->name) || std::ranges::any_of(image->linked, isChanged));
    };
    const auto hasStaleTexture = [&](const Mesh& mesh) {
        return std::ranges::any_of(mesh.primitives, [&](const Primitive& primitive) {
            return isStale(primitive.material.texture) || isStale(primitive.material.emissiveTexture);
        });
    };
    // Nothing says which model a file of buffers belongs to.
    const bool hasNewBuffers = std::ranges::any_of(changed, [](const auto& name) { return name.ends_with(".bin"); });
    std::erase_if(assets.images, [&](const auto& entry) { return !entry.second || isStale(entry.second); });
    std::erase_if(assets.models, [&](const auto& entry) {
        const auto name = folder.find(entry.first);
        return hasNewBuffers || !entry.second || !name || isChanged(*name) ||
               std::ranges::any_of(entry.second->meshes, hasStaleTexture);
    });
    assets.sprites.clear();
}

void judgeSound(const std::string& name, const GameFolder& folder, Diagnostics& diagnostics) {
    // The whole of a piece of music would hold up the game.
    constexpr int secondsHeard = 5;
    const auto bytes = folder.readBytes(name);
    if (const auto clip = bytes ? audio::decodeSound(*bytes, secondsHeard) : std::unexpected(bytes.error()); !clip) {
        diagnostics.error({name}, "cannot play this file: " + clip.error());
    }
}

void judge(const std::string& name, const GameDefinition& game, Assets& assets, Diagnostics& diagnostics) {
    const FileKind kind = kindOfFile(name);
    const GameFolder& folder = assets.folder();
    if (kind == FileKind::Model && !name.ends_with(".bin")) {
        std::ignore = assets.model(name, {});
    } else if (kind == FileKind::Image) {
        if (const ImageRef image = assets.image(name, {})) {
            std::ignore =
                decodeImage(*image, 64.0 / std::max({image->width, image->height, 1}), Alpha::Straight, diagnostics);
        }
    } else if (kind == FileKind::Sound) {
        judgeSound(name, folder, diagnostics);
    } else if (kind == FileKind::Font) {
        std::ignore = Fonts({{name, folder.readBytes(name).value_or("")}}, diagnostics);
    } else if (kind == FileKind::Dialogue) {
        std::ignore = dialogue::Script::load(folder, name, diagnostics, game.actions);
    } else if (const std::string language = std::filesystem::path(name).stem();
               kind == FileKind::Translation && std::ranges::count(game.languages, language) > 0) {
        std::ignore = Texts::load(game, language, diagnostics);
    }
}

} // namespace

FileKind kindOfFile(const std::string& name) {
    using enum FileKind;
    static const ById<FileKind> kinds{{".glb", Model},      {".gltf", Model}, {".bin", Model},  {".png", Image},
                                      {".jpg", Image},      {".jpeg", Image}, {".svg", Image},  {".toml", Sprite},
                                      {".json", Sprite},    {".ogg", Sound},  {".wav", Sound},  {".dialogue", Dialogue},
                                      {".po", Translation}, {".mp3", Sound},  {".flac", Sound}, {".opus", Sound},
                                      {".ttf", Font},       {".otf", Font},   {".ttc", Font}};
    if (name == "game.toml" || (isKitFile(name) && name.ends_with(".toml"))) {
        return Game;
    }
    if (name.starts_with("maps/") && name.ends_with(".toml") && std::ranges::count(name, '/') == 1) {
        return Map;
    }
    if (isPrefabFile(name)) {
        return Map;
    }
    // A script may lie anywhere, in a folder that is linked to from scripts/.
    if (name.ends_with(".lua") && !name.starts_with("tests/")) {
        return Script;
    }
    const auto kind = kinds.find(lowercase(std::filesystem::path(name).extension().string()));
    return kind != kinds.end() ? kind->second : Other;
}

bool shapesMaps(const std::string& name) {
    using enum FileKind;
    return !anyOfKind({name}, {Script, Dialogue, Translation, Sound, Font});
}

std::optional<Version> Version::of(const std::filesystem::path& folder, const GameFolder::Unsaved& unsaved,
                                   Diagnostics& diagnostics) {
    // Asked first, so as not to copy some large folder that was named by mistake.
    if (!GameFolder(folder).find("game.toml")) {
        std::ignore = loadGame(folder, diagnostics);
        return std::nullopt;
    }
    const FolderCopy::Made files = FolderCopy::of(folder, unsaved);
    if (!files) {
        diagnostics.error({}, files.error());
        return std::nullopt;
    }
    Version version{*files, Shipment(GameFolder((*files)->root()))};
    version.game = load(version, diagnostics);
    return version.game ? std::optional(std::move(version)) : std::nullopt;
}

std::optional<Version> Version::with(const FileNames& changed, Diagnostics& diagnostics) const {
    const std::size_t errorsBefore = diagnostics.errorCount();
    const FolderCopy::Made copy = files->with(changed);
    if (!copy) {
        diagnostics.error({}, copy.error());
        return std::nullopt;
    }
    const GameFolder folder((*copy)->root());
    const bool hasSameFiles = std::ranges::all_of(
        changed, [&](const std::string& name) { return folder.find(name) && GameFolder(files->root()).find(name); });
    const bool mayHaveNewLooks =
        anyOfKind(changed, {FileKind::Model}) &&
        std::ranges::any_of(game->characters, [](const auto& entry) { return entry.second.look.has_value(); });
    const bool isSameGame =
        hasSameFiles && !mayHaveNewLooks && !anyOfKind(changed, {FileKind::Game, FileKind::Image, FileKind::Sprite});
    Version next{*copy, shipment.after(folder, changed), nullptr, assets};
    next.game = isSameGame ? owning(*game, next) : load(next, diagnostics);
    if (!next.game) {
        return std::nullopt;
    }
    forget(next.assets, changed, folder);
    Assets reader(folder, diagnostics, std::move(next.assets));
    for (const std::string& name : changed) {
        if (folder.find(name) && (!isInSources(name) || next.shipment.files().contains(name))) {
            judge(name, *next.game, reader, diagnostics);
        }
    }
    next.assets = reader.loaded();
    return diagnostics.errorCount() == errorsBefore ? std::optional(std::move(next)) : std::nullopt;
}

} // namespace diorama
