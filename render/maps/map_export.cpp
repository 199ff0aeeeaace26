#include "render/maps/map_export.h"

#include "model/exchange/pack.h"
#include "model/formats/files.h"
#include "model/schema/diagnostic.h"
#include "render/image_file.h"
#include "render/maps/texels.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>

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

std::array<std::filesystem::path, 3> mapFiles(const std::filesystem::path& folder) {
    return {folder / "albedo.png", folder / "normal.png", folder / "mask.png"};
}

} // namespace

bool holdsMaps(const std::filesystem::path& folder) {
    return std::ranges::any_of(mapFiles(folder), [](const auto& path) {
        return QFileInfo::exists(QFile::decodeName(path.c_str()));
    });
}

void exportMaps(const Tyre& tyre, const BakeOrder& order, const std::filesystem::path& folder) {
    const std::array paths = mapFiles(folder);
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

void exportPack(const Scenario& scenario, const std::filesystem::path& folder, QSize pixels,
                const Progress& progress) {
    double axlesDone = 0.0;
    const Progress ofBoth = [&](double share) {
        if (progress) {
            progress((axlesDone + share) / 2.0);
        }
    };
    writePack(scenario, folder,
              [&](const Tyre& tyre, const TyreSize& size, const std::filesystem::path& maps) {
                  exportMaps(tyre, {size, 1.0, pixels, ofBoth}, maps);
                  ofBoth(1.0);
                  axlesDone += 1.0;
              });
}

} // namespace pitbench
