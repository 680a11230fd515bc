// Walks N capsules over the course with Jolt's CharacterVirtual.
// Usage: mover_jolt [N]

#include "course.h"

#include <Jolt/Jolt.h>
// Jolt.h must come before the rest.
#include <Jolt/Core/Factory.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Character/CharacterVirtual.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

namespace {

JPH::Vec3 toJolt(course::Point point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y), static_cast<float>(point.z)};
}

JPH::ShapeRefC makeGround(const course::Scene& scene) {
    JPH::TriangleList triangles;
    const auto corner = [&](std::size_t at) {
        const auto [x, y, z] = scene.points[scene.indices[at]];
        return JPH::Float3(x, y, z);
    };
    for (std::size_t at = 0; at < scene.indices.size(); at += 3) {
        triangles.emplace_back(corner(at), corner(at + 1), corner(at + 2));
    }
    return JPH::MeshShapeSettings(triangles).Create().Get();
}

class JoltWalkers : public course::Walkers {
public:
    explicit JoltWalkers(const course::Scene& scene) {
        layers_.MapObjectToBroadPhaseLayer(0, JPH::BroadPhaseLayer(0));
        const auto mostBodies = static_cast<JPH::uint>(scene.boxes.size() + 1);
        system_.Init(mostBodies, 0, mostBodies, mostBodies, layers_, broadPhaseFilter_, pairFilter_);
        addFixed(makeGround(scene), {});
        for (const auto& [centre, size] : scene.boxes) {
            addFixed(new JPH::BoxShape(toJolt(size) / 2), centre);
        }
        system_.OptimizeBroadPhase();

        constexpr auto radius = static_cast<float>(course::radius);
        JPH::CharacterVirtualSettings settings;
        settings.mShape = new JPH::CapsuleShape(static_cast<float>(course::height / 2) - radius, radius);
        settings.mShapeOffset = toJolt({0, course::height / 2, 0});
        settings.mMaxSlopeAngle = JPH::DegreesToRadians(static_cast<float>(course::steepestSlope));
        settings.mSupportingVolume = JPH::Plane(JPH::Vec3::sAxisY(), -radius);
        stairs_.mWalkStairsStepUp = toJolt({0, course::stepHeight, 0});
        for (const course::Point start : scene.starts) {
            characters_.emplace_back(
                new JPH::CharacterVirtual(&settings, toJolt(start), JPH::Quat::sIdentity(), &system_));
        }
    }

    void step(const std::vector<course::Point>& velocities) override {
        constexpr auto seconds = static_cast<float>(course::tickSeconds);
        const JPH::Vec3 gravity = toJolt({0, -course::gravity, 0});
        for (std::size_t i = 0; i < characters_.size(); ++i) {
            JPH::CharacterVirtual& character = *characters_[i];
            JPH::Vec3 velocity = toJolt(velocities[i]);
            if (character.GetGroundState() != JPH::CharacterVirtual::EGroundState::OnGround) {
                velocity.SetY(character.GetLinearVelocity().GetY());
            }
            character.SetLinearVelocity(velocity + gravity * seconds);
            character.ExtendedUpdate(seconds, gravity, stairs_, {}, {}, {}, {}, scratch_);
        }
    }

    [[nodiscard]] course::Point feet(std::size_t walker) const override {
        const JPH::RVec3 feet = characters_[walker]->GetPosition();
        return {feet.GetX(), feet.GetY(), feet.GetZ()};
    }

private:
    void addFixed(const JPH::ShapeRefC& shape, course::Point centre) {
        const JPH::BodyCreationSettings body(shape, toJolt(centre), JPH::Quat::sIdentity(), JPH::EMotionType::Static,
                                             0);
        system_.GetBodyInterface().CreateAndAddBody(body, JPH::EActivation::DontActivate);
    }

    JPH::BroadPhaseLayerInterfaceTable layers_{1, 1};
    JPH::ObjectVsBroadPhaseLayerFilter broadPhaseFilter_;
    JPH::ObjectLayerPairFilter pairFilter_;
    JPH::PhysicsSystem system_;
    JPH::TempAllocatorImpl scratch_{10'000'000};
    JPH::CharacterVirtual::ExtendedUpdateSettings stairs_;
    std::vector<JPH::Ref<JPH::CharacterVirtual>> characters_;
};

} // namespace

int main(int argc, char** argv) {
    JPH::RegisterDefaultAllocator();
    JPH::Factory factory;
    JPH::Factory::sInstance = &factory;
    JPH::RegisterTypes();
    return course::measure("jolt", argc, argv,
                           [](const course::Scene& scene) { return std::make_unique<JoltWalkers>(scene); });
}
