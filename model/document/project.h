#pragma once

#include "model/document/garage.h"

#include <QTimer>

namespace pitbench {

struct FilesRead;

/// The folder of presets that is open, and what it remembers between starts: the run on the bench, and files
/// from elsewhere that were opened beside it.
class Project : public QObject {
    Q_OBJECT

public:
    /// The presets in `ownFolder` join every project, and it is the project until another is opened. It need
    /// not exist yet.
    Project(Library& library, Garage& garage, const std::filesystem::path& ownFolder,
            QObject* parent = nullptr);
    ~Project() override;

    Library& library() const { return *library_; }
    const std::filesystem::path& folder() const { return folder_; }
    const std::filesystem::path& ownFolder() const { return ownFolder_; }
    bool isOpen() const { return open_; }
    bool holds(const Document& document) const;

    /// A hidden folder for what is no preset, which version control is told to ignore.
    std::filesystem::path stateFolder() const { return folder_ / stateName; }
    static void makeStateFolder(const std::filesystem::path& folder);

    /// As a job. Once it has been read, it takes the place of all that was open, with the edits that it had
    /// when this was called.
    void open(const std::filesystem::path& folder);

    /// Puts the remembered choices back. Until then, none are written.
    void restoreBench();

    /// The sources in both folders. Any thread may ask. Throws BadInput.
    static std::vector<std::string> listSources(const std::vector<std::filesystem::path>& folders,
                                                const Progress& progress);

    /// A path in the folder for a preset of this name, which replaces nothing.
    std::filesystem::path unusedFile(const std::string& name, const std::string& kind) const;

signals:
    /// With what was wrong with each file that could not be opened, and the files that are no presets.
    void opened(const QStringList& problems, const QStringList& leftOut);

private:
    static constexpr auto stateName = ".pitbench";

    void take(const std::filesystem::path& folder, FilesRead& read);
    void remember();

    Library* library_;
    Garage* garage_;
    std::filesystem::path ownFolder_;
    std::filesystem::path folder_;
    bool open_ = false;
    bool remembering_ = false;
    QString remembered_;
    QTimer timer_;
};

/// A preset's name is the user's text, and must not pick the folder. One with nothing left gives `fallback`.
QString fileStemFor(const std::string& name, const std::string& fallback);

} // namespace pitbench
