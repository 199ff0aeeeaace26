#pragma once

#include "model/formats/preset_loader.h"

#include <QObject>
#include <QUndoStack>

namespace pitbench {

/// An open preset with its undo history. Its definition is always valid.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(LoadedPreset preset, QObject* parent = nullptr);
    ~Document() override;

    const Definition& definition() const { return *definition_; }
    const Definition& saved() const { return *saved_; }

    /// Another object each time that the saved version changes.
    const std::shared_ptr<const Definition>& sharedSaved() const { return saved_; }

    const std::string& kind() const { return definition_->schema().kind; }
    const std::filesystem::path& path() const { return path_; }
    QUndoStack& undoStack() { return undoStack_; }

    bool isBundled() const { return path_.empty(); }
    bool isModified() const { return !undoStack_.isClean(); }

    /// Whether it differs from its saved version. One whose file has gone is modified, but may have no edits.
    bool hasEdits() const;
    void markUnsaved();

    /// Bundled presets and imported files are saved as a new file, never in place.
    bool savesInPlace() const { return !isBundled() && !text_.empty(); }
    bool changedOnDisk() const;

    /// Applies `change` to a copy and, if that is valid, makes it one undo step. Otherwise it returns why
    /// not.
    QString edit(const QString& description, const std::function<void(Definition&)>& change);

    /// Edits between these two merge into one undo step.
    void beginGesture() { gesture_ = ++gestures_; }
    void endGesture() { gesture_ = 0; }

    /// `knownFiles` as in Origin. Returns a warning or nothing. Throws BadInput, with the edits still open.
    QString save(const std::filesystem::path& path,
                 const std::vector<std::filesystem::path>& knownFiles = {});

    /// The saved version as it reads now, if a file that it names has changed it. Any thread may ask.
    std::unique_ptr<Definition> readAgain() const;

    /// Takes in what readAgain() gave, if anything, keeping the user's own edits on top.
    void follow(std::unique_ptr<Definition> fresh);

    /// Takes the file's present content, as one undo step. Throws BadInput, changing nothing.
    void reload();

signals:
    void changed();

private:
    class Swap;

    std::unique_ptr<Definition> definition_;
    std::shared_ptr<const Definition> saved_;
    std::string text_;
    std::filesystem::path path_;
    QUndoStack undoStack_;
    int gesture_ = 0;
    int gestures_ = 0;
};

} // namespace pitbench
