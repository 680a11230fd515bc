// The rows of a form, and what a change to one does. Their fields are in form_fields.cpp.

#include "editor/ui/form.h"

#include "base/text.h"
#include "editor/ui/rename_dialog.h"
#include "editor/ui/widgets.h"
#include "world/types/entity_types.h"

#include <fmt/core.h>

namespace diorama::editor {
namespace {

Node resolvedKeys(const Item& item, const MapVersion& mapVersion) {
    if (item.entity == nullptr) {
        const bool isOnePiece = item.pieces.size() == 1 && item.sort != "model";
        return isOnePiece ? tableNode({{"solid", {item.pieces.front()->traits.solid}},
                                       {"blocks_camera", {item.pieces.front()->traits.stopsCamera()}}})
                          : Node{};
    }
    const EntityDefinition& entity = *item.entity;
    const std::string place = entity.place == Place::Everywhere ? "everywhere" : mapVersion.map->idOf(entity.place);
    Node resolved = tableNode({{"id", textNode(entity.id)},
                               {"position", pointNode(entity.position)},
                               {"heading", numberNode(entity.heading)},
                               {"size", pointNode(entity.size)},
                               {"inside", textNode(place.empty() ? "outside" : place)},
                               {"solid", {entity.solid}},
                               {"movement", textNode(nameOf(entity.movement))},
                               {"persist", textNode(nameOf(entity.persist))},
                               {"radius", numberNode(entity.radius)},
                               {"height", numberNode(entity.height)}});
    const auto character = mapVersion.game->characters.find(entity.character);
    if (character != mapVersion.game->characters.end() && entity.look && item.keys.find("model") == nullptr) {
        Node::List hidden;
        for (const Reference& node : character->second.hide) {
            hidden.push_back(textNode(node.name));
        }
        putNode(resolved, {"hide"}, {std::move(hidden)});
    }
    return resolved;
}

std::string sourceOf(const Node& inherited, const Item& item) {
    if (!inherited.where.within.empty()) {
        return "From the model " + inherited.where.within;
    }
    return fmt::format("From {}, {}:{}", item.thing.kind == Thing::Kind::Entity ? "its template" : "map_defaults",
                       inherited.where.file, inherited.where.line);
}

const Diagnostic* errorAt(const Diagnostics& faults, const Node* value) {
    const auto found = std::ranges::find_if(faults.all(), [&](const Diagnostic& fault) {
        return value != nullptr && fault.severity == Severity::Error && fault.where.file == value->where.file &&
               fault.where.line == value->where.line && fault.where.column >= value->where.column;
    });
    return found != faults.all().end() ? &*found : nullptr;
}

void beginRow(const KeyPath& path) {
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    const auto* index = std::get_if<std::size_t>(&path.back());
    index != nullptr ? ImGui::PushID(static_cast<int>(*index))
                     : ImGui::PushID(std::get<std::string>(path.back()).c_str());
}

} // namespace

Form::Form(EditorState& state, const MapVersion& mapVersion, const Item& item, Typing& typing)
    : state_(state), mapVersion_(mapVersion), item_(item), typing_(typing), resolved_(resolvedKeys(item, mapVersion)) {
    if (item.thing.kind == Thing::Kind::Inside) {
        putNode(resolved_, {"id"}, textNode(item.thing.id));
    }
}

std::optional<Node> Form::valueOf(const Key& key, const KeyPath& path) const {
    for (const Node* keys : {&item_.keys, &resolved_}) {
        if (const Node* value = nodeAt(*keys, path)) {
            return *value;
        }
    }
    auto usual = key.defaultText.empty() ? std::unexpected("") : parseValue(key.defaultText);
    return usual ? std::optional(std::move(*usual)) : std::nullopt;
}

const Node& Form::siblingsOf(const KeyPath& path) const {
    const Node* table = nodeAt(item_.keys, {path.begin(), path.end() - 1});
    return table != nullptr ? *table : item_.keys;
}

Things Form::targetsOf(const KeyPath& path) const {
    const auto& top = std::get<std::string>(path.front());
    const bool isPersonal = top == "id" || top == "uid" || top == "position" || top == "legend" ||
                            std::ranges::any_of(path, [](const Step& step) { return step.index() == 1; });
    Things targets{item_.thing};
    for (const Thing& thing : state_.workspace.selection) {
        const Item* other = mapVersion_.find(thing);
        if (!isPersonal && other != nullptr && other != &item_ && findKey(other->tables, top) != nullptr) {
            targets.push_back(thing);
        }
    }
    return targets;
}

std::vector<KeyPath> Form::pathsLike(const KeyPath& path) const {
    if (likePieces_.empty()) {
        return {path};
    }
    std::vector<KeyPath> paths;
    paths.reserve(likePieces_.size());
    for (const KeyPath& piece : likePieces_) {
        paths.push_back(piece / KeyPath(path.begin() + std::ssize(likePieces_.front()), path.end()));
    }
    return paths;
}

void Form::set(const KeyPath& path, const Node& value, bool isLive) {
    const auto change = [&](MapEdit& edit) {
        for (const Thing& thing : targetsOf(path)) {
            for (const KeyPath& like : pathsLike(path)) {
                edit.set(thing, like, value);
            }
        }
    };
    state_.edit("Set " + dottedKey(path), change, {.gesture = isLive ? state_.gesture : 0, .mayBreak = true});
}

void Form::setText(const Key& key, const KeyPath& path, const std::string& text) {
    const EntityType* type = path == KeyPath{"type"} ? findEntityType(text) : nullptr;
    const bool isFirstId = item_.thing.isNumbered() && (text.empty() || idToRename(mapVersion_, item_).empty());
    if (path == KeyPath{"id"} && !isFirstId) {
        askToRename(state_, item_.thing, text);
    } else if (type != nullptr) {
        state_.edit("Set type", [&](MapEdit& edit) { changeType(edit, item_, *type); }, {.mayBreak = true});
    } else if (text.empty() && !key.isRequired) {
        unset(path);
    } else {
        set(path, textNode(text));
    }
}

void Form::unset(const KeyPath& path) {
    const auto change = [&](MapEdit& edit) {
        for (const Thing& thing : targetsOf(path)) {
            for (const KeyPath& like : pathsLike(path)) {
                edit.unset(thing, like);
            }
        }
    };
    state_.edit("Remove " + dottedKey(path), change, {.mayBreak = true});
}

bool Form::label(const Key& key, const KeyPath& path, std::string_view name, bool isBranch) {
    const Node* own = nodeAt(item_.own, path);
    const Node* written = nodeAt(item_.keys, path);
    const Diagnostic* error = errorAt(state_.workspace.faults(), own);
    const bool isMissing = key.isRequired && !valueOf(key, path);
    const Color unowned = written != nullptr ? inheritedTone : tones::faint;
    const Color tone = error != nullptr || isMissing ? tones::error : own != nullptr ? tones::text : unowned;

    ImGui::AlignTextToFramePadding();
    bool isOpen = false;
    if (isBranch) {
        const bool startsOpen = written != nullptr && (kindOf(key) != FieldKind::Tables || isPath(key));
        ImGui::PushStyleColor(ImGuiCol_Text, packed(tone));
        isOpen = ImGui::TreeNodeEx(std::string(name).c_str(), startsOpen ? ImGuiTreeNodeFlags_DefaultOpen : 0);
        ImGui::PopStyleColor();
    } else {
        write(name, tone);
    }
    if (wantsTooltip(state_)) {
        std::string text = fmt::format("{}: {}\n{}", key.name, key.typeText(key.meaning), key.help);
        text += key.defaultText.empty() ? "" : "\nDefault: " + key.defaultText;
        text += own == nullptr && written != nullptr ? '\n' + sourceOf(*written, item_) : "";
        showTooltip(error != nullptr ? text + "\n\n" + error->message : text);
    }
    ImGui::TableNextColumn();
    return isOpen;
}

void Form::removeButton(const KeyPath& path) {
    ImGui::TableNextColumn();
    const bool isElement = path.back().index() == 1;
    if ((nodeAt(item_.own, path) == nullptr && !isElement) || path == KeyPath{"id"}) {
        return;
    }
    ImGui::PushStyleColor(ImGuiCol_Button, 0);
    if (ImGui::Button("×")) {
        unset(path);
    }
    ImGui::PopStyleColor();
    const Node* inherited = nodeAt(item_.inherited, path);
    tooltip(state_, isElement              ? "Remove it"
                    : inherited != nullptr ? "Go back to the inherited " + toToml(*inherited)
                                           : "Go back to the default");
}

void Form::row(const Key& key, const KeyPath& path) {
    beginRow(path);
    const FieldKind kind = kindOf(key);
    if (kind == FieldKind::Table || kind == FieldKind::Tables || kind == FieldKind::Interaction) {
        branch(key, path);
    } else {
        label(key, path, key.name, false);
        field(key, path);
        removeButton(path);
    }
    ImGui::PopID();
}

void Form::legend() {
    for (const PieceKind& kind : pieceKindsOf(item_)) {
        likePieces_ = kind.paths;
        const KeyPath& path = likePieces_.front();
        ImGui::PushID(dottedKey(path).c_str());
        beginRow(path);
        ImGui::AlignTextToFramePadding();
        const bool isOpen = ImGui::TreeNodeEx("piece", 0, "each");
        tooltip(state_, "A change here goes to every piece of this kind on the layer.");
        ImGui::TableNextColumn();
        write(nameOfScenery(kind.keys), tones::accent);
        if (isOpen) {
            rowsOfPiece(kind);
            ImGui::TreePop();
        }
        ImGui::PopID();
        ImGui::PopID();
    }
    likePieces_.clear();
}

void Form::rowsOfPiece(const PieceKind& kind) {
    for (const KeyTable* table : {&keysOf(Tag<SceneryPlacement>{}), &keysOf(Tag<SceneryTraits>{})}) {
        for (const Key& key : table->keys) {
            const bool isOfShapes = (key.name == "shape" || key.name == "size") && kind.keys.find("model") != nullptr;
            if (key.name != "position" && key.name != "heading" && !isOfShapes) {
                row(key, kind.paths.front() / std::string(key.name));
            }
        }
    }
}

void Form::branch(const Key& key, const KeyPath& path) {
    const FieldKind kind = kindOf(key);
    const Node* value = nodeAt(item_.keys, path);
    const bool isOpen = label(key, path, key.name, true);
    if (kind == FieldKind::Interaction) {
        interaction(path);
    } else if (kind == FieldKind::Tables && ImGui::Button(isPath(key) ? "Add a point" : "Add one")) {
        const std::vector<Vec3> route = routeOf(item_);
        Node element =
            isPath(key) ? pointNode((route.empty() ? item_.position : route.back()) + Vec3{2, 0, 0}) : Node{};
        state_.edit("Add to " + dottedKey(path),
                    [&](MapEdit& edit) { edit.insert(item_.thing, path, elementsIn(value).size(), element); },
                    {.mayBreak = true});
    }
    removeButton(path);
    if (!isOpen) {
        return;
    }
    const KeyTable* inner = kind == FieldKind::Interaction
                                ? interactionTable(value != nullptr ? value->textAt("kind") : "none")
                                : key.inner;
    if (kind == FieldKind::Tables) {
        elements(key, path);
    } else if (inner != nullptr) {
        for (const Key& part : inner->keys) {
            row(part, path / std::string(part.name));
        }
    } else {
        // A kind that a script adds takes any keys.
        ImGui::TableNextRow();
        ImGui::TableSetColumnIndex(1);
        tomlField(key, path, *value);
    }
    ImGui::TreePop();
}

void Form::elements(const Key& key, const KeyPath& path) {
    const std::span<const Node> values = elementsIn(nodeAt(item_.keys, path));
    for (std::size_t i = 0; i < values.size(); ++i) {
        const bool isBarePoint = isPath(key) && values[i].as<Node::Table>() == nullptr;
        beginRow(path / i);
        const bool isOpen = label(key, path / i, std::to_string(i + 1), !isBarePoint);
        if (isBarePoint) {
            ImGui::TableSetColumnIndex(0);
            ImGui::SameLine(0, 0);
            ImGui::SetCursorPosX(ImGui::GetCursorPosX() + 2 * ImGui::GetFontSize());
            if (ImGui::SmallButton("…")) {
                set(path / i, tableNode({{"at", values[i]}}));
            }
            tooltip(state_, "Give this point a pause or a heading");
            ImGui::TableSetColumnIndex(1);
            field(*key.inner->find("at"), path / i);
        }
        removeButton(path / i);
        if (isOpen) {
            for (const Key& part : key.inner->keys) {
                row(part, path / i / std::string(part.name));
            }
            ImGui::TreePop();
        }
        ImGui::PopID();
    }
}

void Form::interaction(const KeyPath& path) {
    const Node* value = nodeAt(item_.keys, path);
    const std::string current(value != nullptr ? value->textAt("kind") : "");
    ImGui::SetNextItemWidth(-1);
    if (!ImGui::BeginCombo("##kind", current.c_str())) {
        return;
    }
    const Resources& resources = state_.workspace.resources();
    std::vector<std::string> kinds = resources.extensions.interactionKinds;
    for (const KeyTable& table : interactionKeys()) {
        kinds.emplace(kinds.end() - std::ssize(resources.extensions.interactionKinds), table.title);
    }
    for (int i = 0; i < std::ssize(kinds); ++i) {
        if (choice(i, kinds[i], kinds[i] == current) && kinds[i] != current) {
            set(path, withRequiredKeys(tableNode({{"kind", textNode(kinds[i])}}), interactionTable(kinds[i]),
                                       mapVersion_, resources));
        }
    }
    ImGui::EndCombo();
}

} // namespace diorama::editor
