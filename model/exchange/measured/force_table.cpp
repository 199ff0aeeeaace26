#include "model/exchange/measured/force_table.h"

#include "model/schema/diagnostic.h"
#include "model/units/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace pitbench {
namespace {

using enum Measure;

constexpr std::size_t fewestSlips = 5;

constexpr std::size_t at(Measure measure) {
    return static_cast<std::size_t>(measure);
}
constexpr Measure slipOf(SlipAxis axis) {
    return axis == SlipAxis::Lateral ? SlipAngle : SlipRatio;
}
constexpr Measure forceOf(SlipAxis axis) {
    return axis == SlipAxis::Lateral ? Fy : Fx;
}
constexpr SlipAxis other(SlipAxis axis) {
    return axis == SlipAxis::Lateral ? SlipAxis::Longitudinal : SlipAxis::Lateral;
}

/// A rig never holds a slip at exactly zero. This much takes under 1% off the other force at its peak.
constexpr double restingSlip = 0.006;

bool isPure(const std::vector<double>& row, SlipAxis axis) {
    return std::abs(row[at(slipOf(other(axis)))]) <= restingSlip;
}

/// Enough different slips to draw a curve through.
bool sweeps(const std::vector<ForcePoint>& points) {
    std::set<double> slips;
    for (const ForcePoint& point : points) {
        if (std::abs(point.slip) > restingSlip &&
            slips.insert(std::round(std::abs(point.slip) / 0.003)).second && slips.size() == fewestSlips) {
            return true;
        }
    }
    return false;
}

} // namespace

ForceTable::ForceTable(CsvNumbers numbers, std::string source, const ImportOptions& options, Report& report)
    : numbers_(std::move(numbers)), source_(std::move(source)), report_(&report),
      rowsRead_(numbers_.rows.size()) {
    for (const auto& [reason, skipped] : numbers_.skipped) {
        rowsRead_ += skipped.count;
    }
    requireColumns(options.load.has_value());
    settleLoad(options);
    for (const SlipAxis axis : slipAxes) {
        if (has(slipOf(axis))) {
            settleSlip(axis);
        }
    }
    dropIf("the slip angle is over 90°",
           [](const Row& row) { return std::abs(row[at(SlipAngle)]) > 1.5708; });
    dropCambered();
    for (const SlipAxis axis : slipAxes) {
        if (hasAxis(axis) && sweeps(pointsOf(axis, false))) {
            settleSign(axis, options.signs);
        }
    }
}

bool ForceTable::has(Measure measure) const {
    return numbers_.layout.columns[at(measure)].cell.has_value();
}

bool ForceTable::hasAxis(SlipAxis axis) const {
    return has(slipOf(axis)) && has(forceOf(axis));
}

bool ForceTable::statesUnit(Measure measure) const {
    return numbers_.layout.columns[at(measure)].unit != nullptr;
}

double ForceTable::largest(Measure measure) const {
    double most = 0.0;
    for (const Row& row : numbers_.rows) {
        most = std::max(most, std::abs(row[at(measure)]));
    }
    return most;
}

void ForceTable::scale(Measure measure, double factor) {
    for (Row& row : numbers_.rows) {
        row[at(measure)] *= factor;
    }
}

void ForceTable::drop(const std::string& reason, std::size_t count) {
    if (count > 0) {
        numbers_.skipped[reason].count += count;
    }
}

void ForceTable::dropIf(const std::string& reason, const std::function<bool(const Row&)>& unwanted) {
    drop(reason, std::erase_if(numbers_.rows, unwanted));
}

std::vector<std::string> ForceTable::dropped() const {
    std::vector<std::string> lines;
    lines.reserve(numbers_.skipped.size());
    for (const auto& [reason, skipped] : numbers_.skipped) {
        lines.push_back(
            fmt::format("{} row{}: {}{}", skipped.count, skipped.count == 1 ? "" : "s", reason,
                        skipped.firstLine == 0 ? "" : fmt::format(" (first on line {})", skipped.firstLine)));
    }
    return lines;
}

void ForceTable::requireColumns(bool loadIsGiven) const {
    std::vector<std::string> used;
    for (std::size_t i = 0; i < measureKeys.size(); ++i) {
        if (const CsvColumn& column = numbers_.layout.columns[i]; column.cell) {
            used.push_back(fmt::format("{} from {}", measureKeys[i], numbers_.layout.nameOf(*column.cell)));
        }
    }
    if (!(has(Load) || loadIsGiven) || !(hasAxis(SlipAxis::Lateral) || hasAxis(SlipAxis::Longitudinal))) {
        throw BadInput(
            source_, numbers_.layout.line, 1,
            fmt::format("a fit needs columns for load, and for slip-angle with fy or slip-ratio with fx; "
                        "found {}. Name them in a header, choose the columns, or give one load for all rows",
                        used.empty() ? "none of them" : fmt::format("only {}", fmt::join(used, ", "))));
    }
    report_->taken.push_back(fmt::format("Columns: {}", fmt::join(used, ", ")));
    std::ranges::copy(numbers_.layout.guesses, std::back_inserter(report_->assumed));
}

void ForceTable::settleLoad(const ImportOptions& options) {
    const Signs signs = options.signs;
    if (options.load) {
        for (Row& row : numbers_.rows) {
            row[at(Load)] = (signs == Signs::Sae ? -1.0 : 1.0) * options.load->value();
        }
        numbers_.layout.columns[at(Load)].unit = &unit::newton;
    }
    settleForceUnits();
    settleLoadSign(signs);
}

void ForceTable::settleForceUnits() {
    const Unit* shared = nullptr;
    for (const Measure measure : {Fy, Fx, Load}) {
        shared = statesUnit(measure) ? numbers_.layout.columns[at(measure)].unit : shared;
    }
    shared = shared != nullptr ? shared : unitsOf(Load)[largest(Load) < 100.0 ? 1 : 0];
    for (const Measure measure : {Load, Fx, Fy}) {
        if (has(measure) && !statesUnit(measure)) {
            const bool tooLarge = measure != Load && largest(measure) * shared->scale > 50.0 * largest(Load);
            const Unit* unit = tooLarge ? &unit::newton : shared;
            scale(measure, unit->scale);
            report_->assumed.push_back(
                fmt::format("{} is in {}; its unit is not stated", measureKeys[at(measure)], unit->symbol));
        }
    }
}

void ForceTable::settleLoadSign(Signs signs) {
    const bool negative =
        2 * std::ranges::count_if(numbers_.rows, [](const Row& row) { return row[at(Load)] < 0.0; }) >
        std::ssize(numbers_.rows);
    if (signs != Signs::Auto && negative != (signs == Signs::Sae)) {
        throw BadInput(source_, fmt::format("the loads are {}, which they are not with {} signs",
                                            negative ? "negative" : "positive",
                                            signsKeys[static_cast<std::size_t>(signs)]));
    }
    scale(Load, negative ? -1.0 : 1.0);
    if (negative && signs == Signs::Auto) {
        report_->assumed.emplace_back("Load is negative on the road, as with SAE signs");
    }
    dropIf("the tyre carries no load", [](const Row& row) { return row[at(Load)] < 20.0; });
}

std::vector<ForcePoint> ForceTable::pointsOf(SlipAxis axis, bool pureOnly) const {
    std::vector<ForcePoint> points;
    for (const Row& row : numbers_.rows) {
        if (hasAxis(axis) && (!pureOnly || isPure(row, axis))) {
            points.push_back({row[at(Load)], row[at(slipOf(axis))], row[at(forceOf(axis))],
                              pureOnly ? 0.0 : row[at(slipOf(other(axis)))]});
        }
    }
    return points;
}

/// On its way to the peak, friction rises by 3 to 80 for each radian or whole ratio, and so by under 1.4 for
/// each degree or percent.
void ForceTable::settleSlip(SlipAxis axis) {
    const Measure slip = slipOf(axis);
    if (statesUnit(slip) || largest(slip) == 0.0) {
        return;
    }
    std::vector<ForcePoint> points = pointsOf(axis, false);
    std::erase_if(points, [](const ForcePoint& point) { return point.slip == 0.0; });
    const bool small =
        sweeps(points) ? 0.8 * highFriction(points) > 1.4 * kneeSlip(points) : largest(slip) <= 1.0;
    const Unit& unit = *unitsOf(slip)[small ? 0 : 1];
    scale(slip, unit.scale);
    numbers_.layout.columns[at(slip)].unit = &unit;
    report_->assumed.push_back(fmt::format("{} is {}{}, judged from its size; its unit is not stated",
                                           measureKeys[at(slip)],
                                           &unit == &unit::none ? "a plain ratio" : "in ", unit.suffix));
}

/// A rig gives both angles in one unit. Without a slip angle, small numbers are radians if they come in
/// steps, and a sensor's noise in degrees if they change with most rows.
void ForceTable::settleCamberUnit() {
    const double most = largest(Camber);
    if (statesUnit(Camber) || most == 0.0) {
        return;
    }
    const Rows& rows = numbers_.rows;
    std::size_t changes = 0;
    for (std::size_t i = 1; i < rows.size(); ++i) {
        changes += std::abs(rows[i][at(Camber)] - rows[i - 1][at(Camber)]) > 0.1 * most ? 1 : 0;
    }
    const Unit* slip = numbers_.layout.columns[at(SlipAngle)].unit;
    const bool small = most < 0.3;
    const bool radians = small && (slip != nullptr ? slip == &unit::radian : 4 * changes < rows.size());
    scale(Camber, radians ? 1.0 : unit::degree.scale);
    report_->assumed.push_back(
        fmt::format("camber is in {}, {}; its unit is not stated", radians ? "rad" : "deg",
                    small && slip != nullptr ? "like slip-angle" : "judged from its numbers"));
}

void ForceTable::dropCambered() {
    if (!has(Camber) || numbers_.rows.empty()) {
        return;
    }
    settleCamberUnit();
    const auto lean = [](const Row& row) { return unit::degree.fromSi(std::abs(row[at(Camber)])); };
    const double least = lean(std::ranges::min(numbers_.rows, {}, lean));
    dropIf(fmt::format("the camber is over {:.1f}°", least + 0.5),
           [&](const Row& row) { return lean(row) > least + 0.5; });
    if (least > 0.5) {
        report_->assumed.push_back(
            fmt::format("The rows at {:.1f}° of camber stand for an upright tyre", least));
    }
}

void ForceTable::settleSign(SlipAxis axis, Signs signs) {
    double agreement = 0.0;
    for (const ForcePoint& point : pointsOf(axis, false)) {
        agreement += std::clamp(point.force / point.load, -4.0, 4.0) * point.slip;
    }
    const bool opposes = agreement < 0.0;
    const std::string finding = fmt::format("{} {} the sign of {}", measureKeys[at(forceOf(axis))],
                                            opposes ? "opposes" : "has", measureKeys[at(slipOf(axis))]);
    if (signs == Signs::Auto) {
        report_->assumed.push_back(finding + ", judged from the data");
    } else if (opposes != (axis == SlipAxis::Lateral && signs != Signs::Adapted)) {
        throw BadInput(source_, fmt::format("{}, which it does not with {} signs", finding,
                                            signsKeys[static_cast<std::size_t>(signs)]));
    }
    scale(forceOf(axis), opposes ? -1.0 : 1.0);
}

ForceTable::Selection ForceTable::select() {
    Selection pure;
    Selection all{{}, true};
    for (const SlipAxis axis : slipAxes) {
        for (Selection* selection : {&pure, &all}) {
            if (std::vector<ForcePoint> points = pointsOf(axis, !selection->combined); sweeps(points)) {
                selection->axes.push_back({axis, std::move(points)});
            }
        }
    }
    if (all.axes.empty()) {
        const std::vector<std::string> lost = dropped();
        throw BadInput(
            source_,
            fmt::format("a fit needs rows at {} or more different slips, and these {} rows have too few{}{}",
                        fewestSlips, numbers_.rows.size(), lost.empty() ? "" : "; dropped ",
                        fmt::join(lost, "; ")));
    }
    // A free-rolling test logs a little longitudinal slip too, which is no sweep of that axis.
    const bool sweptOnlyTogether = std::ranges::any_of(all.axes, [&](const AxisData& data) {
        return std::ranges::count(pure.axes, data.axis, &AxisData::axis) == 0 &&
               largest(slipOf(data.axis)) > 0.05;
    });
    if (pure.axes.empty() || sweptOnlyTogether) {
        return all;
    }
    dropIf("slip along the other axis too", [&](const Row& row) {
        return std::ranges::none_of(pure.axes, [&](const AxisData& data) { return isPure(row, data.axis); });
    });
    return pure;
}

} // namespace pitbench
