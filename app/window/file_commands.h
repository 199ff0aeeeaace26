#pragma once

#include "model/document/jobs.h"

#include <QPointer>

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
    ~FileCommands() override;
    FileCommands(const FileCommands&) = delete;
    FileCommands& operator=(const FileCommands&) = delete;

    /// A preset, a saved car, another tool's file or a project's folder.
    void open(const QString& nameOrPath);

    /// Asks about unsaved presets. True if the caller may go ahead now. If there is writing to wait for,
    /// `again` is called once that has gone well.
    bool mayLeave(const std::function<void()>& again);

    /// For the modes' own exports, which join the menu.
    void addExports(const QList<QAction*>& actions);
    QWidget* window() const { return window_; }

    /// Writes in the background, with progress and Cancel, and then says `message`.
    void write(const QString& title, const QString& failure, const QString& message,
               const std::function<void(const Progress&)>& work);

    /// Runs a step that may open a dialog, once the job in hand has returned to the event loop.
    void later(const std::function<void()>& step);

    /// A file's name, from the preset's and this ending.
    static QString suggestion(const Definition& definition, const QString& ending);

signals:
    /// Before a document is read, so that half-typed values can be taken in.
    void aboutToWrite();
    void done(const QString& message);

private:
    void showNotes();
    void addOpening();
    void addSaving();
    void askAndOpen(const QString& title, const QString& filter,
                    const std::function<void(const QString&)>& use);
    void openProject(const QString& folder);
    void import(const std::filesystem::path& path, std::optional<Foreign> format);
    void save(Document& document, bool askForName);
    void exportPreset(const std::shared_ptr<const Definition>& definition, const QPointer<Document>& holder);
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
    QStringList justSaved_; ///< By the jobs that are running now.
    QStringList notes_;     ///< What their readers guessed or left out.
    bool askedToOpen_ = false;
};

} // namespace pitbench
