#pragma once

#include "model/formats/files.h"

#include <QTemporaryDir>

namespace pitbench {

/// A folder that goes away with the test.
class Scratch {
public:
    std::string path(const std::string& name = {}) const { return folder_.path().toStdString() + '/' + name; }

    std::string write(const std::string& name, std::string_view text) const {
        writeFile(path(name), text);
        return path(name);
    }

private:
    QTemporaryDir folder_;
};

} // namespace pitbench
