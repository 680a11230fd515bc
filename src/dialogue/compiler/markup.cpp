#include "dialogue/compiler/markup.h"

#include "base/limits.h"
#include "base/text.h"
#include "dialogue/compiler/scanning.h"
#include "dialogue/key_tags.h"

#include <algorithm>

namespace diorama::dialogue {
namespace {

/// Godot's and Dialogue Manager's.
bool isKnownTag(std::string_view name) {
    constexpr std::string_view names = " b i u s p br hr lb rb ul ol img url code char hint font lang cell fill left "
                                       "right center indent table color bgcolor fgcolor dropcap font_size outline_size "
                                       "outline_color opentype_features wave shake pulse tornado fade rainbow lrm rlm "
                                       "lre rle lro rlo pdf alm lri rli fsi pdi zwj zwnj wj shy wait speed next ";
    return names.contains(' ' + std::string(name) + ' ');
}

std::string_view tagName(std::string_view inside) {
    return inside.substr(0,
                         inside.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"));
}

std::string tooDeep() {
    return "the text is nested deeper than the limit of " + std::to_string(limits::nesting);
}

void addText(Markup& markup, std::string_view text) {
    if (markup.empty() || markup.back().kind != Piece::Kind::Text) {
        markup.emplace_back();
    }
    markup.back().text += text;
}

class MarkupParser {
public:
    MarkupParser(const Excerpt& source, const Findings& findings) : source_(source), findings_(findings) {}

    /// Reads from `begin` up to `end`.
    Markup range(std::size_t begin, std::size_t end) {
        const std::string_view outer = std::exchange(text_, source_.text().substr(0, end));
        at_ = begin;
        Markup markup = sequence(false);
        text_ = outer;
        return markup;
    }

private:
    void fail(std::size_t offset, std::string message) {
        findings_.diagnostics.error(source_.at(offset), std::move(message));
        at_ = text_.size();
    }

    [[nodiscard]] std::string_view rest() const { return text_.substr(at_); }

    bool accept(std::string_view word) {
        const bool found = rest().starts_with(word);
        at_ += found ? word.size() : 0;
        return found;
    }

    Markup sequence(bool inConditional) {
        Markup markup;
        if (depth_++ > limits::nesting) {
            fail(at_, tooDeep());
        }
        while (at_ < text_.size()) {
            if (inConditional && (rest().starts_with("[else]") || rest().starts_with("[/if]"))) {
                break;
            }
            addNext(markup);
        }
        --depth_;
        return markup;
    }

    void addNext(Markup& markup) {
        const std::size_t begin = at_;
        const std::size_t end = endOfGroup(text_, begin);
        if (accept("\\n")) {
            addText(markup, "\n");
        } else if (rest().size() > 1 && rest()[0] == '\\' && std::string_view("\\:[]{}|=#").contains(rest()[1])) {
            addText(markup, rest().substr(1, 1));
            at_ += 2;
        } else if (rest().starts_with("{{") && end == nowhere) {
            fail(begin, R"(this "{{" has no "}}", or a bracket or quote in it is never closed; "\{" shows a brace)");
        } else if (rest().starts_with("{{")) {
            markup.push_back({Piece::Kind::Insert, "", findings_.parseQuery(source_.part(begin + 2, end - 2))});
            at_ = end;
        } else if (end == nowhere || !addBracketed(markup, begin, end)) {
            addText(markup, text_.substr(begin, 1));
            at_ = begin + 1;
        }
    }

    /// False if the brackets are only text.
    bool addBracketed(Markup& markup, std::size_t begin, std::size_t end) {
        constexpr std::string_view hint = R"(; "\[" shows a bracket)";
        const std::string_view inside = text_.substr(begin + 1, end - begin - 2);
        at_ = end;
        if (const std::string_view keyword = mutationKeyword(inside); !keyword.empty()) {
            const Excerpt code = source_.part(begin + 1 + keyword.size(), end - 1);
            markup.push_back({Piece::Kind::Mutation, std::string(keyword), findings_.parse(code, hint)});
        } else if (inside.starts_with("if ")) {
            markup.push_back(conditional(begin, findings_.parseQuery(source_.part(begin + 3, end - 1), hint)));
        } else if (inside.starts_with('[') && endOfGroup(text_, begin + 1) == end - 1) {
            markup.push_back(pick(begin + 2, end - 2));
            at_ = end;
        } else if (inside.starts_with('/') && inside.size() > 1 && tagName(inside.substr(1)) == inside.substr(1)) {
            markup.push_back({Piece::Kind::Closing, std::string(inside.substr(1))});
        } else if (isOpeningTag(inside)) {
            addOpening(markup, begin, end);
        } else {
            return false;
        }
        return true;
    }

    Piece conditional(std::size_t begin, Expression condition) {
        Piece piece{Piece::Kind::Conditional, "", std::move(condition)};
        piece.parts.push_back(sequence(true));
        piece.parts.push_back(accept("[else]") ? sequence(true) : Markup());
        if (!accept("[/if]")) {
            fail(begin, R"(this "[if]" has no "[/if]")");
        }
        return piece;
    }

    Piece pick(std::size_t begin, std::size_t end) {
        Piece piece{Piece::Kind::Pick};
        while (begin <= end) {
            const std::size_t bar = std::min(findInText(text_.substr(0, end), "|", begin), end);
            piece.parts.push_back(range(begin, bar));
            begin = bar + 1;
        }
        return piece;
    }

    /// A game's own effect shows itself by a setting or a closing tag; "[sighs]" and "[shake head]" have neither.
    [[nodiscard]] bool isOpeningTag(std::string_view inside) const {
        const std::string_view name = tagName(inside);
        const std::string_view settings = trimmed(inside.substr(name.size()));
        if (name.empty() || (!settings.empty() && !settings.contains('='))) {
            return false;
        }
        const bool hasSetting = name[0] >= 'a' && settings.substr(tagName(settings).size()).starts_with('=');
        return isKnownTag(name) || hasSetting || rest().contains("[/" + std::string(name) + ']');
    }

    void addOpening(Markup& markup, std::size_t begin, std::size_t end) {
        const std::string name(tagName(text_.substr(begin + 1)));
        const std::size_t equals = text_.find_first_not_of(' ', begin + 1 + name.size());
        if (name == "key" && text_[equals] == '=') {
            const Excerpt action = source_.part(equals + 1, end - 1);
            if (const auto known = checkKeyName(action.text(), findings_.actions); !known) {
                findings_.diagnostics.error(action.at(), known.error());
            }
            markup.push_back({Piece::Kind::Key, std::string(action.text())});
        } else if (name == "lb" || name == "rb" || name == "br") {
            addText(markup, name == "br" ? "\n" : (name == "lb" ? "[" : "]"));
        } else if (name == "img") {
            // What it encloses is a path.
            const std::size_t closing = text_.find("[/img]", end);
            at_ = closing == nowhere ? end : closing;
        } else {
            Piece piece{Piece::Kind::Opening, name};
            piece.parts.push_back(text_[equals] == '=' ? range(equals + 1, end - 1) : Markup());
            markup.push_back(std::move(piece));
            at_ = end;
        }
    }

    const Excerpt& source_;
    const Findings& findings_;
    /// The source, up to the end of the range being read.
    std::string_view text_;
    std::size_t at_ = 0;
    int depth_ = 0;
};

} // namespace

bool checkSize(const Excerpt& source, Diagnostics& diagnostics) {
    constexpr int mostBrackets = 2000;
    int brackets = 0;
    int depth = 0;
    int deepest = 0;
    for (const char byte : source.text()) {
        brackets += int{byte == '[' || byte == '{'};
        depth += int{byte == '[' || byte == '{' || byte == '('} - int{byte == ']' || byte == '}' || byte == ')'};
        deepest = std::max(deepest, depth);
    }
    std::string fault;
    // The braces round an expression are not part of its depth.
    if (deepest > limits::nesting + 2) {
        fault = tooDeep();
    } else if (source.text().size() > longestLine) {
        fault = lineTooLong();
    } else if (brackets > mostBrackets) {
        fault = "the line is over the limit of " + std::to_string(mostBrackets) + " brackets";
    } else {
        return true;
    }
    diagnostics.error(source.at(), fault);
    return false;
}

Markup parseMarkup(const Excerpt& source, const Findings& findings) {
    if (!checkSize(source, findings.diagnostics)) {
        return {};
    }
    return MarkupParser(source, findings).range(0, source.text().size());
}

} // namespace diorama::dialogue
