#pragma once

#include "model/schema/definition.h"

namespace pitbench {

/// An engine's fuelling: target air-fuel ratios over speed and load, and the least that it burns.
struct EcuMap {
    enum class LoadUnit { Percent, Kilopascal };

    struct SpeedBin {
        AngularSpeed speed;
    };
    struct LoadBin {
        double load = 0.0; ///< In the map's load unit.
    };
    struct Baseline {
        VolumeFlow idle = unit::litrePerHour(0.5);
        VolumeFlow lightLoad = unit::litrePerHour(0.55);
        VolumeFlow coast = unit::litrePerHour(0.15);
    };

    static constexpr Range binCount{2, 64};
    static constexpr Range afrRange{2, 60};

    LoadUnit loadUnit = LoadUnit::Percent;
    double stoichiometric = 14.7;
    double enrichment = 0.05;
    Baseline baseline;
    std::vector<SpeedBin> speeds{{unit::rpm(1000)}, {unit::rpm(7000)}};
    std::vector<LoadBin> loads{{0.0}, {100.0}};
    Rows afr{{14.7, 14.7}, {13.0, 12.6}}; ///< One row for each load.
};

/// A map, and which of its cells are the user's.
struct Ecu : DefinitionOf<Ecu>, EcuMap {
    Rows tunedAfr; ///< What the automatic tune last wrote.

    const Unit& loadAxisUnit() const {
        return loadUnit == LoadUnit::Percent ? static_cast<const Unit&>(unit::percent) : unit::kilopascal;
    }

    /// Whether the cell holds something other than what the automatic tune put there.
    bool isUsersCell(std::size_t row, std::size_t column) const;

    static const Schema& table();
    void checkRelations(Problems& problems) const override;
};

} // namespace pitbench
