#include "model/document/recovery.h"

#include "model/document/qt_text.h"
#include "model/formats/files.h"
#include "model/formats/preset_tree.h"
#include "model/formats/project_folder.h"
#include "model/formats/yaml_writer.h"
#include "model/schema/diagnostic.h"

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
    std::string origin{};
    std::optional<Recipe> saved{};  ///< Empty where the one on disk still holds.
    std::optional<Recipe> recipe{}; ///< Empty where there is nothing left to recover.
};

/// What the edits were made to, in case its file changes before they are recovered.
fs::path savedBeside(fs::path copy) {
    return copy.replace_extension(".saved");
}

void writeCopies(const fs::path& folder, const std::vector<Copy>& copies) {
    std::error_code ignored;
    fs::create_directories(folder, ignored);
    for (const auto& [file, origin, saved, recipe] : copies) {
        if (!recipe) {
            fs::remove(file, ignored);
            continue;
        }
        if (saved) {
            writeFile(savedBeside(file), toYaml(recipeTree(*saved, {})));
        }
        const std::string oneLine = QByteArray::fromStdString(origin).toPercentEncoding("/ ").toStdString();
        writeFile(file, fmt::format("{}{}\n{}", originMark, oneLine, toYaml(recipeTree(*recipe, {}))));
    }
}

Copy readCopy(const fs::path& file, const Progress& progress) {
    PresetFile copy = readPresetFile(file, {.progress = progress});
    const std::string line = copy.text.substr(0, copy.text.find('\n'));
    const auto origin = QByteArray::fromStdString(line.substr(std::min(originMark.size(), line.size())));
    return {file, sourceNamed(QByteArray::fromPercentEncoding(origin).toStdString()),
            readPresetFile(savedBeside(file), {.kind = copy.recipe.schema->kind}).recipe,
            std::move(copy.recipe)};
}

} // namespace

/// What dead programs left, and the files that it refers to.
struct Recovery::Remains {
    std::vector<std::pair<QString, std::unique_ptr<QLockFile>>> folders;
    std::vector<Copy> copies;
    FilesRead files;
    QStringList problems;

    void gather(const QString& root, const std::set<std::string>& known, const Progress& progress) {
        constexpr auto oldestFirst = QDir::Time | QDir::Reversed;
        for (const QFileInfo& folder :
             QDir(root).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, oldestFirst)) {
            auto owner = std::make_unique<QLockFile>(folder.filePath() + ".lock");
            owner->setStaleLockTime(0);
            if (owner->tryLock()) {
                folders.emplace_back(folder.filePath(), std::move(owner));
                for (const QFileInfo& file :
                     QDir(folder.filePath()).entryInfoList({"*.yaml"}, QDir::Files, oldestFirst)) {
                    read(file, progress);
                }
            }
        }
        std::vector<std::string> sources;
        for (const Copy& copy : copies) {
            sources.push_back(copy.origin);
            for (const auto& [slot, source] : copy.recipe.value_or(Recipe()).sources) {
                sources.push_back(source);
            }
        }
        files = readPresetFiles(sources, known, progress);
    }

    void read(const QFileInfo& file, const Progress& progress) try {
        copies.push_back(readCopy(toPath(file.filePath()), progress));
    } catch (const BadInput& error) {
        const QString kept = file.path() + '-' + file.fileName();
        QFile::rename(file.filePath(), kept);
        problems << tr("%1\nThe copy is kept as %2").arg(toQt(error.diagnostics().front().message), kept);
    }
};

Recovery::Recovery(Library& library, const QString& folder, QObject* parent)
    : QObject(parent), library_(&library), root_(folder),
      own_(folder + '/' + QUuid::createUuid().toString(QUuid::Id128)), lock_(own_ + ".lock") {
    lock_.setStaleLockTime(0);
    timer_.setSingleShot(true);
    timer_.callOnTimeout(this, &Recovery::write);
    connect(&library, &Library::documentChanged, this, &Recovery::note);
    connect(&library, &Library::removed, this, &Recovery::note);
    connect(&writer_, &Jobs::failed, this, [this](const QString&, const QString& reason) {
        savedWritten_.clear();
        for (Document* document : library_->documents()) {
            note(document);
        }
        timer_.start(10 * delayMilliseconds);
        if (!std::exchange(warned_, true)) {
            emit failed(reason);
        }
    });
}

/// The program is ending in good order, so the user has been asked.
Recovery::~Recovery() {
    writer_.stop();
    QDir(own_).removeRecursively();
}

void Recovery::note(Document* document) {
    if (document->isModified() || savedWritten_.contains(document->identity())) {
        stale_[document->identity()] = document;
        if (!timer_.isActive()) {
            timer_.start(delayMilliseconds);
        }
    }
}

void Recovery::write() {
    if (writer_.isBusy()) {
        timer_.start(delayMilliseconds);
        return;
    }
    if (!lock_.isLocked() && QDir().mkpath(root_)) {
        lock_.tryLock();
    }
    std::vector<Copy> copies;
    for (const auto& [identity, document] : std::exchange(stale_, {})) {
        Copy& copy = copies.emplace_back(Copy{toPath(own_) / fmt::format("{}.yaml", identity)});
        if (document == nullptr || library_->find(document->source()) != document ||
            !document->isModified()) {
            savedWritten_.erase(identity);
            continue;
        }
        copy.origin = document->source();
        copy.recipe = document->recipe();
        if (const Recipe& saved = document->file().recipe;
            std::exchange(savedWritten_[identity], saved) != saved) {
            copy.saved = saved;
        }
    }
    writer_.add({}, {},
                [this, folder = toPath(own_), copies, remains = remains_](const Progress&) -> Jobs::Finish {
                    writeCopies(folder, copies);
                    if (remains != nullptr) {
                        for (const auto& [path, lock] : remains->folders) {
                            QDir(path).removeRecursively();
                        }
                    }
                    return [this, remains] { remains_ = remains_ == remains ? nullptr : remains_; };
                });
}

void Recovery::restore() {
    const auto prepare = [this]() -> Jobs::Work {
        return [this, root = root_, known = library_->sources()](const Progress& progress) -> Jobs::Finish {
            const auto remains = std::make_shared<Remains>();
            remains->gather(root, known, progress);
            return [this, remains] {
                if (!remains->folders.empty()) {
                    take(*(remains_ = remains));
                }
            };
        };
    };
    library_->jobs().add(
        {tr("Recovering unsaved edits…"), tr("Unsaved edits could not be recovered."), prepare});
}

void Recovery::take(Remains& remains) {
    std::vector<Document*> documents;
    {
        const Library::Batch batch(*library_);
        library_->addAll(std::move(remains.files.presets));
        for (const Copy& copy : remains.copies) {
            const Recipe edited = copy.recipe.value_or(Recipe());
            Document* document = library_->find(copy.origin);
            if (document != nullptr && document->recipe().schema == edited.schema) {
                Recipe merged = document->recipe();
                merged.merge(copy.saved.value_or(edited), edited);
                document->replace(tr("recover edits"), std::move(merged));
            } else {
                // Its file is gone or broken, so the copy is all that there is.
                const bool free = document == nullptr && isFileSource(copy.origin);
                document = library_->add({edited, "", free ? copy.origin : copy.file.string()});
                document->markGone();
            }
            if (document->isModified()) {
                documents.push_back(document);
            }
        }
    }
    write();
    if (!documents.empty() || !remains.problems.empty()) {
        emit restored(documents, remains.problems);
    }
}

} // namespace pitbench
