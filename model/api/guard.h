#pragma once

#include "model/analysis/tyre_rig.h"
#include "model/api/pitbench.h"

struct PbPreset {
    std::unique_ptr<pitbench::Definition> definition;
    std::optional<pitbench::TyreRig> rig; ///< For a tyre.
};

namespace pitbench {

/// Keeps the message for pbLastError(), without allocating, and returns the status.
int fail(std::string_view message, int status = PB_BAD_INPUT) noexcept;

inline constexpr std::string_view nullArgument = "an argument is null";

/// Runs the work, and turns whatever it throws into a status.
template <class Work>
int guarded(const Work& work) noexcept {
    try {
        work();
        return PB_OK;
    } catch (const std::exception& error) {
        return fail(error.what());
    } catch (...) {
        return fail("an unknown error");
    }
}

/// Sets one field and validates. Throws BadInput.
void applySetting(Definition& definition, const char* path, const char* value);

} // namespace pitbench
