#include "app/cli/commands.h"
#include "model/formats/json_writer.h"
#include "model/formats/run_summary.h"

#include <fmt/core.h>

namespace pitbench::cli {

int printHandling(const HandlingOptions& options) {
    const auto parameters = loadScenario(options.scenario);
    const Handling handling = testHandling(*parameters);
    if (options.json) {
        fmt::print("{}", toJson(handlingTree(handling)));
        return 0;
    }
    const Setup& setup = parameters->scenario.setup;
    const std::string& front = setup.front.tyre.name;
    const std::string& rear = setup.rear.tyre.name;
    fmt::print("{} on warm {} tyres\n\n{}", parameters->vehicle().name,
               front == rear ? front : front + " and " + rear, handlingText(handling));
    return 0;
}

} // namespace pitbench::cli
