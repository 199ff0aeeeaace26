#include "tests/fuzz/readers.h"

#include <cstdint>
#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const char* const name = std::getenv("PITBENCH_READER");
    static const pitbench::FuzzedReader read =
        pitbench::fuzzedReaders().at(name == nullptr ? "preset" : name);
    read({data, data + size});
    return 0;
}
