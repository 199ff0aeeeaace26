#include "model/document/organiser.h"

#include "model/defs/tyre.h"
#include "model/document/qt_text.h"
#include "model/document/saver.h"
#include "model/formats/files.h"
#include "model/formats/preset_saver.h"
#include "model/schema/diagnostic.h"
#include "model/units/text.h"

namespace pitbench {
namespace {

namespace fs = std::filesystem;

/// A shelf sells by name.
void relabelShelves(Recipe& recipe, const std::string& from, const std::string& to) {
    for (auto& [field, value] : recipe.values) {
        if (field->key() == "compound" && sameLetters(trimmed(std::get<std::string>(*value)), from)) {
            value = Value(to);
        }
    }
}

} // namespace

/// One file to write. `before` is how to put it back.
struct Organiser::Change {
    QPointer<Document> document;
    PresetFile before;
    PresetFile after;
};

Organiser::Organiser(Library& library, QObject* parent) : QObject(parent), library_(&library) {}

void Organiser::rename(Document& document, const std::string& name) {
    const auto prepare = [this, subject = QPointer(&document), name] {
        if (subject == nullptr) {
            return Jobs::Work();
        }
        const fs::path file = toPath(fileStemFor(name, subject->kind())) += subject->path().extension();
        return moving(*subject, subject->path().parent_path() / file, name);
    };
    library_->jobs().add({tr("Renaming…"), tr("The preset was not renamed."), prepare});
}

void Organiser::move(Document& document, const fs::path& folder) {
    const auto prepare = [this, subject = QPointer(&document), folder] {
        return subject == nullptr ? Jobs::Work() : moving(*subject, folder / subject->path().filename(), {});
    };
    library_->jobs().add({tr("Moving…"), tr("The preset was not moved."), prepare});
}

Jobs::Work Organiser::moving(Document& document, const fs::path& path,
                             const std::optional<std::string>& name) {
    const std::string from = document.source();
    const std::string to = sourceOfFile(path);
    if (std::error_code ignored; to != from && (fs::exists(to, ignored) || library_->find(to) != nullptr)) {
        throw BadInput(to, "there is a file of that name already");
    }
    const std::string oldName = document.saved().name;
    const bool onShelves =
        name && document.kind() == Tyre::table().kind && !oldName.empty() && oldName != "any" &&
        std::ranges::none_of(library_->documents(document.kind()), [&](const Document* other) {
            return other != &document && sameLetters(other->name(), oldName);
        });
    const Rewrite rewrite = [=](Recipe& recipe) {
        recipe.renameSource(from, to);
        if (onShelves) {
            relabelShelves(recipe, oldName, *name);
        }
    };
    // The new file comes first and the old one goes last, so that a crash leaves no name dangling.
    std::vector<Change> changes = changesFor(rewrite);
    changes.insert(changes.begin(), {&document, document.file(), {document.file().recipe, {}, to}});
    if (name) {
        setName(changes.front().after.recipe, *name);
    }
    return [=, this](const Progress& progress) mutable -> Jobs::Finish {
        fs::create_directories(fs::path(to).parent_path());
        carryOut(changes, progress, [&] {
            if (std::error_code error; to != from && !fs::remove(from, error) && error) {
                throw BadInput(from, "cannot remove the file: " + error.message());
            }
        });
        return [=, this] {
            const Library::Batch batch(*library_);
            if (Document* moved = changes.front().document) {
                library_->relocate(*moved, to);
                if (name) {
                    moved->rewrite([&](Recipe& recipe) { setName(recipe, *name); });
                }
            }
            takeIn(changes, rewrite);
            emit done(tr("It is now %1").arg(pathToQt(to)));
        };
    };
}

void Organiser::trash(Document& document) {
    const auto prepare = [this, subject = QPointer(&document)]() -> Jobs::Work {
        if (subject == nullptr) {
            return {};
        }
        const std::string source = subject->source();
        const Rewrite rewrite = [this, source, inner = subject->file().recipe](Recipe& recipe) {
            if (recipe.names(source)) {
                // Any document of the recipe's kind resolves its sources alike.
                recipe.absorb(source, inner,
                              library_->documents(recipe.schema->kind).front()->savedSources());
            }
        };
        return [=, this, changes = changesFor(rewrite)](const Progress& progress) mutable -> Jobs::Finish {
            carryOut(changes, progress, [&] {
                if (QFile file(pathToQt(source)); file.exists() && !file.moveToTrash()) {
                    throw BadInput(source,
                                   "cannot move the file to the trash: " + file.errorString().toStdString());
                }
            });
            return [=, this] {
                const Library::Batch batch(*library_);
                takeIn(changes, rewrite);
                if (subject != nullptr) {
                    library_->remove(*subject);
                }
                emit done(tr("Moved %1 to the trash").arg(pathToQt(source)));
            };
        };
    };
    library_->jobs().add({tr("Deleting…"), tr("The preset was not deleted."), prepare});
}

std::vector<Organiser::Change> Organiser::changesFor(const Rewrite& rewrite) const {
    std::vector<Change> changes;
    for (Document* document : library_->documents()) {
        Recipe recipe = document->file().recipe;
        if (document->savesInPlace() && !document->isGone()) {
            rewrite(recipe);
        }
        if (recipe != document->file().recipe) {
            changes.push_back({document, document->file(), {std::move(recipe), {}, document->path()}});
        }
    }
    return changes;
}

void Organiser::carryOut(std::vector<Change>& changes, const Progress& progress,
                         const std::function<void()>& last) {
    for (const Change& change : changes) {
        if (changedOnDisk(change.before)) {
            throw BadInput(change.before.path,
                           "another program has changed this file; reload or save it first");
        }
    }
    std::size_t written = 0;
    try {
        for (; written < changes.size(); ++written) {
            progress(static_cast<double>(written) / changes.size());
            auto& [document, before, after] = changes[written];
            after.text = savePreset(after.recipe, after.path, {before.text, before.path}).text;
        }
        last();
    } catch (const std::exception&) {
        while (written > 0) {
            const auto& [document, before, after] = changes[--written];
            if (std::error_code ignored; after.path != before.path) {
                fs::remove(after.path, ignored);
            } else {
                writeFile(before.path, before.text);
            }
        }
        throw;
    }
}

void Organiser::takeIn(const std::vector<Change>& changes, const Rewrite& rewrite) {
    for (Document* document : library_->documents()) {
        if (!document->isBundled() || document->undoStack().count() > 0) {
            document->rewrite(rewrite);
        }
    }
    for (const Change& change : changes) {
        if (change.document != nullptr) {
            change.document->markSaved(change.after.recipe, change.after.text);
        }
    }
}

} // namespace pitbench
