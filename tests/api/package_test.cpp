#include "tests/support/checks.h"
#include "tests/support/command.h"

#include <QDirIterator>

using namespace pitbench;

namespace {

QString outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, arguments);
    process.waitForFinished(200'000);
    return QString(process.exitCode() == 0 ? "" : "FAILED ") + process.readAll();
}

QString succeeds(const QString& program, const QStringList& arguments) {
    const QString output = outputOf(program, arguments);
    return output.startsWith("FAILED") ? output : "yes";
}

} // namespace

class PackageTest : public QObject {
    Q_OBJECT

private slots:
    void theDesktopGetsItsEntryIconAndManPage() {
        const Scratch folder;
        const QString prefix = folder.path().c_str();
        QCOMPARE(succeeds("cmake", {"--install", buildFolder(), "--component", "app", "--prefix", prefix}),
                 "yes");
        QCOMPARE(outputOf("desktop-file-validate", {prefix + "share/applications/pitbench.desktop"}), "");
        QVERIFY(QFile::exists(prefix + "share/icons/hicolor/scalable/apps/pitbench.svg"));
        QCOMPARE(succeeds(prefix + "bin/pitbench",
                          {"export", "street", "--to", "maps", "--pixels", "64x16", "-o", prefix + "maps"}),
                 "yes");

        const QString page = readFile(folder.path("share/man/man1/pitbench.1")).c_str();
        const QStringList commands = run("--help").out.section("Subcommands:\n", 1).trimmed().split('\n');
        QVERIFY(commands.size() > 10);
        for (const QString& line : commands) {
            CHECK_CONTAINS(page, ".BI " + line.simplified().section(' ', 0, 0) + ' ');
        }
    }

    void aGameBuildsAgainstTheInstalledModelWithoutQt() {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        QSKIP("the installed libraries would need the sanitizer's runtime");
#endif
        const Scratch folder;
        const QString first = folder.path("first").c_str();
        const QString prefix = folder.path("moved here").c_str();
        const QString build = folder.path("build").c_str();
        QCOMPARE(succeeds("cmake", {"--install", buildFolder(), "--component", "model", "--prefix", first}),
                 "yes");
        QVERIFY(QDir().rename(first, prefix));
        for (QDirIterator files(prefix, {"*.h", "*.cmake"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString text = readFile(files.next().toStdString()).c_str();
            QVERIFY2(!text.contains("Qt6") && !text.contains("#include <Q") && !text.contains(SOURCE_DIR),
                     qPrintable(files.filePath()));
        }
        QCOMPARE(succeeds("cmake", {"-S", QString(SOURCE_DIR) + "/tests/consumer", "-B", build, "-GNinja",
                                    "-DCMAKE_PREFIX_PATH=" + prefix, "-DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON"}),
                 "yes");
        QCOMPARE(succeeds("cmake", {"--build", build}), "yes");

        const QString row =
            run("curve slick --load-n 3500 --slip-ratio 0.04 --slip-angle-deg 3").out.section('\n', 1, 1);
        const QString fromC = outputOf(build + "/from_c", {"slick"});
        QCOMPARE(fromC.section('\n', 0, 0), row.section(',', 3, 4));
        CHECK_BELOW(15.0, fromC.section('\n', 1, 1).toDouble());
        QCOMPARE(outputOf(build + "/from_cpp", {"slick"}), fromC);
        for (const char* program : {"/from_c", "/from_cpp"}) {
            QVERIFY(!outputOf("ldd", {build + program}).contains("Qt"));
            CHECK_CONTAINS(outputOf(build + program, {"slock"}), "the nearest is 'slick'");
        }
    }
};

TEST_CLASS(PackageTest)
#include "package_test.moc"
