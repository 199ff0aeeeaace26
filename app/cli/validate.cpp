#include "app/cli/commands.h"
#include "model/formats/preset_loader.h"
#include "model/formats/saved_car.h"
#include "model/schema/diagnostic.h"

#include <fmt/core.h>

namespace pitbench::cli {

int validateFiles(const std::vector<std::string>& files) {
    int status = 0;
    for (const std::string& file : files) {
        try {
            if (isSavedCar(file)) {
                loadCar(file);
                fmt::print("{}: valid saved car\n", file);
            } else {
                fmt::print("{}: valid {}\n", file, loadPreset(file).definition->schema().kind);
            }
        } catch (const BadInput& error) {
            fmt::print(stderr, "{}\n", error.what());
            status = 1;
        }
    }
    return status;
}

} // namespace pitbench::cli
