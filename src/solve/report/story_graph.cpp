#include "solve/report/story_graph.h"

#include "check/xml_text.h"
#include "solve/report/wording.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace diorama::solver {
namespace {

constexpr int boxWidth = 230;
constexpr int boxHeight = 58;
constexpr int columnGap = 24;
constexpr int rowGap = 44;
constexpr std::size_t longestLabel = 30;

struct Box {
    const Hop* step = nullptr;
    int times = 0;
    std::set<std::size_t> needs;
    bool isShown = false;
    int row = 0;
    int column = 0;

    [[nodiscard]] int left() const { return columnGap + column * (boxWidth + columnGap); }
    [[nodiscard]] int top() const { return rowGap / 2 + row * (boxHeight + rowGap); }
};

/// Adds the earlier steps that gave what the engine was seen to read for this one.
void addReads(Model& model, const std::map<VariableId, std::size_t>& lastWriters, Box& box) {
    for (const VariableId variable : model.ruleOf(box.step->before, *box.step->meeting).reads.variables) {
        if (const auto writer = lastWriters.find(variable); writer != lastWriters.end()) {
            box.needs.insert(writer->second);
        }
    }
}

/// A step needs what it reads, and the step after which it could first be got to. One that is done again has one box.
std::vector<Box> boxesOf(Model& model, const Line& plan) {
    std::vector<Box> boxes;
    std::unordered_map<std::uint64_t, std::size_t> byAct;
    std::map<VariableId, std::size_t> lastWriters;
    std::unordered_map<SiteName, std::size_t> openers;
    for (const Hop& step : plan.steps) {
        const auto [known, isNew] = byAct.try_emplace(step.act().whole(), boxes.size());
        const std::size_t number = known->second;
        if (isNew) {
            addReads(model, lastWriters, boxes.emplace_back(&step));
            if (const auto opener = openers.find(step.site->name); opener != openers.end()) {
                boxes[number].needs.insert(opener->second);
            }
        }
        ++boxes[number].times;
        for (const Change& change : step.result->changes) {
            if (const auto writer = lastWriters.find(change.variable);
                change.added > 0 && writer != lastWriters.end() && writer->second < number) {
                boxes[number].needs.insert(writer->second);
            }
            lastWriters[change.variable] = number;
        }
        std::unordered_set<SiteName> offered;
        std::ignore = wayTo(model, step.after, {Readers::nobody}, &offered);
        for (const SiteName site : offered) {
            openers.try_emplace(site, number);
        }
    }
    return boxes;
}

/// Drops each arrow that a chain of others implies.
void dropShortcuts(std::vector<Box>& boxes) {
    std::vector<std::set<std::size_t>> ancestors;
    for (Box& box : boxes) {
        std::set<std::size_t> implied;
        for (const std::size_t need : box.needs) {
            implied.insert(ancestors[need].begin(), ancestors[need].end());
        }
        std::erase_if(box.needs, [&](std::size_t need) { return implied.contains(need); });
        implied.insert(box.needs.begin(), box.needs.end());
        ancestors.push_back(std::move(implied));
    }
}

/// Leaves out the steps that give nothing and lead to nothing, such as a scene that is only on the way.
void layOut(const Model& model, std::vector<Box>& boxes) {
    for (Box& box : std::views::reverse(boxes)) {
        box.isShown = box.isShown || &box == &boxes.back() || !gainsOf(model, *box.step).empty();
        for (const std::size_t need : box.needs) {
            boxes[need].isShown |= box.isShown;
        }
    }
    std::map<int, int> widths;
    for (Box& box : boxes | std::views::filter(&Box::isShown)) {
        for (const std::size_t need : box.needs) {
            box.row = std::max(box.row, boxes[need].row + 1);
        }
        box.column = widths[box.row]++;
    }
}

/// Cuts at the start of a character.
std::string label(std::string text) {
    if (text.size() > longestLabel) {
        std::size_t end = longestLabel;
        while ((static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80) {
            --end;
        }
        text = text.substr(0, end) + "…";
    }
    return xmlText(text);
}

std::string drawBox(const Model& model, const Box& box, bool isLast) {
    const Site& site = *box.step->site;
    const std::string name = site.way == Site::Way::Begin ? "the start" : site.id.empty() ? "waiting" : site.id;
    const std::vector<std::string> gains = gainsOf(model, *box.step);
    return fmt::format(
        R"svg(<g transform="translate({} {})"><title>{}</title><rect width="{}" height="{}" rx="8" fill="{}" stroke="#55506b"/>)svg"
        R"(<text x="10" y="17" font-weight="bold">{}{}</text><text x="10" y="33" fill="#6b6680">{}</text>)"
        R"(<text x="10" y="49" fill="#1d7044">{}</text></g>)"
        "\n",
        box.left(), box.top(), xmlText(clauseFor(model, *box.step)), boxWidth, boxHeight,
        isLast ? "#ffe9a8" : "#f3f1fa", label(name), box.times > 1 ? fmt::format(" × {}", box.times) : "",
        label("in " + site.map), label(gains.empty() ? "" : fmt::format("gives {}", fmt::join(gains, ", "))));
}

std::string drawArrow(const Box& from, const Box& to) {
    const int startX = from.left() + boxWidth / 2;
    const int startY = from.top() + boxHeight;
    const int endX = to.left() + boxWidth / 2;
    // One that skips rows swings out to the side, clear of the boxes between.
    const int swing = to.row > from.row + 1 ? boxWidth * 3 / 4 : 0;
    return fmt::format(
        R"svg(<path d="M{} {}C{} {} {} {} {} {}" fill="none" stroke="#8a84a3" marker-end="url(#tip)"/>)svg"
        "\n",
        startX, startY, startX + swing, startY + rowGap / 2, endX + swing, to.top() - rowGap / 2, endX, to.top());
}

} // namespace

std::string drawStory(Model& model, const Line& plan) {
    std::vector<Box> boxes = boxesOf(model, plan);
    dropShortcuts(boxes);
    layOut(model, boxes);
    int width = boxWidth;
    int height = boxHeight;
    std::string arrows;
    std::string shapes;
    for (const Box& box : boxes | std::views::filter(&Box::isShown)) {
        width = std::max(width, box.left() + boxWidth + 2 * columnGap);
        height = std::max(height, box.top() + boxHeight + rowGap / 2);
        shapes += drawBox(model, box, &box == &boxes.back());
        for (const std::size_t need : box.needs) {
            arrows += drawArrow(boxes[need], box);
        }
    }
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" font-family="sans-serif" font-size="12">)"
        "\n"
        R"(<marker id="tip" markerWidth="8" markerHeight="8" refX="8" refY="4" orient="auto"><path d="M0 0L8 4L0 8z" fill="#8a84a3"/></marker>)"
        "\n"
        R"(<rect width="{0}" height="{1}" fill="white"/>)"
        "\n{2}{3}</svg>\n",
        width, height, arrows, shapes);
}

} // namespace diorama::solver
