#include "content/aseprite.h"

#include "base/limits.h"
#include "base/text.h"
#include "content/aseprite_names.h"
#include "content/json_value.h"
#include "content/sprite_directions.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace diorama {
namespace {

/// In all clips together, with their repeats written out.
constexpr std::size_t mostFrames = 1'000'000;

/// By the frame from which each holds; in pixels of the untrimmed frame.
using Pivots = std::map<std::size_t, Vec2>;

bool isAbsolute(std::string_view path) {
    return path.starts_with('/') || path.starts_with('\\') || (path.size() > 1 && path[1] == ':');
}

ImageRef readSheet(const GameFolder& folder, const std::string& name, const JsonValue& written) {
    std::string_view path = trimmed(written.text());
    // Some versions write where the sheet was on the artist's machine.
    if (isAbsolute(path)) {
        path.remove_prefix(path.find_last_of("/\\:") + 1);
    }
    const auto found = folder.find(path, name);
    auto bytes = found ? folder.readBytes(*found) : found;
    if (!bytes) {
        written.fail(bytes.error());
    }
    const auto image = identifyImage(*found, std::move(*bytes));
    if (!image) {
        written.fail(image.error());
    }
    return *image;
}

double pixels(const JsonValue& value, double fallback = 0) {
    const double number = value.number(fallback);
    if (std::abs(number) > limits::coordinate) {
        value.fail(fmt::format("is beyond the limit of {}", limits::coordinate));
    }
    return number;
}

/// Those of the first slice that has any.
Pivots readPivots(const JsonValue& slices) {
    Pivots pivots;
    for (const JsonValue& slice : slices.items()) {
        for (const JsonValue& key : slice["keys"].items()) {
            if (const JsonValue& pivot = key["pivot"]) {
                const JsonValue& bounds = key["bounds"];
                pivots[key["frame"].whole()] = {pixels(bounds["x"]) + pixels(pivot.at("x")),
                                                pixels(bounds["y"]) + pixels(pivot.at("y"))};
            }
        }
        if (!pivots.empty()) {
            break;
        }
    }
    return pivots;
}

SpriteFrame readRectangle(const JsonValue& rectangle, const ImageRef& sheet) {
    const std::size_t x = rectangle.at("x").whole();
    const std::size_t y = rectangle.at("y").whole();
    const std::size_t width = rectangle.at("w").whole();
    const std::size_t height = rectangle.at("h").whole();
    if (width == 0 || height == 0) {
        rectangle.fail("the frame has no width or no height");
    }
    if (std::cmp_greater(x + width, sheet->width) || std::cmp_greater(y + height, sheet->height)) {
        rectangle.fail(fmt::format("the frame of {} by {} pixels at ({}, {}) lies outside {}, which is {} by {}", width,
                                   height, x, y, inQuotes(sheet->name), sheet->width, sheet->height));
    }
    return {sheet, static_cast<int>(x), static_cast<int>(y), static_cast<int>(width), static_cast<int>(height)};
}

int sideOf(const JsonValue& value, int fallback) {
    const std::size_t side = value.whole(fallback);
    if (side > limits::imageSide) {
        value.fail(fmt::format("is beyond the limit of {} pixels a side", limits::imageSide));
    }
    return static_cast<int>(side);
}

/// As large as it was before trimming, so that trimming changes neither a character's size nor an icon's.
SpriteFrame readFrame(const JsonValue& json, const ImageRef& sheet) {
    if (json["rotated"].flag()) {
        json["rotated"].fail("rotated frames are not supported; pack the sheet again without rotation");
    }
    SpriteFrame frame = readRectangle(json.at("frame"), sheet);
    // What trimming kept. With inner padding, the rectangle is larger than that on every side.
    const JsonValue& kept = json["spriteSourceSize"];
    const int keptWidth = sideOf(kept["w"], frame.width);
    const int keptHeight = sideOf(kept["h"], frame.height);
    const SpriteCel cel{frame.x,
                        frame.y,
                        frame.width,
                        frame.height,
                        static_cast<int>(pixels(kept["x"])) - (frame.width - keptWidth) / 2,
                        static_cast<int>(pixels(kept["y"])) - (frame.height - keptHeight) / 2};
    frame.width = std::max(sideOf(json["sourceSize"]["w"], keptWidth), 1);
    frame.height = std::max(sideOf(json["sourceSize"]["h"], keptHeight), 1);
    frame.cels = std::make_shared<const std::vector<SpriteCel>>(1, cel);

    const std::size_t milliseconds = json["duration"].whole(100);
    if (milliseconds == 0) {
        json["duration"].fail("must be at least 1 millisecond");
    }
    frame.seconds = static_cast<double>(milliseconds) / 1000;
    return frame;
}

/// The rectangles of each frame by its number, from the bottom layer up.
using Stacks = std::map<std::size_t, std::vector<const JsonValue*>>;

/// By the name of their tag, which is empty unless the sheet was exported with Split Tags.
std::map<std::string_view, Stacks> readStacks(const JsonValue& json, const JsonValue& tags) {
    std::vector<const JsonValue*> cels = json.isObject() ? json.members() : std::vector<const JsonValue*>();
    for (const JsonValue& cel : json.isObject() ? std::span<const JsonValue>() : json.items()) {
        cels.push_back(&cel);
    }
    if (cels.empty()) {
        json.fail("there are no frames");
    }
    std::vector<std::string_view> names;
    names.reserve(cels.size());
    for (const JsonValue* cel : cels) {
        names.push_back((*cel)["filename"].text(cel->key()));
    }
    std::set<std::string_view> tagNames;
    for (const JsonValue& tag : tags.items()) {
        tagNames.insert(tag.at("name").text());
    }
    std::map<std::string_view, Stacks> stacks;
    std::set<std::tuple<std::string_view, std::size_t, std::string_view>> seen;
    for (std::size_t i = 0; const auto& [tag, layer, frame] : addressesOf(names, tagNames)) {
        // Layers may share a name; a second tag of one name is left out.
        if (seen.emplace(tag, frame, layer).second || !layer.empty()) {
            stacks[tag][frame].push_back(cels[i]);
        }
        ++i;
    }
    return stacks;
}

class FrameReader {
public:
    FrameReader(ImageRef sheet, Pivots pivots) : sheet_(std::move(sheet)), pivots_(std::move(pivots)) {}

    /// `count` frames from the stack numbered `first`, which was frame `origin` in Aseprite. A gap is a clear frame.
    std::vector<SpriteFrame> read(const Stacks& stacks, std::size_t first, std::size_t count, std::size_t origin) {
        const JsonValue& any = *stacks.begin()->second.front();
        framesRead_ += count;
        if (framesRead_ > mostFrames) {
            any.fail(fmt::format("the tags make too many frames; the limit is {}", mostFrames));
        }
        SpriteFrame clear = readFrame(any, sheet_);
        clear.cels = std::make_shared<const std::vector<SpriteCel>>();
        std::vector<SpriteFrame> frames;
        for (std::size_t i = 0; i < count; ++i) {
            const auto stack = stacks.find(first + i);
            SpriteFrame& frame = frames.emplace_back(stack != stacks.end() ? stacked(stack->second) : clear);
            const auto next = pivots_.upper_bound(origin + i);
            frame.pivot = pivots_.empty() ? Vec2{frame.width / 2.0, 1.0 * frame.height}
                                          : (next == pivots_.begin() ? next : std::prev(next))->second;
        }
        return frames;
    }

private:
    [[nodiscard]] SpriteFrame stacked(const std::vector<const JsonValue*>& layers) const {
        constexpr std::size_t mostLayers = 256;
        if (layers.size() > mostLayers) {
            layers.back()->fail(fmt::format("the frame has too many layers; the limit is {}", mostLayers));
        }
        SpriteFrame frame = readFrame(*layers.front(), sheet_);
        std::vector<SpriteCel> cels;
        cels.reserve(layers.size());
        for (const JsonValue* layer : layers) {
            cels.push_back(readFrame(*layer, sheet_).cels->front());
        }
        const SpriteCel& only = cels.front();
        const bool isPlain = cels.size() == 1 && only.left == 0 && only.top == 0 && only.width == frame.width &&
                             only.height == frame.height;
        frame.cels = isPlain ? nullptr : std::make_shared<const std::vector<SpriteCel>>(std::move(cels));
        return frame;
    }

    ImageRef sheet_;
    Pivots pivots_;
    std::size_t framesRead_ = 0;
};

std::size_t lengthOf(const Stacks& stacks) {
    return stacks.rbegin()->first + 1;
}

/// 0 is for ever. Aseprite writes the number as a string.
std::size_t readRepeat(const JsonValue& repeat) {
    if (!repeat.isText()) {
        return repeat.whole();
    }
    const auto count = parseInteger(trimmed(repeat.text()));
    if (!count || !std::in_range<std::uint32_t>(*count)) {
        repeat.fail(fmt::format("{} is not a number of times to play", inQuotes(repeat.text())));
    }
    return static_cast<std::size_t>(*count);
}

/// The first and the last frame of a tag.
std::pair<std::size_t, std::size_t> rangeOf(const JsonValue& tag, std::size_t frames) {
    const std::size_t from = tag.at("from").whole();
    const std::size_t to = tag.at("to").whole();
    if (from > to || to >= frames) {
        tag.fail(fmt::format("the tag runs from frame {} to {}, but the frames are 0 to {}", from, to, frames - 1));
    }
    return {from, to};
}

/// `frames` are the tag's own.
SpriteClip readClip(const JsonValue& tag, std::span<const SpriteFrame> frames, std::size_t room) {
    const std::vector<std::string> directions{"forward", "reverse", "pingpong", "pingpong_reverse"};
    const std::string direction = lowercase(tag["direction"].text("forward"));
    if (std::ranges::find(directions, direction) == directions.end()) {
        tag["direction"].fail(
            fmt::format("unknown direction {}{}", inQuotes(direction), suggestion(direction, directions)));
    }

    // Ping-pong shows the frame at each turn once, and counts each way as one repeat.
    const std::size_t last = frames.size() - 1;
    const bool bounces = direction.starts_with("pingpong") && last > 0;
    const std::size_t period = bounces ? 2 * last : last + 1;
    const std::size_t repeat = readRepeat(tag["repeat"]);
    const std::size_t played = bounces ? repeat * last + 1 : repeat * period;
    const std::size_t count = repeat == 0 ? period : played;
    if (count > room) {
        tag.fail(fmt::format("the tags and their repeats make too many frames; the limit is {}", mostFrames));
    }

    SpriteClip clip{.loop = repeat == 0};
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t phase = i % period;
        const std::size_t step = phase <= last ? phase : period - phase;
        clip.frames.push_back(frames[direction.ends_with("reverse") ? last - step : step]);
    }
    return clip;
}

void warnOfBlendModes(const JsonValue& layers, std::vector<JsonFault>& warnings) {
    for (const JsonValue& layer : layers.items()) {
        if (layer["blendMode"].text("normal") != "normal") {
            warnings.push_back(layer.fault("this layer's blend mode is drawn as normal; export without Split Layers"));
            return;
        }
    }
}

void addClips(const JsonValue& tags, const std::map<std::string_view, Stacks>& stacks, FrameReader& reader,
              Sprite& sprite, std::vector<JsonFault>& warnings) {
    const auto unsplit = stacks.find("");
    const std::vector<SpriteFrame> all = unsplit != stacks.end()
                                             ? reader.read(unsplit->second, 0, lengthOf(unsplit->second), 0)
                                             : std::vector<SpriteFrame>();
    std::size_t room = mostFrames;
    bool warned = false;
    for (const JsonValue& tag : tags.items()) {
        SpriteClip clip;
        if (const auto own = stacks.find(tag.at("name").text()); own != stacks.end() && own != unsplit) {
            // Split Tags numbers each tag's frames from 0, unless the names were asked for otherwise.
            const auto [from, to] = rangeOf(tag, mostFrames);
            const std::size_t first =
                own->second.begin()->first >= from && lengthOf(own->second) > to - from + 1 ? from : 0;
            clip = readClip(tag, reader.read(own->second, first, to - from + 1, from), room);
        } else if (!all.empty()) {
            const auto [from, to] = rangeOf(tag, all.size());
            clip = readClip(tag, std::span(all).subspan(from, to - from + 1), room);
        } else {
            continue;
        }
        room -= clip.frames.size();
        const std::string clipName = lowercase(trimmed(tag.at("name").text()));
        if (!sprite.clips.try_emplace(clipName, std::move(clip)).second && !std::exchange(warned, true)) {
            warnings.push_back(
                tag.fault(fmt::format("an earlier tag is also named {}, and is the one used", inQuotes(clipName))));
        }
    }
    const bool hasTags = !sprite.clips.empty() || all.empty();
    // Without Tags ticked, only the frames' names know of them.
    for (const auto& [tag, own] : stacks) {
        if (!tag.empty() && tags.items().empty()) {
            sprite.clips.try_emplace(lowercase(trimmed(tag)), SpriteClip{reader.read(own, 0, lengthOf(own), 0)});
        }
    }
    addDirectedIdle(sprite);
    const SpriteFrame first = all.empty() ? sprite.clips.begin()->second.frames.front() : all.front();
    sprite.clips.try_emplace("idle", SpriteClip{hasTags ? std::vector{first} : all});
}

Sprite readSprite(const GameFolder& folder, const std::string& name, const JsonValue& root,
                  std::vector<JsonFault>& warnings) {
    if (!root.isObject() || !root["frames"] || !root["meta"]) {
        root.fail(R"(this is not the JSON of an Aseprite sprite sheet, which has "frames" and "meta")");
    }
    const JsonValue& meta = root["meta"];
    const ImageRef sheet = readSheet(folder, name, meta.at("image"));
    const auto stacks = readStacks(root["frames"], meta["frameTags"]);
    const JsonValue& size = meta["size"];
    if (size["w"].number(sheet->width) != sheet->width || size["h"].number(sheet->height) != sheet->height) {
        warnings.push_back(size.fault(fmt::format("{} is {} by {} pixels, not this size; export both files again",
                                                  inQuotes(sheet->name), sheet->width, sheet->height)));
    }

    const auto isLayered = [](const auto& stack) { return stack.second.size() > 1; };
    if (std::ranges::any_of(stacks.begin()->second, isLayered)) {
        warnOfBlendModes(meta["layers"], warnings);
    }

    Sprite sprite{.filter = TextureFilter::Nearest};
    FrameReader reader(sheet, readPivots(meta["slices"]));
    addClips(meta["frameTags"], stacks, reader, sprite, warnings);
    return sprite;
}

} // namespace

std::optional<Sprite> readAseprite(const GameFolder& folder, const std::string& name, Diagnostics& diagnostics) {
    const auto text = folder.readText(name);
    const auto read = [&](const JsonValue& root) {
        std::vector<JsonFault> warnings;
        Sprite sprite = readSprite(folder, name, root, warnings);
        for (const JsonFault& warning : warnings) {
            diagnostics.warning(root.locate(warning, *text, name).where, warning.message);
        }
        return sprite;
    };
    auto sprite = text ? readJson(*text, name, read) : std::unexpected(text.error());
    if (!sprite) {
        diagnostics.add(sprite.error());
        return std::nullopt;
    }
    return std::move(*sprite);
}

} // namespace diorama
