#include "dialogue/runner/composer.h"

#include "base/limits.h"
#include "base/text.h"
#include "dialogue/graphemes.h"
#include "dialogue/runner/colors.h"

#include <algorithm>

namespace diorama::dialogue {
namespace {

constexpr double longestWait = 3600;
constexpr double slowestSpeed = 0.01;
constexpr double fastestSpeed = 1000;
/// For `[next=auto]`: a moment, and the time to read the line.
constexpr double glanceSeconds = 0.5;
constexpr double secondsPerCharacter = 0.03;

constexpr std::string_view spaces = " \t\n";

class Composer {
public:
    explicit Composer(Environment& environment) : environment_(environment) {}

    std::expected<RichText, Diagnostic> compose(const Markup& markup) {
        add(markup);
        if (fault_) {
            return std::unexpected(*fault_);
        }
        trimEnd();
        if (timesItself_) {
            text_.nextAfter = glanceSeconds + secondsPerCharacter * countGraphemes(text_.plain);
        }
        return std::move(text_);
    }

private:
    void add(const Markup& markup) {
        for (const Piece& piece : markup) {
            if (!fault_) {
                add(piece);
            }
        }
    }

    void add(const Piece& piece) {
        switch (piece.kind) {
        case Piece::Kind::Text:
            append(piece.text);
            break;
        case Piece::Kind::Insert:
            insert(*piece.expression);
            break;
        case Piece::Kind::Pick:
            add(piece.parts[environment_.random().below(static_cast<int>(piece.parts.size()))]);
            break;
        case Piece::Kind::Conditional:
            add(piece.parts[isTruthy(evaluate(*piece.expression)) ? 0 : 1]);
            break;
        case Piece::Kind::Mutation:
            text_.marks.push_back(
                {Mark::Kind::Mutate, text_.plain.size(), 0, Mutation{*piece.expression, keywordWaits(piece.text)}});
            break;
        case Piece::Kind::Key:
            append(piece.text, true);
            break;
        case Piece::Kind::Opening:
            open(piece.text, setting(piece.parts[0]));
            break;
        case Piece::Kind::Closing:
            close(piece.text);
            break;
        }
    }

    Value evaluate(const Expression& expression) {
        auto value = expression.evaluate(environment_);
        if (!value) {
            fault_ = value.error();
            return {};
        }
        return std::move(*value);
    }

    void insert(const Expression& expression) {
        append(toText(evaluate(expression)));
        if (text_.plain.size() > limits::megabyte) {
            fault_ = {Severity::Error, expression.where(), "the line grows over the limit of 1 MB"};
        }
    }

    std::string setting(const Markup& markup) {
        auto text = Composer(environment_).compose(markup);
        if (!text) {
            fault_ = text.error();
            return {};
        }
        return std::move(text->plain);
    }

    void append(std::string_view more, bool isKey = false) {
        if (text_.plain.empty()) {
            more.remove_prefix(std::min(more.find_first_not_of(spaces), more.size()));
        }
        if (more.empty()) {
            return;
        }
        const Style style{bold_ > 0, italic_ > 0, wave_ > 0, shake_ > 0, colors_.back(), isKey};
        if (isKey || text_.spans.empty() || text_.spans.back().style != style) {
            text_.spans.push_back({text_.plain.size(), 0, style});
        }
        text_.plain += more;
        text_.spans.back().end = text_.plain.size();
    }

    void trimEnd() {
        const std::size_t size = text_.plain.find_last_not_of(spaces) + 1;
        text_.plain.resize(size);
        std::erase_if(text_.spans, [size](const Span& span) { return span.begin >= size; });
        if (!text_.spans.empty()) {
            text_.spans.back().end = size;
        }
        for (Mark& mark : text_.marks) {
            mark.offset = std::min(mark.offset, size);
        }
    }

    void mark(Mark::Kind kind, double amount) { text_.marks.push_back({kind, text_.plain.size(), amount}); }

    /// How many of this style's tags are open; null if the tag is no style.
    int* openCount(std::string_view tag) {
        for (const auto& [name, count] :
             {std::pair("b", &bold_), {"i", &italic_}, {"wave", &wave_}, {"shake", &shake_}}) {
            if (tag == name) {
                return count;
            }
        }
        return nullptr;
    }

    void open(std::string_view tag, std::string setting) {
        // Many keyboards and habits give a decimal comma.
        std::ranges::replace(setting, ',', '.');
        const std::optional<double> number = parseNumber(setting);
        const double seconds = std::clamp(number.value_or(0), 0.0, longestWait);
        if (int* count = openCount(tag)) {
            ++*count;
        } else if (tag == "color") {
            const std::optional<Color> color = tagColor(setting);
            colors_.push_back(color ? color : colors_.back());
        } else if (tag == "wait") {
            mark(number ? Mark::Kind::Wait : Mark::Kind::WaitForPress, seconds);
        } else if (tag == "speed") {
            // A speed of nothing would never finish the line, so it means "at once".
            const double speed = number.value_or(1);
            mark(Mark::Kind::Speed, speed > 0 ? std::clamp(speed, slowestSpeed, fastestSpeed) : fastestSpeed);
        } else if (tag == "next") {
            text_.nextAfter = seconds;
            timesItself_ = !number && !setting.empty();
        }
    }

    void close(std::string_view tag) {
        if (int* count = openCount(tag)) {
            *count = std::max(*count - 1, 0);
        } else if (tag == "color" && colors_.size() > 1) {
            colors_.pop_back();
        } else if (tag == "speed") {
            mark(Mark::Kind::Speed, 1);
        }
    }

    Environment& environment_;
    RichText text_;
    int bold_ = 0;
    int italic_ = 0;
    int wave_ = 0;
    int shake_ = 0;
    std::vector<std::optional<Color>> colors_{std::nullopt};
    bool timesItself_ = false;
    std::optional<Diagnostic> fault_;
};

} // namespace

std::expected<RichText, Diagnostic> compose(const Markup& markup, Environment& environment) {
    return Composer(environment).compose(markup);
}

} // namespace diorama::dialogue
