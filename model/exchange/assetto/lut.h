#pragma once

#include "model/exchange/key_file.h"

#include <filesystem>

namespace pitbench {

inline const std::vector<std::string_view> iniComments{";", "//"};

/// One of Assetto Corsa's curves: straight lines between points, held at the ends.
struct Lut {
    std::vector<std::pair<double, double>> points; ///< At least one, by rising x.
    std::size_t repeats = 0; ///< Points that were replaced by a later one at the same x.

    double at(double x) const;
    double highest() const;
};

/// Lines of "x|y", in any order. Throws BadInput.
Lut readLut(std::string_view text, const std::string& source);

/// The curve that an entry holds as "(|x=y|x=y|)", or names in `folder`. Empty if there is no such file.
/// Throws BadInput.
std::optional<Lut> lutOf(const KeyFile& file, const KeyFile::Entry& entry,
                         const std::filesystem::path& folder);

/// A file of the folder in any letter case, as Windows would find it. Empty if there is none.
std::filesystem::path findBeside(const std::filesystem::path& folder, std::string_view name);

} // namespace pitbench
