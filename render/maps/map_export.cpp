#include "render/maps/map_export.h"

#include "model/exchange/pack.h"
#include "model/formats/files.h"
#include "model/schema/diagnostic.h"
#include "render/image_file.h"
#include "render/maps/texels.h"

#include <QCryptographicHash>
#include <QFile>

namespace pitbench {
namespace {

constexpr auto sealKey = "Pitbench pixels";

/// An exported map carries this, so that one which has since been painted on can be told from it.
QString sealOf(const QImage& image) {
    const QImage pixels = image.convertToFormat(QImage::Format_RGBA8888);
    return QCryptographicHash::hash({pixels.constBits(), pixels.sizeInBytes()}, QCryptographicHash::Md5)
        .toHex();
}

bool holdsOwnWork(const std::filesystem::path& path) {
    const QString file = QFile::decodeName(path.c_str());
    const QImage image(file);
    return QFile::exists(file) && image.text(sealKey) != sealOf(image);
}

} // namespace

void exportMaps(const Tyre& tyre, const BakeOrder& order, const std::filesystem::path& folder) {
    const std::array paths{folder / "albedo.png", folder / "normal.png", folder / "mask.png"};
    for (const auto& path : paths) {
        if (isSameFile(path, tyre.maps.albedo) || isSameFile(path, tyre.maps.normal) ||
            isSameFile(path, tyre.maps.mask)) {
            throw BadInput(
                path.string(),
                "this is one of the tyre's own images, and would be lost; write to another folder");
        }
        if (holdsOwnWork(path)) {
            throw BadInput(path.string(), "this is not a map as it was exported, and would be lost; move it, "
                                          "or write to another folder");
        }
    }
    const MapSet maps = bakeMaps(tyre, order);
    if (std::error_code error; !std::filesystem::create_directories(folder, error) && error) {
        throw BadInput(folder.string(), "cannot make this folder for the maps: " + error.message());
    }
    std::array images{maps.albedo, maps.normal, maps.mask};
    forEachRow(std::ssize(images), [&](int i) {
        images[i].setText(sealKey, sealOf(images[i]));
        writeImage(images[i], paths[i]);
    });
}

void exportPack(const Scenario& scenario, const std::filesystem::path& folder, QSize pixels) {
    writePack(scenario, folder,
              [pixels](const Tyre& tyre, const TyreSize& size, const std::filesystem::path& maps) {
                  exportMaps(tyre, {size, 1.0, pixels}, maps);
              });
}

} // namespace pitbench
