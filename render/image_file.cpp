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

QByteArray encoded(const QImage& image, bool png) {
    constexpr int quickPng = 80; // a third of the time of the default, for a tenth more bytes
    constexpr int fineJpeg = 93;
    QBuffer bytes;
    if (!image.save(&bytes, png ? "PNG" : "JPEG", png ? quickPng : fineJpeg)) {
        throw BadInput(png ? "PNG" : "JPEG", "the picture could not be encoded");
    }
    return bytes.data();
}

void writeImage(const QImage& image, const std::filesystem::path& path) {
    checkImageName(path);
    const QByteArray bytes = encoded(image, hasExtension(path, ".png"));
    writeFile(path, std::string_view(bytes.constData(), bytes.size()));
}

} // namespace pitbench
