#pragma once

#include "model/schema/definition.h"

namespace pitbench {

/// Ends a table with `estimated`, which marks some of the fields before it as guesses. Setting a field takes
/// its mark off.
void appendEstimates(Schema& schema);

bool isEstimate(const Definition& definition, const Field& field);
void markEstimate(Definition& definition, const Field& field);

/// Whether it, or a preset inside it, has any.
bool hasEstimates(const Definition& definition);

} // namespace pitbench
