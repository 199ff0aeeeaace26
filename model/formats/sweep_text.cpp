#include "model/formats/sweep_text.h"

#include "model/formats/csv_writer.h"
#include "model/formats/number_list.h"
#include "model/formats/preset_loader.h"
#include "model/schema/diagnostic.h"
#include "model/units/number_text.h"
#include "model/units/text.h"

namespace pitbench {
namespace {

constexpr std::size_t mostStops = 100'000;

/// Without the line's end.
std::string textCell(const std::string& text) {
    std::string cell = csvHeader(std::array{text});
    cell.pop_back();
    return cell;
}

} // namespace

SweepAxis readSweepAxis(std::string_view path, std::string_view list, const FindPreset& find) {
    try {
        const Field& field = Scenario::table().at(trimmed(path));
        SweepAxis axis{&field, {}};
        if (trimmed(list).empty()) {
            throw BadValue("give the values to try, as a,b,c or from:to:count");
        }
        if (field.isNumeric()) {
            const std::vector<double> numbers = parseList({field.path, field.unit, {-1e15, 1e15}}, list);
            if (numbers.size() > mostStops) {
                throw BadValue("one field may take at most " + std::to_string(mostStops) + " values");
            }
            for (const double number : numbers) {
                const double tidy = roundToDigits(number, 12);
                axis.stops.push_back({formatNumber(tidy), tidy});
            }
            return axis;
        }
        for (const std::string_view item : split(list, ',')) {
            const std::string word(trimmed(item));
            if (field.type == Field::Type::Preset) {
                auto preset = find ? find(field.nested->kind, word) : nullptr;
                axis.stops.push_back(
                    {.label = word,
                     .preset = preset ? std::move(preset)
                                      : loadPreset(word, {.kind = field.nested->kind}).definition});
            } else {
                axis.stops.push_back({word, parseValue(field, word)});
            }
        }
        return axis;
    } catch (const BadValue& error) {
        throw BadInput(std::string(path), error.what());
    }
}

std::string sweepCsvHeader(const Sweep& sweep) {
    std::vector<std::string> cells;
    for (const SweepAxis& axis : sweep.axes()) {
        cells.push_back(axis.field->path);
    }
    cells.emplace_back("end_reason");
    for (const Figure& figure : sweep.columns()) {
        const bool taken = std::ranges::count(cells, figure.key) > 0; // laps and wallet are fields too
        cells.push_back(taken ? "result." + figure.key : figure.key);
    }
    cells.emplace_back("problem");
    return csvHeader(cells);
}

std::string sweepCsvRow(const Sweep& sweep, const SweepRow& row) {
    std::string line;
    for (std::size_t i = 0; i < row.stops.size(); ++i) {
        const SweepAxis& axis = sweep.axes()[i];
        const std::string& label = axis.stops[row.stops[i]].label;
        line.append(axis.field->isNumeric() ? label : textCell(label)).push_back(',');
    }
    line.append(row.endingKey()).push_back(',');
    for (const auto& figure : row.figures) {
        line.append(figure ? formatNumber(*figure) : "").push_back(',');
    }
    return line.append(textCell(row.problem)) + '\n';
}

} // namespace pitbench
