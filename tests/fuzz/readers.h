#pragma once

#include <map>
#include <string>

namespace pitbench {

/// Gives some bytes to one family of readers. Refusing them is fine; anything else that is thrown is a fault.
using FuzzedReader = void (*)(const std::string& bytes);

const std::map<std::string, FuzzedReader>& fuzzedReaders();

} // namespace pitbench
