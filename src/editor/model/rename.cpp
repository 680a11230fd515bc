#include "editor/model/rename.h"

#include "base/text.h"
#include "editor/model/name_search.h"
#include "editor/model/operations.h"
#include "scan/written_strings.h"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

namespace diorama::editor {
namespace {

using Kind = Thing::Kind;

/// The id goes between quotes of every kind, in three languages.
bool fitsInQuotes(std::string_view id) {
    return std::ranges::none_of(
        id, [](unsigned char c) { return c < ' ' || std::string_view(R"("'\[]{})").contains(static_cast<char>(c)); });
}

std::string faultOfNewId(const MapVersion& mapVersion, const Item& item, const std::string& id) {
    const std::string former = idToRename(mapVersion, item);
    if (former.empty()) {
        return item.isFromModel ? "it has its id from a model; rename it there" : "it has no id";
    }
    if (id.empty() || id == former) {
        return "type a new id";
    }
    if (item.thing.kind == Kind::Map) {
        // Some file systems do not tell the cases apart.
        const bool isTaken = std::ranges::count(mapVersion.game->mapIds, lowercase(id), lowercase) > 0;
        return !suitsFileName(id) ? R"(a map's id takes letters, digits, "-" and "_")"
               : isTaken          ? "there is a map " + inQuotes(id) + " already"
                                  : "";
    }
    if (!fitsInQuotes(id)) {
        return "an id may not have quotes, brackets or backslashes";
    }
    const bool isTaken =
        id == "player" || id == "outside" || id == "everywhere" ||
        std::ranges::any_of(
            mapVersion.items,
            [&](const Item& other) { return other.thing.kind == item.thing.kind && other.keys.textAt("id") == id; }) ||
        (item.thing.kind == Kind::Entity && mapVersion.map->points.contains(id));
    return isTaken ? "the id " + inQuotes(id) + " is taken" : "";
}

/// Saves find an entity by its place too, but it may be moved before the next of them is loaded.
void noteFormerId(MapEdit& edit, const Item& item, const std::string& id) {
    if (item.entity == nullptr || item.entity->persist == Persist::Visit) {
        return;
    }
    const Node* written = item.own.find("formerly");
    const std::span<const Node> known =
        written != nullptr && written->as<std::string>() != nullptr ? std::span(written, 1) : elementsIn(written);
    Node::List ids(known.begin(), known.end());
    std::erase_if(ids, [&](const Node& former) { return isSame(former, textNode(id)); });
    ids.push_back(textNode(item.thing.id));
    edit.set(item.thing, {"formerly"}, {std::move(ids)});
}

std::expected<std::string, std::string> ownTextAfter(const MapVersion& mapVersion, const Item& item,
                                                     const std::string& id) {
    MapEdit edit(mapVersion);
    if (item.thing.kind == Kind::Prefab) {
        edit.set(item.thing, {"id"}, textNode(id));
    } else {
        noteFormerId(edit, item, id);
        renameThing(edit, item, id);
    }
    return edit.finish();
}

/// A game that names no start begins on the first map by the alphabet, which must stay the same one.
std::expected<std::string, std::string> settingsAfter(const std::string& text, const GameDefinition& game,
                                                      const std::string& from, const std::string& to) {
    const Node root = parseFile(text, "game.toml").value_or(Node{});
    std::vector<std::string> ids = game.mapIds;
    std::ranges::replace(ids, from, to);
    const std::string start = game.start.map == from ? to : game.start.map;
    if (nodeAt(root, {"start", "map"}) != nullptr || std::ranges::min(ids) == start) {
        return text;
    }
    Patch patch(text, root);
    patch.set({"start", "map"}, textNode(start));
    return patch.finish();
}

/// Lists the lines that the new text has and the old one lacks.
void listRequired(Rename& rename, const std::string& file, std::string text) {
    const Text& after = rename.texts[file] = makeText(std::move(text));
    const std::vector<std::string_view> old = linesOfFile(*rename.before.at(file));
    std::multiset<std::string_view> kept(old.begin(), old.end());
    int number = 0;
    for (const std::string_view line : linesOfFile(*after)) {
        ++number;
        if (kept.extract(line).empty() && !trimmed(line).empty()) {
            rename.changes.push_back(
                {.file = file, .line = number, .text = std::string(trimmed(line)), .isRequired = true});
        }
    }
}

Rename::Change changeFor(const NameMention& mention, std::string_view text) {
    const std::vector<std::string_view> above = linesOfFile(text.substr(0, mention.span.begin));
    const std::string_view rest = text.substr(mention.span.end);
    const std::string line =
        fmt::format("{}{}{}", above.back(), mention.replacement, rest.substr(0, rest.find_first_of("\r\n")));
    return {.file = mention.file,
            .line = static_cast<int>(above.size()),
            .text = std::string(trimmed(line)),
            .doubt = mention.doubt,
            .isChosen = mention.doubt.empty(),
            .span = mention.span,
            .replacement = mention.replacement};
}

} // namespace

FileTexts Rename::result() const {
    FileTexts after;
    for (const auto& [file, text] : texts) {
        std::string changed = *text;
        for (const Change& change : changes | std::views::reverse) {
            if (change.file == file && change.isChosen && !change.isRequired) {
                changed.replace(change.span.begin, change.span.end - change.span.begin, change.replacement);
            }
        }
        if (changed != *before.at(file) || (move && file == move->first)) {
            after[file] = makeText(std::move(changed));
        }
    }
    if (move) {
        after[move->second] = std::exchange(after[move->first], nullptr);
    }
    return after;
}

std::string idToRename(const MapVersion& mapVersion, const Item& item) {
    switch (item.thing.kind) {
    case Kind::Map:
        return isPrefabId(mapVersion.mapId) ? "" : mapVersion.mapId;
    case Kind::Entity:
    case Kind::Inside:
        return item.isFromModel ? "" : item.thing.id;
    case Kind::Prefab:
        return std::string(item.keys.textAt("id"));
    default:
        return "";
    }
}

std::expected<Rename, std::string> planRename(Workspace& workspace, const Thing& thing, const std::string& id) {
    const std::shared_ptr<const MapVersion> mapVersion = workspace.mapVersion();
    Project& project = workspace.project();
    const std::string file = mapFile(workspace.mapId());
    const Item* item = mapVersion ? mapVersion->find(thing) : nullptr;
    if (item == nullptr || !mapVersion->isLoaded || mapVersion->text != project.text(file)) {
        return std::unexpected("mend the map's errors first");
    }
    if (std::string fault = faultOfNewId(*mapVersion, *item, id); !fault.empty()) {
        return std::unexpected(std::move(fault));
    }

    const GameDefinition& game = *workspace.game();
    const RenamedName name{thing.kind, file, idToRename(*mapVersion, *item), id};
    const bool isMap = thing.kind == Kind::Map;
    Rename rename{.label = fmt::format("Rename {} to {}", name.from, id),
                  .mapId = isMap ? id : workspace.mapId(),
                  .thing = thing};
    rename.thing.id = thing.id.empty() ? "" : id;
    const auto textOf = [&](const std::string& wanted) {
        if (const Text text = project.text(wanted); text && !rename.texts.contains(wanted)) {
            rename.before[wanted] = rename.texts[wanted] = text;
        }
        return rename.texts.contains(wanted) ? rename.texts.at(wanted) : nullptr;
    };
    const std::string first = isMap ? "game.toml" : file;
    if (!textOf(file) || !textOf(first)) {
        return std::unexpected("mend the game's errors first");
    }
    auto required = isMap ? settingsAfter(*textOf(first), game, name.from, id) : ownTextAfter(*mapVersion, *item, id);
    if (!required) {
        return std::unexpected(required.error());
    }
    listRequired(rename, first, std::move(*required));
    if (isMap) {
        rename.move = {file, mapFile(id)};
    }
    for (const NameMention& mention : findMentions(game, name, textOf)) {
        rename.changes.push_back(changeFor(mention, *rename.texts.at(mention.file)));
    }
    std::ranges::stable_sort(rename.changes, {}, [](const Rename::Change& change) {
        return std::tie(change.file, change.line, change.span.begin);
    });
    return rename;
}

Outcome applyRename(Workspace& workspace, const Rename& rename) {
    for (const auto& [file, text] : rename.before) {
        if (workspace.project().text(file) != text) {
            return std::unexpected(file + " has changed meanwhile");
        }
    }
    const Outcome outcome = workspace.changeFiles(rename.label, rename.result(), rename.mapId);
    if (outcome) {
        workspace.selection = {rename.thing};
    }
    return outcome;
}

} // namespace diorama::editor
