#pragma once

#include "model/formats/recipe.h"

#include <filesystem>

namespace pitbench {

/// Every field of the definition, with the presets that it holds written out in full.
Tree presetTree(const Definition& definition, const std::filesystem::path& file = {});

/// A recipe as it is written in `file`, or only one slot of it. A slot that it leaves alone gives null.
Tree recipeTree(const Recipe& recipe, const std::filesystem::path& file, const Field* slot = nullptr);

/// A map that so far has only `kind` and `version`.
Tree headedTree(std::string_view kind);

/// How `file` names a source.
Tree sourceTree(const std::string& source, const std::filesystem::path& file);

Tree valueTree(const Value& value);

/// As it is written in `file`, to which the names of images are relative. With no file they are absolute.
Tree fieldTree(const Field& field, const Value& value, const std::filesystem::path& file);

} // namespace pitbench
