#pragma once

#include <QMessageBox>

namespace pitbench {

/// Each filter is like "YAML (*.yaml)", and a name typed without a suffix gets the chosen filter's. Empty
/// if cancelled.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                       const QStringList& filters);

/// A folder that may be new. Empty if cancelled.
QString askForFolder(QWidget* parent, const QString& title, const QString& suggestion);

/// A question whose text is never read as markup. Enter never answers Yes.
QMessageBox::StandardButton ask(QWidget* parent, const QString& text, QMessageBox::StandardButtons buttons);

void showProblem(QWidget* parent, const QString& summary, const QString& detail);

/// Runs short work on another thread while the window keeps painting, and throws what it throws.
void waitFor(QWidget* parent, const QString& text, const std::function<void()>& work);

} // namespace pitbench
