#pragma once

#include "render/photographer.h"

#include <QAction>

namespace pitbench {

class FileCommands;

/// Saves what the studio shows as a picture, a contact sheet, maps or a model.
class StudioExports : public QObject {
    Q_OBJECT

public:
    /// `order` gives the studio as it stands.
    StudioExports(FileCommands& files, std::function<PictureOrder()> order, QObject* parent);

    QList<QAction*> actions() { return {&picture_, &sheet_, &maps_, &model_}; }

private:
    void savePicture(bool sheet);
    void saveMaps();
    void saveModel();

    FileCommands* files_;
    std::function<PictureOrder()> order_;
    QAction picture_;
    QAction sheet_;
    QAction maps_;
    QAction model_;
};

} // namespace pitbench
