#pragma once

#include "model/document/organiser.h"
#include "model/document/saver.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"

namespace pitbench {

/// The document layer as the window puts it together, on a project in this folder.
class Desk {
public:
    explicit Desk(const std::string& folder, bool restore = true) : project(library, garage, folder) {
        QObject::connect(&library.jobs(), &Jobs::failed,
                         [this](const QString&, const QString& reason) { failures << reason; });
        project.open(folder);
        settle();
        if (restore) {
            project.restoreBench();
        }
    }

    /// Waits for the library's jobs, and returns what went wrong in them.
    QString settle() {
        if (!QTest::qWaitFor([this] { return !library.jobs().isBusy(); }, 60'000)) {
            qFatal("the jobs never ended");
        }
        return std::exchange(failures, {}).join('\n');
    }

    Document* open(const std::string& nameOrPath) {
        Document* opened = nullptr;
        library.open(nameOrPath, [&](Document* document) { opened = document; });
        if (const QString failure = settle(); opened == nullptr) {
            qFatal("%s", qPrintable(failure));
        }
        return opened;
    }

    QString save(Document* document, const std::string& path = {}) {
        saver.save(*document, path.empty() ? document->path().string() : path);
        return settle();
    }

    const Scenario& run() const { return garage.parameters()->scenario; }

    Library library;
    Garage garage{library};
    Project project;
    Saver saver{project, garage};
    Organiser organiser{library};
    QStringList failures;
};

template <class Kind>
const Kind& as(const Document* document) {
    return dynamic_cast<const Kind&>(document->definition());
}

inline QString set(Document* document, const std::string& setting) {
    return document->edit("edit", [&](Definition& definition) { applySettings(definition, {setting}); });
}

} // namespace pitbench
