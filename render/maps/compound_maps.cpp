#include "render/maps/compound_maps.h"

#include "render/maps/texels.h"

#include <QFile>
#include <QImageReader>

namespace pitbench {
namespace {

constexpr int placeholderRepeats = 32;

/// Null, with the reason added to `problems`, if the file cannot be used.
QImage readImage(const std::string& path, const char* role, QStringList& problems) {
    const QString file = QFile::decodeName(path.c_str());
    const auto refuse = [&](const QString& reason) {
        problems << QStringLiteral("%1: the %2 map %3").arg(file, role, reason);
        return QImage();
    };
    if (!QFile::exists(file)) {
        return refuse("is missing");
    }
    QImageReader reader(file);
    const QSize size = reader.size();
    if (std::max(size.width(), size.height()) > longestImageSide ||
        size.width() * size.height() > mostImagePixels) {
        return refuse(QStringLiteral("is %1×%2; the limit is %3 a side and %4 pixels")
                          .arg(size.width())
                          .arg(size.height())
                          .arg(longestImageSide)
                          .arg(mostImagePixels));
    }
    const QImage image = reader.read();
    return image.isNull() ? refuse("cannot be read: " + reader.errorString())
                          : image.convertToFormat(QImage::Format_RGBA8888);
}

QImage placeholder() {
    const Texels texels(32, 256);
    for (int y = 0; y < texels.image.height(); ++y) {
        for (int x = 0; x < texels.image.width(); ++x) {
            texels.set(x, y,
                       (x / 16 + y / 16) % 2 == 0 ? glm::vec4(0.8F, 0.0F, 0.7F, 1.0F)
                                                  : glm::vec4(0.1F, 0.1F, 0.1F, 1.0F));
        }
    }
    return texels.image;
}

glm::vec4 meanOfRow(const QImage& image, double v) {
    const int y = static_cast<int>(v * image.height());
    glm::vec4 total(0.0F);
    for (int x = 0; x < image.width(); ++x) {
        const Texel& texel = texelAt(image, x, y);
        total += glm::vec4(texel[0], texel[1], texel[2], texel[3]);
    }
    return total / (255.0F * image.width());
}

QImage spunMap(const MapSet& maps) {
    constexpr int rows = 512;
    const Texels spun(1, rows);
    forEachRow(rows, [&](int y) {
        const double v = (y + 0.5) / rows;
        spun.set(0, y, {glm::vec3(meanOfRow(maps.albedo, v)), meanOfRow(maps.mask, v).g});
    });
    return spun.image;
}

} // namespace

CompoundMaps compoundMaps(const Tread& tread, const MapFiles& files) {
    CompoundMaps maps{mouldedMaps(tread), QVector3D(1, 1, 1) * static_cast<float>(pitchCount(tread)), {}, {}};
    const auto replace = [&](int index, QImage& map, const std::string& path, const char* role) {
        if (const QImage own = path.empty() ? QImage() : readImage(path, role, maps.problems);
            !own.isNull()) {
            map = own;
            maps.repeats[index] = static_cast<float>(files.repeats);
        }
    };
    replace(0, maps.albedo, files.albedo, "albedo");
    replace(1, maps.normal, files.normal, "normal");
    replace(2, maps.mask, files.mask, "mask");
    if (!maps.problems.empty()) {
        maps.albedo = placeholder();
        maps.repeats[0] = placeholderRepeats;
    }
    maps.spun = spunMap(maps);
    return maps;
}

} // namespace pitbench
