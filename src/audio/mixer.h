#pragma once

#include "audio/clip.h"
#include "base/jobs.h"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace diorama::audio {

struct AudioError {
    /// Of the music or sound.
    std::string name;
    /// A whole message, which has the name in it.
    std::string message;
};

/// The game's music and sounds; a program has one at a time. Files are decoded in the background, so no call holds up
/// a frame. With no audio device everything works the same, unheard.
class Mixer {
public:
    explicit Mixer(std::shared_ptr<Jobs> jobs = makeThreadedJobs());
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;
    ~Mixer();

    [[nodiscard]] bool hasDevice() const;
    /// Call often. It keeps the sound going when headphones are unplugged or plugged in.
    void watchDevice();
    void setVolumes(const Volumes& volumes);

    /// Cross-fades to a file's music over half a second, as soon as it is decoded. It loops as the file says, or, given
    /// `loopStartSeconds`, from its end back to there. Music that is playing already is not restarted. A faulty file
    /// gives silence.
    void playMusic(const std::string& name, std::string bytes, std::optional<double> loopStartSeconds = {});
    void stopMusic();

    /// Gives a name to a game's own sound file. It replaces any sound of that name, unless the file is faulty.
    void addSound(const std::string& name, std::string bytes);
    /// Undoes `addSound`: the name means our own sound again, or silence if we have none.
    void removeSound(const std::string& name);
    void playSound(const std::string& name);
    /// One syllable of typed dialogue, in the speaker's voice. Call it for each letter: it keeps its own pace.
    void bleep(std::string_view speaker);

    /// The faults found since the last call. None comes twice.
    [[nodiscard]] std::vector<AudioError> takeErrors();
    void waitUntilDecoded();

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace diorama::audio
