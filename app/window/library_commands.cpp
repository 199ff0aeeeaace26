#include "app/window/library_commands.h"

#include "app/window/file_commands.h"
#include "app/window/workbench.h"
#include "model/defs/kinds.h"
#include "model/document/library_model.h"
#include "model/document/qt_text.h"
#include "views/panels/library/spec_dialog.h"
#include "views/theme/dialogs.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QMenu>

namespace pitbench {
namespace {

QString newTitle(const std::string& kind) {
    return kind == Vehicle::table().kind ? LibraryCommands::tr("New car from a spec sheet…")
                                         : LibraryCommands::tr("New %1…").arg(kindLabel(kind));
}

/// The bundled preset that a new one starts as.
std::string startingPoint(const std::string& kind) {
    for (const Field& field : Scenario::table().fields) {
        if (field.nested != nullptr && field.nested->kind == kind) {
            return field.defaultPreset;
        }
    }
    return "hot-lap";
}

} // namespace

LibraryCommands::LibraryCommands(Workbench& bench, FileCommands& files, QMenu& menu)
    : QObject(&menu), bench_(&bench), files_(&files) {
    for (const std::string& kind : presetKinds()) {
        QAction* action = menu.addAction(newTitle(kind), this, [this, kind] { create(kind); });
        action->setObjectName("New " + toQt(kind));
        action->setShortcut(kind == Vehicle::table().kind ? QKeySequence::New : QKeySequence());
    }
    menu.addSeparator();
    const auto add = [&](const QString& text, const QKeySequence& key, auto command) {
        QAction* action = menu.addAction(text, key, this, [this, command] {
            emit files_->aboutToWrite();
            std::invoke(command, *this, Subject(&subject()));
        });
        action->setObjectName(action->iconText().remove(u'…'));
        presetActions_ << action;
        return action;
    };
    add(tr("&Duplicate…"), Qt::CTRL | Qt::Key_D, &LibraryCommands::duplicate);
    rename_ = add(tr("&Rename…"), Qt::Key_F2, &LibraryCommands::rename);
    move_ = add(tr("&Move to folder…"), {}, &LibraryCommands::move);
    revert_ = add(tr("Re&vert"), {}, [](LibraryCommands& self, const Subject& document) {
        document->revert();
        self.bench_->inspect(document); // so that Undo brings the edits back
    });
    close_ = add(tr("&Close"), {}, &LibraryCommands::close);
    trash_ = add(tr("De&lete…"), QKeySequence::Delete, &LibraryCommands::trash);
    users_ = menu.addMenu(tr("&Used by"));
    presetActions_ << users_->menuAction();
    connect(users_, &QMenu::aboutToShow, this, &LibraryCommands::fillUsers);
    connect(&bench, &Workbench::currentChanged, this, &LibraryCommands::enable);
    connect(&bench.library, &Library::changed, this, &LibraryCommands::enable);
}

void LibraryCommands::addKeysTo(QWidget& list) {
    for (QAction* action : {rename_, trash_}) {
        action->setShortcutContext(Qt::WidgetShortcut);
        list.addAction(action);
    }
}

Document& LibraryCommands::subject() const {
    return pointed_ != nullptr ? *pointed_ : bench_->current();
}

void LibraryCommands::enable() {
    const Document& document = subject();
    const bool used = !bench_->library.usersOf(document).empty();
    rename_->setEnabled(document.savesInPlace());
    move_->setEnabled(document.savesInPlace());
    revert_->setEnabled(document.hasEdits());
    trash_->setEnabled(!document.isBundled());
    close_->setEnabled(!document.isBundled() && !used &&
                       !(document.savesInPlace() && bench_->project.holds(document)));
    users_->setEnabled(used);
}

void LibraryCommands::showMenu(Document* document, const std::string& kind, const QPoint& at) {
    QMenu menu(files_->window());
    menu.addAction(newTitle(kind), this, [this, kind] { create(kind); });
    if (document != nullptr) {
        menu.addSeparator();
        menu.addAction(bench_->library.labelOf(*document).simplified().left(40).replace('&', "&&"))
            ->setEnabled(false);
        menu.addActions(presetActions_);
    }
    pointed_ = document;
    enable();
    menu.exec(at);
    pointed_ = nullptr;
    enable();
}

void LibraryCommands::fillUsers() {
    constexpr std::size_t mostListed = 30;
    users_->clear();
    const std::vector<Document*> users = bench_->library.usersOf(subject());
    for (Document* user : std::span(users).first(std::min(users.size(), mostListed))) {
        const QString label = bench_->library.labelOf(*user).simplified().replace('&', "&&");
        users_->addAction(QStringLiteral("%1\t%2").arg(label, kindLabel(user->kind())), user,
                          [this, user] { bench_->inspect(user); });
    }
    if (users.size() > mostListed) {
        users_->addAction(tr("and %1 more").arg(users.size() - mostListed))->setEnabled(false);
    }
}

QString LibraryCommands::askName(const QString& title, const QString& suggestion) const {
    QInputDialog dialog(files_->window());
    dialog.setWindowTitle(title);
    dialog.setLabelText(tr("Name"));
    dialog.setTextValue(suggestion);
    dialog.resize(340, 0);
    return dialog.exec() == QDialog::Accepted ? dialog.textValue().simplified() : QString();
}

void LibraryCommands::create(const std::string& kind) {
    const auto choose = [this](Document* made) { bench_->choose(made); };
    if (kind == Vehicle::table().kind) {
        if (SpecDialog dialog(bench_->units, files_->window()); dialog.exec() == QDialog::Accepted) {
            bench_->saver.createWithParts(dialog.car(), choose);
        }
    } else if (const QString name = askName(newTitle(kind).remove(u'…'), tr("my %1").arg(kindLabel(kind)));
               !name.isEmpty()) {
        Recipe recipe = bench_->library.find(startingPoint(kind))->file().recipe;
        recipe.values.erase(&recipe.schema->at("notes"));
        setName(recipe, name.toStdString());
        bench_->saver.create([recipe] { return recipe; }, choose);
    }
}

void LibraryCommands::duplicate(const Subject& document) {
    if (const QString name = askName(tr("Duplicate"), tr("%1 copy").arg(toQt(document->name())));
        !name.isEmpty() && document != nullptr) {
        bench_->saver.duplicate(*document, name.toStdString(),
                                [this](Document* made) { bench_->choose(made); });
    }
}

void LibraryCommands::rename(const Subject& document) {
    if (const QString name = askName(tr("Rename"), toQt(document->name()));
        !name.isEmpty() && document != nullptr) {
        bench_->organiser.rename(*document, name.toStdString());
    }
}

void LibraryCommands::move(const Subject& document) {
    const QString folder = QFileDialog::getExistingDirectory(files_->window(), tr("Move to folder"),
                                                             pathToQt(bench_->project.folder()));
    if (!folder.isEmpty() && document != nullptr) {
        bench_->organiser.move(*document, toPath(folder));
    }
}

void LibraryCommands::trash(const Subject& document) {
    QString question = tr("Move %1 to the trash?").arg(pathToQt(document->path()));
    if (const std::vector<Document*> users = bench_->library.usersOf(*document); !users.empty()) {
        question += tr("\n\nIts values will be written into the presets that use it: %1.")
                        .arg(listLabels(bench_->library, users));
    }
    if (document->hasEdits()) {
        question += tr("\n\nIts unsaved edits will be lost.");
    }
    if (confirm(files_->window(), question, tr("Move to trash"), tr("Cancel")) && document != nullptr) {
        bench_->organiser.trash(*document);
    }
}

void LibraryCommands::close(const Subject& document) {
    if (!document->isModified() ||
        confirm(files_->window(), tr("Close it, and lose what is unsaved?"), tr("Close"), tr("Cancel"))) {
        bench_->library.jobs().then([this, subject = document] {
            if (subject != nullptr) {
                bench_->library.remove(*subject);
            }
        });
    }
}

} // namespace pitbench
