#pragma once

#include "model/schema/definition.h"

#include <filesystem>

namespace pitbench {

/// Every field of the definition, with the presets that it holds written out in full.
Tree presetTree(const Definition& definition, const std::filesystem::path& file = {});

Tree valueTree(const Value& value);

/// As it is written in `file`, to which the names of images are relative. With no file they are absolute.
Tree fieldTree(const Field& field, const Value& value, const std::filesystem::path& file);

} // namespace pitbench
