#pragma once

#include "model/document/document.h"
#include "model/document/jobs.h"

#include <set>
#include <unordered_map>

namespace pitbench {

/// A kind as a sentence names it.
QString kindLabel(const std::string& kind);

/// Every open preset, bundled and the user's, and which of them are made from which.
class Library : public QObject {
    Q_OBJECT

public:
    /// Holds the signals back while it lives, so that several changes are seen as one.
    class Batch {
    public:
        explicit Batch(Library& library) : library_(&library) { ++library.batches_; }
        ~Batch();
        Batch(const Batch&) = delete;
        Batch& operator=(const Batch&) = delete;

    private:
        Library* library_;
    };

    /// It starts with the bundled presets.
    explicit Library(QObject* parent = nullptr);

    /// All reading and writing of presets' files, so that no two overlap.
    Jobs& jobs() { return jobs_; }

    /// By a bundled name or by sourceOfFile(). Null if it is not open.
    Document* find(const std::string& source) const;

    std::vector<Document*> documents() const;
    const std::vector<Document*>& documents(const std::string& kind) const;
    std::set<std::string> sources() const;

    /// Those that name it, with their edits or as they are saved.
    std::vector<Document*> usersOf(const Document& document) const;

    /// The document after all that it is made from, at any depth.
    std::vector<Document*> withParts(Document& document) const;

    /// Its name or, where a file has the same name as another preset, the file's.
    QString labelOf(const Document& document) const;

    /// A file that is open already is left as it is.
    Document* add(PresetFile file);
    void addAll(std::vector<PresetFile> files);
    void remove(Document& document);

    /// Recipes that name its old place are the caller's to mend.
    void relocate(Document& document, const std::filesystem::path& file);

    /// Opens a file or bundled name and the files that it names, as a job. One that is open is read again,
    /// unless it has edits.
    void open(const std::string& nameOrPath, const std::function<void(Document*)>& opened = {});

    /// Takes the file's present content, as a job and as one undo step. An invalid file changes nothing.
    void reload(const Document& document);

    /// The work of both, for a caller's own job.
    Jobs::Work reading(const std::string& nameOrPath, bool overEdits,
                       const std::function<void(Document*)>& opened = {});

signals:
    /// It is deleted once control returns to the event loop.
    void removed(pitbench::Document* document);

    /// Documents have come, gone or moved.
    void relisted();

    /// After that, and after a change of name.
    void relabelled();

    /// Its own recipe or file.
    void documentChanged(pitbench::Document* document);

    /// Last, once for all of the above.
    void changed();

private:
    friend Document;

    struct News {
        std::vector<Document*> removed;
        std::set<Document*> edited;
        std::set<Document*> affected;
        bool relisted = false;
    };

    std::uint64_t nextIdentity() { return ++identities_; }
    void noteChange(Document& document, bool savedToo);
    void noteRelisted(const std::string& source);
    void forgetUsersOf(const std::string& source, bool savedToo);
    void index(Document& document);
    void sortLists();
    void label(const std::vector<Document*>& list) const;
    void announce();

    std::unordered_map<std::string, Document*> bySource_;
    std::map<std::string, std::vector<Document*>> byKind_;
    std::unordered_map<std::string, std::set<Document*>> users_; ///< With some that no longer are.
    mutable std::unordered_map<const Document*, std::pair<std::string, QString>>
        labels_; ///< Beside the name.
    std::uint64_t identities_ = 0;
    int batches_ = 0;
    News news_;
    Jobs jobs_;
};

} // namespace pitbench
