#include "app/window/studio_exports.h"

#include "app/window/file_commands.h"
#include "model/document/qt_text.h"
#include "model/schema/diagnostic.h"
#include "render/glb_export.h"
#include "render/image_file.h"
#include "render/maps/map_export.h"
#include "views/theme/dialogs.h"

#include <QProgressDialog>

namespace pitbench {
namespace {

BakeOrder orderFor(const Exhibit& exhibit, const Progress& progress) {
    return {.size = exhibit.setting.size,
            .durability = exhibit.setting.conditions().durability,
            .progress = progress};
}

} // namespace

StudioExports::StudioExports(FileCommands& files, std::function<PictureOrder()> order, QObject* parent)
    : QObject(parent), files_(&files), order_(std::move(order)), picture_(tr("Save studio &picture…")),
      sheet_(tr("Save &wear sheet…")), maps_(tr("Export tyre &maps…")), model_(tr("Export wheel as gl&TF…")) {
    model_.setIconText(tr("glTF"));
    picture_.setIconText(tr("Picture"));
    sheet_.setIconText(tr("Sheet"));
    maps_.setIconText(tr("Maps"));
    picture_.setShortcut(Qt::CTRL | Qt::Key_P);
    connect(&picture_, &QAction::triggered, this, [this] { savePicture(false); });
    connect(&sheet_, &QAction::triggered, this, [this] { savePicture(true); });
    connect(&maps_, &QAction::triggered, this, &StudioExports::saveMaps);
    connect(&model_, &QAction::triggered, this, &StudioExports::saveModel);
}

void StudioExports::savePicture(bool sheet) {
    PictureOrder order = order_();
    order.sheet = sheet;
    order.pixels = sheet ? QSize(1800, 1200) : QSize(1920, 1080);
    const QString file =
        askWhereToSave(files_->window(), tr("Save picture"),
                       FileCommands::suggestion(order.exhibits.front().tyre, sheet ? "-wear.png" : ".png"),
                       {tr("PNG picture (*.png)"), tr("JPEG picture (*.jpg)")});
    if (file.isEmpty()) {
        return;
    }
    const QString failure = tr("The picture was not saved.");
    try {
        checkImageName(toPath(file));
        QProgressDialog progress(tr("Taking the picture…"), tr("Cancel"), 0, 100, files_->window());
        progress.setWindowModality(Qt::WindowModal);
        progress.setMinimumDuration(0);
        const Picture picture = photograph(order, [&](double share) {
            progress.setValue(static_cast<int>(100 * share));
            return !progress.wasCanceled();
        });
        if (!picture.image.isNull()) {
            files_->write(
                tr("Saving the picture…"), failure, tr("Saved %1").arg(file),
                [file, image = picture.image](const Progress&) { writeImage(image, toPath(file)); });
        }
    } catch (const BadInput& error) {
        showProblem(files_->window(), failure, toQt(error.what()));
    }
}

void StudioExports::saveMaps() {
    const Exhibit exhibit = order_().exhibits.front();
    const QString ending = QString("-maps-%1").arg(qRound(100.0 * exhibit.setting.conditions().durability));
    const QString folder =
        askForFolder(files_->window(), tr("Name a folder for the albedo, normal and mask maps"),
                     FileCommands::suggestion(exhibit.tyre, ending));
    if (folder.isEmpty() ||
        (holdsMaps(toPath(folder)) &&
         !confirm(files_->window(), tr("%1 holds maps already. Replace them?").arg(folder), tr("Replace"),
                  tr("Cancel")))) {
        return;
    }
    files_->write(tr("Baking the maps…"), tr("The maps were not exported."),
                  tr("Exported the maps to %1").arg(folder), [=](const Progress& progress) {
                      exportMaps(exhibit.tyre, orderFor(exhibit, progress), toPath(folder));
                  });
}

void StudioExports::saveModel() {
    const Exhibit exhibit = order_().exhibits.front();
    const QString file =
        askWhereToSave(files_->window(), tr("Export wheel"), FileCommands::suggestion(exhibit.tyre, ".glb"),
                       {tr("Binary glTF (*.glb)")});
    if (file.isEmpty()) {
        return;
    }
    files_->write(tr("Baking the wheel…"), tr("The wheel was not exported."), tr("Exported %1").arg(file),
                  [=](const Progress& progress) {
                      exportGlb(exhibit.tyre, orderFor(exhibit, progress), toPath(file));
                  });
}

} // namespace pitbench
