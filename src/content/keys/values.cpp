#include "content/keys/values.h"

#include "base/text.h"
#include "content/kits/declarations.h"
#include "content/srgb.h"

#include <fmt/core.h>

#include <algorithm>

namespace diorama {
namespace {

constexpr auto compassPoints = spelled("north", "east", "south", "west");

std::optional<double> numberIn(const Node& node) {
    if (const auto* integer = node.as<std::int64_t>()) {
        return static_cast<double>(*integer);
    }
    return node.as<double>() != nullptr ? std::optional(*node.as<double>()) : std::nullopt;
}

std::string rangeText(const Key& key) {
    const auto bound = [](double value) {
        return std::abs(value) == limits::coordinate ? std::string(value < 0 ? "-100,000" : "100,000")
                                                     : showValue(value);
    };
    return fmt::format("from {} to {}", bound(key.least), bound(key.most));
}

void readNumber(Reader& reader, const Key& key, const Node& node, double& into) {
    const std::optional<double> number = numberIn(node);
    if (!number) {
        reader.mismatch(key.name, node, "a number");
    } else if (!std::isfinite(*number)) {
        reader.mismatch(key.name, node, "a finite number");
    } else if (*number < key.least || *number > key.most) {
        reader.mismatch(key.name, node, "a number within its limits, " + rangeText(key));
    } else {
        into = *number;
    }
}

bool readNumbers(Reader& reader, const Key& key, const Node& node, std::initializer_list<double*> into) {
    const auto* list = node.as<Node::List>();
    if (list == nullptr || list->size() != into.size()) {
        return false;
    }
    for (std::size_t i = 0; i < list->size(); ++i) {
        readNumber(reader, key, (*list)[i], *into.begin()[i]);
    }
    return true;
}

void readNamedPoint(Reader& reader, const std::string& name, const SourceLocation& where, Vec3& into) {
    const auto point = reader.points.find(name);
    if (point == reader.points.end()) {
        reader.checkErrorCount(where);
        reader.diagnostics.error(where, fmt::format("there is no entity or point {} on this map{}", inQuotes(name),
                                                    suggestionAmong(name, reader.points)));
    } else if (!point->second) {
        reader.diagnostics.error(where, fmt::format("several nodes are called {}; rename all but one", inQuotes(name)));
    } else {
        into = *point->second;
    }
}

/// As Blender's colour picker stores a custom property.
Color readLinearColor(Reader& reader, const Key& key, const Node::List& channels) {
    std::array<float, 4> rgba{1, 1, 1, 1};
    for (std::size_t i = 0; i < channels.size(); ++i) {
        double linear = 1;
        readNumber(reader, Key{.name = key.name, .least = 0, .most = 1}, channels[i], linear);
        rgba[i] = i < 3 ? toSrgb(linear) : static_cast<float>(linear);
    }
    return {rgba[0], rgba[1], rgba[2], rgba[3]};
}

/// A name may go on into the members of a flag, as in `password.length`.
void checkFlagsOf(Reader& reader, const dialogue::Expression& condition) {
    const std::vector<std::string>& flags = reader.names[Meaning::Flag];
    for (const std::string& name : condition.variables()) {
        if (!std::ranges::binary_search(flags, name.substr(0, name.rfind('.')))) {
            reader.checkName(Meaning::Flag, name, condition.where());
        }
    }
}

} // namespace

void readValue(Reader& reader, const Key& key, const Node& node, bool& into) {
    const std::optional<double> number = numberIn(node);
    if (const auto* truth = node.as<bool>()) {
        into = *truth;
    } else if (!node.where.within.empty() && (number == 0 || number == 1)) {
        // Before version 3.5, Blender's custom properties could not be booleans.
        into = number == 1;
    } else {
        reader.mismatch(key.name, node, "true or false");
    }
}

void readValue(Reader& reader, const Key& key, const Node& node, int& into) {
    double number = into;
    if (const std::optional<double> given = numberIn(node); !given || *given != std::floor(*given)) {
        reader.mismatch(key.name, node, "a whole number");
    } else {
        readNumber(reader, key, node, number);
    }
    into = static_cast<int>(number);
}

void readValue(Reader& reader, const Key& key, const Node& node, double& into) {
    if (key.meaning != Meaning::Heading || node.as<std::string>() == nullptr) {
        readNumber(reader, key, node, into);
    } else if (const std::optional<std::size_t> quarter = readChoice(reader, key, node, compassPoints)) {
        into = 90 * static_cast<double>(*quarter);
    }
}

void readValue(Reader& reader, const Key& key, const Node& node, std::string& into) {
    const auto* text = node.as<std::string>();
    if (text == nullptr) {
        reader.mismatch(key.name, node, typeText(Tag<std::string>{}, key.meaning));
        return;
    }
    const std::string name(trimmed(*text));
    if (key.meaning == Meaning::File) {
        into = reader.assets.find(name, node.where).value_or("");
    } else if (key.isRequired && name.empty()) {
        reader.diagnostics.error(node.where, inQuotes(key.name) + " may not be empty");
    } else if (key.meaning == Meaning::Plain || key.meaning == Meaning::Entity ||
               reader.checkName(key.meaning, name, node.where)) {
        into = name;
    }
}

void readValue(Reader& reader, const Key& key, const Node& node, Reference& into) {
    readValue(reader, key, node, into.name);
    into.where = node.where;
}

void readValue(Reader& reader, const Key& key, const Node& node, Vec2& into) {
    if (!readNumbers(reader, key, node, {&into.x, &into.y})) {
        reader.mismatch(key.name, node, typeText(Tag<Vec2>{}, key.meaning));
    }
}

void readValue(Reader& reader, const Key& key, const Node& node, Vec3& into) {
    if (const auto* name = node.as<std::string>(); name != nullptr && key.meaning == Meaning::Point) {
        readNamedPoint(reader, std::string(trimmed(*name)), node.where, into);
    } else if (numberIn(node) && key.meaning == Meaning::Scale) {
        readNumber(reader, key, node, into.x);
        into.y = into.z = into.x;
    } else if (!readNumbers(reader, key, node, {&into.x, &into.y, &into.z})) {
        reader.mismatch(key.name, node, typeText(Tag<Vec3>{}, key.meaning));
    }
    if (key.meaning == Meaning::Scale && std::min({std::abs(into.x), std::abs(into.y), std::abs(into.z)}) < 1e-6) {
        reader.diagnostics.error(node.where, "a scale of 0 leaves nothing; use visible = false to hide it");
        into = {1, 1, 1};
    }
}

void readValue(Reader& reader, const Key& key, const Node& node, Color& into) {
    const auto* text = node.as<std::string>();
    if (const std::optional<Color> color = text != nullptr ? parseColor(trimmed(*text)) : std::nullopt) {
        into = *color;
    } else if (const auto* list = node.as<Node::List>();
               !node.where.within.empty() && list != nullptr && (list->size() == 3 || list->size() == 4)) {
        into = readLinearColor(reader, key, *list);
    } else {
        reader.mismatch(key.name, node, R"(a colour such as "#7fb069")");
    }
}

void readValue(Reader& reader, const Key& key, const Node& node, Place& into) {
    if (node.as<std::string>() == nullptr) {
        reader.mismatch(key.name, node, typeText(Tag<Place>{}, key.meaning));
        return;
    }
    const std::string name(trimmed(*node.as<std::string>()));
    if (const auto found = reader.insides.find(name); found != reader.insides.end()) {
        into = found->second;
    } else if (name == "outside") {
        into = Place::Outside;
    } else if (name == "everywhere" && key.meaning == Meaning::AnyPlace) {
        into = Place::Everywhere;
    } else if (name == "everywhere") {
        reader.diagnostics.error(node.where, R"(only an entity can belong "everywhere"; name one inside)");
    } else {
        const std::string hint = suggestionAmong(name, reader.insides);
        reader.diagnostics.error(node.where, fmt::format("unknown inside {}{}", inQuotes(name),
                                                         hint.empty() ? "; add an [[inside]] with that id" : hint));
    }
}

void readValue(Reader& reader, const Key& key, const Node& node, Condition& into) {
    const auto* truth = node.as<bool>();
    if (truth == nullptr && node.as<std::string>() == nullptr) {
        reader.mismatch(key.name, node, "a condition in quotes");
        return;
    }
    SourceLocation pastQuote = node.where;
    ++pastQuote.column;
    auto parsed =
        dialogue::Expression::parse(truth != nullptr ? showValue(*truth) : *node.as<std::string>(), pastQuote);
    if (!parsed) {
        reader.diagnostics.add(parsed.error());
    } else if (parsed->assigns()) {
        reader.diagnostics.error(node.where, R"(a condition cannot assign; did you mean "=="?)");
    } else {
        checkFlagsOf(reader, *parsed);
        into = std::move(*parsed);
    }
}

void readValue(Reader& reader, const Key& key, const Node& node, Admission& into) {
    into.everyone = node.as<std::string>() != nullptr && trimmed(*node.as<std::string>()) == "all";
    if (!into.everyone) {
        readValue(reader, Key{.name = key.name, .meaning = Meaning::Character}, node, into.characters);
    }
}

void readValue(Reader& reader, const Key& key, const Node& node, ImageRef& into) {
    if (const auto* path = node.as<std::string>()) {
        into = reader.assets.image(*path, node.where);
    } else {
        reader.mismatch(key.name, node, typeText(Tag<ImageRef>{}, key.meaning));
    }
}

void readValue(Reader& reader, const Key& key, const Node& node, SpriteRef& into) {
    if (const auto* path = node.as<std::string>()) {
        into = reader.assets.sprite(*path, node.where);
    } else {
        reader.mismatch(key.name, node, typeText(Tag<SpriteRef>{}, key.meaning));
    }
}

void readValue(Reader& reader, const Key& key, const Node& node, Value& into) {
    if (key.meaning == Meaning::Encounter) {
        checkEncounter(reader, node);
        readValue(reader, Key{.name = key.name}, node, into);
    } else if (const auto* table = node.as<Node::Table>()) {
        Dictionary entries;
        for (const NodeEntry& entry : *table) {
            readValue(reader, key, entry.node, entries.emplace_back(entry.key, Value()).second);
        }
        into = std::move(entries);
    } else if (node.as<Node::List>() != nullptr) {
        Array elements;
        readValue(reader, key, node, elements);
        into = std::move(elements);
    } else if (const auto* text = node.as<std::string>()) {
        into = *text;
    } else if (const auto* integer = node.as<std::int64_t>()) {
        into = *integer;
    } else if (const auto* truth = node.as<bool>()) {
        into = *truth;
    } else if (std::isfinite(*node.as<double>())) {
        into = *node.as<double>();
    } else {
        reader.mismatch(key.name, node, "a finite number");
    }
}

void readValue(Reader& reader, const Key& key, const Node& node, Node& into) {
    if (node.as<Node::Table>() != nullptr) {
        into = node;
    } else {
        reader.mismatch(key.name, node, "a table");
    }
}

std::optional<std::size_t> readChoice(Reader& reader, const Key& key, const Node& node,
                                      std::span<const std::string_view> choices) {
    const auto* text = node.as<std::string>();
    if (text == nullptr) {
        reader.mismatch(key.name, node, choicesText(choices));
        return std::nullopt;
    }
    if (const auto found = std::ranges::find(choices, trimmed(*text)); found != choices.end()) {
        return found - choices.begin();
    }
    const std::vector<std::string> known(choices.begin(), choices.end());
    reader.diagnostics.error(node.where,
                             fmt::format("unknown {} {}{}", key.name, inQuotes(*text), suggestion(*text, known)));
    return std::nullopt;
}

std::span<const Node> elementsOf(Reader& reader, std::string_view name, const Node& node) {
    if (const auto* list = node.as<Node::List>()) {
        return *list;
    }
    if (node.as<std::string>() != nullptr) {
        return {&node, 1};
    }
    reader.mismatch(name, node,
                    node.as<Node::Table>() != nullptr
                        ? fmt::format("a list, written with double brackets as [[{}]]", name)
                        : "a list");
    return {};
}

std::span<const NodeEntry> entriesOf(Reader& reader, std::string_view name, const Node& node) {
    if (const auto* table = node.as<Node::Table>()) {
        return *table;
    }
    reader.mismatch(name, node, "a table");
    return {};
}

} // namespace diorama
