#include "model/document/recovery.h"

#include "model/document/qt_text.h"
#include "model/formats/files.h"
#include "model/formats/yaml_writer.h"
#include "model/schema/diagnostic.h"
#include "model/schema/diff.h"

#include <QDir>
#include <QUuid>

#include <fmt/core.h>

namespace pitbench {
namespace {

namespace fs = std::filesystem;

constexpr int delayMilliseconds = 300;

/// A copy is an ordinary preset, under a comment that says whose it is.
constexpr std::string_view originMark = "# Unsaved edits to ";

struct Copy {
    fs::path file;
    std::string origin;
    std::shared_ptr<const Definition> saved;
    std::shared_ptr<const Definition> definition; ///< Null where there is nothing left to recover.
};

/// What the edits were made to, in case its file changes before they are recovered.
fs::path savedBeside(fs::path copy) {
    return copy.replace_extension(".saved");
}

void writeCopies(const std::vector<Copy>& copies) {
    for (const auto& [file, origin, saved, definition] : copies) {
        if (std::error_code ignored; definition == nullptr) {
            fs::remove(file, ignored);
        } else {
            fs::create_directories(file.parent_path(), ignored);
            writeFile(savedBeside(file), toYaml(*saved));
            const QByteArray name = QByteArray::fromStdString(origin).toPercentEncoding("/ ");
            writeFile(file, fmt::format("{}{}\n{}", originMark, name.constData(), toYaml(*definition)));
        }
    }
}

} // namespace

Recovery::Recovery(Library& library, const QString& folder, QObject* parent)
    : QObject(parent), library_(&library), root_(folder),
      own_(folder + '/' + QUuid::createUuid().toString(QUuid::Id128)), lock_(own_ + ".lock") {
    lock_.setStaleLockTime(0);
    timer_.setSingleShot(true);
    timer_.callOnTimeout(this, &Recovery::write);
    connect(&library, &Library::documentChanged, this, [this](const Document* document) {
        for (auto* list : {&known_, &stale_}) {
            if (std::ranges::count(*list, document) == 0) {
                list->push_back(document);
            }
        }
        if (!timer_.isActive()) {
            timer_.start(delayMilliseconds);
        }
    });
}

/// The program is ending in good order, so the user has been asked.
Recovery::~Recovery() {
    if (writing_.valid()) {
        writing_.wait();
    }
    QDir(own_).removeRecursively();
}

bool Recovery::finishWriting() {
    try {
        if (writing_.valid()) {
            writing_.get();
        }
        return true;
    } catch (const BadInput& error) {
        stale_ = known_;
        if (!std::exchange(warned_, true)) {
            emit failed(toQt(error.what()));
        }
        return false;
    }
}

void Recovery::write() {
    if (writing_.valid() && writing_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        timer_.start(delayMilliseconds);
        return;
    }
    if (!finishWriting()) {
        timer_.start(10 * delayMilliseconds);
        return;
    }
    if (stale_.empty()) {
        return;
    }
    if (!lock_.isLocked() && QDir().mkpath(root_)) {
        lock_.tryLock();
    }
    std::vector<Copy> copies;
    for (const Document* document : std::exchange(stale_, {})) {
        copies.push_back(
            {toPath(own_) / fmt::format("{}.yaml", std::ranges::find(known_, document) - known_.begin()),
             document->isBundled() ? document->saved().name : document->path().string(),
             document->sharedSaved(), document->isModified() ? document->definition().clone() : nullptr});
    }
    writing_ = std::async(std::launch::async, writeCopies, std::move(copies));
    timer_.start(delayMilliseconds); // to hear how it went
}

Document* Recovery::restoreFile(const fs::path& file) {
    LoadedPreset copy = loadPreset(file.string());
    const std::string line = copy.text.substr(0, copy.text.find('\n'));
    const std::string origin =
        QByteArray::fromPercentEncoding(QByteArray::fromStdString(line).mid(originMark.size())).toStdString();
    Document* document = nullptr;
    try {
        document = library_->open(origin);
    } catch (const BadInput&) {
        document = nullptr; // its file is gone or broken, so the copy is all that there is
    }
    if (document != nullptr && document->kind() == copy.definition->schema().kind) {
        const LoadedPreset before = loadPreset(savedBeside(file).string());
        const auto merge = [&](Definition& definition) {
            for (const Difference& edit : diff(*before.definition, *copy.definition)) {
                edit.field->set(definition, edit.after);
            }
        };
        // With the file as it was, or one that the edits no longer fit, the copy stands whole.
        if (identical(*before.definition, document->saved()) ||
            !document->edit(tr("recover edits"), merge).isEmpty()) {
            document->edit(tr("recover edits"),
                           [&](Definition& definition) { definition.assign(*copy.definition); });
        }
        return document;
    }
    document = library_->add({std::move(copy.definition), "", origin});
    document->markUnsaved();
    return document;
}

Recovery::Restored Recovery::restore() {
    Restored restored;
    for (const QFileInfo& folder :
         QDir(root_).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time | QDir::Reversed)) {
        QLockFile owner(folder.filePath() + ".lock");
        owner.setStaleLockTime(0);
        if (!owner.tryLock()) {
            continue;
        }
        for (const QFileInfo& file :
             QDir(folder.filePath()).entryInfoList({"*.yaml"}, QDir::Files, QDir::Time | QDir::Reversed)) {
            try {
                if (Document* document = restoreFile(toPath(file.filePath())); document->isModified()) {
                    restored.documents.push_back(document);
                }
            } catch (const BadInput& error) {
                const QString kept = folder.filePath() + '-' + file.fileName();
                QFile::rename(file.filePath(), kept);
                restored.problems
                    << tr("%1\nThe copy is kept as %2").arg(toQt(error.diagnostics().front().message), kept);
            }
        }
        // The old copies go only once this program has its own.
        finishWriting();
        write();
        if (finishWriting()) {
            QDir(folder.filePath()).removeRecursively();
        }
    }
    return restored;
}

} // namespace pitbench
