#pragma once

#include "model/schema/definition.h"

#include <filesystem>
#include <optional>

namespace pitbench {

/// The file that a definition was loaded from.
struct Origin {
    std::string text;
    std::filesystem::path path{};
    std::vector<std::filesystem::path> knownFiles{}; ///< That a preset inside it may have been swapped for.
};

/// The origin's text with only the changed values rewritten, so that comments, order and layout stay.
/// yaml-cpp drops all of those, so this splices text at the positions that it reports, then reads the result
/// back as if from `path`. Empty if that does not give `target`.
std::optional<std::string> patchYaml(const Origin& origin, const Definition& target,
                                     const std::filesystem::path& path);

} // namespace pitbench
