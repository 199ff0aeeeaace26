#pragma once

#include <btBulletDynamicsCommon.h>

namespace pitbench {

/// The yardstick: Bullet's raycast vehicle on a plane, with no world step around it.
class BulletCar {
public:
    BulletCar();

    void step(double seconds, double steer);
    double speed() const { return body_.getLinearVelocity().length(); }

private:
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broadphase_;
    btSequentialImpulseConstraintSolver solver_;
    btStaticPlaneShape plane_{{0, 1, 0}, 0};
    btBoxShape box_{{0.85F, 0.3F, 2.0F}};
    btRigidBody ground_{0, nullptr, &plane_};
    btRigidBody body_;
    btDiscreteDynamicsWorld world_{&dispatcher_, &broadphase_, &solver_, &configuration_};
    btDefaultVehicleRaycaster raycaster_{&world_};
    btRaycastVehicle vehicle_;
};

} // namespace pitbench
