#pragma once

#include "browser/replay.h"
#include "player/windowed_game.h"

namespace diorama {

/// A game in a page, which calls these. One that returns text gives a message if it failed, and otherwise nothing.
class BrowserGame {
public:
    std::string start();
    void frame(double seconds);
    /// Whether the screen is black while files or pictures are on their way.
    [[nodiscard]] bool isLoading() const { return !hasMapsOfSaves_ || renderer_->isLoading(); }
    [[nodiscard]] bool isChoosing() const { return game_->isChoosing(); }
    [[nodiscard]] std::string state() const { return game_->state(); }

    /// There must be no frame between these two.
    void loseContext();
    std::string regainContext();

    /// Why that file cannot be loaded as a save of this game.
    [[nodiscard]] std::string faultOfSave(const std::string& bytes) const;
    /// Call when a save has been imported, or has come from another tab.
    void noticeNewSaves() { hasMapsOfSaves_ = false; }
    void refreshTitle() { game_->refreshTitle(); }

    /// The files of every map must be here.
    [[nodiscard]] Replay replay(const std::string& text) const { return {definition_, text}; }

private:
    [[nodiscard]] bool sendForMapsOfSaves() const;

    Messages messages_;
    std::shared_ptr<const GameDefinition> definition_;
    std::optional<Window> window_;
    std::optional<Renderer> renderer_;
    std::unique_ptr<WindowedGame> game_;
    bool hasMapsOfSaves_ = false;
};

} // namespace diorama
