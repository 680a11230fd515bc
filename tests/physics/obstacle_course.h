#pragma once

#include "physics/body.h"
#include "physics/routes/trial_walker.h"

#include <deque>
#include <functional>

namespace diorama {

/// Bare geometry and one body, for trying the mover without a map.
class ObstacleCourse : public Terrain {
public:
    /// A solid box standing on `base`.
    ObstacleCourse& box(Vec3 base, Vec3 size, double heading = 0);
    /// A floor whose top is y = 0.
    ObstacleCourse& floor() { return box({0, -1, 0}, {400, 1, 400}); }
    /// A sheet with no thickness.
    ObstacleCourse& quad(Vec3 a, Vec3 b, Vec3 c, Vec3 d);
    /// A sheet 20 m wide that runs along +X through the given (x, y) points.
    ObstacleCourse& profile(std::initializer_list<Vec2> points);
    ObstacleCourse& character(const Capsule& capsule);

    ObstacleCourse& start(Vec3 feet);
    StrideResult step(Vec3 velocity, bool jump = false);
    /// Calls `check` after every tick.
    void walk(int ticks, Vec3 velocity, const std::function<void()>& check = {});

    [[nodiscard]] Vec3 feet() const { return body.capsule.feet; }
    [[nodiscard]] bool isGrounded() const { return body.footing.has_value(); }
    /// The least gap between the body and any triangle; negative in a surface or a solid.
    [[nodiscard]] double clearance();
    [[nodiscard]] bool isBlocked(Vec3 from, Vec3 to);

    void gather(Gathered& into) const override;
    [[nodiscard]] bool givesWay() const override { return true; }

    Body body;
    MovementSettings settings;

private:
    std::deque<CollisionMesh> meshes_;
    std::vector<Collider> colliders_;
    std::vector<Capsule> characters_;
    Gathered storage_;
};

} // namespace diorama
