#include "model/exchange/assetto/lut.h"

#include "model/formats/files.h"
#include "model/formats/text_lines.h"
#include "model/schema/diagnostic.h"
#include "model/schema/field.h"
#include "model/units/number_text.h"
#include "model/units/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace pitbench {
namespace {

constexpr std::size_t mostPoints = 20000;

/// `count` says how many of the items have been looked at, for the place of an error.
Lut readPoints(const std::vector<std::string_view>& items, char separator, int& count) {
    DecimalMark mark;
    for (const std::string_view item : items) {
        for (const std::string_view cell : split(item, separator)) {
            mark.observe(trimmed(cell));
        }
    }
    std::map<double, double> points;
    Lut lut;
    for (const std::string_view item : items) {
        ++count;
        if (item.empty()) {
            continue;
        }
        const auto cells = split(item, separator);
        if (cells.size() != 2) {
            throw BadValue(
                fmt::format("expected a point such as 1000{}120, found {}", separator, cited(item)));
        }
        const auto number = [&](std::string_view cell) {
            const double value = parseAmount(mark.normalised(std::string(trimmed(cell))), unit::none);
            checkCell({"a point's number", &unit::none, {-1e9, 1e9}}, value);
            return value;
        };
        lut.repeats += points.insert_or_assign(number(cells[0]), number(cells[1])).second ? 0 : 1;
        if (points.size() > mostPoints) {
            throw BadValue(fmt::format("the curve has more than the limit of {} points", mostPoints));
        }
    }
    if (points.empty()) {
        throw BadValue("the curve has no points");
    }
    lut.points.assign(points.begin(), points.end());
    return lut;
}

} // namespace

double Lut::at(double x) const {
    const auto above = std::ranges::upper_bound(points, x, {}, &std::pair<double, double>::first);
    if (above == points.begin() || above == points.end()) {
        return (above == points.begin() ? points.front() : points.back()).second;
    }
    const auto below = above - 1;
    return std::lerp(below->second, above->second, (x - below->first) / (above->first - below->first));
}

double Lut::highest() const {
    return std::ranges::max(points, {}, &std::pair<double, double>::second).second;
}

Lut readLut(std::string_view text, const std::string& source) {
    const TextLines lines(text, source);
    std::vector<std::string_view> items;
    for (const std::string_view line : lines.all()) {
        items.push_back(beforeComment(line, {";", "//", "#"}));
    }
    int line = 0;
    try {
        return readPoints(items, '|', line);
    } catch (const BadValue& error) {
        throw BadInput(source, line, 1, error.what());
    }
}

std::optional<Lut> lutOf(const KeyFile& file, const KeyFile::Entry& entry,
                         const std::filesystem::path& folder) {
    const std::string_view value = entry.value;
    if (!value.starts_with('(')) {
        const std::filesystem::path path = findBeside(folder, value);
        entry.used = !path.empty();
        return path.empty() ? std::nullopt : std::optional(readLut(readFile(path), path.string()));
    }
    entry.used = true;
    try {
        if (!value.ends_with(')')) {
            throw BadValue("the curve has no ')'; is the file cut short?");
        }
        std::vector<std::string_view> items = split(value.substr(1, value.size() - 2), '|');
        std::ranges::transform(items, items.begin(), trimmed);
        int count = 0;
        return readPoints(items, '=', count);
    } catch (const BadValue& error) {
        file.refuse(&entry, entry.key + ": " + error.what());
    }
}

std::filesystem::path findBeside(const std::filesystem::path& folder, std::string_view name) {
    std::filesystem::path found;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder.empty() ? "." : folder, ignored)) {
        const std::string candidate = entry.path().filename().string();
        if (candidate == name || (found.empty() && sameLetters(candidate, name))) {
            found = folder / candidate;
        }
    }
    return found;
}

} // namespace pitbench
