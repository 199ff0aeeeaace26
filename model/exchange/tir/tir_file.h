#pragma once

#include "model/exchange/key_file.h"
#include "model/exchange/tir/magic_tyre.h"

namespace pitbench {

/// A Magic Formula property file. Everything throws BadInput.
class TirFile {
public:
    /// What one of the file's units is in SI.
    struct Scales {
        double length = 1.0;
        double force = 1.0;
        double angle = 1.0;
        double time = 1.0;
        double pressure = 1.0;
    };

    TirFile(std::string_view text, const std::string& source);

    /// "MF 6.1"
    const std::string& version() const { return version_; }
    const MagicTyre& model() const { return model_; }
    const Scales& scales() const { return scales_; }

    /// Whether the axis has a curve; a tyre that was only cornered has zeros for the other.
    bool describes(SlipAxis axis) const;

    /// As written, from its proper section or else any other.
    std::optional<double> number(std::string_view section, std::string_view key) const;

    /// The same, without counting as used.
    std::optional<double> peek(std::string_view key) const { return keys_.peek(keys_.findAnywhere("", key)); }

    /// Lines that list the keys which nothing has asked for.
    std::vector<std::string> unused() const { return keys_.unused(); }

    /// Times `scale`, if it is above zero: files write zero for what was not measured.
    std::optional<double> positive(std::string_view section, std::string_view key, double scale = 1.0) const;

    std::optional<Pressure> inflation() const;

    [[noreturn]] void refuse(std::string_view key, const std::string& message) const;

private:
    void readVersion();
    void readUnits();
    void readAxis(SlipAxis axis);
    std::optional<double> pressureOf(std::string_view key, std::string_view olderKey) const;

    KeyFile keys_;
    std::string version_;
    bool isSixth_ = false; ///< MF 6.0 or later.
    Scales scales_;
    MagicTyre model_;
};

} // namespace pitbench
