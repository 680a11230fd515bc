#include "cli/soundtrack.h"

#include "game/session.h"

namespace diorama {

Soundtrack::Soundtrack(std::shared_ptr<const GameDefinition> game, Messages& messages)
    : game_(std::move(game)), messages_(messages) {
    for (const auto& [name, file] : game_->sounds) {
        if (auto bytes = game_->folder.readBytes(file)) {
            mixer_.addSound(name, std::move(*bytes));
        } else {
            messages_.error(bytes.error());
        }
    }
}

void Soundtrack::observe(const Playthrough& playthrough) {
    const Session& session = playthrough.session();
    const auto share = [](int volume) { return static_cast<float>(volume) / Settings::loudest; };
    mixer_.setVolumes({share(session.settings.masterVolume), share(session.settings.musicVolume),
                       share(session.settings.soundVolume)});
    if (session.world.music.playing() != playing_) {
        changeMusic(session.world.music.playing());
    }
    for (const auto& [tick, happening] : playthrough.log()) {
        if (happening.kind == HappeningKind::Sound) {
            mixer_.playSound(happening.id);
        }
    }

    const TextBox* box = session.conversations.box();
    const std::size_t typed = box != nullptr ? box->typewriter.shown() : 0;
    if (box != nullptr && typed > typed_ && box->line.text.plain[typed - 1] != ' ') {
        mixer_.bleep(box->line.speakerId);
    }
    typed_ = typed;
    // The game is still playable without a sound.
    for (const audio::AudioError& error : mixer_.takeErrors()) {
        messages_.report({Severity::Warning, {}, error.message});
    }
}

void Soundtrack::changeMusic(const std::string& track) {
    playing_ = track;
    if (track.empty()) {
        mixer_.stopMusic();
        return;
    }
    const Music& music = game_->music.at(track);
    if (auto bytes = game_->folder.readBytes(music.file)) {
        mixer_.playMusic(track, std::move(*bytes), music.loopStart);
    } else {
        messages_.error(bytes.error());
    }
}

} // namespace diorama
