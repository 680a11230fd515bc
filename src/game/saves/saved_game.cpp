#include "game/saves/saved_game.h"

#include "base/base64.h"
#include "base/files.h"
#include "base/text.h"
#include "game/saves/migrations.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <charconv>
#include <ranges>
#include <set>

namespace diorama {
namespace {

using Json = nlohmann::json;

/// Anyone can work the checksum out, so no value is trusted.
struct Malformed {
    const char* cause = "it is not a save";
};

constexpr Malformed tooDeep{"it is nested deeper than the limit of 200"};

void require(bool isSound, const Malformed& fault = {}) {
    if (!isSound) {
        throw fault;
    }
}

/// Before parsing. The parser's own way to count, a callback, takes time with the square of a list's length.
void checkDepth(std::string_view text) {
    // In the first format, a table of `state` took three levels of JSON.
    constexpr int deepest = 3 * limits::nesting + 10;
    int depth = 0;
    bool isInString = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char byte = text[at];
        at += byte == '\\' ? 1 : 0;
        isInString = isInString != (byte == '"');
        depth += isInString ? 0 : int{byte == '[' || byte == '{'} - int{byte == ']' || byte == '}'};
        require(depth <= deepest, tooDeep);
    }
}

// Each layout is written once, and serves for both writing and reading: `field(name, member)`.

void describe(Framing& it, auto field) {
    field("offset", it.offset);
    field("heading", it.heading);
    field("pitch", it.pitch);
    field("widening", it.widening);
}

void describe(CameraRules& it, auto field) {
    field("mode", it.mode);
    field("limit_min", it.limitMin);
    field("limit_max", it.limitMax);
}

void describe(PlaceMemory& it, auto field) {
    describe(it.rules, field);
    field("music", it.music);
}

void describe(CameraSetup& it, auto field) {
    describe(it.framing, field);
    describe(it.rules, field);
    field("ease", it.ease);
}

void describe(Ride& it, auto field) {
    field("id", it.id);
    field("position", it.position);
    field("heading", it.heading);
}

void describe(Whereabouts& it, auto field) {
    field("position", it.position);
    field("heading", it.heading);
    field("inside", it.inside);
    field("camera", it.camera);
    field("music", it.music);
    field("doors", it.wayBack.doors);
    field("places", it.wayBack.places);
    field("ride", it.ride);
}

void describe(EntityTrace& it, auto field) {
    field("map", it.map);
    field("id", it.id);
    field("home", it.home);
    field("likeness", it.likeness);
}

void describe(EntityMemory& it, auto field) {
    describe(it.owner, field);
    field("lasts_for_area", it.lastsForArea);
    field("removed", it.removed);
    field("on", it.on);
    field("position", it.position);
}

void describe(SavedTable& it, auto field) {
    field("origin", it.origin);
    field("items", it.items);
    field("entries", it.entries);
    field("first_keys", it.firstKeys);
    field("metatable", it.metatable);
    field("untouched_entries", it.untouchedEntries);
    field("untouched_items", it.areItemsUntouched);
    field("whole", it.isWhole);
}

void describe(Ambience& it, auto field) {
    field("inside", it.inside);
    describe(it.camera, field);
    field("music", it.music);
}

void describe(Provenance& it, auto field) {
    field("maps", it.maps);
    field("party", it.party);
    field("guests", it.guests);
    field("retyped_flags", it.retypedFlags);
    field("ambiences", it.ambiences);
    field("landmarks", it.landmarks);
}

void describe(SaidLine& it, auto field) {
    field("speaker", it.speaker);
    field("text", it.text);
    field("choice", it.isChoice);
}

void describe(SavedGame& it, auto field) {
    field("version", it.gameVersion);
    field("map", it.map);
    field("here", it.here);
    field("respawn", it.respawnPoint);
    field("jukebox", it.jukebox);
    field("state", it.state);
    field("flags", it.progress.flags);
    field("inventory", it.progress.inventory);
    field("party", it.progress.party);
    field("guests", it.progress.guests);
    field("present_guests", it.presentGuests);
    field("stealth", it.progress.stealth);
    field("close_follow", it.progress.forcesCloseFollow);
    field("vehicle", it.progress.vehicle);
    field("heard_music", it.progress.heardMusic);
    field("entities", it.progress.memories);
    field("random", it.progress.random);
    field("entering", it.isEntering);
    field("said", it.said);
    field("play_ticks", it.playTicks);
    field("provenance", it.provenance);
}

std::uint64_t parseHex(std::string_view digits) {
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number, 16);
    require(error == std::errc{} && end == digits.data() + digits.size());
    return number;
}

/// Lua has keys that are not text, strings that are not UTF-8 and numbers that are not finite, and JSON has none.
Json fromValue(const Value& value) {
    if (const auto* text = value.as<std::string>()) {
        std::string digits;
        for (const char byte : decodeText(*text, "") ? std::string_view() : *text) {
            digits += fmt::format("{:02x}", static_cast<unsigned char>(byte));
        }
        return digits.empty() ? Json(*text) : Json{{"bytes", digits}};
    }
    if (const auto* number = value.as<double>()) {
        return std::isfinite(*number) ? Json(*number)
                                      : Json{{"bits", fmt::format("{:x}", std::bit_cast<std::uint64_t>(*number))}};
    }
    if (const auto* reference = value.as<Array>()) {
        return reference->size() == 1 ? Json::array({fromValue(reference->front())}) : Json::array();
    }
    if (const auto* integer = value.as<std::int64_t>()) {
        return *integer;
    }
    return value.isNull() ? Json() : Json(*value.as<bool>());
}

Value toValue(const Json& json) {
    if (json.is_array()) {
        require(json.size() == 1 && !json[0].is_array() && !json[0].is_null(), {"it holds what no flag or table can"});
        return Array{toValue(json[0])};
    }
    if (json.contains("bytes")) {
        const auto digits = json.at("bytes").get<std::string>();
        std::string bytes;
        for (std::size_t at = 0; at < digits.size(); at += 2) {
            bytes += static_cast<char>(parseHex(std::string_view(digits).substr(at, 2)));
        }
        return bytes;
    }
    if (json.is_object()) {
        return std::bit_cast<double>(parseHex(json.at("bits").get<std::string>()));
    }
    if (json.is_number()) {
        return json.is_number_float() ? Value(json.get<double>()) : Value(json.get<std::int64_t>());
    }
    if (json.is_string()) {
        return json.get<std::string>();
    }
    return json.is_null() ? Value() : Value(json.get<bool>());
}

template <class T>
Json toJson(T& it) {
    Json json = Json::object();
    if constexpr (std::is_same_v<T, Vec3>) {
        json = {it.x, it.y, it.z};
    } else if constexpr (std::is_same_v<T, Value>) {
        json = fromValue(it);
    } else if constexpr (std::is_same_v<T, Random>) {
        // As text, since many tools read a JSON number as a double.
        json = fmt::format("{:016x}", it.state);
    } else if constexpr (std::is_same_v<T, CameraMode>) {
        json = nameOf(it);
    } else if constexpr (requires { it.has_value(); }) {
        json = it ? toJson(*it) : Json();
    } else if constexpr (requires { typename T::mapped_type; }) {
        for (auto& [key, entry] : it) {
            json[key] = toJson(entry);
        }
    } else if constexpr (requires { it.emplace_back(); }) {
        json = Json::array();
        for (auto& element : it) {
            json.push_back(toJson(element));
        }
    } else if constexpr (requires { it.second; }) {
        json = Json::array({toJson(it.first), toJson(it.second)});
    } else if constexpr (std::is_aggregate_v<T>) {
        describe(it, [&]<class Member>(const char* name, Member& member) {
            // There can be very many tables, and most of their fields are empty.
            if constexpr (std::is_same_v<T, SavedTable>) {
                if (member == Member{}) {
                    return;
                }
            }
            json[name] = toJson(member);
        });
    } else {
        json = it;
    }
    return json;
}

template <class T>
void fromJson(const Json& json, T& it) {
    if constexpr (std::is_same_v<T, Vec3>) {
        fromJson(json.at(0), it.x);
        fromJson(json.at(1), it.y);
        fromJson(json.at(2), it.z);
    } else if constexpr (std::is_same_v<T, double>) {
        it = json.get<double>();
        // The party can leave the edge of the largest map, but not by far.
        require(std::abs(it) <= 10 * limits::coordinate, {"a coordinate is far beyond the limit of ±100,000"});
    } else if constexpr (std::is_same_v<T, int>) {
        require(json.is_number_unsigned() && std::in_range<int>(json.get<std::uint64_t>()),
                {"a count is out of range"});
        it = json.get<int>();
    } else if constexpr (std::is_same_v<T, Value>) {
        it = toValue(json);
    } else if constexpr (std::is_same_v<T, Random>) {
        it.state = parseHex(json.get<std::string>());
    } else if constexpr (std::is_same_v<T, CameraMode>) {
        it = json == nameOf(CameraMode::Orbit) ? CameraMode::Orbit : CameraMode::Stage;
    } else if constexpr (requires { it.has_value(); }) {
        if (!json.is_null()) {
            fromJson(json, it.emplace());
        }
    } else if constexpr (requires { typename T::mapped_type; }) {
        for (const auto& [key, entry] : json.items()) {
            fromJson(entry, it[key]);
        }
    } else if constexpr (requires { it.emplace_back(); }) {
        for (const Json& element : json.get_ref<const Json::array_t&>()) {
            fromJson(element, it.emplace_back());
        }
    } else if constexpr (requires { it.second; }) {
        fromJson(json.at(0), it.first);
        fromJson(json.at(1), it.second);
    } else if constexpr (std::is_aggregate_v<T>) {
        require(json.is_object());
        // A key that is newer than the save keeps its default.
        describe(it, [&](const char* name, auto& member) {
            if (json.contains(name)) {
                fromJson(json.at(name), member);
            }
        });
    } else {
        it = json.get<T>();
    }
}

void checkReferences(const SavedState& tables) {
    const auto check = [&](const Value& value) {
        const auto* reference = value.as<Array>();
        const auto* number = reference != nullptr ? reference->front().as<std::int64_t>() : nullptr;
        require(number == nullptr || (*number >= 0 && *number < std::ssize(tables)), {"it lacks a table of \"state\""});
    };
    for (const SavedTable& table : tables) {
        check(table.metatable);
        std::ranges::for_each(table.items, check);
        std::ranges::for_each(table.entries | std::views::values, check);
        std::ranges::for_each(table.untouchedEntries | std::views::values, check);
    }
}

/// What the rest of the engine takes for granted.
void checkValues(const SavedGame& save) {
    checkReferences(save.state);
    require(save.playTicks >= 0 && save.playTicks < std::int64_t{1} << 50U, {"its play time is out of range"});
    const Progress& progress = save.progress;
    for (const auto& [name, value] : progress.flags) {
        require(value.as<bool>() != nullptr || value.as<std::string>() != nullptr ||
                    std::isfinite(value.number().value_or(NAN)),
                {"a flag holds what no flag can"});
    }
    for (const auto& [item, count] : progress.inventory) {
        require(count > 0, {"a count is out of range"});
    }
    for (const std::vector<std::string>* members : {&progress.party, &progress.guests, &save.presentGuests}) {
        const std::set<std::string> different(members->begin(), members->end());
        require(different.size() <= limits::chainLength, {"its chain is over the limit of 64"});
    }
    require(std::set(progress.party.begin(), progress.party.end()).size() == progress.party.size(),
            {"someone is in its party twice"});
    for (const double ease : {save.here.camera.ease, save.respawnPoint.camera.ease}) {
        require(ease >= 0 && ease <= 1, {"the camera's ease is out of range"});
    }
}

/// FNV-1a of the compact form, so that an editor's line ends and indentation do not count as damage.
std::string checksumOf(const Json& game) {
    std::uint64_t sum = 0xCBF29CE484222325U;
    for (const char byte : game.dump(-1, ' ', false, Json::error_handler_t::replace)) {
        sum = (sum ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
    }
    return fmt::format("{:016x}", sum);
}

} // namespace

std::string encodeSave(const SavedGame& save, bool isIndented, const SaveCover& cover) {
    SavedGame copy = save;
    const Json game = toJson(copy);
    Json file{{"format", SavedGame::newestFormat}, {"checksum", checksumOf(game)}, {"game", game}};
    if (!cover.date.empty()) {
        file["summary"] = {{"date", cover.date}, {"picture", encodeBase64(cover.picture)}};
    }
    return file.dump(isIndented ? 1 : -1, '\t', false, Json::error_handler_t::replace) + (isIndented ? "\n" : "");
}

std::expected<SavedGame, SaveFault> decodeSave(std::string_view text) {
    const auto damaged = [](const std::string& cause) {
        return std::unexpected(SaveFault{SaveFault::Kind::Damaged, "it is damaged: " + cause});
    };
    try {
        checkDepth(text);
        Json file = Json::parse(text);
        if (const Json& format = file.at("format"); format.is_number() && format > SavedGame::newestFormat) {
            return std::unexpected(
                SaveFault{SaveFault::Kind::TooNew,
                          fmt::format("it is in format {}, from a newer Diorama than this one, which reads format {}",
                                      format.dump(), SavedGame::newestFormat)});
        }
        if (!file.at("format").is_number_unsigned() || file.at("format") == 0 ||
            file.at("checksum") != checksumOf(file.at("game"))) {
            return damaged("its checksum is wrong");
        }
        migrateSave(file.at("game"), file.at("format").get<int>());
        SavedGame save;
        fromJson(file.at("game"), save);
        checkValues(save);
        return save;
    } catch (const Json::exception&) {
        return damaged("it is cut short, or is not a save");
    } catch (const Malformed& fault) {
        return damaged(fault.cause);
    }
}

SaveCover decodeCover(std::string_view text) try {
    constexpr std::size_t longestDate = 40;
    checkDepth(text);
    const Json summary = Json::parse(text).at("summary");
    return {std::string(cutToBytes(summary.value("date", ""), longestDate)),
            decodeBase64(summary.value("picture", "")).value_or("")};
} catch (const Json::exception&) {
    return {};
} catch (const Malformed&) {
    return {};
}

} // namespace diorama
