#pragma once

#include "model/exchange/measured/force_csv.h"

namespace pitbench {

/// Measured rows brought to SI units, positive loads, and forces that have the sign of their slip.
class ForceTable {
public:
    /// Notes what it had to assume in the report. Throws BadInput.
    ForceTable(CsvNumbers numbers, std::string source, const ImportOptions& options, Report& report);

    /// The rows that show each axis alone or, where an axis has too few of those, all rows for both.
    struct Selection {
        std::vector<AxisData> axes;
        bool combined = false;
    };

    /// Counts the rows that it leaves out. Throws BadInput if no axis has enough.
    Selection select();

    void drop(const std::string& reason, std::size_t count);
    std::vector<std::string> dropped() const;
    std::string columnsLeftOut() const { return numbers_.layout.leftOut(); }
    std::size_t rowsRead() const { return rowsRead_; }

private:
    using Row = std::vector<double>;

    bool has(Measure measure) const;
    bool hasAxis(SlipAxis axis) const;
    bool statesUnit(Measure measure) const;
    double largest(Measure measure) const;
    void scale(Measure measure, double factor);
    void dropIf(const std::string& reason, const std::function<bool(const Row&)>& unwanted);
    std::vector<ForcePoint> pointsOf(SlipAxis axis, bool pureOnly) const;

    void requireColumns(bool loadIsGiven) const;
    void settleLoad(const ImportOptions& options);
    void settleForceUnits();
    void settleLoadSign(Signs signs);
    void settleSlip(SlipAxis axis);
    void settleSign(SlipAxis axis, Signs signs);
    void settleCamberUnit();
    void dropCambered();

    CsvNumbers numbers_;
    std::string source_;
    Report* report_;
    std::size_t rowsRead_ = 0;
};

} // namespace pitbench
