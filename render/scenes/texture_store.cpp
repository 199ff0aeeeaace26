#include "render/scenes/texture_store.h"

#include "render/engine/canvas.h"
#include "render/engine/gl_support.h"
#include "render/maps/noise.h"
#include "render/maps/texels.h"

#include <QDateTime>
#include <QFileInfo>

namespace pitbench {
namespace {

/// A software renderer makes mipmaps on the window's thread, at about 13 ms for a million pixels.
constexpr QSize largestLeanMap(2048, 1024);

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
      mask(canvas, Texture::Content::Data), spun(canvas, Texture::Content::Colour) {}

void CompoundTextures::refresh(QThreadPool& pool) {
    QString stamp;
    for (const QString& name : namesIn(key.second)) {
        const QFileInfo file(name);
        stamp += QStringLiteral("%1 %2;").arg(file.size()).arg(file.metadataChangeTime().toMSecsSinceEpoch());
    }
    if (std::exchange(stamp_, stamp) == stamp) {
        return;
    }
    wanted_ = std::make_shared<std::promise<CompoundMaps>>();
    loading_ = wanted_->get_future();
    pool.start([wanted = std::weak_ptr(wanted_), key = key, lean = !glSupport().fullQuality] {
        if (const auto promise = wanted.lock()) {
            CompoundMaps made = compoundMaps(key.first, key.second);
            for (QImage* map : {&made.albedo, &made.normal, &made.mask}) {
                *map = lean ? noLargerThan(*map, largestLeanMap) : *map;
            }
            promise->set_value(std::move(made));
        }
    });
}

bool CompoundTextures::collect() {
    const bool ready = isLoading() && loading_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    if (ready) {
        take(loading_.get());
    }
    return ready;
}

void CompoundTextures::take(CompoundMaps made) {
    maps = std::move(made);
    albedo.setImage(maps.albedo);
    normal.setImage(maps.normal);
    mask.setImage(maps.mask);
    spun.setImage(maps.spun);
}

TextureStore::TextureStore(Canvas& canvas, bool inBackground)
    : canvas_(&canvas), inBackground_(inBackground), ground_(canvas, Texture::Content::Tiling, groundNoise()),
      blotches_(canvas, Texture::Content::Tiling, blotchNoise()),
      grain_(canvas, Texture::Content::Tiling, grainNoise()) {
    canvas.shared().set("noiseMap", ground_.value());
    canvas.shared().set("blotchMap", blotches_.value());
    canvas.shared().set("grainMap", grain_.value());
    pool_.setMaxThreadCount(1);
    collecting_.setInterval(20);
    collecting_.callOnTimeout(this, &TextureStore::collect);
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
        if (inBackground_ && !namesIn(tyre.maps).empty()) {
            watchFiles();
            textures->take(standInMaps(*textures));
            textures->refresh(pool_);
            collecting_.start();
        } else {
            textures->take(compoundMaps(tyre.tread, tyre.maps));
        }
    }
    return textures;
}

/// While a tread value is dragged, the images that were showing stay up.
CompoundMaps TextureStore::standInMaps(const CompoundTextures& loading) const {
    for (const auto& entry : compounds_) {
        if (const auto other = entry.lock();
            other && other.get() != &loading && namesIn(other->key.second) == namesIn(loading.key.second)) {
            return other->maps;
        }
    }
    return compoundMaps(loading.key.first, {});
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
    for (const auto& entry : compounds_) {
        if (const auto textures = entry.lock(); textures && !namesIn(textures->key.second).empty()) {
            textures->refresh(pool_);
        }
    }
    collecting_.start();
}

void TextureStore::collect() {
    bool changed = false;
    bool loading = false;
    for (const auto& entry : compounds_) {
        if (const auto textures = entry.lock()) {
            changed = textures->collect() || changed;
            loading = loading || textures->isLoading();
        }
    }
    if (!loading) {
        collecting_.stop();
    }
    if (changed) {
        emit reloaded();
    }
}

} // namespace pitbench
