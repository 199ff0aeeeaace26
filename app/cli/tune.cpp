#include "app/cli/commands.h"
#include "model/analysis/auto_tune.h"
#include "model/formats/preset_loader.h"

namespace pitbench::cli {

int tuneEngine(const TuneOptions& options) {
    auto engine = load<Engine>(options.engine);
    applySettings(engine, options.settings);
    writePreset(options.fresh ? defaultMap(engine) : autoTuned(engine), "", options.output);
    return 0;
}

} // namespace pitbench::cli
