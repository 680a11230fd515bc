#include "check/houses.h"

#include "base/angles.h"

#include <fmt/core.h>

namespace diorama {
namespace {

enum class Ownership { Nothing, Rug, Walls, Hidden };

std::string text(Vec3 v) {
    return fmt::format("[{:.4f}, {:.4f}, {:.4f}]", v.x, v.y, v.z);
}

/// Works in the house's own frame, where the door is to the south and the flaw to the north.
class Builder {
public:
    Builder(const HousePlan& plan, Random& random) : plan_(plan), random_(random) {
        heading_ = random.between(0, 360);
        width_ = random.between(5, 9);
        depth_ = random.between(5, 9);
        thickness_ = random.between(0.1, 0.8);
        height_ = wallHeight();
        flawAt_ = random.between(-1, 1) * (width_ / 2 - 1.7);
        // The way into a hidden inside does not count, and only these two flaws are a way out.
        const bool mayHide = plan.flaw == Flaw::Gap || plan.flaw == Flaw::Tunnel;
        ownership_ = static_cast<Ownership>(random.below(mayHide ? 4 : 3));
        const bool wantsRoof = random.below(2) == 0;
        hasRoof_ = mayHide ? wantsRoof : plan.flaw == Flaw::Spring && !plan.leaks;
    }

    std::string build() {
        const std::string owner = fmt::format("inside = \"{}\"\n", plan_.id);
        text_ = fmt::format("[[inside]]\nid = \"{}\"\nhidden = {}\n", plan_.id, ownership_ == Ownership::Hidden);
        wallKeys_ = ownership_ >= Ownership::Walls ? owner : "";
        if (ownership_ == Ownership::Rug) {
            box({}, {width_ - 1, 0.02, depth_ - 1}, owner);
        }
        for (const double side : {-1, 1}) {
            box({side * width_ / 2, 0, 0}, {thickness_, height_, depth_ + thickness_}, wallKeys_);
        }
        if (hasRoof_) {
            box(up * height_, {width_ + thickness_, 0.3, depth_ + thickness_}, wallKeys_);
        }
        addFront();
        addBack();
        return text_;
    }

private:
    double wallHeight() {
        switch (plan_.flaw) {
        case Flaw::Crate:
            return plan_.leaks ? random_.between(1.8, 2.2) : random_.between(3, 3.5);
        case Flaw::Spring:
            return random_.between(3.5, 4.7);
        default:
            return random_.between(2.6, 3.5);
        }
    }

    [[nodiscard]] std::string at(Vec3 local) const { return text(plan_.centre + turned(local, heading_)); }

    void box(Vec3 base, Vec3 size, std::string_view keys = "", double turn = 0) {
        text_ += fmt::format("[[scenery]]\nposition = {}\nsize = {}\nheading = {}\n{}", at(base), text(size),
                             heading_ + turn, keys);
    }

    void wallWithOpening(double z, double middle, double opening) {
        for (const double side : {-1, 1}) {
            const double from = middle + side * opening / 2;
            const double to = side * width_ / 2;
            box({(from + to) / 2, 0, z}, {std::abs(to - from), height_, thickness_}, wallKeys_);
        }
    }

    void addFront() {
        const double doorway = random_.between(1.4, 2.4);
        const double x = random_.between(-1, 1) * (width_ / 2 - 2);
        const double walk = random_.between(1, 2);
        const int kind = random_.below(6);
        wallWithOpening(depth_ / 2, x, doorway);
        text_ +=
            fmt::format("[[entity]]\nid = \"{0}_door\"\ntype = \"door\"\nto = \"{0}\"\nposition = {1}\nsize = {2}\n"
                        "heading = {3}\n",
                        plan_.id, at({x, 0, depth_ / 2}), text({doorway, height_, 1}), heading_);
        text_ += kind == 0 ? "opens_on = \"interact\"\n" : kind == 1 ? "locked_when = \"locked\"\n" : "";
        if (kind != 2) {
            text_ += fmt::format("enter_to = {}\nexit_to = {}\n", at({x, 0, depth_ / 2 - walk}),
                                 at({x, 0, depth_ / 2 + walk}));
        }
    }

    void addBack() {
        const double z = -depth_ / 2;
        const double face = z - thickness_ / 2;
        if (plan_.flaw == Flaw::Gap) {
            wallWithOpening(z, flawAt_, plan_.leaks ? 1.1 : 0.9);
            return;
        }
        if (plan_.flaw == Flaw::Tunnel) {
            const double opening = random_.between(1.1, 2);
            wallWithOpening(z, flawAt_, opening);
            box({flawAt_, 0, z}, {opening, height_, thickness_}, wallKeys_ + (plan_.leaks ? "dig_under = true\n" : ""));
            return;
        }
        box({0, 0, z}, {width_, height_, thickness_}, wallKeys_);
        if (plan_.flaw == Flaw::Crate) {
            const double away = random_.between(0.5, 1.5);
            box({flawAt_, 0, face - away}, {1, 1, 1});
        } else if (plan_.flaw == Flaw::Spring) {
            const double away = random_.between(0.8, 2.5);
            text_ += fmt::format("[[entity]]\nid = \"{}_spring\"\ntype = \"spring\"\nposition = {}\n", plan_.id,
                                 at({flawAt_, 0, face - away}));
        } else {
            // Too low to jump or dash from, and so only for a flyer.
            const double away = plan_.leaks ? random_.between(8, 11) : random_.between(17, 18);
            const double tower = height_ - 0.7;
            box({flawAt_, 0, face - away - 1.5}, {3, tower, 3});
            box({flawAt_ + 4, 0, face - away - 1.5}, {2, tower, 5}, "shape = \"ramp\"\n", -90);
        }
    }

    const HousePlan& plan_;
    Random& random_;
    double heading_;
    double width_;
    double depth_;
    double thickness_;
    double height_;
    double flawAt_;
    Ownership ownership_;
    bool hasRoof_;
    std::string wallKeys_;
    std::string text_;
};

} // namespace

std::string houseText(const HousePlan& plan, Random& random) {
    return Builder(plan, random).build();
}

std::string groundText(double side, bool isFenced) {
    std::string map = fmt::format("[[scenery]]\nposition = [0, -1, 0]\nsize = [{0}, 1, {0}]\n"
                                  "[[entity]]\nid = \"start\"\ntype = \"spawn\"\nposition = [{1}, 0, {1}]\n",
                                  side, side / 2 - 2);
    for (int heading = 0; heading < 360 && isFenced; heading += 90) {
        map += fmt::format("[[scenery]]\nposition = {}\nsize = [{}, 12, 1]\nheading = {}\n",
                           text(directionOf(heading) * (side / 2)), side, heading);
    }
    return map;
}

std::string villageText(int side) {
    constexpr int plotSide = 20;
    constexpr int treesOnPlot = 8;
    Random random{1};
    std::string map = groundText(side, true);
    const int plots = side / plotSide;
    for (int plot = 0; plot < plots * plots; ++plot) {
        const int row = plot / plots;
        const Vec3 centre = Vec3{plot % plots + 0.5, 0, row + 0.5} * plotSide - Vec3{1, 0, 1} * (side / 2.0);
        const Flaw flaw = std::array{Flaw::Gap, Flaw::Crate, Flaw::Tunnel}[static_cast<std::size_t>(plot % 3)];
        map += houseText({fmt::format("house{}", plot), centre, flaw}, random);
        for (int tree = 0; tree < treesOnPlot; ++tree) {
            const double along = random.between(-8, 8);
            map += fmt::format("[[scenery]]\nshape = \"cylinder\"\nposition = [{}, 0, {}]\nsize = [0.8, 4, 0.8]\n",
                               centre.x + (tree % 2 == 0 ? along : -9), centre.z + (tree % 2 == 0 ? -9 : along));
        }
    }
    return map;
}

std::string_view housesGameText() {
    return R"(start = { map = "main" }
party = ["walker", "digger", "flyer"]
flags = { locked = true, has_wings = false }
characters.walker = {}
characters.digger = { abilities = ["dash", "dig"] }
characters.flyer = { abilities = [{ name = "fly", when = "has_wings" }] }
)";
}

HousePlan numberedPlan(int number) {
    return {.flaw = static_cast<Flaw>(number / 2 % 5), .leaks = number % 2 == 1};
}

std::string numberedMap(int number) {
    Random random{static_cast<std::uint64_t>(number)};
    HousePlan plan = numberedPlan(number);
    plan.centre.x = random.between(-2, 2);
    plan.centre.z = random.between(-2, 2);
    const bool isFenced = random.below(2) == 0;
    return groundText(plan.flaw == Flaw::Flight ? 60 : 30, isFenced) + houseText(plan, random);
}

} // namespace diorama
