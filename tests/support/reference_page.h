#pragma once

#include <string>

namespace pitbench {

/// Every field and telemetry channel, as Markdown.
std::string referencePage();

} // namespace pitbench
