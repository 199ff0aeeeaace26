#pragma once

#include "model/document/organiser.h"
#include "model/document/saver.h"
#include "model/units/display_units.h"

#include <QUndoGroup>

namespace pitbench {

/// What the window's parts share: the open presets, the one being edited, and the car made from them.
class Workbench : public QObject {
    Q_OBJECT

public:
    explicit Workbench(QObject* parent = nullptr);

    Library library;
    Garage garage;
    Project project;
    Saver saver;
    Organiser organiser;
    Jobs exports; ///< Long writing that need not hold up opening and saving.
    DisplayUnits units;
    QUndoGroup undo;

    Document& current() const { return *current_; }

    /// The tyre that was opened last.
    Document& tyre() const { return *tyre_; }

    /// Opens the document for editing and puts it on the car.
    void choose(Document* document);

    /// Opens it for editing only.
    void inspect(Document* document);

    /// Puts back what was on the bench when the project was last open.
    void restore();

signals:
    void restored();
    void currentChanged();

    /// By the user, from the library or a file.
    void chosen(pitbench::Document* document);
    void preferencesChanged();

private:
    void forget(const Document* removed);
    void undoIn(Document* document);

    Document* current_ = nullptr;
    Document* tyre_ = nullptr;
};

} // namespace pitbench
