#include "views/theme/dialogs.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace pitbench {
namespace {

constexpr auto lastFolderKey = "lastFolder";

QString suffixOf(const QString& filter) {
    return filter.section("*.", 1).section(' ', 0, 0).remove(')');
}

QMessageBox::StandardButton show(QMessageBox& box, const QString& text) {
    box.setWindowTitle(QStringLiteral("Pitbench"));
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

/// Empty if cancelled.
QString runDialog(QFileDialog& dialog, const QString& suggestion) {
    const QFileInfo suggested(QDir(lastFolder()), suggestion);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDirectory(suggested.path());
    dialog.selectFile(suggested.fileName());
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    if (QDir::isRelativePath(suggestion)) {
        rememberFolderOf(dialog.selectedFiles().value(0));
    }
    return dialog.selectedFiles().value(0);
}

} // namespace

QString lastFolder() {
    const QString folder = QSettings().value(lastFolderKey).toString();
    return QFileInfo(folder).isDir() ? folder : QDir::homePath();
}

void rememberFolderOf(const QString& file) {
    QSettings().setValue(lastFolderKey, QFileInfo(file).absolutePath());
}

QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                       const QStringList& filters) {
    QFileDialog dialog(parent, title);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(suffixOf(filters.front()));
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&](const QString& filter) { dialog.setDefaultSuffix(suffixOf(filter)); });
    QString file = runDialog(dialog, suggestion);
    const QString typed = QFileInfo(file).suffix().toLower();
    if (file.isEmpty() || filters.join(' ').replace(')', ' ').contains("*." + typed + ' ')) {
        return file;
    }
    // Qt takes the end of "soft v1.2" for a suffix, and so adds none.
    const QString whole = file + '.' + dialog.defaultSuffix();
    const bool mayWrite =
        !QFileInfo::exists(whole) || confirm(parent, QObject::tr("%1 exists. Replace it?").arg(whole),
                                             QObject::tr("Replace"), QObject::tr("Cancel"));
    return mayWrite ? whole : QString();
}

QString askForFolder(QWidget* parent, const QString& title, const QString& suggestion) {
    // Qt's own folder mode refuses a new name, and its file mode walks into a folder that exists.
    struct FolderDialog : QFileDialog {
        using QFileDialog::QFileDialog;
        void accept() override { QDialog::accept(); } // NOLINT(bugprone-parent-virtual-call)
    };
    FolderDialog dialog(parent, title);
    dialog.setOptions(QFileDialog::ShowDirsOnly | QFileDialog::DontUseNativeDialog |
                      QFileDialog::DontConfirmOverwrite);
    // Qt calls the button Open whenever the name is a folder's.
    const auto nameButton = [&dialog] {
        dialog.setLabelText(QFileDialog::Accept, QObject::tr("Export here"));
    };
    QObject::connect(dialog.findChild<QLineEdit*>("fileNameEdit"), &QLineEdit::textChanged, &dialog,
                     nameButton, Qt::QueuedConnection);
    return runDialog(dialog, suggestion);
}

QMessageBox::StandardButton ask(QWidget* parent, const QString& text, QMessageBox::StandardButtons buttons) {
    QMessageBox box(QMessageBox::NoIcon, {}, {}, buttons, parent);
    return show(box, text);
}

bool confirm(QWidget* parent, const QString& text, const QString& risky, const QString& safe) {
    QMessageBox box(QMessageBox::NoIcon, {}, {}, QMessageBox::Yes | QMessageBox::No, parent);
    box.button(QMessageBox::Yes)->setText(risky);
    box.button(QMessageBox::No)->setText(safe);
    box.setDefaultButton(QMessageBox::No);
    return show(box, text) == QMessageBox::Yes;
}

void showProblem(QWidget* parent, const QString& summary, const QString& detail) {
    constexpr int mostLines = 12;
    const qsizetype lines = detail.count('\n') + 1;
    const QString more =
        lines > mostLines ? QObject::tr("\n… and %1 more").arg(lines - mostLines) : QString();
    QMessageBox box(QMessageBox::NoIcon, {}, {}, QMessageBox::Ok, parent);
    show(box, summary + "\n\n" + detail.section('\n', 0, mostLines - 1) + more);
}

} // namespace pitbench
