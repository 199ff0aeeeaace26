#pragma once

#include "model/schema/field.h"

namespace pitbench {

/// An ISO metric size such as 275/35R20.
struct TyreSize {
    Length width = unit::millimetre(205);
    double aspect = unit::percent(45);
    Length rimDiameter = unit::inch(17);

    static constexpr Range widthRange{90, 535};
    static constexpr Range aspectRange{23, 115};
    static constexpr Range rimRange{5, 24};

    Length rimRadius() const { return rimDiameter / 2.0; }
    Length sidewall() const { return width * aspect; }
    Length outerRadius() const { return rimRadius() + sidewall(); }

    bool operator==(const TyreSize&) const = default;
};

/// Reads "245/40R18", "245/40 ZR 18" and the like. Throws BadValue.
TyreSize parseTyreSize(std::string_view text);

std::string formatTyreSize(const TyreSize& size);

} // namespace pitbench
