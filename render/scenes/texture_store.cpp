#include "render/scenes/texture_store.h"

#include "render/engine/canvas.h"
#include "render/maps/noise.h"

#include <QDateTime>
#include <QFileInfo>

namespace pitbench {
namespace {

constexpr int settlingMilliseconds = 150; // a paint program may write a file in several goes

QStringList namesIn(const MapFiles& files) {
    QStringList names;
    for (const std::string& path : {files.albedo, files.normal, files.mask}) {
        if (!path.empty()) {
            names << QFile::decodeName(path.c_str());
        }
    }
    return names;
}

template <class Item, class Key>
std::shared_ptr<Item> findOrMake(std::vector<std::weak_ptr<Item>>& items, const Key& key, Canvas& canvas) {
    std::erase_if(items, [](const auto& item) { return item.expired(); });
    const auto found = std::ranges::find_if(items, [&](const auto& item) { return item.lock()->key == key; });
    if (found != items.end()) {
        return found->lock();
    }
    auto made = std::make_shared<Item>(canvas, key);
    items.push_back(made);
    return made;
}

} // namespace

CompoundTextures::CompoundTextures(Canvas& canvas, Key key)
    : key(std::move(key)), albedo(canvas, Texture::Content::Colour), normal(canvas, Texture::Content::Data),
      mask(canvas, Texture::Content::Data), spun(canvas, Texture::Content::Colour) {
    refresh();
}

bool CompoundTextures::refresh() {
    QString stamp;
    for (const QString& name : namesIn(key.second)) {
        const QFileInfo file(name);
        stamp += QStringLiteral("%1 %2;").arg(file.size()).arg(file.metadataChangeTime().toMSecsSinceEpoch());
    }
    if (std::exchange(stamp_, stamp) == stamp) {
        return false;
    }
    const CompoundMaps maps = compoundMaps(key.first, key.second);
    albedo.setImage(maps.albedo);
    normal.setImage(maps.normal);
    mask.setImage(maps.mask);
    spun.setImage(maps.spun);
    repeats = maps.repeats;
    problems = maps.problems;
    return true;
}

TextureStore::TextureStore(Canvas& canvas)
    : canvas_(&canvas), ground_(canvas, Texture::Content::Tiling, groundNoise()),
      blotches_(canvas, Texture::Content::Tiling, blotchNoise()),
      grain_(canvas, Texture::Content::Tiling, grainNoise()) {
    canvas.shared().set("noiseMap", ground_.value());
    canvas.shared().set("blotchMap", blotches_.value());
    canvas.shared().set("grainMap", grain_.value());
    settling_.setSingleShot(true);
    settling_.setInterval(settlingMilliseconds);
    settling_.callOnTimeout(this, &TextureStore::reload);
    for (const auto changed : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged}) {
        connect(&watcher_, changed, &settling_, qOverload<>(&QTimer::start));
    }
}

std::shared_ptr<const CompoundTextures> TextureStore::compound(const Tyre& tyre) {
    auto textures = findOrMake(compounds_, CompoundTextures::Key(tyre.tread, tyre.maps), *canvas_);
    if (textures.use_count() == 1) {
        watchFiles();
    }
    return textures;
}

std::shared_ptr<const LetteringTexture> TextureStore::lettering(const Tyre& tyre, const TyreSize& size) {
    return findOrMake(letterings_, Lettering::of(tyre, size), *canvas_);
}

/// The nearest folder is watched too, because a file may be missing, or be saved by replacing it.
void TextureStore::watchFiles() {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.empty()) {
        watcher_.removePaths(watched);
    }
    for (const auto& entry : compounds_) {
        const auto textures = entry.lock();
        for (const QString& name : textures ? namesIn(textures->key.second) : QStringList()) {
            QString folder = QFileInfo(name).absolutePath();
            while (!QFileInfo::exists(folder)) {
                folder = QFileInfo(folder).absolutePath();
            }
            watcher_.addPaths({folder, QFileInfo::exists(name) ? name : folder});
        }
    }
}

void TextureStore::reload() {
    watchFiles();
    bool changed = false;
    for (const auto& entry : compounds_) {
        const auto textures = entry.lock();
        changed = (textures && textures->refresh()) || changed;
    }
    if (changed) {
        emit reloaded();
    }
}

} // namespace pitbench
