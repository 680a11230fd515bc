#include "editor/ui/library.h"

#include "base/angles.h"
#include "editor/ui/widgets.h"
#include "tool_ui/sketch.h"

#include <fmt/core.h>
#include <imgui_stdlib.h>

#include <algorithm>

namespace diorama::editor {
namespace {

/// It is twice what is shown, which smooths the edges.
constexpr int thumbnailPixels = 160;
constexpr Color thumbnailGround = Color::hex(0x4a4859);
constexpr float captionScale = 0.8F;

/// Sees it from the front right and above, and only just whole.
View viewOfSample(const Bounds& bounds) {
    constexpr double fieldOfView = 20;
    const Bounds box = bounds.empty() ? Bounds{{-1, 0, -1}, {1, 2, 1}} : bounds;
    const FreeCamera camera{box.centre(), -25, box.size().y < box.size().z / 3 ? 40.0 : 22.0,
                            std::max(0.5 * length(box.size()) / sinCos(fieldOfView / 2).sin, 0.5)};
    View view = camera.view();
    view.fieldOfView = fieldOfView;
    return view;
}

/// The game's own things come first, since a maker looks for those.
std::vector<const Recipe*> recipesToShow(const EditorState& state, std::string_view search) {
    constexpr auto order = spelled("Prefabs", "Models", "Characters", "Templates", "Sprite sheets", "Sprites");
    std::vector<const Recipe*> found;
    for (const Recipe& recipe : state.catalogue) {
        const bool isUsable =
            (state.tool != Tool::Tiles || !recipe.tile.empty()) && recipe.help != state.workspace.mapId();
        if (isUsable && (search.empty() || matches(search, recipe.identity()))) {
            found.push_back(&recipe);
        }
    }
    std::ranges::stable_sort(found, {}, [&](const Recipe* recipe) { return std::ranges::find(order, recipe->group); });
    return found;
}

bool isInHand(const EditorState& state, const Recipe& recipe) {
    if (state.tool != Tool::Tiles) {
        return state.placing && state.placing->identity() == recipe.identity();
    }
    const auto isLike = [](const Node& held, const Node& offered) {
        return std::ranges::all_of(*offered.as<Node::Table>(), [&](const NodeEntry& key) {
            // A shape has been fitted to the cells, and keeps only its height.
            const KeyPath path = key.key == "size" ? KeyPath{"size", std::size_t{1}} : KeyPath{key.key};
            return nodeAt(held, path) != nullptr && isSame(*nodeAt(held, path), *nodeAt(offered, path));
        });
    };
    return std::ranges::equal(state.tiles.brush.tile, recipe.tile, isLike);
}

/// Goes right after a card.
void offerAsEntity(EditorState& state, const Recipe& recipe) {
    if (!ImGui::BeginPopupContextItem()) {
        return;
    }
    for (const auto& [label, type] : {std::pair("Place as a prop", "prop"), std::pair("Place as an npc", "npc")}) {
        if (ImGui::MenuItem(label)) {
            state.choose(entityLike(recipe, type));
        }
    }
    ImGui::EndPopup();
}

void drawCaption(std::string name, ImVec2 corner, ImVec2 end) {
    // A file's name can then wrap.
    std::ranges::replace(name, '_', ' ');
    std::ranges::replace(name, '-', ' ');
    const ImVec4 clip{corner.x, corner.y, end.x, end.y};
    ImGui::GetWindowDrawList()->AddText(ImGui::GetFont(), captionScale * ImGui::GetFontSize(), corner,
                                        packed(tones::text), name.c_str(), nullptr, end.x - corner.x, &clip);
}

} // namespace

void Library::makeThumbnail(EditorState& state) {
    const std::optional<Recipe> recipe = std::exchange(wanted_, std::nullopt);
    if (!recipe) {
        return;
    }
    // The sample is not kept, since a game's models may not all fit in memory.
    const Sample sample = sampleOf(*recipe, state.workspace);
    Thumbnail& thumbnail = thumbnails_[recipe->identity()];
    thumbnail.catalogueVersion = state.catalogueVersion;
    thumbnail.fault = sample.fault;
    if (!sample.mapVersion) {
        return;
    }
    thumbnail.view = viewOfSample(sample.bounds);
    thumbnail.size = sample.bounds.empty() ? Vec3{} : sample.bounds.size();
    thumbnail.unseen = std::ranges::all_of(sample.mapVersion->items, &Item::isUnseen) ? sample.bounds : Bounds{};
    FrozenView still;
    Frame frame = still.frame({*sample.mapVersion}, {}, thumbnail.view);
    frame.atmosphere->sky = {thumbnailGround, thumbnailGround};
    frame.fans.clear();
    thumbnail.picture.take(renderer_, frame, {thumbnailPixels, thumbnailPixels});
    if (const Diagnostics faults = renderer_.takeFaults(); faults.hasErrors()) {
        thumbnail.fault = faults.all().front().message;
    }
}

void Library::drawCard(EditorState& state, const Recipe& recipe, float side) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 end{corner.x + side, corner.y + side};
    const float caption = 2 * captionScale * ImGui::GetFontSize();
    ImGui::PushID(&recipe);
    ImGui::InvisibleButton("card", {side, side + caption});
    if (ImGui::IsItemActivated()) {
        state.choose(recipe);
        state.isCarrying = true;
    }
    const bool isFile = !recipe.tile.empty() && recipe.tile.front().find("size") == nullptr;
    if (isFile) {
        offerAsEntity(state, recipe);
    }
    ImGui::PopID();
    if (!ImGui::IsItemVisible()) {
        return;
    }

    ImDrawList& list = *ImGui::GetWindowDrawList();
    const auto found = thumbnails_.find(recipe.identity());
    const Thumbnail* thumbnail = found != thumbnails_.end() ? &found->second : nullptr;
    if (!wanted_ && (thumbnail == nullptr || thumbnail->catalogueVersion != state.catalogueVersion)) {
        wanted_ = recipe;
    }
    std::string help = recipe.name + '\n' + recipe.help;
    list.AddRectFilled(corner, end, packed(thumbnailGround));
    if (thumbnail != nullptr && !thumbnail->fault.empty()) {
        list.AddText({corner.x + 6, corner.y + 4}, packed(tones::error), "✗");
        help += '\n' + thumbnail->fault;
    } else if (thumbnail != nullptr) {
        list.AddImage(thumbnail->picture.texture(), corner, end);
        if (!thumbnail->unseen.empty()) {
            Sketch(thumbnail->view, {corner.x, corner.y, side, side}, list).box(thumbnail->unseen, {tones::faint});
        }
        help += fmt::format("\n{:.3g} × {:.3g} × {:.3g} m", thumbnail->size.x, thumbnail->size.y, thumbnail->size.z);
    }
    if (const bool isHeld = isInHand(state, recipe); isHeld || ImGui::IsItemHovered()) {
        list.AddRect(corner, end, packed(isHeld ? tones::accent : tones::faint), 0, 0, 2);
    }
    drawCaption(recipe.name, {corner.x, end.y}, {end.x, end.y + caption});
    tooltip(state, isFile ? help + "\nRight-click to place it as an entity." : help);
}

void Library::drawGroup(EditorState& state, std::span<const Recipe* const> recipes) {
    constexpr float gap = 4;
    const std::string& group = recipes.front()->group;
    if (!search_.empty()) {
        write(group, tones::accent);
    } else {
        ImGui::PushStyleColor(ImGuiCol_Text, packed(tones::accent));
        const bool isOpen = ImGui::TreeNodeEx(group.c_str(),
                                              ImGuiTreeNodeFlags_DefaultOpen | ImGuiTreeNodeFlags_NoTreePushOnOpen |
                                                  ImGuiTreeNodeFlags_SpanAvailWidth,
                                              "%s (%zu)", group.c_str(), recipes.size());
        ImGui::PopStyleColor();
        if (!isOpen) {
            return;
        }
    }
    const float room = ImGui::GetContentRegionAvail().x + gap;
    const auto columns = static_cast<std::size_t>(std::max(room / (4.6F * ImGui::GetFontSize()), 1.0F));
    for (std::size_t i = 0; i < recipes.size(); ++i) {
        if (i % columns != 0) {
            ImGui::SameLine(0, gap);
        }
        drawCard(state, *recipes[i], std::max(std::floor(room / static_cast<float>(columns) - gap), 8.0F));
    }
}

void Library::draw(EditorState& state) {
    ImGui::SetNextItemWidth(-1);
    ImGui::InputTextWithHint("##search", "Search", &search_, ImGuiInputTextFlags_AutoSelectAll);
    tooltip(state, "Searches names and the paths of files.");
    ImGui::BeginChild("cards", {}, false, ImGuiWindowFlags_AlwaysVerticalScrollbar);
    const std::vector<const Recipe*> found =
        state.hasMap() ? recipesToShow(state, search_) : std::vector<const Recipe*>{};
    for (auto first = found.begin(); first != found.end();) {
        const auto last =
            std::find_if(first, found.end(), [&](const Recipe* r) { return r->group != (*first)->group; });
        drawGroup(state, {first, last});
        first = last;
    }
    if (found.empty() && state.hasMap()) {
        write("Nothing matches.", tones::faint);
    }
    ImGui::EndChild();
}

} // namespace diorama::editor
