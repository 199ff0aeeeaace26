#include "model/document/document.h"

#include "model/defs/track.h"
#include "model/document/off_thread.h"
#include "model/document/qt_text.h"
#include "model/formats/files.h"
#include "model/formats/preset_reader.h"
#include "model/formats/preset_saver.h"
#include "model/schema/diagnostic.h"
#include "model/schema/diff.h"

namespace pitbench {

/// The one undo command: it holds the other version of the definition, and swaps.
class Document::Swap : public QUndoCommand {
public:
    Swap(Document& document, const QString& description, std::unique_ptr<Definition> other)
        : QUndoCommand(description), document_(&document), other_(std::move(other)),
          gesture_(document.gesture_) {}

    void redo() override { std::swap(document_->definition_, other_); }
    void undo() override { redo(); }
    int id() const override { return gesture_ == 0 ? -1 : gesture_; }

    bool mergeWith(const QUndoCommand* /*later*/) override {
        setObsolete(identical(*other_, *document_->definition_));
        return true;
    }

private:
    Document* document_;
    std::unique_ptr<Definition> other_;
    int gesture_;
};

Document::Document(LoadedPreset preset, QObject* parent)
    : QObject(parent), definition_(std::move(preset.definition)), saved_(definition_->clone()),
      text_(std::move(preset.text)),
      path_(preset.path.empty() ? preset.path : std::filesystem::absolute(preset.path)) {
    connect(&undoStack_, &QUndoStack::indexChanged, this, &Document::changed);
}

Document::~Document() {
    undoStack_.disconnect(this); // it reports a change as it empties
}

bool Document::hasEdits() const {
    return isModified() && !identical(*definition_, *saved_);
}

void Document::markUnsaved() {
    undoStack_.resetClean();
    emit changed();
}

bool Document::changedOnDisk() const {
    std::error_code ignored;
    try {
        return savesInPlace() && std::filesystem::exists(path_, ignored) && readFile(path_) != text_;
    } catch (const BadInput&) {
        return true;
    }
}

QString Document::edit(const QString& description, const std::function<void(Definition&)>& change) {
    auto edited = definition_->clone();
    try {
        change(*edited);
    } catch (const std::runtime_error& error) {
        return toQt(error.what());
    }
    if (const Problems problems = validate(*edited); !problems.empty()) {
        return toQt(problems.front().path + ": " + problems.front().message);
    }
    if (!identical(*edited, *definition_)) {
        undoStack_.push(new Swap(*this, description, std::move(edited)));
    }
    return {};
}

QString Document::save(const std::filesystem::path& path,
                       const std::vector<std::filesystem::path>& knownFiles) {
    std::unique_ptr<Definition> fresh;
    offThread([&] { fresh = readAgain(); });
    follow(std::move(fresh)); // or named files' old values would be written as if the user had chosen them
    const std::shared_ptr<const Definition> written = definition_->clone();
    Saved result;
    offThread([&] { result = savePreset(*written, path, {text_, path_, knownFiles}); });
    text_ = result.text;
    path_ = std::filesystem::absolute(path);
    saved_ = written;
    identical(*written, *definition_) ? undoStack_.setClean() : undoStack_.resetClean();
    emit changed();
    return toQt(result.warning());
}

std::unique_ptr<Definition> Document::readAgain() const {
    const std::string& savedKind = saved_->schema().kind; // kind() reads what an edit replaces
    // A track is the one kind that is long to read again, and it holds no other preset.
    if (!savesInPlace() || (savedKind == Track::table().kind && text_.find("base") == std::string::npos)) {
        return nullptr;
    }
    try {
        auto fresh = readPreset(text_, path_, {savedKind, path_.parent_path()});
        return identical(*fresh, *saved_) ? nullptr : std::move(fresh);
    } catch (const BadInput&) {
        return nullptr; // what was loaded stands, and a save writes it out in full
    }
}

void Document::follow(std::unique_ptr<Definition> fresh) {
    if (fresh == nullptr) {
        return;
    }
    const bool wasClean = !isModified();
    const std::vector<Difference> own = diff(*saved_, *definition_);
    saved_ = std::move(fresh);
    edit(tr("follow a changed file"), [&](Definition& definition) {
        definition.assign(*saved_);
        applyDifferences(definition, own);
    });
    if (wasClean) {
        undoStack_.setClean();
    } else {
        undoStack_.resetClean(); // no step in the history is the saved version any more
    }
}

void Document::reload() {
    LoadedPreset preset;
    offThread([&] { preset = loadPreset(path_.string(), {.kind = saved_->schema().kind}); });
    text_ = std::move(preset.text);
    saved_ = std::move(preset.definition);
    edit(tr("reload"), [this](Definition& definition) { definition.assign(*saved_); });
    undoStack_.setClean();
    emit changed();
}

} // namespace pitbench
