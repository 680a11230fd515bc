// The lists beside the fields that name a model's animations and nodes.

#include "editor/model/model_names.h"
#include "editor/ui/form.h"
#include "editor/ui/widgets.h"
#include "world/acts.h"

namespace diorama::editor {
namespace {

std::optional<std::string> pickAnimation(const Item& item, std::string_view present) {
    const std::vector<std::string> names = animationsOf(item);
    std::optional<std::string> picked;
    for (int i = 0; i < std::ssize(names); ++i) {
        picked = choice(i, names[i], names[i] == present) ? names[i] : picked;
    }
    if (names.empty()) {
        write("It has no model with animations.", tones::faint);
    }
    return picked;
}

} // namespace

bool Form::namesPartOfModel(const Key& key) {
    return key.name == "animation" || key.name == "clips" || key.name == "hide";
}

void Form::modelChoices(const Key& key, const KeyPath& path, const std::optional<Node>& value) {
    if (key.name == "animation") {
        if (const std::optional<std::string> name = pickAnimation(item_, item_.keys.textAt("animation"))) {
            setText(key, path, *name);
        }
    } else if (key.name == "clips") {
        clipChoices(path, value.value_or(Node{}));
    } else {
        nodeChoices(path, value ? &*value : nullptr);
    }
}

void Form::clipChoices(const KeyPath& path, const Node& value) {
    for (const std::string_view act : namesOf(Act{})) {
        const std::string clip(act);
        if (act == nameOf(Act::Ability) || !ImGui::BeginMenu(clip.c_str())) {
            continue;
        }
        if (const std::optional<std::string> name = pickAnimation(item_, value.textAt(clip))) {
            set(path / clip, textNode(*name));
        }
        ImGui::EndMenu();
    }
}

void Form::nodeChoices(const KeyPath& path, const Node* value) {
    const std::vector<std::string> names = drawnNodesOf(item_);
    for (int i = 0; i < std::ssize(names); ++i) {
        ImGui::PushID(i);
        if (bool isHidden = hasName(value, names[i]); ImGui::Checkbox("##hidden", &isHidden)) {
            set(path, withNameToggled(value, names[i]));
        }
        ImGui::SameLine();
        write(names[i], tones::text);
        ImGui::PopID();
    }
    if (names.empty()) {
        write("It has no model with named nodes.", tones::faint);
    }
}

} // namespace diorama::editor
