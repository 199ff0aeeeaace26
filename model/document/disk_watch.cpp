#include "model/document/disk_watch.h"

#include "model/document/qt_text.h"
#include "model/formats/files.h"
#include "model/formats/project_folder.h"
#include "model/formats/road/road_file.h"
#include "model/schema/diagnostic.h"

#include <QFileInfo>
#include <QSet>

namespace pitbench {

/// What the other thread finds.
struct DiskWatch::Survey {
    struct Open {
        PresetFile file; ///< Without its recipe.
        bool gone = false;
    };

    std::vector<Open> open;
    std::vector<std::filesystem::path> folders;
    std::set<std::string> known;
    std::map<std::string, Stamp> seen;

    std::vector<std::string> missing{};
    std::vector<PresetFile> changed{};
    QStringList refusals{};
    FilesRead added{};

    /// Notes the file's stamp, and returns the one before.
    std::optional<Stamp> restamp(const std::string& source) {
        const QFileInfo file(pathToQt(source));
        const Stamp now{file.lastModified(), file.exists() ? file.size() : -1};
        const auto [entry, isNew] = seen.try_emplace(source, now);
        return isNew ? std::nullopt : std::optional(std::exchange(entry->second, now));
    }

    void examine(const Open& document, std::vector<std::string>& named, const Progress& progress) {
        const std::string source = document.file.path;
        const std::optional<Stamp> before = restamp(source);
        if (before == seen[source]) {
            return;
        }
        if (seen[source].second < 0) {
            missing.insert(missing.end(), document.gone ? 0 : 1, source);
        } else if (document.file.text.empty() ? before && mayBeRoad(source)
                                              : document.gone || changedOnDisk(document.file)) {
            try {
                LoadedPreset preset =
                    loadPreset(source, {.kind = document.file.recipe.schema->kind, .progress = progress});
                for (const auto& [slot, part] : preset.recipe.sources) {
                    named.push_back(part);
                }
                changed.push_back(std::move(static_cast<PresetFile&>(preset)));
            } catch (const BadInput& error) {
                refusals << toQt(error.diagnostics().front().text());
            }
        }
    }

    void run(const Progress& progress) {
        std::vector<std::string> fresh;
        for (const Open& document : open) {
            examine(document, fresh, progress);
        }
        for (const std::string& source : Project::listSources(folders, progress)) {
            if (!known.contains(source)) {
                const std::optional<Stamp> before = restamp(source);
                fresh.insert(fresh.end(), before == seen[source] ? 0 : 1, source);
            }
        }
        added = readPresetFiles(fresh, known, progress);
    }
};

DiskWatch::DiskWatch(Project& project, QObject* parent)
    : QObject(parent), project_(&project), library_(&project.library()) {
    settled_.setSingleShot(true);
    settled_.callOnTimeout(this, [this] {
        library_->jobs().add({tr("Looking for changed files…"), tr("Changes on the disk may be missed."),
                              [this] { return surveying(); }});
    });
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &DiskWatch::look);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &DiskWatch::look);
    connect(library_, &Library::relisted, this, &DiskWatch::look);
    connect(library_, &Library::removed, this,
            [this](const Document* document) { seen_.erase(document->source()); });
    look();
}

/// Editors save in several steps, so this waits for quiet.
void DiskWatch::look() {
    settled_.start(200);
}

Jobs::Work DiskWatch::surveying() {
    const auto survey = std::make_shared<Survey>();
    for (const Document* document : library_->documents()) {
        if (!document->isBundled()) {
            survey->open.push_back(
                {{{document->recipe().schema}, document->file().text, document->path()}, document->isGone()});
        }
    }
    if (project_->isOpen()) {
        survey->folders = {project_->ownFolder(), project_->folder()};
    }
    survey->known = library_->sources();
    survey->seen = seen_;
    watchFiles(); // before the survey, so that no change falls between the two
    return [this, survey](const Progress& progress) -> Jobs::Finish {
        survey->run(progress);
        return [this, survey] { take(*survey); };
    };
}

/// A file that is renamed over is no longer watched, and one that comes back shows only in its folder.
void DiskWatch::watchFiles() {
    QSet<QString> wanted{pathToQt(project_->folder()), pathToQt(project_->ownFolder())};
    for (const Document* document : library_->documents()) {
        if (!document->isBundled()) {
            wanted << pathToQt(document->path()) << pathToQt(document->path().parent_path());
        }
    }
    QStringList unwanted;
    for (const QString& path : watcher_.files() + watcher_.directories()) {
        if (!wanted.remove(path)) {
            unwanted << path;
        }
    }
    wanted.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (!unwanted.empty()) {
        watcher_.removePaths(unwanted);
    }
    if (!wanted.empty()) {
        watcher_.addPaths(wanted.values());
    }
}

void DiskWatch::take(Survey& survey) {
    const Library::Batch batch(*library_);
    seen_ = std::move(survey.seen);
    library_->addAll(std::move(survey.added.presets));
    for (const std::string& source : survey.missing) {
        if (Document* document = library_->find(source)) {
            document->markGone();
            emit announced(tr("%1 is no longer on the disk. It is still open here; save it to keep it.")
                               .arg(pathToQt(document->path().filename())));
        }
    }
    for (PresetFile& file : survey.changed) {
        if (Document* document = library_->find(file.path)) {
            follow(*document, std::move(file));
        }
    }
    for (const QString& refusal : survey.refusals) {
        emit announced(tr("Not reloaded: %1").arg(refusal));
    }
    for (const auto& [source, problem] : survey.added.problems) {
        emit announced(tr("Not opened: %1").arg(toQt(problem)));
    }
}

void DiskWatch::follow(Document& document, PresetFile file) {
    if (!document.hasEdits()) {
        document.adopt(std::move(file));
        emit announced(
            tr("Reloaded %1, which another program changed").arg(pathToQt(document.path().filename())));
    } else if (file.text.empty() || file.text != document.file().text) {
        emit conflict(&document);
    }
}

} // namespace pitbench
