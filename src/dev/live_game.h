#pragma once

#include "dev/recording.h"
#include "dev/timeline.h"
#include "dev/version.h"

namespace diorama {

/// A line for the author to read.
struct Note {
    enum class Kind { News, Printed, Command, Answer, FailedCommand, Warning, Error };

    Kind kind = Kind::News;
    std::string text;
};

struct LiveOptions {
    std::filesystem::path game;
    GameFolder::Unsaved unsaved;
    /// Saves go to its folder too, if it names one, and otherwise last only as long as the play.
    StartOptions start;
    std::optional<Standpoint> standpoint;
    std::optional<std::filesystem::path> record;
    /// Has the last word on the options, once the game is known. Any folder of saves that it adds is only read.
    std::function<StartOptions(const std::shared_ptr<const GameDefinition>&, StartOptions)> completeStart;
};

/// A game that goes on while its files change. It needs no window.
class LiveGame {
public:
    explicit LiveGame(LiveOptions options);

    /// False until the game has once been sound. Only `reload`, `faults`, `takeNotes` and `finish` work without.
    [[nodiscard]] bool isRunning() const { return timeline_.hasBegun(); }
    [[nodiscard]] Playthrough& playthrough() { return timeline_.present(); }
    [[nodiscard]] const std::shared_ptr<const GameDefinition>& game() const { return version_->game; }
    /// Counts the times that another play-through has taken the place of the last.
    [[nodiscard]] int cuts() const { return cuts_; }

    void step(const Input& input);
    /// Takes in those files as they are on disk now, and any that were held back before; but holds back those that are
    /// broken. Returns the ones that it took.
    FileNames reload(const FileNames& changed);
    /// Runs a line of Lua; its answer comes as a note.
    void run(const std::string& line);

    /// With all that the party has, as if it had come by an exit.
    void jump(const Destination& destination);
    /// Empty if that map does not load.
    [[nodiscard]] std::vector<std::string> spawnsOf(const std::string& mapId);
    void restart();

    [[nodiscard]] std::int64_t earliestTick() const { return timeline_.earliest(); }
    /// Going back past a reload does not undo it: the game goes on from there with today's files.
    void rewind(std::int64_t tick);

    /// Why files are held back, and then what has gone wrong in play since the last reload.
    [[nodiscard]] std::vector<Diagnostic> faults() const;
    [[nodiscard]] const FileNames& heldBack() const { return heldBack_; }
    /// For what goes wrong around the game, as in drawing it.
    void report(const Diagnostic& fault);
    void dismissFaultsOfPlay() { faultsOfPlay_.clear(); }
    [[nodiscard]] std::vector<Note> takeNotes() { return std::exchange(notes_, {}); }

    /// Completes the recording, if there is one.
    void finish(Diagnostics& diagnostics);

private:
    void start();
    [[nodiscard]] bool concernsGame(const std::string& name) const;
    [[nodiscard]] bool take(const FileNames& files, Diagnostics& diagnostics);
    /// Opens the approach's origin on `version`, and plays its moves. On an error nothing changes.
    [[nodiscard]] bool cutTo(Timeline::Approach approach, Version version, const FileNames& changed,
                             Diagnostics& diagnostics);
    void cutOrReport(Timeline::Approach approach);
    void setFaultsOfLoad(const Diagnostics& diagnostics);
    void noteCut();
    void copyToDisk(const std::string& slot, SaveStore::Former former);
    void stopRecording(const std::string& cause);
    void collect();
    void note(const Diagnostic& diagnostic);

    LiveOptions options_;
    std::vector<Note> notes_;
    Timeline timeline_;
    std::optional<Version> version_;
    /// As completed for the first start, with the saves inside.
    StartOptions start_;
    /// The saves that the options hold copies of, which are not to be replaced on the disk.
    std::vector<std::string> sparedSlots_;
    FileNames heldBack_;
    std::vector<Diagnostic> faultsOfLoad_;
    std::vector<Diagnostic> faultsOfPlay_;
    std::vector<Command> commands_;
    std::optional<Recording> recording_;
    int cuts_ = 0;
};

} // namespace diorama
