#pragma once

#include "audio/clip.h"

#include <span>

namespace diorama::audio {

enum class Timbre {
    /// A round tone, like a hum.
    Soft,
    /// A struck wooden bar.
    Wood,
    Bell,
    /// A tone that wobbles.
    Boing,
    /// A knock on card.
    Tap,
    /// Paper that slides: it swells and dies away.
    Rustle,
    /// Paper that is crushed.
    Crackle,
};

struct Note {
    Timbre timbre = Timbre::Soft;
    /// In seconds.
    double start = 0;
    double length = 0.1;
    /// The pitch slides between these MIDI note numbers: 60 is middle C. For noise, the middle of its band.
    double from = 60;
    double to = 60;
    /// About its peak, where 1 is full scale.
    double loudness = 0.2;
    /// It is played this many times, each `gap` seconds later and `rise` semitones higher.
    int times = 1;
    double gap = 0;
    double rise = 0;
};

/// Each note starts and ends at silence, so nothing clicks.
[[nodiscard]] Clip synthesise(std::span<const Note> notes);

} // namespace diorama::audio
