#include "physics/footing.h"

#include "physics/half_spaces.h"
#include "physics/steps.h"

namespace diorama {
namespace {

constexpr double touchingGap = 0.002;

/// The distinct surfaces that a capsule touches.
class Touches {
public:
    explicit Touches(const Contact& first) : contacts_{first} {}

    /// Where the capsule rests on a face, the edge of the next triangle is almost as near, at a misleading angle.
    /// Such a point lies in the real contact's plane.
    void add(const Contact& contact) {
        const auto hides = [](const Contact& real, const Contact& other) {
            return dot(other.point - real.point, real.normal) < grazingDepth && real.gap <= other.gap + 1e-9;
        };
        for (Contact& known : std::span(contacts_).first(count_)) {
            if (hides(known, contact)) {
                return;
            }
            if (hides(contact, known)) {
                known = contact;
                return;
            }
        }
        if (count_ < contacts_.size()) {
            contacts_[count_++] = contact;
        }
    }

    [[nodiscard]] std::span<const Contact> all() const { return {contacts_.data(), count_}; }

private:
    std::array<Contact, HalfSpaces::capacity> contacts_;
    std::size_t count_ = 1;
};

} // namespace

std::optional<Footing> findFooting(const Capsule& capsule, const Contact& landing, const Gait& gait,
                                   NearbyObstacles& nearby) {
    if (gait.isWalkable(landing.normal)) {
        return Footing{landing.normal, landing.owner};
    }
    Touches touches(landing);
    for (const Obstacle& obstacle : nearby.within(capsule.bounds().grown(touchingGap)).obstacles) {
        if (const Contact contact = contactBetween(capsule, obstacle); contact.gap < touchingGap) {
            touches.add(contact);
        }
    }

    HalfSpaces faces;
    for (const Contact& contact : touches.all()) {
        if (gait.isWalkable(contact.normal)) {
            return Footing{contact.normal, contact.owner};
        }
        if (contact.normal.y > 1e-3 && isStep(contact, capsule.radius, gait, nearby)) {
            return Footing{up, contact.owner};
        }
        faces.add({contact.normal});
    }
    // Together the faces push back like one surface, whose normal is what they take away from a fall.
    const Vec3 reaction = normalized(faces.nearestTo(-up).value_or(Vec3{}) + up);
    return gait.isWalkable(reaction) ? std::optional(Footing{reaction, landing.owner}) : std::nullopt;
}

} // namespace diorama
