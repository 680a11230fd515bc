#include "content/look.h"

#include <algorithm>

namespace diorama {
namespace {

bool isSameInAnyCase(std::string_view first, std::string_view second) {
    const auto lowered = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
    return std::ranges::equal(first, second, {}, lowered, lowered);
}

} // namespace

const Animation* animationFor(const Look& look, std::string_view clip) {
    if (const auto given = look.clips.find(clip); given != look.clips.end()) {
        return given->second;
    }
    const auto& animations = look.model->animations;
    if (const auto exact = animations.find(clip); exact != animations.end()) {
        return &exact->second;
    }
    const Animation* found = nullptr;
    for (const auto& [name, animation] : animations) {
        if (isSameInAnyCase(name, clip)) {
            return &animation;
        }
        const std::string_view last = std::string_view(name).substr(name.rfind('|') + 1);
        if (found == nullptr && isSameInAnyCase(last, clip)) {
            found = &animation;
        }
    }
    return found;
}

std::vector<std::string> clipsOf(const Look& look) {
    std::vector<std::string> names;
    for (const auto& [name, animation] : look.clips) {
        if (animation != nullptr) {
            names.push_back(name);
        }
    }
    for (const auto& [name, animation] : look.model->animations) {
        if (!look.clips.contains(name)) {
            names.push_back(name);
        }
    }
    return names;
}

} // namespace diorama
