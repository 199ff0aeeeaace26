#include "model/exchange/measured/force_csv.h"

#include "model/formats/trace_csv.h"
#include "model/schema/diagnostic.h"

namespace pitbench {
namespace {

using namespace unit;

/// In the order of Measure, which is also the order in which they claim a heading such as "angle".
std::vector<WantedColumn> forceColumns(const ImportOptions& options, bool checksUnits) {
    const std::array<Words, measureKeys.size()> words{
        {{"fz", "f z", "load", "vertical", "normal", "fzw"},
         {"camber", "ia", "inclination", "gamma", "inclangl"},
         {"slip angle", "slipangle", "slipangl", "alpha", "sa", "lateral slip", "sideslip", "slip deg",
          "slip rad", "angle"},
         {"slip ratio", "slipratio", "kappa", "sl", "sr", "lsr", "sx", "longitudinal slip", "long slip",
          "longslip", "ratio", "slip"},
         {"fx", "f x", "longitudinal force", "force x", "longitudinal", "fxw"},
         {"fy", "f y", "lateral force", "side force", "cornering force", "force y", "lateral", "fyw"}}};
    std::vector<WantedColumn> columns;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const Unit* si = unitsOf(static_cast<Measure>(i)).front();
        columns.push_back(
            {.name = measureKeys[i],
             .words = words[i],
             .unit = si,
             .assumed = si,
             .range = {-1e9, 1e9},
             .optional = true,
             .unlike = {"engine", "steering", "body", "gear", "aspect", "accel", "acceleration", "velocity",
                        "speed", "stiffness", "moment", "no", "nr", "number", "index"},
             .chosen = options.columns[i].heading,
             .chosenUnit = options.columns[i].unit,
             .checksUnit = checksUnits});
    }
    return columns;
}

} // namespace

std::vector<const Unit*> unitsOf(Measure measure) {
    if (measure == Measure::Camber || measure == Measure::SlipAngle) {
        return {&radian, &degree};
    }
    if (measure == Measure::SlipRatio) {
        return {&none, &percent};
    }
    return {&newton, &kilonewton, &poundForce, findUnit("dan", newton.family),
            findUnit("kgf", newton.family)};
}

bool namesForces(std::string_view text) {
    try {
        const std::vector<CsvColumn> found = findCsvColumns(text, {}, forceColumns({}, false)).columns;
        // A car's log has forces too, but says whose they are.
        const bool isLog = timedContent(text) == Timed::Log;
        const auto has = [&](Measure measure) {
            const CsvColumn& column = found[static_cast<std::size_t>(measure)];
            return column.cell && (column.isPlain || !isLog);
        };
        return (has(Measure::Fx) || has(Measure::Fy)) &&
               (has(Measure::Load) || has(Measure::SlipAngle) || has(Measure::SlipRatio));
    } catch (const BadInput&) {
        return false;
    }
}

CsvNumbers readForceCsv(std::string_view text, const std::string& source, const ImportOptions& options) {
    if (std::ranges::all_of(options.columns, [](const auto& column) { return column.heading.empty(); }) &&
        timedContent(text) == Timed::Log && !namesForces(text)) {
        throw BadInput(
            source, 1, 1,
            "this is the telemetry of a run, and no test of a tyre; name the columns to fit it all the same");
    }
    return readCsv(text, source, forceColumns(options, true), BadRows::Count);
}

CsvLayout forceCsvLayout(std::string_view text, const std::string& source) {
    return findCsvColumns(text, source, forceColumns({}, false));
}

} // namespace pitbench
