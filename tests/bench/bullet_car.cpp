#include "tests/bench/bullet_car.h"

namespace pitbench {

BulletCar::BulletCar() : body_(1250, nullptr, &box_, {1300, 1550, 380}), vehicle_({}, &body_, &raycaster_) {
    body_.setCenterOfMassTransform(btTransform(btQuaternion::getIdentity(), {0, 0.5F, 0}));
    // The body stays out of the world, so each ray meets only the plane: Bullet's best case.
    world_.addRigidBody(&ground_);
    body_.setGravity({0, -9.81F, 0});
    vehicle_.setCoordinateSystem(0, 1, 2);
    btRaycastVehicle::btVehicleTuning tuning;
    tuning.m_suspensionStiffness = 25;
    tuning.m_suspensionCompression = tuning.m_suspensionDamping = 2;
    tuning.m_frictionSlip = 1.15F;
    for (const float z : {1.15F, -1.15F}) {
        for (const float x : {0.75F, -0.75F}) {
            vehicle_.addWheel({x, 0.1F, z}, {0, -1, 0}, {-1, 0, 0}, 0.4F, 0.3F, tuning, z > 0);
        }
    }
}

void BulletCar::step(double seconds, double steer) {
    const auto step = static_cast<btScalar>(seconds);
    for (int side = 0; side < 2; ++side) {
        vehicle_.setSteeringValue(static_cast<btScalar>(steer), side);
        vehicle_.applyEngineForce(600, 2 + side);
    }
    vehicle_.updateVehicle(step);
    body_.applyGravity();
    body_.integrateVelocities(step);
    btTransform next;
    body_.predictIntegratedTransform(step, next);
    body_.proceedToTransform(next);
    body_.clearForces();
}

} // namespace pitbench
