#pragma once

#include <QFile>
#include <QString>

#include <filesystem>
#include <string_view>

namespace pitbench {

inline QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline QString pathToQt(const std::filesystem::path& path) {
    return QFile::decodeName(path.c_str());
}

inline std::filesystem::path toPath(const QString& name) {
    return QFile::encodeName(name).toStdString();
}

/// Tooltips guess whether their text is markup, so a user's text goes in as escaped markup.
inline QString asToolTip(const QString& plain) {
    return QStringLiteral("<qt>%1</qt>").arg(plain.toHtmlEscaped().replace('\n', "<br>"));
}

} // namespace pitbench
