#include "check/picture.h"

#include "base/text.h"
#include "check/xml_text.h"
#include "world/npc/guards.h"
#include "world/types/entity_rules.h"

#include <fmt/core.h>

#include <set>

namespace diorama {
namespace {

/// In pixels.
constexpr double longestSide = 1600;
constexpr double squareSide = 1000;
constexpr double pictureMargin = 20;
constexpr double legendWidth = 320;
constexpr double lineHeight = 24;

constexpr std::size_t mostTriangles = 60'000;
constexpr std::size_t mostLabels = 80;
constexpr std::size_t mostInLegend = 14;
/// Ground this far above the spawn or the door from which it was reached is drawn darker.
constexpr double raisedHeight = 0.75;

constexpr std::string_view outsideColor = "#b9dfa5";
constexpr std::array<std::string_view, 6> insideColors{"#7db7ea", "#c9a0e8", "#6fd3cd",
                                                       "#f0a8cd", "#d4b48c", "#9aa5f5"};
constexpr std::string_view sceneryColor = "#e4e2dd";
constexpr std::string_view wallColor = "#3d3a36";
constexpr std::string_view visionColor = "#ffd21f";
constexpr std::string_view errorColor = "#d81e1e";
constexpr std::string_view warningColor = "#d96b00";

struct Symbol {
    std::string_view name;
    std::string_view color;
};
constexpr Symbol spawnSymbol{"spawn", "#1b7f3b"};
constexpr Symbol doorSymbol{"door", "#8a4b14"};
constexpr Symbol exitSymbol{"exit", "#1f4fd8"};
constexpr Symbol movingSymbol{"launcher or moving ground", "#00939c"};
constexpr Symbol dangerSymbol{"hazard", "#ee8877"};
constexpr Symbol prizeSymbol{"item or interaction", "#a526b8"};
constexpr Symbol solidSymbol{"other solid entity", "#8b8780"};

const Symbol* symbolOf(const EntityDefinition& entity) {
    if (entity.as<Entrance>() || entity.gate() != nullptr) {
        return entity.as<Entrance>() ? &spawnSymbol : entity.as<Junction>() ? &doorSymbol : &exitSymbol;
    }
    if (entity.as<Launcher>() || rulesOf(entity).carries() || rulesOf(entity).harms) {
        return rulesOf(entity).harms ? &dangerSymbol : &movingSymbol;
    }
    return isPrize(entity) ? &prizeSymbol : entity.solid ? &solidSymbol : nullptr;
}

std::string_view colorOf(Place place) {
    return isInside(place) ? insideColors[static_cast<std::size_t>(place) % insideColors.size()] : outsideColor;
}

std::string_view colorOf(const Finding& finding) {
    return finding.severity == Severity::Error ? errorColor : warningColor;
}

class Picture {
public:
    Picture(const Survey& survey, std::span<const Finding> findings) : survey_(survey), map_(survey.map()) {
        for (const Visit& visit : survey.exploration.visits) {
            view_ = view_.with(visit.patch);
        }
        for (const Finding& finding : findings) {
            if (!finding.route.empty()) {
                findings_.push_back(&finding);
                view_ = view_.with(finding.route.back());
            }
        }
        view_ = view_.grown(2);
        scale_ = std::min(longestSide / std::max(view_.size().x, view_.size().z),
                          squareSide / std::sqrt(view_.size().x * view_.size().z));
    }

    std::string draw() {
        const double width = view_.size().x * scale_;
        const double height = view_.size().z * scale_;
        svg_ = fmt::format(R"(<svg x="{0}" y="{0}" width="{1:.0f}" height="{2:.0f}">)", pictureMargin, width, height);
        drawScenery(true);
        drawGround();
        drawVision();
        drawScenery(false);
        drawEntities();
        for (std::size_t i = 0; i < findings_.size(); ++i) {
            drawFinding(*findings_[i], i + 1);
        }
        svg_ += "</svg>\n";
        legend_ = {width + 2 * pictureMargin, pictureMargin + lineHeight};
        drawLegend();
        return fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" )"
                           R"(viewBox="0 0 {0:.0f} {1:.0f}" font-family="sans-serif" font-size="14">)"
                           "\n<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n{2}</svg>\n",
                           legend_.x + legendWidth, std::max(height + pictureMargin, legend_.y) + pictureMargin, svg_);
    }

private:
    [[nodiscard]] Vec2 pixelOf(Vec3 point) const {
        return {(point.x - view_.min.x) * scale_, (point.z - view_.min.z) * scale_};
    }

    [[nodiscard]] std::string line(std::span<const Vec3> points) const {
        std::string path;
        for (const Vec3 point : points) {
            path += fmt::format("{}{:.1f} {:.1f}", path.empty() ? 'M' : 'L', pixelOf(point).x, pixelOf(point).y);
        }
        return path;
    }

    void fill(std::string_view path, std::string_view color, double opacity = 1) {
        if (!path.empty()) {
            svg_ += fmt::format(R"(<path fill="{0}" stroke="{0}" stroke-linejoin="round" opacity="{1}" d="{2}"/>)"
                                "\n",
                                color, opacity, path);
        }
    }

    void write(Vec2 at, std::string_view text, std::string_view style = "") {
        svg_ += fmt::format("<text x=\"{:.0f}\" y=\"{:.0f}\" {}>{}</text>\n", at.x, at.y, style, xmlText(text));
    }

    void drawScenery(bool drawsFloors) {
        const MovementSettings& movement = survey_.space.world.game->movement;
        const Gait gait(movement.stepHeight, movement.maxSlope);
        std::set<std::string> shapes;
        for (const Scenery& piece : map_.scenery) {
            const std::uint32_t count = piece.traits.solid && piece.collider ? piece.mesh->triangleCount() : 0;
            for (std::uint32_t i = 0; i < count && shapes.size() < mostTriangles; ++i) {
                std::array<Vec3, 3> corners = piece.mesh->triangle(i);
                for (Vec3& corner : corners) {
                    corner = piece.collider->toMap.point(corner);
                }
                const Vec3 normal = normalized(cross(corners[1] - corners[0], corners[2] - corners[0]));
                // Shapes that wind opposite ways would cancel out.
                if (normal.y < 0) {
                    std::swap(corners[1], corners[2]);
                }
                if (gait.isWalkable(up * std::abs(normal.y)) == drawsFloors) {
                    shapes.insert(line(corners) + 'Z');
                }
            }
        }
        std::string path;
        for (const std::string& shape : shapes) {
            path += shape;
        }
        fill(path, drawsFloors ? sceneryColor : wallColor, drawsFloors ? 1 : 0.65);
    }

    void drawGround() {
        const std::vector<Visit>& visits = survey_.exploration.visits;
        std::map<Place, std::string> ground;
        std::string raised;
        std::vector<double> levels;
        for (const Visit& visit : visits) {
            const Spot& spot = visit.spot();
            const bool isEntrance = !visit.parent || visits[*visit.parent].spot().place != spot.place;
            levels.push_back(isEntrance ? spot.feet.y : levels[*visit.parent]);
            const Vec2 corner = pixelOf(visit.patch.min);
            const std::string square = fmt::format("M{0:.1f} {1:.1f}h{2:.1f}v{2:.1f}h-{2:.1f}Z", corner.x, corner.y,
                                                   visit.patch.size().x * scale_);
            ground[spot.place] += square;
            raised += spot.feet.y > levels.back() + raisedHeight ? square : "";
        }
        for (const auto& [place, path] : ground) {
            fill(path, colorOf(place), isInside(place) ? 0.75 : 1);
            places_.push_back(place);
        }
        fill(raised, "black", 0.18);
    }

    void drawVision() {
        World world = survey_.space.world;
        for (const EntityIndex index : world.roster->guards) {
            const Entity& guard = world.entities[index];
            world.place = std::max(guard.place, Place::Outside);
            std::vector<Vec3> outline;
            for (int heading = 0; heading < 360; heading += 2) {
                outline.push_back(guard.position() + directionOf(heading) * sightDistance(world, guard, heading));
            }
            fill(line(outline) + 'Z', visionColor, 0.6);
            std::vector<Vec3> beat;
            for (const Waypoint& point : guard.definition->as<Actor>()->path) {
                beat.push_back(point.at);
            }
            if (!beat.empty()) {
                svg_ +=
                    fmt::format(R"(<path fill="none" stroke="#9c7c00" stroke-dasharray="6 4" d="{}Z"/>)", line(beat));
            }
        }
    }

    void drawEntities() {
        std::vector<const Entity*> labelled;
        for (const Entity& entity : std::span(survey_.space.world.entities).subspan(1)) {
            const Symbol* symbol = symbolOf(*entity.definition);
            if (symbol == nullptr) {
                continue;
            }
            const StandingBox box = entity.box();
            std::vector<Vec3> corners;
            for (const Vec2 corner : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}}) {
                corners.push_back(box.base +
                                  turned({corner.x * box.size.x / 2, 0, corner.y * box.size.z / 2}, box.heading));
            }
            fill(line(corners) + 'Z', symbol->color, symbol == &dangerSymbol ? 0.35 : 0.85);
            if (std::ranges::count(symbols_, symbol) == 0) {
                symbols_.push_back(symbol);
            }
            if (symbol == &spawnSymbol || entity.definition->gate() != nullptr) {
                labelled.push_back(&entity);
            }
        }
        for (const Entity* entity : std::span(labelled).first(std::min(labelled.size(), mostLabels))) {
            drawLabel(entity->definition->id, pixelOf(entity->position()));
        }
    }

    /// Below its point, and further down if another is there.
    void drawLabel(const std::string& text, Vec2 point) {
        const double width = 7.0 * countCodePoints(text) + 6;
        const double left = std::max(0.0, std::min(point.x - width / 2, view_.size().x * scale_ - width));
        Bounds label = Bounds{}.with(Vec3{left, point.y + 0.5 * scale_ + 3, 0}).swept({width, 15, 0});
        while (std::ranges::any_of(labels_, [&](const Bounds& other) { return other.overlaps(label); })) {
            label = {label.min + up * 4, label.max + up * 4};
        }
        labels_.push_back(label);
        fill(fmt::format("M{0:.0f} {1:.0f}h{2:.0f}v15h-{2:.0f}Z", label.min.x, label.min.y, width), "white", 0.75);
        write({label.centre().x, label.max.y - 3}, text, R"(font-size="12" text-anchor="middle")");
    }

    void drawBadge(Vec2 at, std::size_t number, std::string_view color) {
        svg_ += fmt::format(R"(<circle cx="{:.0f}" cy="{:.0f}" r="10" fill="{}" stroke="white"/>)", at.x, at.y, color);
        write({at.x, at.y + 4}, std::to_string(number),
              R"(fill="white" font-size="12" font-weight="bold" text-anchor="middle")");
    }

    void drawFinding(const Finding& finding, std::size_t number) {
        for (const auto& [color, width] : {std::pair(std::string_view("white"), 5), std::pair(colorOf(finding), 3)}) {
            svg_ += fmt::format(R"(<path fill="none" stroke="{}" stroke-width="{}" stroke-linejoin="round" d="{}"/>)",
                                color, width, line(finding.route));
        }
        drawBadge(pixelOf(finding.route.back()), number, colorOf(finding));
    }

    void addLegendLine(std::string_view text) {
        write({legend_.x + 28, legend_.y}, text);
        legend_.y += lineHeight;
    }

    void addSwatch(std::string_view color, std::string_view text, double opacity = 1) {
        fill(fmt::format("M{:.0f} {:.0f}h18v14h-18Z", legend_.x, legend_.y - 12), color, opacity);
        addLegendLine(text);
    }

    void drawLegend() {
        write(legend_, map_.id, R"(font-size="20" font-weight="bold")");
        legend_.y += 1.5 * lineHeight;
        for (const Place place : std::span(places_).first(std::min(places_.size(), mostInLegend))) {
            addSwatch(colorOf(place), "reached " + (isInside(place) ? "in " + inQuotes(map_.idOf(place)) : "outside"));
        }
        addSwatch("#98b787", "darker: reached higher up");
        addSwatch(sceneryColor, "scenery not reached");
        addSwatch(wallColor, "wall or steep face");
        if (!survey_.space.world.roster->guards.empty()) {
            addSwatch(visionColor, "a guard's vision at its start", 0.6);
        }
        for (const Symbol* symbol : symbols_) {
            addSwatch(symbol->color, symbol->name);
        }

        double metres = 1;
        while (metres * 10 * scale_ < legendWidth / 2) {
            metres *= 10;
        }
        fill(fmt::format("M{:.0f} {:.0f}h{:.0f}v2H{:.0f}Z", legend_.x, legend_.y, metres * scale_, legend_.x), "black");
        write({legend_.x, legend_.y + 20}, fmt::format("{} m; north (-Z) is up", metres));
        legend_.y += 2.5 * lineHeight;
        for (std::size_t i = 0; i < std::min(findings_.size(), mostInLegend); ++i) {
            drawBadge({legend_.x + 9, legend_.y - 5}, i + 1, colorOf(*findings_[i]));
            addLegendLine(findings_[i]->code + ' ' + inQuotes(findings_[i]->subject));
        }
        if (findings_.size() > mostInLegend) {
            addLegendLine(fmt::format("and {} more", findings_.size() - mostInLegend));
        }
    }

    const Survey& survey_;
    const MapDefinition& map_;
    std::vector<const Finding*> findings_;
    Bounds view_;
    /// Pixels to the metre.
    double scale_ = 1;
    std::vector<Bounds> labels_;
    std::vector<Place> places_;
    std::vector<const Symbol*> symbols_;
    /// Where its next line goes.
    Vec2 legend_;
    std::string svg_;
};

} // namespace

std::string drawPicture(const Survey& survey, std::span<const Finding> findings) {
    return Picture(survey, findings).draw();
}

} // namespace diorama
