#include "model/document/library.h"

#include "model/defs/kinds.h"
#include "model/defs/tyre.h"
#include "model/document/qt_text.h"
#include "model/formats/bundled.h"
#include "model/formats/project_folder.h"
#include "model/schema/diagnostic.h"
#include "model/units/text.h"

namespace pitbench {
namespace {

namespace fs = std::filesystem;

/// Bundled presets come first, and tyres among them from the least grip to the most.
std::tuple<bool, double, std::string, std::string> listOrder(const Document& document) {
    if (!document.isBundled()) {
        return {true, 0.0, lowerCase(document.path().stem().string()), document.source()};
    }
    const bool isTyre = document.recipe().schema == &Tyre::table();
    return {false, isTyre ? dynamic_cast<const Tyre&>(document.saved()).lateral.d : 0.0, "",
            document.source()};
}

} // namespace

QString kindLabel(const std::string& kind) {
    return kind == "ecu" ? Library::tr("ECU map") : toQt(kind);
}

Library::Batch::~Batch() {
    if (--library_->batches_ == 0) {
        library_->announce();
    }
}

Library::Library(QObject* parent) : QObject(parent) {
    const Batch batch(*this);
    for (const BundledPreset& preset : bundledPresets()) {
        add(readPresetFile(std::string(preset.name)));
    }
}

Document* Library::find(const std::string& source) const {
    const auto found = bySource_.find(source);
    return found == bySource_.end() ? nullptr : found->second;
}

std::vector<Document*> Library::documents() const {
    std::vector<Document*> all;
    for (const std::string& kind : presetKinds()) {
        std::ranges::copy(documents(kind), std::back_inserter(all));
    }
    return all;
}

const std::vector<Document*>& Library::documents(const std::string& kind) const {
    return byKind_.at(kind);
}

std::set<std::string> Library::sources() const {
    std::set<std::string> all;
    for (const auto& [source, document] : bySource_) {
        all.insert(source);
    }
    return all;
}

std::vector<Document*> Library::usersOf(const Document& document) const {
    std::vector<Document*> users;
    if (const auto found = users_.find(document.source()); found != users_.end()) {
        std::ranges::copy_if(found->second, std::back_inserter(users), [&](const Document* user) {
            return user->recipe().names(document.source()) || user->file().recipe.names(document.source());
        });
    }
    std::ranges::sort(users, {}, &Document::source);
    return users;
}

std::vector<Document*> Library::withParts(Document& document) const {
    std::vector<Document*> order;
    std::set<const Document*> seen;
    const std::function<void(Document*)> visit = [&](Document* next) {
        if (next != nullptr && seen.insert(next).second) {
            for (const auto& [slot, source] : next->recipe().sources) {
                visit(find(source));
            }
            order.push_back(next);
        }
    };
    visit(&document);
    return order;
}

void Library::label(const std::vector<Document*>& list) const {
    std::unordered_map<std::string, int> names;
    std::unordered_map<std::string, int> files;
    for (const Document* document : list) {
        ++names[labels_[document].first = document->name()];
        ++files[document->path().filename()];
    }
    for (const Document* document : list) {
        auto& [name, text] = labels_[document];
        const fs::path file = document->path().filename();
        if (document->isBundled() || (names[name] == 1 && !name.empty())) {
            text = toQt(name);
        } else {
            text = pathToQt(files[file] == 1 ? file : document->path().parent_path().filename() / file);
        }
    }
}

QString Library::labelOf(const Document& document) const {
    if (!labels_.contains(&document)) {
        label(documents(document.kind()));
    }
    const auto found = labels_.find(&document);
    return found == labels_.end() ? QString() : found->second.second;
}

Document* Library::add(PresetFile file) {
    if (Document* open = file.path.empty() ? nullptr : find(file.path)) {
        return open;
    }
    const Batch batch(*this);
    auto* document = new Document(std::move(file), *this);
    bySource_[document->source()] = document;
    byKind_[document->kind()].push_back(document);
    index(*document);
    noteRelisted(document->source());
    return document;
}

void Library::addAll(std::vector<PresetFile> files) {
    const Batch batch(*this);
    for (PresetFile& file : files) {
        add(std::move(file));
    }
}

void Library::remove(Document& document) {
    const Batch batch(*this);
    bySource_.erase(document.source());
    std::erase(byKind_[document.kind()], &document);
    for (auto& [source, users] : users_) {
        users.erase(&document);
    }
    news_.edited.erase(&document);
    news_.affected.erase(&document);
    news_.removed.push_back(&document);
    noteRelisted(document.source());
    document.undoStack().disconnect(&document);
    document.deleteLater();
}

void Library::relocate(Document& document, const fs::path& file) {
    const Batch batch(*this);
    bySource_.erase(document.source());
    noteRelisted(document.source());
    document.file_.path = document.source_ = sourceOfFile(file);
    bySource_[document.source()] = &document;
    noteChange(document, true);
}

void Library::open(const std::string& nameOrPath, const std::function<void(Document*)>& opened) {
    jobs_.add({tr("Opening…"), tr("The file was not opened."),
               [=, this] { return reading(nameOrPath, false, opened); }});
}

void Library::reload(const Document& document) {
    jobs_.add({tr("Reloading…"), tr("The file was not reloaded."),
               [this, source = document.source()] { return reading(source, true); }});
}

Jobs::Work Library::reading(const std::string& nameOrPath, bool overEdits,
                            const std::function<void(Document*)>& opened) {
    return [=, this, known = sources()](const Progress& progress) -> Jobs::Finish {
        const std::string source = sourceNamed(nameOrPath);
        const auto file = std::make_shared<LoadedPreset>(loadPreset(source, {.progress = progress}));
        std::vector<std::string> named;
        for (const auto& [slot, part] : file->recipe.sources) {
            named.push_back(part);
        }
        const auto parts = std::make_shared<FilesRead>(readPresetFiles(named, known, progress));
        return [=, this] {
            Document* document = find(source);
            {
                const Batch batch(*this);
                addAll(std::move(parts->presets));
                if (document == nullptr) {
                    document = add(std::move(*file));
                } else if (document->recipe().schema != file->recipe.schema) {
                    throw BadInput(source,
                                   "it has become another kind of preset; close it, and open it again");
                } else if (!document->isBundled() && (overEdits || !document->hasEdits())) {
                    document->adopt(std::move(*file));
                }
            }
            if (opened) {
                opened(document);
            }
        };
    };
}

void Library::index(Document& document) {
    for (const Recipe* recipe : {&document.recipe(), &document.file().recipe}) {
        for (const auto& [slot, source] : recipe->sources) {
            users_[source].insert(&document);
        }
    }
}

void Library::noteChange(Document& document, bool savedToo) {
    const Batch batch(*this);
    index(document);
    document.forget(savedToo);
    news_.edited.insert(&document);
    news_.affected.insert(&document);
    forgetUsersOf(document.source(), savedToo);
}

void Library::noteRelisted(const std::string& source) {
    news_.relisted = true;
    labels_.clear();
    forgetUsersOf(source, true);
}

void Library::forgetUsersOf(const std::string& source, bool savedToo) {
    std::set<const Document*> seen;
    for (std::vector<const std::string*> next{&source}; !next.empty();) {
        const auto users = users_.find(*next.back());
        next.pop_back();
        if (users == users_.end()) {
            continue;
        }
        for (Document* user : users->second) {
            if (seen.insert(user).second) {
                user->forget(savedToo);
                news_.affected.insert(user);
                next.push_back(&user->source());
            }
        }
    }
}

void Library::sortLists() {
    for (auto& [kind, list] : byKind_) {
        std::map<decltype(listOrder(*list.front())), Document*> sorted;
        for (Document* document : list) {
            sorted[listOrder(*document)] = document;
        }
        std::ranges::transform(sorted, list.begin(), [](const auto& entry) { return entry.second; });
    }
}

void Library::announce() {
    const News news = std::exchange(news_, {});
    const bool renamed = std::ranges::any_of(news.edited, [this](const Document* document) {
        const auto found = labels_.find(document);
        return found != labels_.end() && found->second.first != document->name();
    });
    if (renamed) {
        labels_.clear();
    }
    if (news.relisted) {
        sortLists();
        emit relisted();
    }
    for (Document* document : news.removed) {
        emit removed(document);
    }
    if (news.relisted || renamed) {
        emit relabelled();
    }
    for (Document* document : news.affected) {
        emit document->changed();
    }
    for (Document* document : news.edited) {
        emit documentChanged(document);
    }
    if (news.relisted || !news.affected.empty()) {
        emit changed();
    }
}

} // namespace pitbench
