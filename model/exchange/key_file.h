#pragma once

#include "model/formats/csv_cells.h"

#include <functional>
#include <map>
#include <optional>
#include <set>

namespace pitbench {

/// A file of `[SECTION]` headings and `KEY = value` lines. Names are kept in capitals, and lines of any
/// other shape, such as the rows of a table, are passed over.
class KeyFile {
public:
    struct Entry {
        std::string key;
        std::string value; ///< Without its quotes.
        int line = 0;
        mutable bool used = false;
    };

    /// A comment runs from any of `commentMarks` to the end of its line. Throws BadInput.
    KeyFile(std::string_view text, std::string source, const std::vector<std::string_view>& commentMarks);

    /// The last entry with a value, or null.
    const Entry* find(std::string_view section, std::string_view key) const;

    /// The same, or else the first in any other section.
    const Entry* findAnywhere(std::string_view section, std::string_view key) const;

    /// Empty for null. Throws BadInput if the value is not a number. The entry then counts as used.
    std::optional<double> number(const Entry* entry) const;

    /// The same, for a value that is only looked at.
    std::optional<double> peek(const Entry* entry) const;

    /// Empty for null. The entry then counts as used.
    static std::string text(const Entry* entry);

    /// A line for each section, with its keys that nothing has used. Sections that are `apart` are only
    /// named.
    std::vector<std::string> unused(const std::function<bool(const std::string&)>& apart = {}) const;

    /// Once each, in the order that they first appear.
    const std::vector<std::string>& sections() const { return sections_; }
    bool hasSection(std::string_view section) const;

    /// The section that the text stops in, if its last line has no end.
    const std::optional<std::string>& unfinishedSection() const { return unfinished_; }

    /// Whether that last line stops before it has a value.
    bool endsInsideEntry() const { return endsInsideEntry_; }

    /// Throws BadInput at the entry's line or, for null, the last.
    [[noreturn]] void refuse(const Entry* entry, const std::string& message) const;

private:
    void readLine(std::string_view line, std::string& section);

    std::string source_;
    std::map<std::pair<std::string, std::string>, Entry> entries_; ///< By key, then section.
    std::set<std::string, std::less<>> seenSections_;
    std::vector<std::string> sections_;
    std::vector<std::string> replaced_; ///< A line for each value that a later one overrode.
    std::optional<std::string> unfinished_;
    bool endsInsideEntry_ = false;
    DecimalMark mark_;
    int lines_ = 0;
};

/// The part of a line before any of the marks, other than inside single quotes that open a value.
std::string_view beforeComment(std::string_view line, const std::vector<std::string_view>& marks);

} // namespace pitbench
