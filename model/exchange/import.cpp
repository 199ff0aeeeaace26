#include "model/exchange/import.h"

#include "model/defs/engine.h"
#include "model/exchange/assetto/power_import.h"
#include "model/exchange/assetto/tyres_import.h"
#include "model/exchange/ecu/afr_grid.h"
#include "model/exchange/ecu/tuner_studio.h"
#include "model/exchange/measured/force_csv.h"
#include "model/exchange/measured/measured_import.h"
#include "model/exchange/road_import.h"
#include "model/exchange/tir/tir_import.h"
#include "model/formats/files.h"
#include "model/formats/road/road_file.h"
#include "model/formats/road/track_csv.h"
#include "model/formats/trace_csv.h"
#include "model/schema/diagnostic.h"
#include "model/units/number_text.h"
#include "model/units/text.h"

namespace pitbench {
namespace {

Imported convert(Foreign format, std::string_view text, const std::filesystem::path& source,
                 const ImportOptions& options) {
    switch (format) {
    case Foreign::Tir:
        return importTir(text, source, options);
    case Foreign::AssettoTyres:
        return importAssettoTyre(text, source, options);
    case Foreign::AssettoPower:
        return importAssettoPower(text, source, options);
    case Foreign::Tune:
        return importMap(readTunerStudio(text, source.string()), source, options);
    case Foreign::AfrGrid:
        return importMap(readAfrGrid(text, source.string()), source, options);
    case Foreign::Road:
        return importRoad(text, source, options);
    default:
        return importMeasured(text, source, options);
    }
}

} // namespace

std::optional<Foreign> foreignFormat(const std::filesystem::path& path) {
    using enum Foreign;
    for (const auto& [extension, format] : {std::pair(".tir", Tir),
                                            {".ini", AssettoTyres},
                                            {".lut", AssettoPower},
                                            {".msq", Tune},
                                            {".table", Tune}}) {
        if (hasExtension(path, extension)) {
            return format;
        }
    }
    if (std::error_code ignored; !isTableFile(path) || !std::filesystem::is_regular_file(path, ignored)) {
        return std::nullopt;
    }
    constexpr std::size_t enough = 1 << 16;
    const std::string start = readFile(path).substr(0, enough);
    if (namesForces(start)) {
        return ForceData;
    }
    return start.size() < enough && looksLikeAfrGrid(start) ? std::optional(AfrGrid) : std::nullopt;
}

std::string kindMadeBy(Foreign format) {
    if (format == Foreign::Tune || format == Foreign::AfrGrid) {
        return Ecu::table().kind;
    }
    if (format == Foreign::Road) {
        return Track::table().kind;
    }
    return format == Foreign::AssettoPower ? Engine::table().kind : Tyre::table().kind;
}

Range parseBounds(const Field& field, std::string_view text) {
    std::vector<double> ends;
    for (const std::string_view end : split(text, ':')) {
        checkValue(field, ends.emplace_back(parseAmount(end, *field.unit)));
    }
    if (ends.size() > 2 || ends.front() > ends.back()) {
        throw BadValue("expected MIN:MAX, with the lower number first");
    }
    return {ends.front(), ends.back()};
}

Foreign formatToImport(const std::filesystem::path& path) {
    const std::optional<Foreign> format = foreignFormat(path);
    if (!format && (isMapFile(path) || (isTableFile(path) && namesRoad(readFile(path))))) {
        return Foreign::Road;
    }
    if (!format && !isTableFile(path)) {
        throw BadInput(path.string(), "cannot tell what this is from its name; import reads .tir, tyres.ini, "
                                      "power.lut, .msq, .table, .gpx, .kml, .ai and .csv");
    }
    if (!format) {
        refuseTimed(timedContent(readFile(path)), path.string());
    }
    return format.value_or(Foreign::AfrGrid);
}

Imported importFile(const std::filesystem::path& path, const ImportOptions& options) {
    const std::string text = readFile(path);
    return importText(formatToImport(path), text, path, options);
}

Imported importText(Foreign format, std::string_view text, const std::filesystem::path& source,
                    const ImportOptions& options) {
    if (withoutByteOrderMark(text).find_first_not_of(" \t\r\n") == std::string_view::npos) {
        throw BadInput(source.string(), "the file is empty");
    }
    Imported imported = convert(format, text, source, options);
    requireValid(*imported.definition, source.string());
    return imported;
}

} // namespace pitbench
