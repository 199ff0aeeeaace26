#include "model/exchange/export.h"

#include "app/cli/commands.h"
#include "app/cli/graphics.h"
#include "model/formats/files.h"
#include "model/formats/preset_loader.h"
#include "model/formats/preset_saver.h"

#include <fmt/core.h>

namespace pitbench::cli {

namespace {

void exportForeign(const LoadedPreset& preset, const ExportOptions& options) {
    const Exported exported = exportAs(formatOf(options), *preset.definition, sizeOf(options.look));
    writeOut(options.output, formatOf(options), exported.text);
    if (exported.report) {
        fmt::print(isStdout(options.output) ? stderr : stdout, "{}", exported.report->text());
    }
}

} // namespace

std::string formatOf(const ExportOptions& options) {
    for (const std::string format : {"json", "tir", "table", "csv", "glb"}) {
        if (options.format.empty() && hasExtension(options.output, '.' + format)) {
            return format;
        }
    }
    return options.format.empty() ? "yaml" : options.format;
}

int exportPreset(const ExportOptions& options) {
    LoadedPreset preset = loadPreset(options.preset);
    applySettings(preset, options.settings);
    if (const std::string format = formatOf(options); format != "yaml" && format != "json") {
        exportForeign(preset, options);
        return 0;
    }

    const bool json = formatOf(options) == "json";
    const bool inPlace = isSameFile(preset.path, options.output) && !preset.text.empty() &&
                         json == hasExtension(preset.path, ".json");
    if (!inPlace) {
        writePreset(*preset.definition, options.format, options.output);
        return 0;
    }
    if (const std::string warning =
            savePreset(preset.recipe, options.output, {preset.text, preset.path}).warning();
        !warning.empty()) {
        fmt::print(stderr, "{}: {}\n", options.output, warning);
    }
    return 0;
}

} // namespace pitbench::cli
