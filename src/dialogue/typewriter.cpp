#include "dialogue/typewriter.h"

#include "base/ticks.h"
#include "dialogue/graphemes.h"

#include <algorithm>

namespace diorama::dialogue {
namespace {

/// Pauses last as long as this many characters, so that they follow the player's text speed.
constexpr int sentencePause = 8;
constexpr int clausePause = 3;

int pauseBetween(std::string_view before, std::string_view after) {
    const auto endsWithAny = [before](std::initializer_list<std::string_view> endings) {
        return std::ranges::any_of(endings, [before](std::string_view ending) { return before.ends_with(ending); });
    };
    // The space tells the end of a sentence from "3.5" and "?!".
    const bool spaced = after.starts_with(' ') || after.starts_with('\n');
    if (endsWithAny({"。", "！", "？"}) || (spaced && endsWithAny({".", "!", "?", "…"}))) {
        return sentencePause;
    }
    return endsWithAny({"、", "，"}) || (spaced && endsWithAny({",", ";", ":"})) ? clausePause : 0;
}

} // namespace

void Typewriter::step(const RichText& text, double charactersPerSecond) {
    if (finished(text)) {
        finishedTicks_ += text.nextAfter && !movesOn(text) ? 1 : 0;
        return;
    }
    if (pauseTicks_ > 0) {
        --pauseTicks_;
        return;
    }
    if (waitsForPress_ || skipped_ || !passMarks(text)) {
        return;
    }
    owed_ += charactersPerSecond * speed_;
    while (owed_ >= ticksPerSecond && shown_ < text.plain.size()) {
        reveal(text);
        if (!passMarks(text)) {
            owed_ = 0;
        }
    }
}

void Typewriter::reveal(const RichText& text) {
    const std::string_view plain = text.plain;
    shown_ += firstGraphemeSize(plain.substr(shown_));
    owed_ -= ticksPerSecond * (1 + pauseBetween(plain.substr(0, shown_), plain.substr(shown_)));
}

bool Typewriter::passMarks(const RichText& text) {
    while (nextMark_ < text.marks.size() && text.marks[nextMark_].offset <= shown_) {
        const Mark& mark = text.marks[nextMark_];
        if (mark.kind == Mark::Kind::Mutate) {
            return false;
        }
        ++nextMark_;
        if (mark.kind != Mark::Kind::Speed) {
            pauseTicks_ = toTicks(mark.amount);
            waitsForPress_ = mark.kind == Mark::Kind::WaitForPress;
            return false;
        }
        owed_ = std::min(owed_, 0.0);
        speed_ = mark.amount;
    }
    return true;
}

void Typewriter::hurry(const RichText& text) {
    if (!std::exchange(waitsForPress_, false)) {
        skipToEnd(text);
    }
}

void Typewriter::skipToEnd(const RichText& text) {
    shown_ = text.plain.size();
    pauseTicks_ = 0;
    waitsForPress_ = false;
    skipped_ = true;
    while (nextMark_ < text.marks.size() && !text.marks[nextMark_].mutation) {
        ++nextMark_;
    }
}

const Mutation* Typewriter::takeMutation(const RichText& text) {
    if (nextMark_ == text.marks.size() || pauseTicks_ > 0 || waitsForPress_) {
        return nullptr;
    }
    const Mark& mark = text.marks[nextMark_];
    if (!mark.mutation || mark.offset > shown_) {
        return nullptr;
    }
    ++nextMark_;
    if (skipped_) {
        skipToEnd(text);
    }
    return &*mark.mutation;
}

bool Typewriter::finished(const RichText& text) const {
    return shown_ == text.plain.size() && nextMark_ == text.marks.size() && pauseTicks_ == 0 && !waitsForPress_;
}

bool Typewriter::movesOn(const RichText& text) const {
    return text.nextAfter && finished(text) && finishedTicks_ >= toTicks(*text.nextAfter);
}

} // namespace diorama::dialogue
