#pragma once

#include <QObject>

class QMenu;

namespace pitbench {

class Document;
class Workbench;

/// The File menu: opening, saving and exporting, and the questions that keep work from being lost.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Workbench& bench, QMenu& menu, QWidget* window);

    void open(const QString& nameOrPath);

    /// Asks about each unsaved preset. False if the user cancels or a save fails.
    bool confirmClose();

signals:
    /// Before a document is read, so that half-typed values can be taken in.
    void aboutToWrite();
    void done(const QString& message);

private:
    void askAndOpen();
    bool save(Document& document, bool askForName);
    void exportCurrent();
    void reloadCurrent();
    bool mayReplace(const QString& file, const Document& writer);
    bool attempt(const QString& failure, const std::function<void()>& work);
    void remember(const QString& file);
    void fillRecent(QMenu& menu);

    Workbench* bench_;
    QWidget* window_;
};

} // namespace pitbench
