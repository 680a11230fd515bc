#include "base/limits.h"
#include "base/text.h"
#include "content/json_value.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <istream>
#include <utility>

namespace diorama {
namespace {

/// As many as the largest text file can hold. A model may be larger than that, but only by its embedded data.
constexpr std::size_t mostJsonValues = limits::textBytes / 2;

/// Keeps the cause, and drops the library's own position and its copy of the token, which may be megabytes long.
std::string causeOf(std::string_view message) {
    const std::size_t dash = message.find(" - ");
    if (dash == std::string_view::npos) {
        return "a number is too large";
    }
    message.remove_prefix(dash + 3);
    return std::string(message.substr(0, message.find("; last read")));
}

} // namespace

/// Lets the parser read a text in place, and tells how far it has come.
class JsonTextBuffer final : public std::streambuf {
public:
    explicit JsonTextBuffer(std::string_view text) {
        char* begin = const_cast<char*>(text.data());
        setg(begin, begin, begin + text.size());
    }

    [[nodiscard]] std::size_t position() const { return gptr() - eback(); }
};

/// Takes the parser's events. The library's own tree forgets where values were, and the order of an object's members.
class JsonValue::Builder final : public nlohmann::json_sax<nlohmann::json> {
public:
    explicit Builder(std::string_view text) : text_(text), buffer_(text) {}

    JsonValue build() {
        std::istream stream(&buffer_);
        nlohmann::json::sax_parse(stream, this);
        return std::move(root_);
    }

    bool null() override { return add(std::monostate{}); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(std::int64_t value) override { return add(value); }
    bool number_unsigned(std::uint64_t value) override {
        return std::in_range<std::int64_t>(value) ? add(static_cast<std::int64_t>(value))
                                                  : add(static_cast<double>(value));
    }
    bool number_float(double value, const std::string& /*text*/) override { return add(value); }
    bool string(std::string& value) override { return add(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_array(std::size_t /*size*/) override { return open(List{}); }
    bool start_object(std::size_t /*size*/) override { return open(Object{}); }
    bool end_array() override { return close(); }

    bool end_object() override {
        std::ranges::sort(*open_.back(), {},
                          [](const JsonValue& member) { return std::tie(member.key_, member.offset_); });
        return close();
    }

    bool key(std::string& name) override {
        key_ = std::move(name);
        passToken();
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        throw JsonFault{std::max<std::size_t>(position, 1) - 1, "not valid JSON: " + causeOf(error.what())};
    }

private:
    /// Returns where the token that was just read starts.
    std::size_t passToken() {
        const std::size_t start = text_.find_first_not_of(" \t\r\n,:", read_);
        read_ = buffer_.position();
        return start;
    }

    template <class T>
    JsonValue& place(T value) {
        if (++count_ > mostJsonValues) {
            throw JsonFault{read_, fmt::format("too many values; the limit is {}", mostJsonValues)};
        }
        JsonValue& placed = open_.empty() ? root_ : open_.back()->emplace_back();
        placed.value_ = std::move(value);
        placed.key_ = std::exchange(key_, {});
        placed.offset_ = passToken();
        return placed;
    }

    template <class T>
    bool add(T value) {
        place(std::move(value));
        return true;
    }

    template <class T>
    bool open(T empty) {
        JsonValue& placed = place(std::move(empty));
        if (std::ssize(open_) == limits::nesting) {
            placed.fail(fmt::format("nested too deeply; the limit is {}", limits::nesting));
        }
        open_.push_back(placed.isObject() ? &std::get<Object>(placed.value_).members : &std::get<List>(placed.value_));
        return true;
    }

    bool close() {
        open_.pop_back();
        passToken();
        return true;
    }

    std::string_view text_;
    JsonTextBuffer buffer_;
    JsonValue root_;
    /// The lists being filled, outermost first. Only the last one grows, so the others stay where they are.
    std::vector<List*> open_;
    std::string key_;
    std::size_t read_ = 0;
    std::size_t count_ = 0;
};

std::expected<JsonValue, Diagnostic> JsonValue::parse(std::string_view text, const std::string& fileName) {
    try {
        return Builder(text).build();
    } catch (const JsonFault& fault) {
        return std::unexpected(JsonValue().locate(fault, text, fileName));
    }
}

} // namespace diorama
