#include "player/soundtrack.h"

#include "game/playthrough.h"

namespace diorama {

Soundtrack::Soundtrack(std::shared_ptr<const GameDefinition> game, std::shared_ptr<Jobs> jobs, Messages& messages)
    : game_(std::make_shared<const GameDefinition>()), messages_(messages), mixer_(std::move(jobs)) {
    changeGame(std::move(game), {});
}

void Soundtrack::changeGame(std::shared_ptr<const GameDefinition> game, const std::set<std::string>& changed) {
    const std::shared_ptr<const GameDefinition> former = std::exchange(game_, std::move(game));
    for (const auto& [name, file] : former->sounds) {
        if (!game_->sounds.contains(name)) {
            mixer_.removeSound(name);
        }
    }
    for (const auto& [name, file] : game_->sounds) {
        if (former->sounds.contains(name) && former->sounds.at(name) == file && !changed.contains(file)) {
            continue;
        }
        if (auto bytes = game_->folder.readBytes(file)) {
            mixer_.addSound(name, std::move(*bytes));
        } else {
            messages_.error(bytes.error());
        }
    }
    if (const auto music = game_->music.find(playing_); music != game_->music.end()) {
        const Music& before = former->music.at(playing_);
        if (changed.contains(before.file) || before.file != music->second.file ||
            before.loopStart != music->second.loopStart) {
            changeMusic("");
        }
    }
}

void Soundtrack::observe(const Playthrough& playthrough) {
    const GameState& state = playthrough.state();
    const Settings& settings = playthrough.host().settings;
    const auto share = [](int volume) { return static_cast<float>(volume) / Settings::loudest; };
    mixer_.watchDevice();
    mixer_.setVolumes({share(settings.masterVolume), share(settings.musicVolume), share(settings.soundVolume)});
    const std::string& theme = state.world.game->titleScreen.music;
    if (const std::string& wanted = state.isAtTitle && !theme.empty() ? theme : state.world.music.playing();
        wanted != playing_) {
        changeMusic(wanted);
    }
    for (const auto& [tick, happening] : playthrough.log()) {
        if (happening.kind == HappeningKind::Sound) {
            mixer_.playSound(happening.id);
        } else if (happening.kind == HappeningKind::JumpStart || happening.kind == HappeningKind::JumpEnd) {
            mixer_.playSound(happening.kind == HappeningKind::JumpStart ? "jump" : "land");
        }
    }
    if (footsteps_.fall(state.world)) {
        mixer_.playSound("step");
    }

    const TextBox* box = state.conversations.box();
    const std::size_t typed = box != nullptr ? box->typewriter.shown() : 0;
    if (box != nullptr && typed > typed_ && box->line.text.plain[typed - 1] != ' ') {
        playTyping(state, box->line.speakerId);
    }
    typed_ = typed;
    // The game is still playable without a sound.
    for (const audio::AudioError& error : mixer_.takeErrors()) {
        messages_.report({Severity::Warning, {}, error.message});
    }
}

void Soundtrack::playTyping(const GameState& state, const std::string& speaker) {
    constexpr int ticksBetweenSounds = 4;
    const std::string& sound = state.world.game->theme.typingSound.name;
    if (state.conversations.isSkipping() || sound == Theme::silence) {
        return;
    }
    if (sound == Theme::voices) {
        mixer_.bleep(speaker);
    } else if (std::abs(state.tick - lastTyped_) >= ticksBetweenSounds) {
        lastTyped_ = state.tick;
        mixer_.playSound(sound);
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
