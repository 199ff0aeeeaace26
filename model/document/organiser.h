#pragma once

#include "model/document/library.h"

namespace pitbench {

/// Renames, moves and deletes presets' files, as jobs of the library. Each mends the files that name the
/// preset, all of them or none, and leaves their unsaved edits unsaved.
class Organiser : public QObject {
    Q_OBJECT

public:
    explicit Organiser(Library& library, QObject* parent = nullptr);

    /// The preset, its file and, for a tyre, the stations' shelves that sell it.
    void rename(Document& document, const std::string& name);
    void move(Document& document, const std::filesystem::path& folder);

    /// Sends the file to the trash. Presets that name it take its values in, and so stay as they are.
    void trash(Document& document);

signals:
    void done(const QString& message);

private:
    using Rewrite = std::function<void(Recipe&)>;
    struct Change;

    Jobs::Work moving(Document& document, const std::filesystem::path& path,
                      const std::optional<std::string>& name);
    std::vector<Change> changesFor(const Rewrite& rewrite) const;
    static void carryOut(std::vector<Change>& changes, const Progress& progress,
                         const std::function<void()>& last);
    void takeIn(const std::vector<Change>& changes, const Rewrite& rewrite);

    Library* library_;
};

} // namespace pitbench
