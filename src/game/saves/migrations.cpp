#include "game/saves/migrations.h"

#include "game/saves/saved_game.h"

#include <nlohmann/json.hpp>

namespace diorama {
namespace {

/// Format 1 nested its tables, and made a point of every list of three numbers.
nlohmann::json flattenState(const nlohmann::json& state) {
    nlohmann::json tables = nlohmann::json::array();
    std::vector<const nlohmann::json*> found{&state};
    const auto refer = [&](const nlohmann::json& value) {
        if (!value.is_array() && !value.contains("table")) {
            return value;
        }
        found.push_back(&value);
        return nlohmann::json::array({found.size() - 1});
    };
    while (tables.size() < found.size()) {
        const nlohmann::json& nested = *found[tables.size()];
        nlohmann::json flat{{"whole", true}};
        if (nested.is_array()) {
            std::ranges::transform(nested, std::back_inserter(flat["items"] = nlohmann::json::array()), refer);
            if (nested.size() == 3 && std::ranges::all_of(nested, &nlohmann::json::is_number)) {
                flat["metatable"] = nlohmann::json::array({pointMetatableName});
            }
        } else if (!nested.is_null()) {
            for (const nlohmann::json& pair : nested.at("table")) {
                flat["entries"].push_back(nlohmann::json::array({pair.at(0), refer(pair.at(1))}));
            }
        }
        tables.push_back(std::move(flat));
    }
    return tables;
}

void fromFormat1(nlohmann::json& game) {
    game["state"] = flattenState(game.at("state"));
    for (const auto& [key, memory] : game.at("entities").items()) {
        // A key was a uid, or else "map/id".
        const std::size_t slash = key.find('/');
        const bool isUid = slash == std::string::npos;
        memory["map"] = isUid ? "" : key.substr(0, slash);
        memory["id"] = isUid ? "" : key.substr(slash + 1);
    }
}

/// Element N takes a save from format N + 1 to the next. A new format adds one here and a fixture in the tests, unless
/// it only adds keys, since a key that a save lacks keeps its default.
constexpr std::array migrations{fromFormat1};
static_assert(migrations.size() == SavedGame::newestFormat - 1);

} // namespace

void migrateSave(nlohmann::json& game, int format) {
    for (const auto migration : std::span(migrations).subspan(format - 1)) {
        migration(game);
    }
}

} // namespace diorama
