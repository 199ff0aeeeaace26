#include "model/document/document.h"

#include "model/document/library.h"
#include "model/document/qt_text.h"
#include "model/formats/files.h"
#include "model/schema/diagnostic.h"
#include "model/schema/diff.h"
#include "model/schema/estimates.h"

namespace pitbench {
namespace {

QString firstProblem(const Definition& definition) {
    const Problems problems = validate(definition);
    return problems.empty() ? QString() : toQt(problems.front().path + ": " + problems.front().message);
}

} // namespace

/// The one undo command: it holds the other version of the recipe, and swaps.
class Document::Swap : public QUndoCommand {
public:
    Swap(Document& document, const QString& description, Recipe recipe)
        : QUndoCommand(description), other(std::move(recipe)), document_(&document),
          gesture_(document.gesture_) {}

    void redo() override { std::swap(document_->recipe_, other); }
    void undo() override { redo(); }
    int id() const override { return gesture_ == 0 ? -1 : gesture_; }

    bool mergeWith(const QUndoCommand* /*later*/) override {
        setObsolete(other == document_->recipe_);
        return true;
    }

    mutable Recipe other; ///< The stack lends its commands only as const.

private:
    Document* document_;
    int gesture_;
};

Document::Document(PresetFile file, Library& library)
    : QObject(&library), library_(&library), file_(std::move(file)), recipe_(file_.recipe),
      source_(isBundled() ? name() : path().string()), identity_(library.nextIdentity()) {
    connect(&undoStack_, &QUndoStack::indexChanged, this, [this] { library_->noteChange(*this, false); });
}

Document::~Document() {
    undoStack_.disconnect(this); // it reports a change as it empties
}

std::string Document::name() const {
    const auto own = recipe_.values.find(&recipe_.schema->fields.front());
    return own != recipe_.values.end() ? std::get<std::string>(*own->second) : definition().name;
}

Resolver Document::resolver(Version version, QString* brokenLink) const {
    return [this, version, brokenLink](const Field* slot, const std::string& source) {
        const Document* part = library_->find(source);
        QString problem;
        if (part == nullptr || part->recipe_.schema != (slot == nullptr ? recipe_.schema : slot->nested)) {
            problem = tr("%1 is missing, unreadable or of another kind").arg(pathToQt(source));
        } else if (part->resolved_[static_cast<int>(version)].underWay) {
            problem = tr("%1 is made from itself").arg(pathToQt(source));
        }
        if (!problem.isEmpty()) {
            part = slot == nullptr ? nullptr : library_->find(slot->defaultPreset);
        }
        if (brokenLink != nullptr && brokenLink->isEmpty()) {
            *brokenLink = problem.isEmpty() ? part->resolved(version).brokenLink : problem;
        }
        return part == nullptr ? nullptr : part->resolved(version).definition;
    };
}

Resolver Document::savedSources() const {
    return resolver(Version::Saved);
}

const Document::Resolved& Document::resolved(Version version) const {
    Resolved& result = resolved_[static_cast<int>(version)];
    if (result.definition == nullptr) {
        result.underWay = true;
        auto definition = (version == Version::Saved ? file_.recipe : recipe_)
                              .resolve(resolver(version, &result.brokenLink));
        definition->identity = identity_;
        result.definition = std::move(definition);
        result.underWay = false;
    }
    return result;
}

void Document::forget(bool savedToo) {
    std::fill_n(resolved_.begin(), savedToo ? 2 : 1, Resolved());
    problem_.reset();
}

const QString& Document::problem() const {
    if (!problem_) {
        problem_ = brokenLink().isEmpty() ? firstProblem(definition()) : brokenLink();
    }
    return *problem_;
}

QString Document::edit(const QString& description, const std::function<void(Definition&)>& change,
                       const Links& links) {
    Recipe recipe = recipe_;
    const std::unique_ptr<Definition> wanted = definition().clone();
    for (const auto& [slot, preset] : links) {
        recipe.link(*slot, preset->source());
        slot->locate(*wanted).assign(preset->definition());
    }
    const std::shared_ptr<const Definition> before =
        links.empty() ? shared() : recipe.resolve(resolver(Version::Edited));
    try {
        if (change) {
            change(*wanted);
        }
    } catch (const std::runtime_error& error) {
        return toQt(error.what());
    }
    if (hasEstimates(*before)) {
        applyDifferences(*wanted, diff(*before, *wanted)); // setting a field is what takes its mark off
    }
    std::vector<Difference> changes = diff(*before, *wanted);
    for (const Difference& difference : changes) {
        try {
            checkValue(*difference.field, difference.after);
        } catch (const std::runtime_error& error) {
            return toQt(difference.field->path + ": " + error.what());
        }
    }
    recipe.record(std::move(changes), file_.recipe, resolver(Version::Edited));
    return edit(description, std::move(recipe));
}

QString Document::link(const Field& slot, const Document& preset) {
    return edit(tr("change %1").arg(toQt(slot.path)), {}, {{&slot, &preset}});
}

QString Document::edit(const QString& description, Recipe recipe) {
    if (const QString reason = firstProblem(*recipe.resolve(resolver(Version::Edited)));
        !reason.isEmpty() && problem().isEmpty()) {
        return reason;
    }
    replace(description, std::move(recipe));
    return {};
}

void Document::replace(const QString& description, Recipe recipe) {
    if (recipe != recipe_) {
        undoStack_.push(new Swap(*this, description, std::move(recipe)));
    }
}

void Document::markSaved(Recipe recipe, std::string text) {
    file_.recipe = std::move(recipe);
    file_.text = std::move(text);
    gone_ = false;
    library_->noteChange(*this, true);
}

void Document::adopt(PresetFile file) {
    const Library::Batch batch(*library_);
    markSaved(file.recipe, std::move(file.text));
    replace(tr("reload"), std::move(file.recipe));
}

void Document::markGone() {
    gone_ = true;
    library_->noteChange(*this, false);
}

void Document::rewrite(const std::function<void(Recipe&)>& change) {
    for (int step = 0; step < undoStack_.count(); ++step) {
        change(dynamic_cast<const Swap&>(*undoStack_.command(step)).other);
    }
    const Recipe before = recipe_;
    change(recipe_);
    if (recipe_ != before) {
        library_->noteChange(*this, false);
    }
}

bool changedOnDisk(const PresetFile& file) try {
    std::error_code ignored;
    return !file.text.empty() && std::filesystem::exists(file.path, ignored) &&
           readFile(file.path) != file.text;
} catch (const BadInput&) {
    return true;
}

} // namespace pitbench
