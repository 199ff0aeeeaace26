#include "tests/support/checks.h"
#include "tests/support/command.h"

#include <QDirIterator>
#include <QStringEncoder>

#include <sys/resource.h>

#include <clocale>

using namespace pitbench;

namespace {

/// All that a command prints and writes, by name.
QMap<QString, QByteArray> outputsOf(const QString& command, const char* locale) {
    const Scratch folder;
    QProcessEnvironment environment;
    environment.insert("LC_ALL", locale);
    const Result result = pitbenchIn(folder, command, environment);
    QMap<QString, QByteArray> outputs{{"status", QByteArray::number(result.status)},
                                      {"stdout", result.out.toUtf8()}};
    for (QDirIterator files(folder.path().c_str(), QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString path = files.next();
        outputs[path.mid(std::ssize(folder.path()))] =
            QByteArray::fromStdString(readFile(path.toStdString()));
    }
    return outputs;
}

QString foreign(const char* name) {
    return '"' + QString(fixture("foreign/").c_str()) + name + '"';
}

/// The ways in which editors, spreadsheets and other systems save the same text.
QList<QByteArray> resavings(const QString& text, const QString& suffix) {
    QList<QByteArray> all{QString(text).replace("\n", "\r\n").toUtf8(), text.trimmed().toUtf8()};
    if (suffix != "msq") {
        all << "\xEF\xBB\xBF" + text.toUtf8() << QString(text).replace("\n", "\n\n").toUtf8();
    }
    if (suffix == "csv") {
        all << QString(text).replace(',', '\t').toUtf8() << text.toUpper().toUtf8()
            << "Run of März\n\n" + text.toUtf8()
            << QString(text).replace(';', ',').replace(',', ';').replace('.', ',').toUtf8();
    }
    if (suffix == "yaml") {
        all << QByteArray(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text));
    }
    return all;
}

} // namespace

class AnyInputTest : public QObject {
    Q_OBJECT

private slots:
    void outputIsTheSameInGermany() {
        qputenv("LOCPATH", (buildFolder() + "/locales").toUtf8());
        QVERIFY(std::setlocale(LC_NUMERIC, "de_DE.UTF-8") != nullptr &&
                *std::localeconv()->decimal_point == ',');
        std::setlocale(LC_NUMERIC, "C");
        for (const QString& command : QStringList{
                 "curve sport --slip-ratio 0:1:5",
                 "simulate brake-test --json --telemetry t.csv --save-car c.yaml",
                 "sweep brake-test --vary weather.wetness=0:1:3", "solve fuel skidpad", "tune six-turbo",
                 "schema tyre", "export sport -o s.tir", "export gt -o m.table", "export gt --to csv",
                 "export sport -o w.glb --pixels 256x64", "export coupe --to pack -o p --pixels 256x64",
                 "import -o a.yaml " + foreign("small.tir"), "import -o a.json " + foreign("small.msq"),
                 "fit -o a.yaml " + foreign("cornering.csv")}) {
            const auto plain = outputsOf(command, "C");
            QCOMPARE(plain["status"], "0");
            QVERIFY2(outputsOf(command, "de_DE.UTF-8") == plain, qPrintable(command));
        }
    }

    void everyReaderTakesAFileAsPeopleSaveIt() {
        const Scratch folder;
        QVERIFY(QDir(folder.path().c_str()).mkdir("mes données"));
        for (const auto& [name, command] : {std::pair("version-1/tyre.yaml", "export"),
                                            {"foreign/track.csv", "export"},
                                            {"foreign/trace.csv", "simulate --json --cycle"},
                                            {"foreign/grid.csv", "import -o -"},
                                            {"foreign/cornering.csv", "fit -o -"},
                                            {"foreign/small.tir", "import -o -"},
                                            {"foreign/tyres.ini", "import -o -"},
                                            {"foreign/power.lut", "import -o -"},
                                            {"foreign/small.msq", "import -o -"}}) {
            const QString suffix = QFileInfo(name).suffix();
            const QString path = "mes données/été 1." + suffix.toUpper();
            const auto resultOf = [&, verb = command](const QByteArray& bytes) {
                folder.write(path.toStdString(), bytes.toStdString());
                const Result result = pitbenchIn(folder, QString("%1 \"%2\"").arg(verb, path));
                return result.status == 0 ? result.out : "refused: " + result.err;
            };
            const QString text = readFile(fixture(name)).c_str();
            const QString clean = resultOf(text.toUtf8());
            QVERIFY2(!clean.startsWith("refused"), qPrintable(clean));
            for (const QByteArray& bytes : resavings(text, suffix)) {
                QVERIFY2(resultOf(bytes) == clean,
                         qPrintable(name + (": " + bytes.left(60)) + resultOf(bytes).left(200)));
            }
        }
    }

    void whatIsPastALimitIsRefusedInTwoGigabytes() {
#ifndef __SANITIZE_ADDRESS__
        const rlimit cap{2UL << 30U, 2UL << 30U}; // the commands inherit it
        setrlimit(RLIMIT_AS, &cap);
#endif
        const Scratch folder;
        const QByteArray tyre = "kind: tyre\nversion: 1\nextras:\n";
        QByteArray laughs = tyre + "  a0: &a0 [x, x, x, x, x, x, x, x, x]\n";
        for (int level = 1; level < 30; ++level) {
            laughs += QString("  a%1: &a%1 [%2x]\n")
                          .arg(level)
                          .arg(QString("*a%1, ").arg(level - 1).repeated(9))
                          .toUtf8();
        }
        const QByteArray row = QByteArray("14.7, ").repeated(999) + "14.7";
        const QByteArray image = "P5 20000 20000 255\n";
        folder.write("big.pgm", image.toStdString());
        for (const auto& [name, bytes, command, cause] :
             {std::tuple("a.yaml", QByteArray(33 << 20, '#'), "validate a.yaml", "limit of 32 MiB"),
              {"a.yaml", tyre + "  a: " + QByteArray(100'000, '['), "validate a.yaml", "limit of 64 levels"},
              {"a.yaml", laughs, "validate a.yaml", "expands past the limit"},
              {"a.yaml", tyre + "  a: [" + QByteArray("1,").repeated(9'000'000) + "1]", "validate a.yaml",
               "limit of 1500000 values"},
              {"a.yaml", "kind: ecu\nversion: 1\nafr:\n" + ("- [" + row + "]\n").repeated(1000),
               "validate a.yaml", "a map has at most 64"},
              {"a.yaml", "kind: scenario\nversion: 1\nbase: a.yaml\nsetup: {base: a.yaml}\n",
               "validate a.yaml", "is there a circle?"},
              {"a.csv", (row + '\n').repeated(1000), "import a.csv", "limit of 64 by 64"},
              {"a.csv", QByteArray("1,2,3,4\n").repeated(4'000'000), "validate a.csv", "limit of"},
              {"a.csv", QByteArray("1,").repeated(9'000'000), "fit a.csv", "limit of"},
              {"a.msq", QByteArray("<a>").repeated(5'000'000), "import a.msq", "not valid XML"},
              {"a", "", "export street --set maps.albedo=big.pgm --to maps -o m", "the limit is 8192 a side"},
              {"a", "", "export street --to maps --pixels 9000x9000 -o m", "16 to 8192"},
              {"a", "", "sweep --vary weather.wetness=0:1:9000 --vary rates.wear=0:1:9000", "limit of"},
              {"a", "", "curve street --load-n 0:1:9000000 --slip-ratio 0:1:9000000", "limit of"}}) {
            folder.write(name, bytes.toStdString());
            QElapsedTimer timer;
            timer.start();
            const Result result = pitbenchIn(folder, command);
            qInfo("%s (%s): %lld ms", command, cause, timer.elapsed());
            QCOMPARE(result.status, 1);
            CHECK_CONTAINS(result.err, cause);
        }
    }
};

TEST_CLASS(AnyInputTest)
#include "any_input_test.moc"
