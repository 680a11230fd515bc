// The widget for each kind of value in a form.

#include "base/text.h"
#include "editor/ui/form.h"
#include "editor/ui/widgets.h"

#include <fmt/core.h>
#include <imgui_stdlib.h>

namespace diorama::editor {
namespace {

constexpr float gap = 2;

float roomLeft() {
    return ImGui::GetContentRegionAvail().x;
}

/// Beside a square button.
float roomBesideButton() {
    return roomLeft() - ImGui::GetFrameHeight() - gap;
}

/// How much a pixel of dragging changes it.
float speedOf(const Key& key) {
    if (key.meaning == Meaning::Heading) {
        return 1;
    }
    return kindOf(key) == FieldKind::WholeNumber ? 0.1F
                                                 : static_cast<float>(std::min(0.05, (key.most - key.least) / 200));
}

std::string colorText(const std::array<float, 4>& rgba) {
    const auto byte = [&](std::size_t i) { return std::lround(rgba[i] * 255); };
    const std::string opaque = fmt::format("#{:02x}{:02x}{:02x}", byte(0), byte(1), byte(2));
    return byte(3) == 255 ? opaque : fmt::format("{}{:02x}", opaque, byte(3));
}

} // namespace

std::optional<std::string> Form::typed(const std::string& text, const char* hint, float width) {
    const ImGuiID id = ImGui::GetID("##text");
    std::string shown = typing_.field == id ? typing_.text : text;
    ImGui::SetNextItemWidth(width);
    ImGui::InputTextWithHint("##text", hint, &shown, ImGuiInputTextFlags_AutoSelectAll);
    if (ImGui::IsItemActive()) {
        typing_ = {id, shown};
        return std::nullopt;
    }
    tooltip(state_, ImGui::CalcTextSize(shown.c_str()).x > width - 10 ? shown : "");
    if (typing_.field == id) {
        typing_ = {};
    }
    return trimmed(shown) != trimmed(text) ? std::optional(std::string(trimmed(shown))) : std::nullopt;
}

std::optional<std::string> Form::suggested(const Key& key, const KeyPath& path) {
    const std::vector<std::string> names = state_.workspace.resources().suggestions(key, siblingsOf(path), mapVersion_);
    const std::optional<Node> value = valueOf(key, path);
    std::optional<std::string> chosen;
    for (int i = 0; i < std::ssize(names); ++i) {
        chosen = choice(i, names[i], value && isSame(*value, textNode(names[i]))) ? names[i] : chosen;
    }
    if (names.empty()) {
        write("The game has none yet.", tones::faint);
    }
    ImGui::EndCombo();
    return chosen;
}

void Form::numberField(const Key& key, const KeyPath& path, double value, float width) {
    ImGui::SetNextItemWidth(width);
    const bool hasChanged =
        ImGui::DragScalar("##number", ImGuiDataType_Double, &value, speedOf(key), &key.least, &key.most, "%.7g",
                          ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoRoundToFormat);
    state_.gesture += ImGui::IsItemActivated() ? 1 : 0;
    if (!hasChanged) {
        return;
    }
    Node number = numberNode(kindOf(key) == FieldKind::WholeNumber ? std::round(value) : value);
    if (key.meaning == Meaning::Heading) {
        number = headingNode(value, nodeAt(item_.own, path));
    }
    if (path.back().index() == 0 || kindOf(key) != FieldKind::Numbers) {
        set(path, number, true);
        return;
    }
    // The others of the list may be only its default so far.
    const KeyPath whole(path.begin(), path.end() - 1);
    Node list = *valueOf(key, whole);
    putNode(list, {path.back()}, number);
    set(whole, list, true);
}

void Form::numbersField(const Key& key, const KeyPath& path, const Node& value) {
    const bool takesNames = key.meaning == Meaning::Point;
    const float room = takesNames ? roomLeft() - ImGui::GetFontSize() - gap : roomLeft();
    const std::span<const Node> parts = elementsIn(&value);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {1, ImGui::GetStyle().FramePadding.y});
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const auto count = static_cast<float>(parts.size());
        ImGui::PushID(static_cast<int>(i));
        numberField(key, path / i, numberIn(&parts[i]).value_or(0), (room - gap * (count - 1)) / count);
        ImGui::PopID();
        ImGui::SameLine(0, gap);
    }
    ImGui::PopStyleVar();
    if (const auto* name = value.as<std::string>()) {
        if (const std::optional<std::string> text = typed(*name, "", room)) {
            setText(key, path, *text);
        }
        ImGui::SameLine(0, gap);
    }
    if (!takesNames) {
        ImGui::NewLine();
        return;
    }

    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    ImGui::SetNextItemWidth(ImGui::GetFontSize());
    const bool isOpen = ImGui::BeginCombo(
        "##names", " ▾", ImGuiComboFlags_NoArrowButton | ImGuiComboFlags_HeightLarge | ImGuiComboFlags_PopupAlignLeft);
    ImGui::PopStyleVar();
    if (!isOpen) {
        tooltip(state_, "Use a named point");
        return;
    }
    const auto* name = value.as<std::string>();
    if (name != nullptr && mapVersion_.map && mapVersion_.map->points.contains(*name) && choice(-1, "(as numbers)")) {
        set(path, pointNode(mapVersion_.map->points.at(*name)));
    }
    if (const std::optional<std::string> chosen = suggested(key, path)) {
        setText(key, path, *chosen);
    }
}

void Form::colorField(const Key& key, const KeyPath& path, const std::string& text) {
    const Color color = parseColor(text).value_or(Color{0.5F, 0.5F, 0.5F});
    std::array rgba{color.r, color.g, color.b, color.a};
    if (ImGui::ColorEdit4("##color", rgba.data(),
                          ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_AlphaBar |
                              ImGuiColorEditFlags_AlphaPreviewHalf | ImGuiColorEditFlags_NoTooltip)) {
        set(path, textNode(colorText(rgba)), true);
    }
    ImGui::SameLine(0, gap);
    if (const std::optional<std::string> entered = typed(text, "#rrggbb", -1)) {
        setText(key, path, *entered);
    }
}

void Form::choiceField(const Key& key, const KeyPath& path, const std::string& text) {
    ImGui::SetNextItemWidth(-1);
    const std::string shown = text.empty() && namesAnInside(key) && !key.isRequired ? "outside" : text;
    if (ImGui::BeginCombo("##choice", shown.c_str(), ImGuiComboFlags_HeightLarge)) {
        if (const std::optional<std::string> chosen = suggested(key, path)) {
            setText(key, path, *chosen);
        }
    }
}

void Form::textField(const Key& key, const KeyPath& path, const std::string& text) {
    const bool isUid = key.name == "uid";
    const bool hasNames = Resources::canSuggest(key);
    const float buttonWidth = isUid ? ImGui::CalcTextSize("New").x + 2 * ImGui::GetStyle().FramePadding.x + gap : 0;
    std::optional<std::string> entered = typed(text, "", hasNames ? roomBesideButton() : roomLeft() - buttonWidth);
    if (isUid) {
        ImGui::SameLine(0, gap);
        entered = ImGui::Button("New") ? makeUid() : entered;
        tooltip(state_, text.empty() ? "Makes a random UUID"
                                     : "Makes another. Players' saves will not know this entity by it.");
    } else if (hasNames) {
        ImGui::SameLine(0, gap);
        if (ImGui::BeginCombo("##names", "",
                              ImGuiComboFlags_NoPreview | ImGuiComboFlags_HeightLarge |
                                  ImGuiComboFlags_PopupAlignLeft)) {
            entered = suggested(key, path);
        }
    }
    if (entered) {
        setText(key, path, *entered);
    }
}

void Form::tomlField(const Key& key, const KeyPath& path, const std::optional<Node>& value, float width) {
    const std::optional<std::string> text =
        typed(value ? toToml(*value) : "", key.typeText(key.meaning).c_str(), width);
    if (!text) {
        return;
    }
    if (const auto parsed = parseValue(*text)) {
        set(path, *parsed);
    } else if (text->find_first_of("[{\"'") == std::string::npos) {
        // Nobody should have to put a lone word in quotes.
        setText(key, path, *text);
    } else {
        state_.complain(fmt::format("{} is not valid TOML: {}", *text, parsed.error()));
    }
}

void Form::modelField(const Key& key, const KeyPath& path, const std::optional<Node>& value) {
    const std::string* text = value ? value->as<std::string>() : nullptr;
    if (kindOf(key) != FieldKind::Words || (value && text == nullptr)) {
        tomlField(key, path, value, roomBesideButton());
    } else if (const std::optional<std::string> entered = typed(text != nullptr ? *text : "", "", roomBesideButton())) {
        setText(key, path, *entered);
    }
    ImGui::SameLine(0, gap);
    if (ImGui::BeginCombo("##names", "",
                          ImGuiComboFlags_NoPreview | ImGuiComboFlags_HeightLarge | ImGuiComboFlags_PopupAlignLeft)) {
        modelChoices(key, path, value);
        ImGui::EndCombo();
    }
}

void Form::unsetField(const Key& key, const KeyPath& path) {
    ImGui::PushStyleColor(ImGuiCol_Text, packed(tones::faint));
    ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetColorU32(ImGuiCol_MenuBarBg));
    const bool isClicked = ImGui::Button("not set", {-1, 0});
    ImGui::PopStyleColor(2);
    if (isClicked) {
        set(path, key.meaning == Meaning::Point
                      ? pointNode(item_.position + Vec3{0, 0, 2})
                      : firstValue(key, siblingsOf(path), mapVersion_, state_.workspace.resources()));
    }
}

void Form::valueField(const Key& key, const KeyPath& path, const Node& value) {
    const FieldKind kind = kindOf(key);
    const std::optional<double> number = key.meaning == Meaning::Heading ? headingIn(&value) : numberIn(&value);
    const bool isNamedPoint = key.meaning == Meaning::Point && value.as<std::string>() != nullptr;
    if (kind == FieldKind::Switch && value.as<bool>() != nullptr) {
        if (bool isOn = *value.as<bool>(); ImGui::Checkbox("##switch", &isOn)) {
            set(path, {isOn});
        }
    } else if (kind == FieldKind::Numbers && (isNamedPoint || !elementsIn(&value).empty())) {
        numbersField(key, path, value);
    } else if (number && kind != FieldKind::Switch && path.back().index() == 0) {
        numberField(key, path, *number, -1);
    } else {
        tomlField(key, path, value);
    }
}

void Form::field(const Key& key, const KeyPath& path) {
    const FieldKind kind = kindOf(key);
    const std::optional<Node> value = valueOf(key, path);
    const std::string* text = value ? value->as<std::string>() : nullptr;
    const bool takesText = kind == FieldKind::Colour || kind == FieldKind::Choice || kind == FieldKind::Words;
    if (namesPartOfModel(key) && likePieces_.empty()) {
        modelField(key, path, value);
    } else if (takesText && (!value || text != nullptr)) {
        const auto draw = kind == FieldKind::Colour   ? &Form::colorField
                          : kind == FieldKind::Choice ? &Form::choiceField
                                                      : &Form::textField;
        (this->*draw)(key, path, text != nullptr ? *text : "");
    } else if (takesText || kind == FieldKind::Other) {
        tomlField(key, path, value);
    } else {
        value ? valueField(key, path, *value) : unsetField(key, path);
    }
}

} // namespace diorama::editor
