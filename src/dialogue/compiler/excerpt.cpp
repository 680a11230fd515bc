#include "dialogue/compiler/excerpt.h"

#include "base/text.h"

#include <algorithm>

namespace diorama::dialogue {

Excerpt::Excerpt(std::string_view text, const SourceLocation& start) : file_(start.file), text_(text) {
    int column = start.column;
    places_.reserve(text.size() + 1);
    for (std::size_t offset = 0; offset <= text.size(); ++offset) {
        places_.emplace_back(start.line, column);
        column += offset < text.size() && startsCodePoint(text[offset]) ? 1 : 0;
    }
}

SourceLocation Excerpt::at(std::size_t offset) const {
    return {file_, places_[offset].first, places_[offset].second};
}

Excerpt Excerpt::part(std::size_t begin, std::size_t end) const {
    end = std::min(end, text_.size());
    begin = std::min(text_.find_first_not_of(" \t", begin), end);
    Excerpt cut;
    cut.file_ = file_;
    cut.text_ = trimmed(text().substr(begin, end - begin));
    const auto places = std::span(places_).subspan(begin, cut.text_.size() + 1);
    cut.places_.assign(places.begin(), places.end());
    return cut;
}

void Excerpt::erase(std::size_t begin, std::size_t end) {
    text_.erase(begin, end - begin);
    places_.erase(places_.begin() + static_cast<std::ptrdiff_t>(begin),
                  places_.begin() + static_cast<std::ptrdiff_t>(end));
}

void Excerpt::append(const Excerpt& more) {
    text_ += more.text_;
    places_.pop_back();
    places_.insert(places_.end(), more.places_.begin(), more.places_.end());
}

Expression Findings::parse(const Excerpt& code, std::string_view hint) const {
    auto parsed = Expression::parse(code.text(), code.at());
    if (!parsed) {
        diagnostics.error(parsed.error().where, parsed.error().message.append(hint));
        return *Expression::parse("null", code.at());
    }
    return expressions.emplace_back(*parsed);
}

Expression Findings::parseQuery(const Excerpt& code, std::string_view hint) const {
    Expression parsed = parse(code, hint);
    if (parsed.assigns()) {
        diagnostics.error(code.at(), R"(only "set" and "do" can assign; did you mean "=="?)");
    }
    return parsed;
}

} // namespace diorama::dialogue
