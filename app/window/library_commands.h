#pragma once

#include <QAction>
#include <QPointer>

class QMenu;

namespace pitbench {

class Document;
class FileCommands;
class Workbench;

/// The Library menu, whose commands act on the open preset, and the same as the library's context menu.
class LibraryCommands : public QObject {
    Q_OBJECT

public:
    LibraryCommands(Workbench& bench, FileCommands& files, QMenu& menu);

    /// Its keys work while this widget has the focus.
    void addKeysTo(QWidget& list);

    /// For a preset, or for the heading of a kind.
    void showMenu(Document* document, const std::string& kind, const QPoint& at);

private:
    using Subject = QPointer<Document>; ///< A job may remove it while a dialog is open.

    Document& subject() const;
    void enable();
    void fillUsers();
    QString askName(const QString& title, const QString& suggestion) const;

    void create(const std::string& kind);
    void duplicate(const Subject& document);
    void rename(const Subject& document);
    void move(const Subject& document);
    void trash(const Subject& document);
    void close(const Subject& document);

    Workbench* bench_;
    FileCommands* files_;
    QPointer<Document> pointed_; ///< While the context menu is open.
    QList<QAction*> presetActions_;
    QAction* rename_;
    QAction* move_;
    QAction* revert_;
    QAction* trash_;
    QAction* close_;
    QMenu* users_;
};

} // namespace pitbench
