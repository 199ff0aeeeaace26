#pragma once

#include "tests/support/scratch.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace pitbench {

struct Result {
    int status;
    QString out;
    QString err;

    QJsonValue json() const { return QJsonDocument::fromJson(out.toUtf8()).object(); }
};

/// Runs the program under a German locale and, unless `environment` gives one, with no display.
inline Result pitbenchIn(const Scratch& folder, const QString& arguments,
                         QProcessEnvironment environment = {}) {
    QProcess process;
    environment.insert("LC_ALL", "de_DE.UTF-8");
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder.path().c_str());
    process.start(QCoreApplication::applicationDirPath() + "/pitbench", QProcess::splitCommand(arguments));
    process.waitForFinished();
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), process.readAllStandardError()};
}

inline Result run(const QString& arguments) {
    return pitbenchIn(Scratch(), arguments);
}

} // namespace pitbench
