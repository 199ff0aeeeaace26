#pragma once

#include "model/schema/definition.h"

#include <algorithm>

namespace pitbench {

/// Reports the first row of a table whose `member` is not above the one before. `what` is a plural.
template <class Row, class Q>
void checkRising(const std::vector<Row>& rows, Q Row::* member, const char* path, const std::string& what,
                 Problems& problems) {
    if (const auto flat = std::ranges::adjacent_find(rows, std::greater_equal{}, member);
        flat != rows.end()) {
        problems.push_back(
            {path, what + " must rise from row to row", static_cast<int>(flat - rows.begin()) + 1});
    }
}

} // namespace pitbench
