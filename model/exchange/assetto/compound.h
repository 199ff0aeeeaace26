#pragma once

#include "model/exchange/assetto/lut.h"
#include "model/physics/peak_slip.h"

namespace pitbench {

/// One compound's section of a tyres.ini, and the forces that the game makes of it. Everything throws
/// BadInput.
class AssettoCompound {
public:
    /// `wanted` is a section, such as FRONT_1, or a compound's name or short name.
    AssettoCompound(std::string_view text, const std::filesystem::path& source, std::string_view wanted);

    /// Each section that is a compound, with its name.
    static std::vector<std::pair<std::string, std::string>> listed(const KeyFile& file);

    const KeyFile& file() const { return file_; }
    const std::string& section() const { return section_; }
    std::string name() const;
    std::optional<double> number(std::string_view key) const;

    /// Lines that list the keys which nothing has asked for.
    std::vector<std::string> unused() const;

    /// Empty, with the reason added to `missing`, if the key or its file is not there.
    std::optional<Lut> curve(const std::string& section, const char* key,
                             std::vector<std::string>& missing) const;

    double referenceLoad() const { return referenceLoad_; }
    double friction(SlipAxis axis, double load) const;

    /// A ratio, or an angle in radians.
    double peakSlip(SlipAxis axis, double load) const;

    /// A brush's curve up to the peak, then a slow fall. For a slip of zero or more.
    double force(SlipAxis axis, double load, double slip) const;

private:
    void choose(std::string_view wanted);
    void requireWhole(const std::string& section) const;
    double within(std::string_view key, Range range, double usual) const;
    std::function<double(double)> frictionLaw(char letter) const;

    KeyFile file_;
    std::filesystem::path folder_;
    std::string section_;
    double referenceLoad_ = 0.0;
    double peakTangent_ = 0.0;
    double peakGrowth_ = 0.0; ///< Of that tangent, at twice the reference load.
    double stiffnessRatio_ = 1.0;
    double falloffLevel_ = 1.0;
    double falloffSpeed_ = 0.0;
    std::array<std::function<double(double)>, 2> friction_;
};

} // namespace pitbench
