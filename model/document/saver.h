#pragma once

#include "model/document/project.h"

#include <QPointer>

namespace pitbench {

struct Saved;

/// Writes presets' files, as jobs of the library.
class Saver : public QObject {
    Q_OBJECT

public:
    Saver(Project& project, Garage& garage, QObject* parent = nullptr);

    /// Saves the edited presets that it is made from, and then the document, over whatever is in the file.
    /// At another path it becomes a copy: the original stays in the library, and its users take the copy.
    void save(Document& document, const std::filesystem::path& path);

    /// Each one after those that it is made from. One with no file of its own gets one in the project.
    void saveAll();

    /// The name that its copy is offered.
    std::filesystem::path fileForCopy(const Document& document) const;

    /// A new file in the project. `created` is not called if it cannot be written.
    void create(const std::function<Recipe()>& recipe, const std::function<void(Document*)>& created);
    void duplicate(const Document& document, const std::string& name,
                   const std::function<void(Document*)>& created);

    /// A file for the definition and for each preset inside it, each naming the next.
    void createWithParts(const Definition& definition, const std::function<void(Document*)>& created);

signals:
    /// The warning is empty, or something that the user should know about the file.
    void saved(const QString& file, const QString& warning);

private:
    using Candidates = std::function<std::vector<Document*>()>;

    void saveEach(const Candidates& candidates, const std::shared_ptr<std::set<std::uint64_t>>& tried);
    Jobs::Work writing(Document& document, const std::filesystem::path& path, bool overwrite);
    void finishSave(Document& document, const std::filesystem::path& path, const Recipe& snapshot,
                    const Saved& result);
    bool concernsUser(const Document* document) const;
    void becomeCopy(Document& document, const std::filesystem::path& path);

    Project* project_;
    Library* library_;
    Garage* garage_;
    QPointer<Document> awaitingParts_;
};

void setName(Recipe& recipe, const std::string& name);

} // namespace pitbench
