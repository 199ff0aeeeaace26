#include "app/window/workbench.h"

#include "model/document/qt_text.h"

#include <QStandardPaths>

namespace pitbench {

Workbench::Workbench(QObject* parent)
    : QObject(parent), garage(library),
      project(library, garage,
              toPath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                     "/pitbench/presets")),
      saver(project, garage), organiser(library) {
    inspect(library.find("street"));
    connect(&library, &Library::removed, this, &Workbench::forget);

    // Undo takes back the latest edit, even one that choosing an engine made to the car.
    connect(&garage, &Garage::edited, this, &Workbench::undoIn);
    connect(&library, &Library::documentChanged, this, [this](Document* document) {
        if (document == current_) {
            undoIn(document);
        }
    });
}

void Workbench::choose(Document* document) {
    inspect(document);
    garage.use(document);
    emit chosen(document);
}

void Workbench::inspect(Document* document) {
    if (std::exchange(current_, document) == document) {
        return;
    }
    if (document->kind() == Tyre::table().kind) {
        tyre_ = document;
    }
    undoIn(document);
    emit currentChanged();
}

void Workbench::restore() {
    project.restoreBench();
    if (Document* front = garage.boundTo("setup.front.tyre")) {
        inspect(front);
    }
    emit restored();
}

void Workbench::undoIn(Document* document) {
    undo.addStack(&document->undoStack());
    undo.setActiveStack(&document->undoStack());
}

void Workbench::forget(const Document* removed) {
    const auto successor = [&] {
        for (const Field& field : Scenario::table().fields) {
            if (Document* driven =
                    field.nested == removed->recipe().schema ? garage.boundTo(field.path) : nullptr) {
                return driven;
            }
        }
        return removed->kind() == Scenario::table().kind ? garage.boundTo("")
                                                         : library.documents(removed->kind()).front();
    };
    if (tyre_ == removed) {
        tyre_ = successor();
    }
    if (current_ == removed) {
        inspect(successor());
    }
}

} // namespace pitbench
