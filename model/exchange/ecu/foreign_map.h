#pragma once

#include "model/exchange/import.h"

namespace pitbench {

/// A table as another tool holds it, with one row for each load, in the file's order.
struct ForeignMap {
    std::string what; ///< "the TunerStudio table afrTable1"
    int line = 0;
    std::vector<double> speeds{};
    std::vector<double> loads{};
    Rows cells{};
    std::optional<Ecu::LoadUnit> loadUnit{};
    std::optional<double> stoichiometric{};
    bool isAirFuel = false; ///< The file says so, and it need not be judged by its cells.
    std::string loadLabel{};
    std::vector<std::string> dropped{};
    std::vector<std::string> assumed{};
};

/// The unit that an axis's label or a fuelling method's name points to.
std::optional<Ecu::LoadUnit> loadUnitNamed(std::string_view words);

/// Whether these are lambda and not air-fuel ratios.
bool holdsLambda(const Rows& cells);

/// An ECU map with the table's own axes and cells. Throws BadInput, also for a table of something else.
Imported importMap(ForeignMap map, const std::filesystem::path& source, const ImportOptions& options);

} // namespace pitbench
