#include "app/window/workbench.h"

#include "model/document/qt_text.h"

#include <QStandardPaths>

namespace pitbench {

Workbench::Workbench(QObject* parent)
    : QObject(parent), library(toPath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                                      "/pitbench/presets")),
      garage(library, library.open("hot-lap")) {
    inspect(library.open("street"));
}

void Workbench::choose(Document* document) {
    garage.use(document);
    inspect(document);
    emit chosen(document);
}

void Workbench::inspect(Document* document) {
    if (std::exchange(current_, document) == document) {
        return;
    }
    if (document->kind() == Tyre::table().kind) {
        tyre_ = document;
    }
    undo.addStack(&document->undoStack());
    undo.setActiveStack(&document->undoStack());
    emit currentChanged();
}

} // namespace pitbench
