#pragma once

#include "model/schema/definition.h"

namespace pitbench {

/// A complete preset that needs no other file.
std::string toYaml(const Definition& definition);
std::string toYaml(const Tree& map);

/// What follows "key:" for a key at this indent: a value on the same line, or lines below. No final newline.
std::string yamlAfterKey(const Tree& value, std::size_t indent);

/// A value on one line, fit to stand inside brackets.
std::string yamlInline(const Tree& value);

} // namespace pitbench
