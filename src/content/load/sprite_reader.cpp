#include "content/load/sprite_reader.h"

#include "base/text.h"
#include "content/aseprite.h"
#include "content/keys/finish_keys.h"
#include "content/load/toml.h"
#include "content/sprite_directions.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace diorama {

constexpr auto namesOf(Facing) {
    return spelled("right", "left");
}

namespace {

/// A cell of the sheet, or a picture of its own.
struct FrameChoice {
    int cell = 0;
    ImageRef image;
    SourceLocation where;
};

struct ClipDescription {
    std::vector<FrameChoice> frames;
    double fps = 8;
    bool loop = true;
    std::optional<std::vector<SpriteDirection>> directions;
    std::optional<int> directionStep;
};

struct Description {
    Reference image;
    std::optional<Vec2> frameSize;
    std::optional<double> pixelsPerMetre;
    std::optional<Vec2> pivot;
    std::optional<TextureFilter> filter;
    Facing faces = Facing::Right;
    double outline = 0;
    Color outlineColor;
    std::vector<SpriteDirection> directions;
    std::optional<int> directionStep;
    ById<ClipDescription> clips;
};

void readValue(Reader& reader, const Key& key, const Node& node, FrameChoice& into) {
    into.where = node.where;
    if (node.as<std::string>() != nullptr) {
        diorama::readValue(reader, key, node, into.image);
    } else {
        diorama::readValue(reader, key, node, into.cell);
    }
}

std::string typeText(Tag<FrameChoice>, Meaning /*meaning*/) {
    return "a cell's number or the path of an image";
}

const KeyTable& keysOf(Tag<ClipDescription>) {
    using T = ClipDescription;
    static const KeyTable table{"Sprite: clips.NAME",
                                {key("frames", &T::frames, "Cells count from 0, row by row.").range(0).required(),
                                 key("fps", &T::fps, "Frames a second.").range(tiny, 1000),
                                 key("loop", &T::loop, "Otherwise it rests on its last frame."),
                                 key("directions", &T::directions, "Default: the sheet's. `[]` is one clip for all."),
                                 key("direction_step", &T::directionStep, "Default: the sheet's.").range(1)}};
    return table;
}

/// A clip may be just its list of frames.
void readValue(Reader& reader, const Key& key, const Node& node, ClipDescription& into) {
    const Node table =
        node.as<Node::Table>() != nullptr ? node : Node{Node::Table{{"frames", node.where, node}}, node.where};
    reader.readTable(table, key.name, keysOf(Tag<ClipDescription>{}), &into);
    if (const Node* frames = table.find("frames"); frames != nullptr && into.frames.empty()) {
        reader.diagnostics.error(frames->where, "a clip needs at least one frame");
    }
}

SpriteFrame wholeOf(const ImageRef& image) {
    return {image, 0, 0, image->width, image->height, {image->width / 2.0, static_cast<double>(image->height)}};
}

std::optional<SpriteFrame> cutCell(const ImageRef& sheet, const Description& description, const FrameChoice& choice,
                                   Diagnostics& diagnostics) {
    const int width = description.frameSize ? static_cast<int>(description.frameSize->x) : sheet->width;
    const int height = description.frameSize ? static_cast<int>(description.frameSize->y) : sheet->height;
    const int columns = sheet->width / width;
    if (const int cells = columns * (sheet->height / height); choice.cell >= cells) {
        diagnostics.error(
            choice.where,
            fmt::format("there is no cell {}: {} is {} by {}, which holds {} of {} by {}; check frame_size",
                        choice.cell, inQuotes(sheet->name), sheet->width, sheet->height, cells, width, height));
        return std::nullopt;
    }
    return SpriteFrame{sheet,
                       choice.cell % columns * width,
                       choice.cell / columns * height,
                       width,
                       height,
                       {width / 2.0, static_cast<double>(height)}};
}

SpriteClip cutClip(const ImageRef& sheet, const Description& description, const ClipDescription& described, int cellsOn,
                   Diagnostics& diagnostics) {
    SpriteClip clip{.loop = described.loop};
    for (FrameChoice choice : described.frames) {
        choice.cell += cellsOn;
        if (auto frame = choice.image ? wholeOf(choice.image) : cutCell(sheet, description, choice, diagnostics)) {
            frame->pivot = description.pivot.value_or(frame->pivot);
            frame->seconds = 1 / described.fps;
            clip.frames.push_back(*frame);
        }
    }
    return clip;
}

/// None for a clip that names its own direction, or that has pictures of its own.
std::span<const SpriteDirection> directionsOf(const std::string& name, const ClipDescription& clip,
                                              const Description& description, Diagnostics& diagnostics) {
    const auto isPicture = [](const FrameChoice& choice) { return choice.image != nullptr; };
    const bool isOnItsOwn = endsInDirection(name) || std::ranges::any_of(clip.frames, isPicture);
    if (isOnItsOwn && !clip.directions) {
        return {};
    }
    const std::vector<SpriteDirection>& directions = clip.directions ? *clip.directions : description.directions;
    if (std::set(directions.begin(), directions.end()).size() < directions.size()) {
        diagnostics.error(clip.frames.front().where, R"(the "directions" of this clip name one direction twice)");
        return {};
    }
    return directions;
}

/// Replaces the one clip of a sprite, which is the whole sheet, by the described ones.
void cutClips(Sprite& sprite, Description description, Diagnostics& diagnostics) {
    const ImageRef sheet = sprite.clips.at("idle").frames.front().image;
    const ClipDescription firstCell{{{.where = description.image.where}}};
    if (!description.directions.empty() && !description.clips.contains("walk")) {
        description.clips.try_emplace("idle", firstCell);
    }
    const int row = description.frameSize ? sheet->width / static_cast<int>(description.frameSize->x) : 1;
    sprite.clips.clear();
    for (const auto& [name, described] : description.clips) {
        const std::span<const SpriteDirection> directions = directionsOf(name, described, description, diagnostics);
        const int step = described.directionStep.value_or(description.directionStep.value_or(row));
        if (directions.empty()) {
            sprite.clips[name] = cutClip(sheet, description, described, 0, diagnostics);
        }
        for (int cellsOn = 0; const SpriteDirection direction : directions) {
            sprite.clips[fmt::format("{}_{}", name, nameOf(direction))] =
                cutClip(sheet, description, described, cellsOn, diagnostics);
            cellsOn += step;
        }
    }
    addDirectedIdle(sprite);
    if (!sprite.clips.contains("idle")) {
        sprite.clips["idle"] = cutClip(sheet, description, firstCell, 0, diagnostics);
    }
}

bool isAseprite(std::string_view name) {
    return lowercase(name).ends_with(".json");
}

std::optional<Sprite> readPicture(Assets& assets, const std::string& name, const SourceLocation& where,
                                  Diagnostics& diagnostics) {
    std::optional<Sprite> sprite;
    if (isAseprite(name)) {
        sprite = readAseprite(assets.folder(), name, diagnostics);
    } else if (const ImageRef image = assets.image(name, where)) {
        sprite = Sprite{.clips = {{"idle", {{wholeOf(image)}}}}};
    }
    if (sprite) {
        sprite->pixelsPerMetre = 0;
    }
    return sprite;
}

std::optional<Sprite> readDescription(Assets& assets, const std::string& name, Diagnostics& diagnostics) {
    const std::size_t errorsBefore = diagnostics.errorCount();
    const std::optional<Node> root = readToml(assets.folder(), name, diagnostics);
    Description description;
    try {
        if (root) {
            Reader(assets, diagnostics).readTable(*root, "sprite", spriteKeys(), &description);
        }
    } catch (const LoadAbandoned&) {
        return std::nullopt;
    }
    if (diagnostics.errorCount() > errorsBefore) {
        return std::nullopt;
    }

    // A picture is often named from the description's own folder, which can only mean one thing.
    const auto beside = assets.folder().find(description.image.name, name);
    const auto picture = beside && !assets.folder().find(description.image.name)
                             ? *beside
                             : assets.find(description.image.name, description.image.where);
    std::optional<Sprite> sprite =
        picture ? readPicture(assets, *picture, description.image.where, diagnostics) : std::nullopt;
    if (!sprite) {
        return std::nullopt;
    }
    if (!isAseprite(*picture)) {
        cutClips(*sprite, description, diagnostics);
    } else if (!description.directions.empty() || description.directionStep) {
        diagnostics.error(description.image.where,
                          R"(Aseprite's file gives directions by its tags, such as "walk_down"; remove them here)");
    } else if (description.frameSize || description.pivot || !description.clips.empty()) {
        diagnostics.error(description.image.where,
                          "Aseprite's file has its own frames, pivot and clips; remove frame_size, pivot and clips");
    }
    sprite->pixelsPerMetre = description.pixelsPerMetre.value_or(0);
    sprite->filter = description.filter.value_or(sprite->filter);
    sprite->faces = description.faces;
    sprite->outline = description.outline;
    sprite->outlineColor = description.outlineColor;
    return diagnostics.errorCount() > errorsBefore ? std::nullopt : sprite;
}

/// `outline = true` asks for the usual width.
Key outlineKey() {
    Key outline = key("outline", &Description::outline, "Metres of cut edge drawn round the picture; `true` is 0.04.")
                      .range(0, 1);
    outline.read = [number = outline.read](Reader& reader, const Key& self, const Node& node, void* object) {
        const auto* truth = node.as<bool>();
        number(reader, self, truth != nullptr ? Node{*truth ? 0.04 : 0.0, node.where} : node, object);
    };
    return outline;
}

} // namespace

const KeyTable& spriteKeys() {
    using T = Description;
    static const KeyTable table{
        "Sprite",
        {key("image", &T::image, "The path of a PNG, JPEG or SVG, or of Aseprite's JSON export.").required(),
         key("frame_size", &T::frameSize, "Pixels of one cell. Default: the whole image.").range(1, limits::imageSide),
         key("pixels_per_metre", &T::pixelsPerMetre, "Default: whatever makes it as tall as its character.")
             .range(tiny),
         key("pivot", &T::pivot, "The feet, in pixels from a cell's top left. Default: bottom centre."),
         key("filter", &T::filter, R"(Default: "nearest" for Aseprite, otherwise "linear".)"),
         key("faces", &T::faces, "Which way the character looks in the picture."), outlineKey(),
         key("outline_color", &T::outlineColor, "The colour of that edge."),
         key("directions", &T::directions,
             "The ways that the character looks, in the order of the sheet. Clips then give the cells of the first."),
         key("direction_step", &T::directionStep,
             "Cells from one direction to the next: 1 if each has a column. Default: a row.")
             .range(1),
         key("clips", &T::clips, "Animations by name; each may also be just its list of frames.")}};
    return table;
}

std::optional<Sprite> readSprite(Assets& assets, const std::string& name, const SourceLocation& where,
                                 Diagnostics& diagnostics) {
    std::optional<Sprite> sprite = lowercase(name).ends_with(".toml") ? readDescription(assets, name, diagnostics)
                                                                      : readPicture(assets, name, where, diagnostics);
    if (sprite) {
        findViews(*sprite);
    }
    return sprite;
}

} // namespace diorama
