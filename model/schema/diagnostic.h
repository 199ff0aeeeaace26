#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace pitbench {

/// One thing wrong with the user's input. Lines and columns count from 1; 0 means there is none.
struct Diagnostic {
    std::string source;
    int line = 0;
    int column = 0;
    std::string message;

    /// "file:line:column: message"
    std::string text() const;
};

/// Input that cannot be used, with every problem found in it.
class BadInput : public std::runtime_error {
public:
    explicit BadInput(std::vector<Diagnostic> diagnostics);
    BadInput(std::string source, std::string message);
    BadInput(std::string source, int line, int column, std::string message);

    const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }

private:
    std::vector<Diagnostic> diagnostics_;
};

/// The candidate that is the fewest edits from `word`.
std::string nearest(std::string_view word, const std::vector<std::string>& candidates);

} // namespace pitbench
