#pragma once

#include <QImage>

#include <filesystem>

namespace pitbench {

/// Throws BadInput unless the name ends in .png, .jpg or .jpeg.
void checkImageName(const std::filesystem::path& path);

/// As PNG or else JPEG. Throws BadInput.
QByteArray encoded(const QImage& image, bool png = true);

/// In the format that the name gives. Throws BadInput, leaving any old file whole.
void writeImage(const QImage& image, const std::filesystem::path& path);

} // namespace pitbench
