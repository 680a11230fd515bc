// Walks N capsules over the course with Bullet's btKinematicCharacterController.
// Usage: mover_bullet [N]

#include "course.h"

#include <BulletCollision/CollisionDispatch/btGhostObject.h>
#include <BulletDynamics/Character/btKinematicCharacterController.h>
#include <btBulletCollisionCommon.h>

#include <deque>
#include <optional>

namespace {

btVector3 toBullet(course::Point point) {
    return {btScalar(point.x), btScalar(point.y), btScalar(point.z)};
}

btIndexedMesh describeGround(const course::Scene& scene) {
    btIndexedMesh mesh;
    mesh.m_numTriangles = static_cast<int>(scene.indices.size() / 3);
    mesh.m_triangleIndexBase = reinterpret_cast<const unsigned char*>(scene.indices.data());
    mesh.m_triangleIndexStride = 3 * sizeof(std::uint32_t);
    mesh.m_numVertices = static_cast<int>(scene.points.size());
    mesh.m_vertexBase = reinterpret_cast<const unsigned char*>(scene.points.data());
    mesh.m_vertexStride = sizeof(scene.points[0]);
    return mesh;
}

class BulletWalkers : public course::Walkers {
public:
    explicit BulletWalkers(const course::Scene& scene) {
        broadphase_.getOverlappingPairCache()->setInternalGhostPairCallback(&ghostPairs_);
        world_.setForceUpdateAllAabbs(false);
        ground_.addIndexedMesh(describeGround(scene));
        addFixed(groundShape_.emplace(&ground_, true), {});
        for (const auto& [centre, size] : scene.boxes) {
            addFixed(boxes_.emplace_back(toBullet(size) / 2), centre);
        }
        for (const course::Point start : scene.starts) {
            addWalker(start);
        }
    }

    void step(const std::vector<course::Point>& velocities) override {
        const auto seconds = btScalar(course::tickSeconds);
        world_.updateAabbs();
        world_.computeOverlappingPairs();
        for (std::size_t i = 0; i < controllers_.size(); ++i) {
            controllers_[i].setWalkDirection(toBullet(velocities[i]) * seconds);
            controllers_[i].updateAction(&world_, seconds);
        }
    }

    [[nodiscard]] course::Point feet(std::size_t walker) const override {
        const btVector3& centre = ghosts_[walker].getWorldTransform().getOrigin();
        return {centre.x(), centre.y() - course::height / 2, centre.z()};
    }

private:
    void addFixed(btCollisionShape& shape, course::Point centre) {
        btCollisionObject& object = fixed_.emplace_back();
        object.setCollisionShape(&shape);
        object.getWorldTransform().setOrigin(toBullet(centre));
        object.forceActivationState(ISLAND_SLEEPING);
        world_.addCollisionObject(&object, btBroadphaseProxy::StaticFilter, btBroadphaseProxy::CharacterFilter);
    }

    void addWalker(course::Point feet) {
        btPairCachingGhostObject& ghost = ghosts_.emplace_back();
        ghost.setCollisionShape(&capsule_);
        ghost.setCollisionFlags(btCollisionObject::CF_CHARACTER_OBJECT);
        auto& controller =
            controllers_.emplace_back(&ghost, &capsule_, btScalar(course::stepHeight), btVector3(0, 1, 0));
        controller.setGravity(toBullet({0, -course::gravity, 0}));
        controller.setMaxSlope(btRadians(btScalar(course::steepestSlope)));
        // Making the controller has tipped the ghost over.
        ghost.setWorldTransform(
            btTransform(btMatrix3x3::getIdentity(), toBullet({feet.x, feet.y + course::height / 2, feet.z})));
        world_.addCollisionObject(&ghost, btBroadphaseProxy::CharacterFilter, btBroadphaseProxy::StaticFilter);
    }

    btTriangleIndexVertexArray ground_;
    std::optional<btBvhTriangleMeshShape> groundShape_;
    std::deque<btBoxShape> boxes_;
    btCapsuleShape capsule_{btScalar(course::radius), btScalar(course::height - 2 * course::radius)};
    std::deque<btCollisionObject> fixed_;
    std::deque<btPairCachingGhostObject> ghosts_;
    std::deque<btKinematicCharacterController> controllers_;

    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btGhostPairCallback ghostPairs_;
    btDbvtBroadphase broadphase_;
    /// Last, since it visits the objects as it ends.
    btCollisionWorld world_{&dispatcher_, &broadphase_, &configuration_};
};

} // namespace

int main(int argc, char** argv) {
    return course::measure("bullet", argc, argv,
                           [](const course::Scene& scene) { return std::make_unique<BulletWalkers>(scene); });
}
