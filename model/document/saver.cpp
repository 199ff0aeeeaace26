#include "model/document/saver.h"

#include "model/document/qt_text.h"
#include "model/formats/preset_saver.h"
#include "model/schema/diagnostic.h"
#include "model/units/text.h"

namespace pitbench {

namespace fs = std::filesystem;

void setName(Recipe& recipe, const std::string& name) {
    recipe.values.insert_or_assign(&recipe.schema->at("name"), Value(name));
}

Saver::Saver(Project& project, Garage& garage, QObject* parent)
    : QObject(parent), project_(&project), library_(&project.library()), garage_(&garage) {}

fs::path Saver::fileForCopy(const Document& document) const {
    const bool hasBundledName = document.isBundled() && document.name() == document.source();
    return project_->unusedFile((hasBundledName ? "my-" : "") + document.name(), document.kind());
}

void Saver::save(Document& document, const fs::path& path) {
    const QPointer<Document> subject(&document);
    const auto parts = [this, subject]() -> std::vector<Document*> {
        if (subject == nullptr) {
            return {};
        }
        garage_->settle(*subject); // each time, because a part that has become a copy may stand in
        std::vector<Document*> found = library_->withParts(*subject);
        found.pop_back();
        return found;
    };
    library_->jobs().then([=, this] {
        awaitingParts_ = subject;
        saveEach(parts, std::make_shared<std::set<std::uint64_t>>());
    });
    library_->jobs().add(
        {tr("Saving…"), tr("The preset was not saved. Your edits are still open."), [=, this] {
             awaitingParts_ = nullptr;
             return subject == nullptr ? Jobs::Work() : writing(*subject, path, true);
         }});
}

void Saver::saveAll() {
    library_->jobs().then([this] {
        saveEach([this] { return library_->documents(); }, std::make_shared<std::set<std::uint64_t>>());
    });
}

/// Saving a copy edits its users, so which comes next is decided only when its turn has come.
void Saver::saveEach(const Candidates& candidates, const std::shared_ptr<std::set<std::uint64_t>>& tried) {
    const auto prepare = [=, this]() -> Jobs::Work {
        const auto isDue = [&](const Document* d) {
            return d->isModified() && !tried->contains(d->identity());
        };
        const std::vector<Document*> all = candidates();
        const auto first = std::ranges::find_if(all, isDue);
        if (first == all.end()) {
            return {};
        }
        Document* document = *first;
        for (const Document* settled = nullptr; settled != document;) {
            garage_->settle(*document);
            settled = document;
            const std::vector<Document*> parts = library_->withParts(*document);
            document =
                *std::ranges::find_if(parts, [&](const Document* d) { return d == settled || isDue(d); });
            settled = document->brokenLink().isEmpty() ? settled : document; // a circle has no innermost
        }
        tried->insert(document->identity());
        saveEach(candidates, tried);
        return writing(*document, document->savesInPlace() ? document->path() : fileForCopy(*document),
                       false);
    };
    library_->jobs().addNext(
        {tr("Saving…"), tr("A preset was not saved. Your edits are still open."), prepare});
}

Jobs::Work Saver::writing(Document& document, const fs::path& path, bool overwrite) {
    const fs::path target = sourceOfFile(path);
    if (const Document* other = library_->find(target);
        other != nullptr && other->kind() != document.kind() && !library_->usersOf(*other).empty()) {
        throw BadInput(target,
                       "other presets use the " + other->kind() + " in this file; choose another name");
    }
    Recipe recipe = document.recipe();
    // A copy must be told from its original.
    if (target != document.path() && document.name() == document.saved().name &&
        isUtf8(target.stem().string())) {
        setName(recipe, target.stem());
    }
    return [=, this, subject = QPointer(&document), snapshot = document.recipe(), file = document.file(),
            folder = project_->folder()](const Progress&) -> Jobs::Finish {
        if (!overwrite && target == file.path && changedOnDisk(file)) {
            throw BadInput(target,
                           "another program has changed this file; save it on its own to replace that");
        }
        if (std::error_code ignored; target.parent_path() == folder || target == file.path) {
            fs::create_directories(target.parent_path(), ignored);
        }
        return [=, this, result = savePreset(recipe, target, {file.text, file.path})] {
            if (subject != nullptr) {
                finishSave(*subject, target, snapshot, result);
            }
        };
    };
}

void Saver::finishSave(Document& document, const fs::path& path, const Recipe& snapshot,
                       const Saved& result) {
    {
        const Library::Batch batch(*library_);
        if (path != document.path()) {
            becomeCopy(document, path);
        }
        if (result.recipe != snapshot) {
            document.rewrite([&](Recipe& recipe) { recipe.merge(snapshot, result.recipe); });
        }
        document.markSaved(result.recipe, result.text);
    }
    emit saved(pathToQt(path), document.problem().isEmpty()
                                   ? toQt(result.warning())
                                   : tr("it will not load: %1").arg(document.problem()));
}

/// A bundled preset is the user's concern only while it is edited, or is part of one that is.
bool Saver::concernsUser(const Document* document) const {
    return !document->isBundled() || document->hasEdits() || document == awaitingParts_ ||
           std::ranges::any_of(library_->usersOf(*document),
                               [this](const Document* user) { return concernsUser(user); });
}

/// The document keeps its history and its place in the window, and the original is opened afresh.
void Saver::becomeCopy(Document& document, const fs::path& path) {
    const std::string original = document.source();
    std::vector<Document*> users = library_->usersOf(document);
    std::erase_if(users, [this](const Document* user) { return !concernsUser(user); });
    std::vector<std::string> places = garage_->slotsOf(&document);
    Document* replaced = library_->find(path);
    if (replaced != nullptr) {
        if (replaced->kind() == document.kind()) {
            std::ranges::copy(garage_->slotsOf(replaced), std::back_inserter(places));
        }
        library_->remove(*replaced);
    }
    PresetFile file = document.file();
    library_->relocate(document, path);
    if (!document.isGone()) {
        library_->add(std::move(file));
    }
    for (Document* user : users) {
        if (user != replaced) {
            Recipe recipe = user->recipe();
            recipe.renameSource(original, document.source());
            user->replace(tr("use the copy"), std::move(recipe));
        }
    }
    garage_->keepCopy(document, places, original);
}

void Saver::create(const std::function<Recipe()>& recipe, const std::function<void(Document*)>& created) {
    const auto prepare = [=, this]() -> Jobs::Work {
        const Recipe made = recipe();
        const fs::path path = project_->unusedFile(
            std::get<std::string>(*made.values.at(&made.schema->at("name"))), made.schema->kind);
        return [=, this](const Progress&) -> Jobs::Finish {
            std::error_code ignored;
            fs::create_directories(path.parent_path(), ignored);
            return [=, this, text = savePreset(made, path).text] {
                created(library_->add({made, text, path}));
                emit saved(pathToQt(path), {});
            };
        };
    };
    library_->jobs().add({tr("Saving…"), tr("The preset was not made."), prepare});
}

void Saver::duplicate(const Document& document, const std::string& name,
                      const std::function<void(Document*)>& created) {
    Recipe recipe = document.recipe();
    for (const auto& [slot, standIn] : garage_->standInsInside(document)) {
        recipe.link(*slot, standIn->source());
    }
    setName(recipe, name);
    create([recipe] { return recipe; }, created);
}

void Saver::createWithParts(const Definition& definition, const std::function<void(Document*)>& created) {
    const auto recipe = std::make_shared<Recipe>(recipeOf(definition));
    for (const Field& slot : definition.schema().fields) {
        if (slot.nested != nullptr && slot.slot() == nullptr) {
            createWithParts(slot.nestedIn(definition),
                            [recipe, &slot](const Document* part) { recipe->link(slot, part->source()); });
        }
    }
    create([recipe] { return *recipe; }, created);
}

} // namespace pitbench
