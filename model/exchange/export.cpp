#include "model/exchange/export.h"

#include "model/defs/track.h"
#include "model/exchange/ecu/afr_grid.h"
#include "model/exchange/ecu/tuner_studio.h"
#include "model/exchange/tir/tir_export.h"
#include "model/formats/csv_writer.h"
#include "model/formats/road/track_csv.h"
#include "model/schema/diagnostic.h"

#include <fmt/core.h>

namespace pitbench {
namespace {

const Ecu* mapIn(const Definition& definition) {
    for (const Field& field : definition.schema().fields) {
        if (field.nested == &Ecu::table()) {
            return &dynamic_cast<const Ecu&>(field.nestedIn(definition));
        }
    }
    return dynamic_cast<const Ecu*>(&definition);
}

/// Both pure curves at eight loads, finely round the peak and then out to full slip.
std::string curvesCsv(const Tyre& tyre) {
    const TyreRig rig(tyre);
    std::string text(forceCsvHeader);
    for (int quarters = 1; quarters <= 8; ++quarters) {
        const double load = 0.25 * quarters * tyre.referenceLoad.value();
        for (int step = -200; step <= 200; step += step >= -60 && step < 60 ? 1 : 4) {
            text += forceCsvRow(rig, load, step / 200.0, 0.0);
        }
        for (int step = -360; step <= 360; step += step >= -80 && step < 80 ? 1 : 8) {
            text += forceCsvRow(rig, load, 0.0, step / 4.0);
        }
    }
    return text;
}

} // namespace

std::string forceCsvRow(const TyreRig& rig, double load, double slipRatio, double slipAngleDegrees,
                        Angle camber) {
    const RigForces forces =
        rig.forces(unit::newton(load), slipRatio, unit::degree(slipAngleDegrees), camber);
    return csvNumbers(std::array{load, slipRatio, slipAngleDegrees, forces.fx.value(), forces.fy.value(),
                                 forces.mz.value(),
                                 unit::millimetre.of(rig.patchLength(unit::newton(load)))});
}

Exported exportAs(std::string_view format, const Definition& definition,
                  const std::optional<TyreSize>& size) {
    const auto* tyre = dynamic_cast<const Tyre*>(&definition);
    const auto* track = dynamic_cast<const Track*>(&definition);
    const Ecu* ecu = mapIn(definition);
    if (tyre != nullptr && format == "tir") {
        return exportTir(*tyre, size);
    }
    if (ecu != nullptr && format != "tir") {
        return {format == "table" ? tunerStudioTable(*ecu) : afrGridCsv(*ecu)};
    }
    if (format == "csv" && (tyre != nullptr || track != nullptr)) {
        return {tyre != nullptr ? curvesCsv(*tyre) : centreLineCsv(*track)};
    }
    const char* suits = format == "tir" ? "a tyre" : "an ECU map";
    throw BadInput(definition.name,
                   fmt::format("this is a preset of kind {}, and only {} can be written as {}",
                               definition.schema().kind,
                               format == "csv" ? "a tyre, an ECU map or a track" : suits, format));
}

} // namespace pitbench
