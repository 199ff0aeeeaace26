#include "render/image_file.h"

#include "model/formats/files.h"
#include "model/schema/diagnostic.h"

#include <QBuffer>

namespace pitbench {

void checkImageName(const std::filesystem::path& path) {
    if (!hasExtension(path, ".png") && !hasExtension(path, ".jpg") && !hasExtension(path, ".jpeg")) {
        throw BadInput(path.string(), "a picture is written as PNG or JPEG; name the file .png or .jpg");
    }
}

void writeImage(const QImage& image, const std::filesystem::path& path) {
    checkImageName(path);
    constexpr int quickPng = 80; // a third of the time of the default, for a tenth more bytes
    constexpr int fineJpeg = 93;
    const bool png = hasExtension(path, ".png");
    QBuffer bytes;
    if (!image.save(&bytes, png ? "PNG" : "JPEG", png ? quickPng : fineJpeg)) {
        throw BadInput(path.string(), "the picture could not be encoded");
    }
    writeFile(path, std::string_view(bytes.data().constData(), bytes.data().size()));
}

} // namespace pitbench
