#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pitbench {

/// A text file's lines, with any kind of line end and no byte-order mark. No-break spaces and the
/// typographic minus, which come with text pasted from documents, become plain ones.
class TextLines {
public:
    /// Throws BadInput, naming `source`, for what is not 8-bit text.
    TextLines(std::string_view text, const std::string& source);
    TextLines(const TextLines&) = delete;
    TextLines& operator=(const TextLines&) = delete;

    /// The last is what follows the last line end, so it is empty in a file that was finished.
    const std::vector<std::string_view>& all() const { return lines_; }

private:
    std::string text_;
    std::vector<std::string_view> lines_;
};

} // namespace pitbench
