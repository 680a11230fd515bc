#include "content/aseprite.h"

#include "base/limits.h"
#include "base/text.h"
#include "content/json_value.h"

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

SpriteFrame readFrame(const JsonValue& json, const ImageRef& sheet, std::optional<Vec2> pivot) {
    if (json["rotated"].flag()) {
        json["rotated"].fail("rotated frames are not supported; pack the sheet again without rotation");
    }
    SpriteFrame frame = readRectangle(json.at("frame"), sheet);

    const JsonValue& whole = json["sourceSize"];
    const Vec2 feet = pivot.value_or(Vec2{pixels(whole["w"], frame.width) / 2, pixels(whole["h"], frame.height)});
    // What trimming kept. With inner padding, the frame is larger than that on every side.
    const JsonValue& kept = json["spriteSourceSize"];
    frame.pivot = {feet.x - pixels(kept["x"]) + (frame.width - pixels(kept["w"], frame.width)) / 2,
                   feet.y - pixels(kept["y"]) + (frame.height - pixels(kept["h"], frame.height)) / 2};

    const std::size_t milliseconds = json["duration"].whole(100);
    if (milliseconds == 0) {
        json["duration"].fail("must be at least 1 millisecond");
    }
    frame.seconds = static_cast<double>(milliseconds) / 1000;
    return frame;
}

std::vector<SpriteFrame> readFrames(const JsonValue& json, const ImageRef& sheet, const Pivots& pivots) {
    std::vector<SpriteFrame> frames;
    const auto add = [&](const JsonValue& frame) {
        std::optional<Vec2> pivot;
        if (!pivots.empty()) {
            const auto next = pivots.upper_bound(frames.size());
            pivot = (next == pivots.begin() ? next : std::prev(next))->second;
        }
        frames.push_back(readFrame(frame, sheet, pivot));
    };
    if (json.isObject()) {
        for (const JsonValue* frame : json.members()) {
            add(*frame);
        }
    } else {
        std::ranges::for_each(json.items(), add);
    }
    if (frames.empty()) {
        json.fail("there are no frames");
    }
    return frames;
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

SpriteClip readClip(const JsonValue& tag, std::span<const SpriteFrame> frames, std::size_t room) {
    const std::size_t from = tag.at("from").whole();
    const std::size_t to = tag.at("to").whole();
    if (from > to || to >= frames.size()) {
        tag.fail(
            fmt::format("the tag runs from frame {} to {}, but the frames are 0 to {}", from, to, frames.size() - 1));
    }
    const std::vector<std::string> directions{"forward", "reverse", "pingpong", "pingpong_reverse"};
    const std::string direction = lowercase(tag["direction"].text("forward"));
    if (std::ranges::find(directions, direction) == directions.end()) {
        tag["direction"].fail(
            fmt::format("unknown direction {}{}", inQuotes(direction), suggestion(direction, directions)));
    }

    // Ping-pong shows the frame at each turn once, and counts each way as one repeat.
    const std::size_t last = to - from;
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
        clip.frames.push_back(frames[direction.ends_with("reverse") ? to - step : from + step]);
    }
    return clip;
}

Sprite readSprite(const GameFolder& folder, const std::string& name, const JsonValue& root,
                  std::vector<JsonFault>& warnings) {
    if (!root.isObject() || !root["frames"] || !root["meta"]) {
        root.fail(R"(this is not the JSON of an Aseprite sprite sheet, which has "frames" and "meta")");
    }
    const JsonValue& meta = root["meta"];
    const ImageRef sheet = readSheet(folder, name, meta.at("image"));
    std::vector<SpriteFrame> frames = readFrames(root["frames"], sheet, readPivots(meta["slices"]));
    const JsonValue& size = meta["size"];
    if (size["w"].number(sheet->width) != sheet->width || size["h"].number(sheet->height) != sheet->height) {
        warnings.push_back(size.fault(fmt::format("{} is {} by {} pixels, not this size; export both files again",
                                                  inQuotes(sheet->name), sheet->width, sheet->height)));
    }

    Sprite sprite{.filter = TextureFilter::Nearest};
    std::size_t room = mostFrames;
    bool warned = false;
    for (const JsonValue& tag : meta["frameTags"].items()) {
        const std::string clipName = lowercase(trimmed(tag.at("name").text()));
        SpriteClip clip = readClip(tag, frames, room);
        room -= clip.frames.size();
        if (!sprite.clips.try_emplace(clipName, std::move(clip)).second && !std::exchange(warned, true)) {
            warnings.push_back(
                tag.fault(fmt::format("an earlier tag is also named {}, and is the one used", inQuotes(clipName))));
        }
    }
    if (!sprite.clips.empty()) {
        frames.resize(1);
    }
    sprite.clips.try_emplace("idle", SpriteClip{std::move(frames)});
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
