#pragma once

#include "model/units/unit.h"

#include <map>
#include <string>
#include <vector>

namespace pitbench {

/// Units that a user may swap for each other on screen. Files always hold the first.
struct UnitChoice {
    std::string_view label;
    std::vector<const Unit*> units;
};

const std::vector<UnitChoice>& unitChoices();

/// The user's preferred unit for each stored one.
class DisplayUnits {
public:
    void prefer(const Unit& stored, const Unit& shown) { preferred_[&stored] = &shown; }

    const Unit& shown(const Unit& stored) const;

    /// An SI value as a number in the unit shown for `stored`.
    double number(double siValue, const Unit& stored) const { return shown(stored).fromSi(siValue); }

    /// The same as text, with its symbol: "33.4 psi".
    std::string text(double siValue, const Unit& stored, int digits = 3) const;

    /// "Pressure (psi)"
    std::string title(std::string_view label, const Unit& stored) const;

private:
    std::map<const Unit*, const Unit*> preferred_;
};

} // namespace pitbench
