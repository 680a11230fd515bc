#pragma once

#include "dialogue/line.h"

namespace diorama::dialogue {

/// How far the typing of one text has got. Give every call the same text.
class Typewriter {
public:
    /// One tick. Typing stops at a mutation until `takeMutation` has reported it.
    void step(const RichText& text, double charactersPerSecond);

    /// The player's press: goes on from a bare `[wait]`, and anywhere else skips to the end.
    void hurry(const RichText& text);
    void skipToEnd(const RichText& text);

    /// The next mutation that typing has reached or skipped, once each; null if there is none.
    [[nodiscard]] const Mutation* takeMutation(const RichText& text);

    /// Bytes of the text to draw; always whole graphemes.
    [[nodiscard]] std::size_t shown() const { return shown_; }
    [[nodiscard]] bool waitsForPress() const { return waitsForPress_; }
    /// All is shown, every wait is over and every mutation taken.
    [[nodiscard]] bool finished(const RichText& text) const;
    /// The time that `[next]` gave has passed since it finished.
    [[nodiscard]] bool movesOn(const RichText& text) const;

    [[nodiscard]] auto fields() const {
        return std::tie(shown_, nextMark_, speed_, owed_, pauseTicks_, finishedTicks_, waitsForPress_, skipped_);
    }

private:
    /// Obeys the marks at the end of what is shown. False if one of them holds up the typing.
    bool passMarks(const RichText& text);
    void reveal(const RichText& text);

    std::size_t shown_ = 0;
    std::size_t nextMark_ = 0;
    double speed_ = 1;
    /// Characters due, times the ticks in a second, so that whole rates add up exactly.
    double owed_ = 0;
    int pauseTicks_ = 0;
    int finishedTicks_ = 0;
    bool waitsForPress_ = false;
    bool skipped_ = false;
};

} // namespace diorama::dialogue
