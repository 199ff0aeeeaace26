#pragma once

#include "render/engine/texture.h"
#include "render/maps/compound_maps.h"
#include "render/maps/lettering.h"

#include <QFileSystemWatcher>
#include <QThreadPool>
#include <QTimer>

#include <future>

namespace pitbench {

/// One compound's maps on the graphics device.
struct CompoundTextures {
    using Key = std::pair<Tread, MapFiles>;

    CompoundTextures(Canvas& canvas, Key key);

    /// Starts making the maps again if any of the user's files has changed.
    void refresh(QThreadPool& pool);

    /// Takes the maps if they are ready, and says whether it did.
    bool collect();
    bool isLoading() const { return loading_.valid(); }
    void take(CompoundMaps made);

    Key key;
    Texture albedo;
    Texture normal;
    Texture mask;
    Texture spun;
    CompoundMaps maps; ///< As last taken.

private:
    std::optional<QString> stamp_;
    std::shared_ptr<std::promise<CompoundMaps>> wanted_; ///< A job that finds this gone does nothing.
    std::future<CompoundMaps> loading_;
};

struct LetteringTexture {
    LetteringTexture(Canvas& canvas, const Lettering& lettering)
        : key(lettering), texture(canvas, Texture::Content::Data, letteringMap(lettering)) {}

    Lettering key;
    Texture texture;
};

/// Shares textures between the wheels that use them, for as long as any does, and watches the user's images.
class TextureStore : public QObject {
    Q_OBJECT

public:
    /// With `inBackground`, a tyre shows its moulded maps until the user's own images have been read.
    explicit TextureStore(Canvas& canvas, bool inBackground = false);

    bool isLoading() const { return collecting_.isActive(); }

    std::shared_ptr<const CompoundTextures> compound(const Tyre& tyre);
    std::shared_ptr<const LetteringTexture> lettering(const Tyre& tyre, const TyreSize& size);

    /// For a sampler whose own texture is about to go. Qt3D warns of one that has none.
    QVariant standIn() const { return ground_.value(); }

signals:
    void reloaded();

private:
    CompoundMaps standInMaps(const CompoundTextures& loading) const;
    void watchFiles();
    void reload();
    void collect();

    Canvas* canvas_;
    bool inBackground_;
    Texture ground_;
    Texture blotches_;
    Texture grain_;
    std::vector<std::weak_ptr<CompoundTextures>> compounds_;
    std::vector<std::weak_ptr<LetteringTexture>> letterings_;
    QFileSystemWatcher watcher_;
    QTimer settling_;
    QTimer collecting_;
    QThreadPool pool_;
};

} // namespace pitbench
