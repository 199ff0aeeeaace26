#pragma once

#include "model/exchange/import.h"

namespace pitbench {

/// A preset on its way in, with the report of what has gone into it.
class Draft {
public:
    /// From the options' base or else `usual`, named after the file. Throws BadInput for a base of another
    /// kind.
    Draft(const Definition& usual, const std::filesystem::path& source, const ImportOptions& options);

    template <class Kind>
    Kind& as() {
        return dynamic_cast<Kind&>(*definition_);
    }

    /// Sets a number, given in its field's unit, to five digits. One out of range is cut to fit, and that is
    /// reported; one that is missing or not finite changes nothing.
    void take(std::string_view path, std::optional<double> number);

    /// The same for a number of our own choosing.
    void assume(std::string_view path, double number, const std::string& reason);

    /// Keeps the name that it has if this one is empty or not UTF-8.
    void rename(const std::string& name);

    /// `what` is the kind of file, and `rest` the groups of fields that it has no say in.
    Imported finish(const std::string& what, const std::string& rest);

    Report report;

private:
    std::string set(std::string_view path, double number);

    std::shared_ptr<Definition> definition_;
    std::string file_;
    std::string baseName_;
};

// For tyres.

void takePressures(Draft& draft, Pressure cold, Pressure optimum);

/// Scales both parts of the vertical stiffness, so that they add up to this at the reference size.
void takeStiffness(Draft& draft, const Stiffness& stiffness, Pressure pressure);

/// The options' bounds on one curve, over those that the data calls for.
CurveBounds boundsFor(SlipAxis axis, const ImportOptions& options, CurveBounds bounds = widestBounds());

/// Lists a fitted curve's coefficients, and those that a limit held back.
void reportCurve(Draft& draft, const AxisData& data);

} // namespace pitbench
