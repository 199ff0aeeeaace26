#pragma once

#include "model/analysis/tyre_rig.h"

namespace pitbench {

/// How the tyre in the studio is worn, loaded and sized. The plots and the viewport both read it.
struct StudioSetting {
    double durability = 1.0;
    bool blown = false;
    Force load = unit::newton(4000);
    Pressure pressure = unit::bar(2.6);
    Force sideForce{}; ///< From the road, towards the wheel's inner side.
    TyreSize size{unit::millimetre(245), unit::percent(40), unit::inch(18)};
    Angle spin{};
    Speed speed{};

    RigConditions conditions() const {
        return {.durability = blown ? 0.0 : durability, .pressure = pressure, .size = size};
    }

    /// A tyre that is squashed further than its sidewall is tall stands on its rim.
    Footprint footprint(const Tyre& tyre) const;
};

/// One of the tyres in the studio.
struct Exhibit {
    Tyre tyre;
    StudioSetting setting;
    std::string caption{};
};

inline constexpr int mostExhibits = 4;

/// What is drawn of a tyre: all of it, one layer of wear, or one map.
enum class Aspect {
    Finished,
    Oxidation,
    Scuffs,
    Balding,
    Cords,
    Albedo,
    Normal,
    Metallic,
    Occlusion,
    Detail,
    Smoothness,
};

inline constexpr std::array aspectNames{"finished",  "oxidation", "scuffs",    "balding",
                                        "cords",     "albedo",    "normal",    "metallic",
                                        "occlusion", "detail",    "smoothness"};
inline constexpr std::array viewpointNames{"quarter", "side", "tread"};

/// How the studio presents its tyres.
struct Presentation {
    enum class Viewpoint { Quarter, Side, Tread };

    Viewpoint viewpoint = Viewpoint::Quarter;
    Aspect aspect = Aspect::Finished;
    bool turntable = false;
    bool deformAllRound = false; ///< The contact morphs apply everywhere, not only at the ground.
};

/// The tyre at 100, 75, 50, 25 and 5% and blown, each with its caption.
std::vector<Exhibit> wearStages(const Exhibit& exhibit);

/// "street · 75%" or "street · blown".
std::string captionOf(const Exhibit& exhibit);

} // namespace pitbench
