#include "tests/support/checks.h"
#include "tests/support/scratch.h"

#include <QProcess>
#include <QRegularExpression>
#include <QScopeGuard>

using namespace pitbench;

class WaylandTest : public QObject {
    Q_OBJECT

private slots:
    /// The 3D view is a subsurface, and the protocol's log shows when it is given a picture.
    void theWindowStartsAndItsViewIsDrawn() {
        const Scratch home;
        for (const char* name : {"XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_DATA_HOME"}) {
            qputenv(name, home.path().c_str());
        }
        qunsetenv("DISPLAY");
        qunsetenv("QT_QPA_PLATFORM");
        QProcess compositor;
        QProcess program;
        const auto stop = qScopeGuard([&] {
            for (QProcess* process : {&program, &compositor}) {
                process->terminate();
                process->waitForFinished();
            }
        });
        compositor.start("weston", {"--backend=headless-backend.so", "--use-pixman", "--socket=test"});
        QTRY_VERIFY_WITH_TIMEOUT(std::filesystem::exists(home.path("test")), 30'000);

        qputenv("WAYLAND_DISPLAY", "test");
        qputenv("WAYLAND_DEBUG", "1");
        program.start(QCoreApplication::applicationDirPath() + "/pitbench", {});
        const QRegularExpression drawn(
            R"(get_subsurface\(new id [^,]*, (wl_surface@\d+).*\1\.attach\(wl_buffer)",
            QRegularExpression::DotMatchesEverythingOption);
        QString log;
        QTRY_VERIFY_WITH_TIMEOUT(log.append(program.readAllStandardError()).contains(drawn), 60'000);
    }
};

TEST_CLASS(WaylandTest)
#include "wayland_test.moc"
