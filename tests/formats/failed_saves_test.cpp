#include "model/formats/preset_saver.h"
#include "model/formats/preset_tree.h"
#include "model/formats/yaml_writer.h"
#include "tests/support/checks.h"
#include "tests/support/scratch.h"
#include "tests/support/test_car.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <random>
#include <thread>

using namespace pitbench;
using namespace pitbench::unit;

namespace {

namespace fs = std::filesystem;

/// Runs the work in another process, which ends with what it returns.
pid_t spawn(const std::function<int()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        _exit(work());
    }
    return child;
}

int statusOf(pid_t child) {
    int status = 0;
    waitpid(child, &status, 0);
    return status;
}

} // namespace

class FailedSavesTest : public QObject {
    Q_OBJECT

private slots:
    void twoHundredKillsEachLeaveAWholeFile() {
        const Scratch folder;
        const std::string path = folder.path("p.yaml");
        std::array<Tyre, 2> versions{load<Tyre>("street"), load<Tyre>("slick")};
        versions[0].notes = std::string(300'000, 'a'); // several writes long
        versions[1].notes = std::string(200'000, 'b');
        const std::array texts{toYaml(versions[0]), toYaml(versions[1])};
        QCOMPARE(savePreset(versions[0], path).text, texts[0]);

        std::mt19937 random(1);
        std::array<int, 2> found{};
        for (int kills = 0; kills < 200; ++kills) {
            const pid_t child = spawn([&] {
                for (std::size_t turn = 1;; ++turn) {
                    writeFile(path, texts[turn % 2]);
                }
                return 0;
            });
            std::this_thread::sleep_for(std::chrono::microseconds(random() % 20'000));
            kill(child, SIGKILL);
            QVERIFY(WIFSIGNALED(statusOf(child)));
            const std::string text = readFile(path);
            QVERIFY(text == texts[0] || text == texts[1]);
            ++found[text == texts[0] ? 0 : 1];
        }
        const auto interrupted = std::distance(fs::directory_iterator(folder.path()), {}) - 1;
        qInfo("old %d, new %d; %td kills fell inside a write", found[0], found[1], interrupted);
        QVERIFY(interrupted > 0);
    }

    void aFullDiskLeavesTheOldFileWhole() {
        const Scratch folder;
        const std::string path = folder.write("p.yaml", "old");
        QCOMPARE(
            statusOf(spawn([&] {
                std::signal(SIGXFSZ, SIG_IGN);
                const rlimit full{200, 200};
                setrlimit(RLIMIT_FSIZE, &full);
                return refusal([&] { savePreset(Tyre{}, path); }).contains("p.yaml: cannot write the file")
                           ? 0
                           : 1;
            })),
            0);
        QCOMPARE(readFile(path), "old");
        QCOMPARE(std::distance(fs::directory_iterator(folder.path()), {}), 1);
    }

    void aReadOnlyFolderLeavesTheOldFileWhole() {
        const Scratch folder;
        const std::string path = folder.write("p.yaml", "old");
        fs::permissions(path, fs::perms(0666));
        fs::permissions(folder.path(), fs::perms(0555));
        QCOMPARE(statusOf(spawn([&] {
                     constexpr uid_t nobody = 65534; // permissions do not bind root
                     if (geteuid() == 0 && setuid(nobody) != 0) {
                         return 2;
                     }
                     return refusal([&] { savePreset(Tyre{}, path); }).contains("Permission denied") ? 0 : 1;
                 })),
                 0);
        fs::permissions(folder.path(), fs::perms(0700));
        QCOMPARE(readFile(path), "old");
    }
};

TEST_CLASS(FailedSavesTest)
#include "failed_saves_test.moc"
