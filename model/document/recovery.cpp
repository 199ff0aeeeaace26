#include "model/document/recovery.h"

#include "model/document/qt_text.h"
#include "model/formats/files.h"
#include "model/formats/saved_car.h"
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

/// A line for each slot of the garage: its path, '=', and what is bound to it.
constexpr auto runFile = "run.txt";

struct Copy {
    fs::path file;
    std::string origin;
    std::shared_ptr<const Definition> saved;      ///< Null where the one on disk still holds.
    std::shared_ptr<const Definition> definition; ///< Null where there is nothing left to recover.
};

/// What opens the document again, on one line.
std::string originOf(const Document& document) {
    const std::string origin = document.isBundled() ? document.saved().name : document.path().string();
    return QByteArray::fromStdString(origin).toPercentEncoding("/ ").toStdString();
}

std::string decoded(const std::string& origin) {
    return QByteArray::fromPercentEncoding(QByteArray::fromStdString(origin)).toStdString();
}

std::string describeRun(const Garage& garage) {
    std::string lines = fmt::format("={}\n", originOf(*garage.boundTo("")));
    for (const Field& field : Scenario::table().fields) {
        if (const Document* document = field.nested != nullptr ? garage.boundTo(field.path) : nullptr) {
            lines += fmt::format("{}={}\n", field.path, originOf(*document));
        }
    }
    return lines;
}

/// Throws BadInput.
Document* reopen(Library& library, const std::string& origin) {
    const std::vector<Document*> open = library.documents();
    if (const auto found = std::ranges::find(open, fs::path(origin), &Document::path); found != open.end()) {
        return *found; // even if its file has gone
    }
    return isSavedCar(origin) ? library.add({loadCar(origin).parameters().scenario.clone(), "", origin})
                              : library.open(origin);
}

/// What the edits were made to, in case its file changes before they are recovered.
fs::path savedBeside(fs::path copy) {
    return copy.replace_extension(".saved");
}

void writeCopies(const fs::path& folder, const std::string& run, const std::vector<Copy>& copies) {
    std::error_code ignored;
    fs::create_directories(folder, ignored);
    if (!run.empty()) {
        writeFile(folder / runFile, run);
    }
    for (const auto& [file, origin, saved, definition] : copies) {
        if (definition == nullptr) {
            fs::remove(file, ignored);
            continue;
        }
        if (saved != nullptr) {
            writeFile(savedBeside(file), toYaml(*saved));
        }
        writeFile(file, fmt::format("{}{}\n{}", originMark, origin, toYaml(*definition)));
    }
}

} // namespace

Recovery::Recovery(Library& library, Garage& garage, const QString& folder, QObject* parent)
    : QObject(parent), library_(&library), garage_(&garage), root_(folder),
      own_(folder + '/' + QUuid::createUuid().toString(QUuid::Id128)), lock_(own_ + ".lock") {
    lock_.setStaleLockTime(0);
    timer_.setSingleShot(true);
    timer_.callOnTimeout(this, &Recovery::write);
    const auto soon = [this] {
        if (!timer_.isActive() && !known_.empty()) {
            timer_.start(delayMilliseconds);
        }
    };
    connect(&library, &Library::documentChanged, this, [this, soon](const Document* document) {
        for (auto* list : {&known_, &stale_}) {
            if (std::ranges::count(*list, document) == 0) {
                list->push_back(document);
            }
        }
        soon();
    });
    connect(&garage, &Garage::changed, this, soon);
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
        savedWritten_.clear();
        runWritten_.clear();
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
    const std::string run = describeRun(*garage_);
    const bool sameRun = std::exchange(runWritten_, run) == run;
    if (stale_.empty() && sameRun) {
        return;
    }
    if (!lock_.isLocked() && QDir().mkpath(root_)) {
        lock_.tryLock();
    }
    std::vector<Copy> copies;
    for (const Document* document : std::exchange(stale_, {})) {
        Copy& copy = copies.emplace_back();
        copy.file =
            toPath(own_) / fmt::format("{}.yaml", std::ranges::find(known_, document) - known_.begin());
        if (document->isModified()) {
            const auto& saved = document->sharedSaved();
            copy.origin = originOf(*document);
            copy.saved = std::exchange(savedWritten_[document], saved) == saved ? nullptr : saved;
            copy.definition = document->definition().clone();
        }
    }
    writing_ =
        std::async(std::launch::async, writeCopies, toPath(own_), sameRun ? "" : run, std::move(copies));
    timer_.start(delayMilliseconds); // to hear how it went
}

Document* Recovery::restoreFile(const fs::path& file) {
    LoadedPreset copy = loadPreset(file.string());
    const std::string line = copy.text.substr(0, copy.text.find('\n'));
    const std::string origin = decoded(line.substr(std::min(originMark.size(), line.size())));
    Document* document = nullptr;
    try {
        document = library_->open(origin);
    } catch (const BadInput&) {
        document = nullptr; // its file is gone or broken, so the copy is all that there is
    }
    if (document != nullptr && document->kind() == copy.definition->schema().kind) {
        const LoadedPreset before = loadPreset(savedBeside(file).string());
        const auto merge = [&](Definition& definition) {
            applyDifferences(definition, diff(*before.definition, *copy.definition));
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

void Recovery::restoreRun(const fs::path& file) {
    QFile lines(pathToQt(file));
    for (const QByteArray& line :
         lines.open(QIODevice::ReadOnly) ? lines.readAll().split('\n') : QByteArrayList()) {
        const QByteArrayList sides = line.split('=');
        const std::string slot = sides.front().toStdString();
        const Field* field = Scenario::table().find(slot);
        const Schema* kind = field != nullptr ? field->nested : &Scenario::table();
        if (sides.size() != 2 || (field == nullptr && !slot.empty())) {
            continue;
        }
        try {
            if (Document* document = reopen(*library_, decoded(sides.back().toStdString()));
                &document->definition().schema() == kind) {
                garage_->bind(slot, document);
            }
        } catch (const BadInput&) {
            continue; // it had no edits, so nothing is lost
        }
    }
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
        const std::size_t before = restored.documents.size();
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
        if (restored.documents.size() > before) {
            restoreRun(toPath(folder.filePath()) / runFile);
            // The old copies go only once this program has its own.
            finishWriting();
            write();
        }
        if (finishWriting()) {
            QDir(folder.filePath()).removeRecursively();
        }
    }
    return restored;
}

} // namespace pitbench
