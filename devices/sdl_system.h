#pragma once

#include <cstdint>

namespace pitbench {

/// Holds one of SDL's subsystems open, if the machine has it.
class SdlSystem {
public:
    explicit SdlSystem(std::uint32_t flags);
    ~SdlSystem();
    SdlSystem(const SdlSystem&) = delete;
    SdlSystem& operator=(const SdlSystem&) = delete;

    bool isOpen() const { return flags_ != 0; }

private:
    std::uint32_t flags_;
};

} // namespace pitbench
