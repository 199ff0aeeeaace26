#pragma once

#include <boost/units/absolute.hpp>
#include <boost/units/quantity.hpp>
#include <boost/units/systems/si/acceleration.hpp>
#include <boost/units/systems/si/angular_velocity.hpp>
#include <boost/units/systems/si/area.hpp>
#include <boost/units/systems/si/dimensionless.hpp>
#include <boost/units/systems/si/energy.hpp>
#include <boost/units/systems/si/force.hpp>
#include <boost/units/systems/si/length.hpp>
#include <boost/units/systems/si/mass.hpp>
#include <boost/units/systems/si/mass_density.hpp>
#include <boost/units/systems/si/plane_angle.hpp>
#include <boost/units/systems/si/power.hpp>
#include <boost/units/systems/si/pressure.hpp>
#include <boost/units/systems/si/temperature.hpp>
#include <boost/units/systems/si/time.hpp>
#include <boost/units/systems/si/torque.hpp>
#include <boost/units/systems/si/velocity.hpp>
#include <boost/units/systems/si/volume.hpp>

namespace pitbench {

namespace si = boost::units::si;

template <class A, class B>
using Ratio = decltype(A{} / B{});

using Acceleration = boost::units::quantity<si::acceleration>;
using Angle = boost::units::quantity<si::plane_angle>;
using AngularSpeed = boost::units::quantity<si::angular_velocity>;
using Area = boost::units::quantity<si::area>;
using Density = boost::units::quantity<si::mass_density>;
using Energy = boost::units::quantity<si::energy>;
using Force = boost::units::quantity<si::force>;
using Length = boost::units::quantity<si::length>;
using Mass = boost::units::quantity<si::mass>;
using Power = boost::units::quantity<si::power>;
using Pressure = boost::units::quantity<si::pressure>; // gauge, unless named absolute
using Speed = boost::units::quantity<si::velocity>;
using Temperature = boost::units::quantity<boost::units::absolute<si::temperature>>;
using TemperatureSpan = boost::units::quantity<si::temperature>;
using Time = boost::units::quantity<si::time>;
using Torque = boost::units::quantity<si::torque>;
using Volume = boost::units::quantity<si::volume>;

using AngularAcceleration = Ratio<AngularSpeed, Time>;
using Conductance = Ratio<Power, TemperatureSpan>;
using Damping = Ratio<Force, Speed>;
using HeatCapacity = Ratio<Energy, TemperatureSpan>;
using HeatTransfer = Ratio<Conductance, Area>;
using Inertia = Ratio<Torque, AngularAcceleration>;
using MassFlow = Ratio<Mass, Time>;
using AnglePerLength = decltype(Angle{} / Length{});
using PerLength = decltype(1.0 / Length{});
using PerVolume = decltype(1.0 / Volume{});
using SpecificConsumption = Ratio<Mass, Energy>;
using SpecificEnergy = Ratio<Energy, Mass>;
using Stiffness = Ratio<Force, Length>;
using VolumeFlow = Ratio<Volume, Time>;

inline constexpr Acceleration gravity = Acceleration::from_value(9.80665);
inline constexpr Pressure atmosphere = Pressure::from_value(101325.0);

} // namespace pitbench
