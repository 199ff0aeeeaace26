#include "model/schema/diagnostic.h"

#include "model/units/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <utility>

namespace pitbench {
namespace {

std::string lines(const std::vector<Diagnostic>& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) {
        text.append(text.empty() ? "" : "\n").append(diagnostic.text());
    }
    return text;
}

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (letter == b[i - 1] ? 0 : 1);
            diagonal = std::exchange(row[i], std::min({replaced, row[i] + 1, row[i - 1] + 1}));
        }
    }
    return row.back();
}

} // namespace

std::string Diagnostic::text() const {
    std::string whole = line > 0 ? fmt::format("{}:{}:{}: {}", source, line, column, message)
                                 : fmt::format("{}: {}", source, message);
    std::ranges::replace(whole, '\0', '?'); // which would end the message early
    return whole;
}

BadInput::BadInput(std::vector<Diagnostic> diagnostics)
    : std::runtime_error(lines(diagnostics)), diagnostics_(std::move(diagnostics)) {}

BadInput::BadInput(std::string source, std::string message)
    : BadInput(std::move(source), 0, 0, std::move(message)) {}

BadInput::BadInput(std::string source, int line, int column, std::string message)
    : BadInput(std::vector<Diagnostic>{{std::move(source), line, column, std::move(message)}}) {}

std::string nearest(std::string_view word, const std::vector<std::string>& candidates) {
    const std::string wanted = lowerCase(word.substr(0, 100));
    const auto best = std::ranges::min_element(candidates, {}, [&](const std::string& candidate) {
        // A key typed without its unit is nearer than any misspelling.
        return candidate.starts_with(wanted + "_") ? 0 : editDistance(wanted, candidate);
    });
    return best == candidates.end() ? "" : *best;
}

} // namespace pitbench
