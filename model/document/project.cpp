#include "model/document/project.h"

#include "model/document/qt_text.h"
#include "model/formats/files.h"
#include "model/formats/project_folder.h"
#include "model/formats/road/road_file.h"
#include "model/schema/diagnostic.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace pitbench {
namespace {

namespace fs = std::filesystem;

constexpr auto benchFile = "bench.json";

/// Files inside the project are named from it, so that it can move.
QString rememberedName(const Document& document, const fs::path& folder) {
    return pathToQt(isUnder(document.path(), folder) ? "./" + pathFrom(folder, document.path())
                                                     : document.source());
}

std::string rememberedSource(const QJsonValue& name, const fs::path& folder) {
    return sourceNamed(toPath(name.toString()), {.folder = folder});
}

QJsonObject readBench(const fs::path& stateFolder) {
    QFile file(pathToQt(stateFolder / benchFile));
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
}

} // namespace

QString fileStemFor(const std::string& name, const std::string& fallback) {
    static const QRegularExpression unsafe(R"([^\w -]+)", QRegularExpression::UseUnicodePropertiesOption);
    const QString stem = toQt(name).replace(unsafe, " ").simplified().left(60);
    if (stem.isEmpty()) {
        return toQt(fallback);
    }
    return stem == pathToQt(fs::path(packFile).stem()) ? stem + '-' + toQt(fallback) : stem;
}

Project::Project(Library& library, Garage& garage, const fs::path& ownFolder, QObject* parent)
    : QObject(parent), library_(&library), garage_(&garage), ownFolder_(canonicalFolder(ownFolder)),
      folder_(ownFolder_) {
    timer_.setSingleShot(true);
    timer_.callOnTimeout(this, &Project::remember);
    connect(&garage, &Garage::composed, this, [this] {
        if (!timer_.isActive()) {
            timer_.start(200);
        }
    });
}

Project::~Project() {
    remember();
}

bool Project::holds(const Document& document) const {
    return isUnder(document.path(), folder_);
}

void Project::makeStateFolder(const fs::path& folder) {
    std::error_code ignored;
    if (fs::create_directories(folder, ignored)) {
        writeFile(folder / ".gitignore", "*\n");
    }
}

std::vector<std::string> Project::listSources(const std::vector<fs::path>& folders,
                                              const Progress& progress) {
    std::vector<std::string> sources;
    for (const fs::path& folder : std::set(folders.begin(), folders.end())) {
        if (std::error_code ignored; fs::exists(folder, ignored)) {
            std::ranges::copy(listProject(folder, progress), std::back_inserter(sources));
        }
    }
    return sources;
}

void Project::open(const fs::path& folder) {
    const auto edits = [this] {
        std::vector<Recipe> recipes;
        for (const Document* document : library_->documents()) {
            recipes.insert(recipes.end(), document->hasEdits() ? 1 : 0, document->recipe());
        }
        return recipes;
    };
    const auto work = [this, edits, given = edits(), folder = canonicalFolder(folder),
                       own = ownFolder_](const Progress& progress) {
        if (folder != own && !isProjectFolder(folder)) {
            throw BadInput(folder.string(), "there is no such folder of presets");
        }
        std::vector<std::string> sources = listSources({own, folder}, progress);
        for (const QJsonValue name : readBench(folder / stateName)["files"].toArray()) {
            if (std::error_code ignored; fs::exists(rememberedSource(name, folder), ignored)) {
                sources.push_back(rememberedSource(name, folder));
            }
        }
        return [=, this, read = std::make_shared<FilesRead>(readPresetFiles(sources, {}, progress))] {
            if (open_ && edits() != given) {
                throw BadInput(folder.string(), "presets were edited while it was being read; open it again");
            }
            take(folder, *read);
        };
    };
    library_->jobs().add(tr("Opening the project…"), tr("The project was not opened."), work);
}

void Project::take(const fs::path& folder, FilesRead& read) {
    remember();
    remembering_ = false;
    folder_ = folder;
    {
        const Library::Batch batch(*library_);
        if (std::exchange(open_, true)) {
            garage_->clear();
            for (Document* document : library_->documents()) {
                document->isBundled() ? document->revert() : library_->remove(*document);
            }
        }
        library_->addAll(std::move(read.presets));
    }
    QStringList problems;
    for (const auto& [source, problem] : read.problems) {
        problems << toQt(problem);
    }
    QStringList leftOut;
    for (const std::string& source : read.others) {
        leftOut << pathToQt(pathFrom(folder, source));
    }
    emit opened(problems, leftOut);
}

void Project::restoreBench() {
    if (!open_ || std::exchange(remembering_, true)) {
        return;
    }
    const QJsonObject bench = readBench(stateFolder());
    remembered_ = QJsonDocument(bench).toJson();
    for (const QJsonValue choice : bench["bench"].toArray()) {
        const std::string slot = choice["slot"].toString().toStdString();
        const Field* field = Scenario::table().find(slot);
        Document* document = library_->find(rememberedSource(choice["preset"], folder_));
        if (document != nullptr &&
            (slot.empty() ? document->recipe().schema == &Scenario::table()
                          : field != nullptr && document->recipe().schema == field->nested)) {
            garage_->bind(slot, document);
        }
    }
}

void Project::remember() {
    if (!remembering_) {
        return;
    }
    QJsonArray bench;
    for (const auto& [slot, document] : garage_->choices()) {
        bench << QJsonObject{{"slot", toQt(slot)}, {"preset", rememberedName(*document, folder_)}};
    }
    QJsonArray files;
    for (const Document* document : library_->documents()) {
        const bool listed =
            document->savesInPlace() && (holds(*document) || isUnder(document->path(), ownFolder_));
        if (!document->isBundled() && !listed && (document->savesInPlace() || mayBeRoad(document->path()))) {
            files << rememberedName(*document, folder_);
        }
    }
    const QString text = QJsonDocument(QJsonObject{{"bench", bench}, {"files", files}}).toJson();
    try {
        if (std::exchange(remembered_, text) != text) {
            makeStateFolder(stateFolder());
            writeFile(stateFolder() / benchFile, text.toStdString());
        }
    } catch (const BadInput&) {
        return; // a project that cannot be written to opens on the first scenario each time
    }
}

fs::path Project::unusedFile(const std::string& name, const std::string& kind) const {
    const QString stem = fileStemFor(name, kind);
    fs::path file = folder_ / toPath(stem + ".yaml");
    std::error_code ignored;
    for (int count = 2; fs::exists(file, ignored) || library_->find(file) != nullptr; ++count) {
        file = folder_ / toPath(QString("%1-%2.yaml").arg(stem, QString::number(count)));
    }
    return file;
}

} // namespace pitbench
