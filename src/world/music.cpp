#include "world/music.h"

namespace diorama {
namespace {

void change(World& world, MusicState next) {
    const bool isNew = next.playing() != world.music.playing();
    next.fadeTicksLeft = isNew ? fadeTicks : world.music.fadeTicksLeft;
    world.music = std::move(next);
    const std::string& track = world.music.playing();
    if (!isNew || track.empty()) {
        return;
    }
    world.reports.log(HappeningKind::Music, track);
    std::vector<std::string>& heard = world.progress.heardMusic;
    if (!world.game->music.at(track).ambient && std::ranges::find(heard, track) == heard.end()) {
        heard.push_back(track);
    }
}

} // namespace

void playMusic(World& world, const std::string& track) {
    change(world, {track});
}

void playJukebox(World& world, const std::string& track) {
    change(world, {world.music.track, track});
}

} // namespace diorama
