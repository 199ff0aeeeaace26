#pragma once

#include <QObject>

#include <filesystem>

class QAction;
class QMenu;

namespace pitbench {

class Definition;
class Document;
class Run;
class Transport;
class Workbench;
enum class Foreign;

/// The File menu: opening, saving and exporting, and the questions that keep work from being lost.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Workbench& bench, Transport& transport, QMenu& menu, QWidget* window);

    void open(const QString& nameOrPath);

    /// Asks about each unsaved preset. False if the user cancels or a save fails.
    bool confirmClose();

    /// For the modes' own exports, which join the menu.
    void addExports(const QList<QAction*>& actions);
    QWidget* window() const { return window_; }

    /// Runs the work, and shows `failure` with the reason if it throws BadInput.
    bool attempt(const QString& failure, const std::function<void()>& work);

    /// A file's name, from the preset's and this ending.
    static QString suggestion(const Definition& definition, const QString& ending);

signals:
    /// Before a document is read, so that half-typed values can be taken in.
    void aboutToWrite();
    void done(const QString& message);

private:
    void askAndOpen(const QString& title, const QString& filter,
                    const std::function<void(const QString&)>& use);
    void import(const std::filesystem::path& path, Foreign format);
    bool save(Document& document, bool askForName);
    void exportPreset(const Definition& definition, Document* holder = nullptr);
    void reloadCurrent();
    void saveRunningCar();
    void resumeCar(const Run& run, const std::filesystem::path& path);
    bool mayReplace(const QString& file, const Document& writer);
    void remember(const QString& file);
    void fillRecent(QMenu& menu);

    Workbench* bench_;
    Transport* transport_;
    QWidget* window_;
    QMenu* menu_;
    QAction* afterExports_ = nullptr;
};

} // namespace pitbench
