#include "model/schema/diff.h"
#include "tests/gui/support/user.h"
#include "tests/support/scratch.h"
#include "views/panels/forecast/forecast_strip.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QLineEdit>
#include <QMessageBox>
#include <QScopedValueRollback>

#include <random>

using namespace pitbench;
using namespace pitbench::unit;

namespace {

/// Clicks, drags, scrolls and types anywhere, and cancels whatever opens but the library's own questions.
class Monkey {
public:
    Monkey(User& user, unsigned seed) : user_(&user), random_(seed) {
        closer_.callOnTimeout([this] {
            if (QWidget* popup = QApplication::activePopupWidget()) {
                popup->close();
            } else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
                commanding_ ? agree(*dialog) : dialog->reject();
            }
        });
        closer_.start(100);
    }

    void step() {
        QWidget& widget = anyWidget();
        switch (below(12)) {
        case 0:
            user_->press(static_cast<Qt::Key>(Qt::Key_1 + below(7)), Qt::ControlModifier);
            break;
        case 1:
        case 2:
            user_->drag(widget, anyPoint(widget), anyPoint(widget));
            break;
        case 3:
            user_->click(widget, anyPoint(widget));
            user_->type(oneOf<const char*>(
                {"1.3", "0", "-5", "14,2", "33 psi", "1e9", "<b>", "+", "*", "h", "s", "900"}));
            user_->press(Qt::Key_Return);
            break;
        case 4:
            user_->press(oneOf({Qt::Key_F5, Qt::Key_F6, Qt::Key_F7, Qt::Key_Left, Qt::Key_Right, Qt::Key_Up,
                                Qt::Key_Down, Qt::Key_Tab, Qt::Key_Space, Qt::Key_Escape}));
            break;
        case 5:
            user_->press(oneOf({Qt::Key_Z, Qt::Key_Y, Qt::Key_C, Qt::Key_V, Qt::Key_A}), Qt::ControlModifier);
            break;
        case 6:
        case 7: {
            // Sliding a field is the commonest edit, and chance alone seldom finds it.
            QWidget& fields = *user_->find<QAbstractScrollArea>("Fields").viewport();
            const QPoint from(fields.width() - 50, below(fields.height()));
            user_->drag(fields, from, from + QPoint(below(80) - 40, 0));
            break;
        }
        default:
            user_->click(widget, anyPoint(widget));
        }
        QCoreApplication::processEvents();
        while (QApplication::activePopupWidget() != nullptr || QApplication::activeModalWidget() != nullptr) {
            QTest::qWait(20);
        }
    }

    /// One of the library's commands, on any preset.
    void command() {
        Workbench& bench = user_->window.workbench();
        std::vector<Document*> documents = bench.library.documents();
        if (below(3) > 0 && !std::ranges::all_of(documents, &Document::isBundled)) {
            std::erase_if(documents, std::mem_fn(&Document::isBundled));
        }
        Document* document = documents[below(std::ssize(documents))];
        below(2) == 0 ? bench.choose(document) : bench.inspect(document);
        const auto name =
            oneOf<QString>({"New vehicle", "New " + QString(document->kind().c_str()), "Duplicate",
                            "Duplicate", "Rename", "Rename", "Revert", "Delete", "Save as", "Move"});
        const QScopedValueRollback commanding(commanding_, true);
        if (name == "Save as") {
            bench.saver.save(*document, bench.project.folder() /
                                            (document->kind() + std::to_string(below(3)) + ".yaml"));
        } else if (name == "Move" && document->savesInPlace()) {
            bench.organiser.move(*document, bench.project.folder() / oneOf({"a", "a/b", "."}));
        } else if (name != "Move") {
            user_->window.findChild<QAction*>(name)->trigger();
        }
        user_->settle();
        QTRY_VERIFY(QApplication::activeModalWidget() == nullptr);
        user_->activate();
    }

private:
    void agree(QDialog& dialog) {
        auto* question = qobject_cast<QMessageBox*>(&dialog);
        if (question != nullptr && question->button(QMessageBox::Yes) != nullptr) {
            question->button(QMessageBox::Yes)->click();
            return;
        }
        if (auto* name = dialog.findChild<QLineEdit*>()) {
            name->setText(oneOf<QString>({"street", "a/b", "<b>", "yes", "é: #"}) +
                          oneOf<QString>({"", " 2", " 3"}));
        }
        dialog.accept();
    }

    int below(qsizetype count) { return static_cast<int>(random_() % count); }

    template <class T>
    T oneOf(std::initializer_list<T> options) {
        return options.begin()[below(std::ssize(options))];
    }

    QPoint anyPoint(const QWidget& widget) { return {below(widget.width()), below(widget.height())}; }

    /// Half of the time by area, which finds tables and plots; otherwise by count, which finds small
    /// controls.
    QWidget& anyWidget() {
        QWidget* area = user_->window.centralWidget();
        QList<QWidget*> widgets = area->findChildren<QWidget*>();
        widgets.removeIf([](const QWidget* widget) {
            return !widget->isVisible() || widget->size().isEmpty() || widget->focusPolicy() == Qt::NoFocus;
        });
        return below(2) == 0 ? *area : *widgets[below(widgets.size())];
    }

    User* user_;
    std::mt19937 random_;
    QTimer closer_;
    bool commanding_ = false;
};

QString forecastOf(User& user) {
    const auto& strip = user.find<ForecastStrip>("Forecast");
    const QString& problem = user.window.workbench().garage.problem();
    return !problem.isEmpty() || !QTest::qWaitFor([&] { return strip.isCurrent(); }, 120'000)
               ? problem
               : strip.accessibleDescription();
}

void saveAllAndCompareWithANewWindow(User& user) {
    user.press(Qt::Key_Escape);
    user.press(Qt::Key_S, Qt::ControlModifier | Qt::AltModifier);
    user.settle();
    QTest::qWait(400); // for the bench to be remembered
    const Workbench& first = user.window.workbench();
    User other;
    const Workbench& second = other.window.workbench();
    QVERIFY(first.library.sources() == second.library.sources());
    for (const Document* document : first.library.documents()) {
        QVERIFY2(!document->isModified() &&
                     identical(document->definition(), second.library.find(document->source())->definition()),
                 document->source().c_str());
    }
    QVERIFY(!first.garage.problem().isEmpty() ||
            identical(first.garage.parameters()->scenario, second.garage.parameters()->scenario));
    QVERIFY(!forecastOf(user).isEmpty());
    QCOMPARE(forecastOf(other), forecastOf(user));
}

} // namespace

class RandomWalkTest : public QObject {
    Q_OBJECT

private slots:
    void aWalkNeverCrashesAndUndoesToTheStart() {
        User user;
        {
            Monkey monkey(user, qEnvironmentVariable("PITBENCH_WALK_SEED", "1").toUInt());
            for (int steps = qEnvironmentVariable("PITBENCH_WALK_STEPS", "500").toInt(); steps > 0; --steps) {
                monkey.step();
            }
        }
        user.press(Qt::Key_Escape);
        Workbench& bench = user.window.workbench();
        int undone = 0;
        for (Document* document : bench.library.documents()) {
            for (; document->undoStack().canUndo(); ++undone) {
                document->undoStack().undo();
            }
        }
        for (const Document* document : bench.library.documents()) {
            QVERIFY2(identical(document->definition(),
                               *loadPreset(document->isBundled() ? document->saved().name
                                                                 : document->path().string())
                                    .definition),
                     document->saved().name.c_str());
            QVERIFY(!document->isModified());
        }
        qInfo("%d edits were undone", undone);
        QVERIFY(undone > 5);
        QVERIFY(user.window.close());
    }

    void whatAWalkSavesIsWhatANewWindowShows() {
        const Scratch project;
        User user({project.path().c_str()});
        const unsigned seed = qEnvironmentVariable("PITBENCH_WALK_SEED", "1").toUInt();
        Monkey monkey(user, seed);
        std::mt19937 random(seed);
        int checks = 0;
        for (int steps = qEnvironmentVariable("PITBENCH_WALK_STEPS", "500").toInt();
             steps > 0 && !QTest::currentTestFailed(); --steps) {
            random() % 10 == 0 ? monkey.command() : monkey.step();
            if (random() % 120 == 0 || steps == 1) {
                saveAllAndCompareWithANewWindow(user);
                user.activate();
                ++checks;
            }
        }
        qInfo("%d checks, and %zu presets at the end", checks,
              user.window.workbench().library.documents().size());
    }
};

TEST_CLASS(RandomWalkTest, QApplication)
#include "random_walk_test.moc"
