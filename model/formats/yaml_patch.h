#pragma once

#include "model/formats/recipe.h"

#include <filesystem>

namespace pitbench {

/// The file that a recipe was read from.
struct Origin {
    std::string text;
    std::filesystem::path path{};
};

/// The origin's text in the present version, with only what differs from `target` rewritten, so that
/// comments, order and layout stay. yaml-cpp drops all of those, so this splices text at the positions that
/// it reports, then reads the result back as if from `path`. Empty if that does not give `target`.
std::optional<std::string> patchYaml(const Origin& origin, const Recipe& target,
                                     const std::filesystem::path& path);

} // namespace pitbench
