#pragma once

#include <QObject>

class QMenu;

namespace pitbench {

class Definition;
class FileCommands;
class Workbench;

/// The exports in other tools' formats.
class GameExports : public QObject {
    Q_OBJECT

public:
    GameExports(Workbench& bench, FileCommands& files, QMenu& menu);

private:
    void savePack();
    void saveAs(const Definition& definition, const QString& format, const QString& filter);
    void saveSchema();

    Workbench* bench_;
    FileCommands* files_;
};

} // namespace pitbench
