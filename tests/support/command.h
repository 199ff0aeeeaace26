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

inline QString buildFolder() {
    return QCoreApplication::applicationDirPath() + "/..";
}

/// Runs the program under a German locale and with no display, unless `environment` gives others.
inline Result pitbenchIn(const Scratch& folder, const QString& arguments,
                         QProcessEnvironment environment = {}) {
    QProcess process;
    environment.insert("LC_ALL", environment.value("LC_ALL", "de_DE.UTF-8"));
    environment.insert("LOCPATH", buildFolder() + "/locales");
    for (const char* kept : {"ASAN_OPTIONS", "LSAN_OPTIONS"}) {
        environment.insert(kept, qEnvironmentVariable(kept));
    }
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
