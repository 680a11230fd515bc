#include "render/scenery/painting_order.h"

namespace diorama {
namespace {

/// Whether `far` is within `near`, or beyond a plane that parts them; and no other plane says the opposite.
bool liesBehind(const Bounds& far, const Bounds& near, Vec3 eye) {
    // Things that stand on each other touch.
    constexpr double touch = 0.01;
    bool isBeyond = false;
    bool isWithin = true;
    for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
        const bool isBelow = far.max.*axis <= near.min.*axis + touch;
        const bool isAbove = far.min.*axis >= near.max.*axis - touch;
        if (isBelow != isAbove) {
            if (isBelow ? eye.*axis < near.min.*axis : eye.*axis > near.max.*axis) {
                return false;
            }
            isBeyond = true;
        }
        isWithin = isWithin && far.min.*axis > near.min.*axis && far.max.*axis < near.max.*axis;
    }
    return isBeyond || isWithin;
}

class Orderer {
public:
    Orderer(std::span<const Bounds> boxes, Vec3 eye) : boxes_(boxes), eye_(eye), isTaken_(boxes.size()) {}

    void take(std::size_t index) {
        // Every box is compared with every other.
        constexpr std::size_t mostCompared = 128;
        if (isTaken_[index]) {
            return;
        }
        isTaken_[index] = true;
        for (std::size_t other = 0; other < boxes_.size() && boxes_.size() <= mostCompared; ++other) {
            if (!isTaken_[other] && liesBehind(boxes_[other], boxes_[index], eye_)) {
                take(other);
            }
        }
        order.push_back(index);
    }

    std::vector<std::size_t> order;

private:
    std::span<const Bounds> boxes_;
    Vec3 eye_;
    std::vector<bool> isTaken_;
};

} // namespace

std::vector<std::size_t> paintingOrder(std::span<const Bounds> boxes, Vec3 eye) {
    Orderer orderer(boxes, eye);
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        orderer.take(index);
    }
    return std::move(orderer.order);
}

} // namespace diorama
