#include "physics/obstacle_course.h"

namespace diorama {

ObstacleCourse& ObstacleCourse::box(Vec3 base, Vec3 size, double heading) {
    std::vector<CollisionMesh::Point> corners;
    for (const float z : {-0.5F, 0.5F}) {
        for (const float y : {0.0F, 1.0F}) {
            corners.insert(corners.end(), {{-0.5F, y, z}, {0.5F, y, z}});
        }
    }
    std::vector<std::uint32_t> indices{0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4,
                                       2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5};
    meshes_.emplace_back(std::move(corners), std::move(indices), CollisionMesh::Kind::Solid);
    colliders_.emplace_back(meshes_.back(), Transform::placing(base, heading, size));
    return *this;
}

ObstacleCourse& ObstacleCourse::quad(Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
    std::vector<CollisionMesh::Point> corners;
    for (const Vec3 v : {a, b, c, d}) {
        corners.push_back({static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)});
    }
    meshes_.emplace_back(std::move(corners), std::vector<std::uint32_t>{0, 1, 2, 0, 2, 3}, CollisionMesh::Kind::Shell);
    colliders_.emplace_back(meshes_.back(), Transform{});
    return *this;
}

ObstacleCourse& ObstacleCourse::profile(std::initializer_list<Vec2> points) {
    for (const Vec2* to = points.begin() + 1; to != points.end(); ++to) {
        const Vec2 from = to[-1];
        quad({from.x, from.y, -10}, {from.x, from.y, 10}, {to->x, to->y, 10}, {to->x, to->y, -10});
    }
    return *this;
}

ObstacleCourse& ObstacleCourse::character(const Capsule& capsule) {
    characters_.push_back(capsule);
    return *this;
}

ObstacleCourse& ObstacleCourse::start(Vec3 feet) {
    NearbyObstacles nearby(*this, storage_);
    placeBody(body, feet, settings, nearby);
    return *this;
}

StrideResult ObstacleCourse::step(Vec3 velocity, bool jump) {
    NearbyObstacles nearby(*this, storage_);
    return stepBody(body, {velocity, std::max(settings.walkSpeed, length(velocity)), jump}, settings, nearby);
}

void ObstacleCourse::walk(int ticks, Vec3 velocity, const std::function<void()>& check) {
    for (int tick = 0; tick < ticks; ++tick) {
        step(velocity);
        if (check) {
            check();
        }
    }
}

double ObstacleCourse::clearance() {
    NearbyObstacles nearby(*this, storage_);
    const Gathered& near = nearby.within(body.capsule.bounds());
    double least = 1;
    for (const Obstacle& obstacle : near.obstacles) {
        least = std::min(least, contactBetween(body.capsule, obstacle).gap);
    }
    for (const auto& [collider, owner] : near.solids) {
        if (collider.mesh->contains(collider.toMesh.point(body.capsule.centre()))) {
            least = -1;
        }
    }
    return least;
}

bool ObstacleCourse::isBlocked(Vec3 from, Vec3 to) {
    return NearbyObstacles(*this, storage_).castRay(from, to - from).has_value();
}

void ObstacleCourse::gather(Gathered& into) const {
    for (std::uint32_t i = 0; i < colliders_.size(); ++i) {
        into.add(colliders_[i], {i});
    }
    for (std::uint32_t i = 0; i < characters_.size(); ++i) {
        into.add(characters_[i], {i, true});
    }
}

} // namespace diorama
