#pragma once

#include <QMessageBox>

namespace pitbench {

/// Where the user last opened or exported something.
QString lastFolder();
void rememberFolderOf(const QString& file);

// A suggestion with no folder starts in the last one, and the answer's folder becomes the last.

/// Each filter is like "YAML (*.yaml)", and a name typed without a suffix gets the chosen filter's. Empty
/// if cancelled.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                       const QStringList& filters);

/// A folder that may be new. Empty if cancelled.
QString askForFolder(QWidget* parent, const QString& title, const QString& suggestion);

/// A question whose text is never read as markup.
QMessageBox::StandardButton ask(QWidget* parent, const QString& text, QMessageBox::StandardButtons buttons);

/// Whether the user takes the risky one of two named courses. Enter and Escape take the safe one.
bool confirm(QWidget* parent, const QString& text, const QString& risky, const QString& safe);

void showProblem(QWidget* parent, const QString& summary, const QString& detail);

} // namespace pitbench
