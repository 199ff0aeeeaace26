#pragma once

#include "model/schema/definition.h"

#include <array>
#include <optional>

namespace pitbench {

/// A lay-by beside the track that sells fuel and tyres.
struct Station : DefinitionOf<Station> {
    enum class Side { Right, Left };

    struct Area {
        Length distance = unit::metre(110);
        Side side = Side::Right;
        Length length = unit::metre(24);
        Length width = unit::metre(7);
        Length approach = unit::metre(60);

        bool operator==(const Area&) const = default;
    };
    struct Pump {
        PerVolume price = unit::perLitre(1.85);
        VolumeFlow rate = unit::litrePerMinute(120);
    };
    struct Workshop {
        Time fittingTime = unit::second(6);
        double tankPrice = 250.0;
    };
    struct Shelf {
        std::string compound;
        double price = 0.0;
        int count = 0;
    };

    static constexpr int shelfCount = 100;
    static constexpr std::string_view anyCompound = "any";

    Area area;
    Pump pump;
    Workshop workshop;
    std::array<Shelf, shelfCount> stock{{{"used", 35, 16},
                                         {"street", 90, 24},
                                         {"sport", 140, 16},
                                         {"semi-slick", 210, 12},
                                         {"slick", 320, 12},
                                         {std::string(anyCompound), 200, 24}}};

    /// The shelf that names this compound or, failing that, one that sells any.
    std::optional<int> shelfFor(std::string_view compound) const;

    static const Schema& table();
};

} // namespace pitbench
