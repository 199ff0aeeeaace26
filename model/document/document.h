#pragma once

#include "model/formats/preset_loader.h"

#include <QObject>
#include <QUndoStack>

namespace pitbench {

class Library;

/// An open preset with its undo history. It holds a recipe, as its file does, and takes the presets that the
/// recipe names from the library, with their unsaved edits.
class Document : public QObject {
    Q_OBJECT

public:
    /// Presets to put into slots.
    using Links = std::map<const Field*, const Document*>;

    Document(PresetFile file, Library& library);
    ~Document() override;

    // Each of these stays one object for as long as nothing that it is made from changes.
    const std::shared_ptr<const Definition>& shared() const { return resolved(Version::Edited).definition; }
    const std::shared_ptr<const Definition>& sharedSaved() const {
        return resolved(Version::Saved).definition;
    }
    const Definition& definition() const { return *shared(); }
    const Definition& saved() const { return *sharedSaved(); }

    const Recipe& recipe() const { return recipe_; }
    const PresetFile& file() const { return file_; }

    /// How recipes name it.
    const std::string& source() const { return source_; }
    std::uint64_t identity() const { return identity_; }
    const std::string& kind() const { return recipe_.schema->kind; }
    const std::filesystem::path& path() const { return file_.path; }
    std::string name() const;
    QUndoStack& undoStack() { return undoStack_; }

    /// Why it would not load, if it would not. Its own edits cannot cause this, but a change to a preset that
    /// it names can.
    const QString& problem() const;

    /// The same, where the cause is a source that cannot be found.
    const QString& brokenLink() const { return resolved(Version::Edited).brokenLink; }

    bool isBundled() const { return path().empty(); }
    bool hasEdits() const { return recipe_ != file_.recipe; }
    bool isGone() const { return gone_; }
    bool isModified() const { return gone_ || hasEdits(); }

    /// Bundled presets and imported files are saved as a new file, never in place.
    bool savesInPlace() const { return !isBundled() && !file_.text.empty(); }

    /// Fills slots, applies `change` to a copy and, if that is valid, makes it one undo step. Otherwise it
    /// returns why not. A preset that has a problem takes any edit, so that it can be mended a step at a
    /// time.
    QString edit(const QString& description, const std::function<void(Definition&)>& change,
                 const Links& links = {});
    QString link(const Field& slot, const Document& preset);

    /// The same for a whole recipe.
    QString edit(const QString& description, Recipe recipe);

    /// One undo step, whether or not it is valid.
    void replace(const QString& description, Recipe recipe);
    void revert() { replace(tr("revert"), file_.recipe); }

    /// Edits between these two merge into one undo step.
    void beginGesture() { gesture_ = ++gestures_; }
    void endGesture() { gesture_ = 0; }

    /// The file now says this. The edits stay as they are.
    void markSaved(Recipe recipe, std::string text);

    /// Takes the file's new content, as one undo step.
    void adopt(PresetFile file);
    void markGone();

    /// Changes the recipe throughout its history, because what it names has moved or gone.
    void rewrite(const std::function<void(Recipe&)>& change);

    /// Gives the saved version of each source.
    Resolver savedSources() const;

signals:
    /// Also when a preset that it is made from has.
    void changed();

private:
    friend Library;
    class Swap;
    enum class Version { Edited, Saved };

    struct Resolved {
        std::shared_ptr<const Definition> definition;
        QString brokenLink;
        bool underWay = false;
    };

    const Resolved& resolved(Version version) const;
    Resolver resolver(Version version, QString* brokenLink = nullptr) const;
    void forget(bool savedToo);

    Library* library_;
    PresetFile file_;
    Recipe recipe_;
    std::string source_;
    std::uint64_t identity_;
    bool gone_ = false;
    QUndoStack undoStack_;
    int gesture_ = 0;
    int gestures_ = 0;
    mutable std::array<Resolved, 2> resolved_;
    mutable std::optional<QString> problem_;
};

/// Whether the file holds something other than its text. One that has gone does not.
bool changedOnDisk(const PresetFile& file);

} // namespace pitbench
