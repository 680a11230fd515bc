#include "audio/built_in_sounds.h"

#include "audio/synth.h"
#include "base/random.h"

#include <array>

namespace diorama::audio {
namespace {

using enum Timbre;

struct Part {
    std::string_view sound;
    Note note;
};

// The tuned sounds keep close to C major, so that they agree when they overlap.
// Timbre, start, length, from, to, loudness; then times, gap, rise.
constexpr auto score = std::to_array<Part>({
    {"step", {Tap, 0, 0.05, 84, 76, 0.07}},
    {"step", {Wood, 0, 0.045, 55, 49, 0.06}},
    {"jump", {Soft, 0, 0.13, 60, 76, 0.18}},
    {"jump", {Rustle, 0, 0.09, 88, 98, 0.06}},
    {"land", {Wood, 0, 0.09, 50, 42, 0.22}},
    {"land", {Tap, 0, 0.06, 80, 72, 0.12}},
    {"spring", {Boing, 0, 0.42, 50, 76, 0.25}},
    {"poof", {Rustle, 0, 0.28, 92, 68, 0.25}},
    {"poof", {Wood, 0, 0.1, 67, 55, 0.12}},
    {"respawn", {Rustle, 0, 0.3, 76, 98, 0.08}},
    {"respawn", {Bell, 0.05, 0.3, 67, 67, 0.14, 3, 0.08, 5}},
    {"item", {Wood, 0, 0.2, 72, 72, 0.2, 2, 0.07, 4}},
    {"item", {Bell, 0.14, 0.45, 79, 79, 0.16, 2, 0.07, 5}},
    {"save", {Bell, 0, 0.6, 60, 60, 0.14, 3, 0.12, 7}},
    {"save", {Bell, 0.36, 0.8, 76, 76, 0.13, 2, 0.12, 3}},
    {"locked", {Wood, 0, 0.1, 52, 50, 0.28, 2, 0.11, -2}},
    {"locked", {Tap, 0, 0.04, 86, 86, 0.1, 2, 0.11, 0}},

    {"menu_open", {Rustle, 0, 0.16, 86, 100, 0.12}},
    {"menu_open", {Wood, 0.03, 0.14, 67, 67, 0.15, 2, 0.06, 5}},
    {"menu_close", {Rustle, 0, 0.16, 100, 86, 0.12}},
    {"menu_close", {Wood, 0.03, 0.14, 72, 72, 0.15, 2, 0.06, -5}},
    {"menu_move", {Wood, 0, 0.06, 79, 79, 0.13}},
    {"menu_select", {Wood, 0, 0.15, 76, 76, 0.18, 2, 0.055, 8}},
    {"menu_back", {Wood, 0, 0.12, 72, 72, 0.16, 2, 0.055, -8}},
    {"text_advance", {Rustle, 0, 0.08, 94, 101, 0.08}},
    {"text_advance", {Wood, 0, 0.06, 74, 76, 0.09}},

    {"battle_start", {Crackle, 0, 0.5, 84, 100, 0.2}},
    {"battle_start", {Soft, 0, 0.14, 57, 57, 0.2, 5, 0.07, 3}},
    {"battle_start", {Wood, 0.35, 0.35, 45, 45, 0.3}},
    {"hit", {Wood, 0, 0.16, 57, 40, 0.36}},
    {"hit", {Crackle, 0, 0.13, 94, 82, 0.28}},
    {"block", {Wood, 0, 0.12, 67, 67, 0.24}},
    {"block", {Bell, 0.01, 0.22, 86, 86, 0.12}},
    {"victory", {Wood, 0, 0.22, 67, 67, 0.2, 2, 0.11, 5}},
    {"victory", {Wood, 0.22, 0.22, 76, 76, 0.2, 2, 0.11, 3}},
    {"victory", {Bell, 0.5, 0.9, 60, 60, 0.1, 3, 0.02, 12}},
    {"victory", {Bell, 0.52, 0.9, 76, 76, 0.08, 2, 0.02, 3}},
    {"defeat", {Soft, 0, 0.32, 64, 64, 0.18, 3, 0.24, -2}},
    {"defeat", {Soft, 0.72, 0.8, 57, 56, 0.2}},

    {"stretch_door_enter", {Boing, 0, 0.36, 52, 64, 0.13}},
    {"stretch_door_enter", {Crackle, 0, 0.36, 84, 96, 0.13}},
    {"stretch_door_exit", {Boing, 0, 0.36, 64, 52, 0.13}},
    {"stretch_door_exit", {Crackle, 0, 0.36, 96, 84, 0.13}},
    {"slide_door_enter", {Rustle, 0, 0.38, 78, 92, 0.18}},
    {"slide_door_enter", {Wood, 0.3, 0.12, 55, 55, 0.18}},
    {"slide_door_exit", {Rustle, 0, 0.38, 92, 78, 0.18}},
    {"slide_door_exit", {Wood, 0.3, 0.12, 48, 48, 0.18}},
    {"twist_door_enter", {Wood, 0, 0.07, 60, 62, 0.14, 6, 0.05, 2}},
    {"twist_door_enter", {Crackle, 0, 0.36, 88, 98, 0.1}},
    {"twist_door_exit", {Wood, 0, 0.07, 72, 70, 0.14, 6, 0.05, -2}},
    {"twist_door_exit", {Crackle, 0, 0.36, 98, 88, 0.1}},

    {"spotted", {Soft, 0, 0.09, 69, 81, 0.2}},
    {"spotted", {Bell, 0.08, 0.35, 81, 81, 0.15, 2, 0.005, 6}},
    {"notice", {Soft, 0, 0.09, 67, 67, 0.15}},
    {"notice", {Soft, 0.1, 0.16, 69, 76, 0.15}},

    {"throw", {Rustle, 0, 0.11, 88, 96, 0.18, 3, 0.07, -2}},
    {"catch", {Tap, 0, 0.05, 88, 82, 0.16}},
    {"catch", {Wood, 0, 0.1, 64, 69, 0.18}},
    {"strike", {Rustle, 0, 0.1, 84, 98, 0.18}},
    {"strike", {Wood, 0.06, 0.13, 55, 46, 0.3}},
    {"cut", {Tap, 0, 0.07, 103, 96, 0.18, 2, 0.06, -3}},
    {"freeze", {Bell, 0, 0.24, 84, 84, 0.09, 5, 0.045, 2}},
    {"freeze", {Crackle, 0, 0.36, 98, 105, 0.09}},
    {"shatter", {Crackle, 0, 0.3, 100, 91, 0.2}},
    {"shatter", {Bell, 0, 0.16, 96, 96, 0.08, 5, 0.035, -3}},
    {"dash", {Rustle, 0, 0.26, 74, 96, 0.24}},
    {"dig", {Crackle, 0, 0.12, 80, 72, 0.28, 3, 0.09, -3}},
    {"surface", {Crackle, 0, 0.16, 72, 88, 0.22}},
    {"surface", {Soft, 0.06, 0.11, 55, 72, 0.2}},
    {"fly", {Rustle, 0, 0.1, 80, 88, 0.17, 4, 0.085, 2}},

    {"switch", {Tap, 0, 0.03, 94, 94, 0.12}},
    {"switch", {Wood, 0, 0.16, 67, 67, 0.2, 2, 0.07, 7}},
    {"switch_off", {Tap, 0, 0.03, 90, 90, 0.12}},
    {"switch_off", {Wood, 0, 0.16, 67, 67, 0.2, 2, 0.07, -7}},
    {"plate", {Tap, 0, 0.08, 76, 70, 0.14}},
    {"plate", {Wood, 0.03, 0.2, 50, 48, 0.3}},
    {"crumble", {Crackle, 0, 0.6, 88, 68, 0.32}},
    {"crumble", {Wood, 0.05, 0.09, 55, 50, 0.13, 4, 0.11, -3}},
    {"dizzy", {Boing, 0, 0.24, 81, 77, 0.12, 3, 0.17, -2}},
    {"swap", {Rustle, 0, 0.14, 98, 88, 0.12}},
    {"swap", {Soft, 0.02, 0.08, 69, 72, 0.13, 2, 0.06, 4}},
});

} // namespace

std::map<std::string, Clip> makeBuiltInSounds() {
    std::map<std::string_view, std::vector<Note>> notes;
    for (const Part& part : score) {
        notes[part.sound].push_back(part.note);
    }
    std::map<std::string, Clip> sounds;
    for (const auto& [name, ofSound] : notes) {
        sounds.emplace(name, synthesise(ofSound));
    }
    return sounds;
}

Clip makeBleep(std::string_view speaker, unsigned syllable) {
    Random voice;
    for (const char letter : speaker) {
        voice.state = voice.next() ^ static_cast<unsigned char>(letter);
    }
    constexpr std::array tune{0, 2, 0, -1, 2, 0, 1};
    const double pitch = voice.between(55, 77) + tune.at(syllable % tune.size());
    return synthesise(std::array{Note{Soft, 0, 0.055, pitch + 0.5, pitch - 0.5, 0.1}});
}

} // namespace diorama::audio
