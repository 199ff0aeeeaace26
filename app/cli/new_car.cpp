#include "app/cli/commands.h"
#include "model/analysis/spec_sheet.h"
#include "model/formats/preset_loader.h"
#include "model/schema/diagnostic.h"
#include "model/units/number_text.h"

namespace pitbench::cli {

int newCar(const NewCarOptions& options) {
    SpecSheet sheet;
    for (const auto& [path, text] : options.sheet) {
        try {
            setFromText(sheet, SpecSheet::table().at(path), text);
        } catch (const BadValue& error) {
            throw BadInput("the spec sheet", path + ": " + error.what());
        }
    }
    writePreset(carFrom(sheet), "", options.output);
    return 0;
}

} // namespace pitbench::cli
