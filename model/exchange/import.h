#pragma once

#include "model/analysis/fit/curve_fit.h"
#include "model/defs/ecu.h"
#include "model/exchange/report.h"

#include <filesystem>
#include <map>

namespace pitbench {

enum class Foreign { Tir, AssettoTyres, AssettoPower, Tune, AfrGrid, ForceData, Road };

/// What a column of measured data can hold.
enum class Measure { Load, Camber, SlipAngle, SlipRatio, Fx, Fy };
inline constexpr std::array measureKeys{"load", "camber", "slip-angle", "slip-ratio", "fx", "fy"};

/// Which way round a rig's forces are.
enum class Signs {
    Auto,
    Iso,    ///< Load is positive, and a positive slip angle gives a negative side force.
    Sae,    ///< The same, but load is negative.
    Adapted ///< Load is positive, and side force has the sign of slip angle.
};
inline constexpr std::array signsKeys{"auto", "iso", "sae", "adapted"};

struct ColumnChoice {
    std::string heading{};      ///< Or the column's number, from 1, or "none". Empty finds it by its name.
    const Unit* unit = nullptr; ///< In place of the header's.
};

/// Each format reads its own of these.
struct ImportOptions {
    std::shared_ptr<const Definition> base{}; ///< Gives what the file does not, in place of the defaults.

    std::string compound = "FRONT";

    std::optional<Ecu::LoadUnit> loadUnit{};
    std::optional<double> stoichiometric{};

    std::array<ColumnChoice, measureKeys.size()> columns{};
    Signs signs = Signs::Auto;
    std::optional<Force> load{}; ///< Of every row, in place of a column.
    std::optional<Force> referenceLoad{};
    std::map<std::string, Range> bounds{}; ///< By a coefficient's path. A range of one value locks it.
};

/// A valid preset made from another tool's file.
struct Imported {
    std::shared_ptr<Definition> definition;
    Report report;
};

/// By its name or, for CSV, its content. Empty for presets, tracks and anything else.
std::optional<Foreign> foreignFormat(const std::filesystem::path& path);

/// The same for a file that the user has asked to import, which may be a road. Throws BadInput.
Foreign formatToImport(const std::filesystem::path& path);

/// The kind of preset that a format becomes.
std::string kindMadeBy(Foreign format);

/// "1.2:1.6", or one number to lock at. Throws BadValue.
Range parseBounds(const Field& field, std::string_view text);

/// Both throw BadInput.
Imported importFile(const std::filesystem::path& path, const ImportOptions& options = {});
Imported importText(Foreign format, std::string_view text, const std::filesystem::path& source,
                    const ImportOptions& options = {});

} // namespace pitbench
