#include "app/cli/command_line.h"
#include "app/cli/graphics.h"
#include "app/window/main_window.h"
#include "model/schema/diagnostic.h"
#include "render/glb_export.h"
#include "render/image_file.h"
#include "render/maps/map_export.h"
#include "render/photographer.h"

#include <QApplication>
#include <QFile>
#include <QIcon>
#include <QLoggingCategory>

#include <iostream>

namespace {

using namespace pitbench;

/// Qt gets no arguments, because the command line has been read already.
class Application : public QApplication {
public:
    Application() : QApplication(count, words.data()) {
        setOrganizationName("pitbench");
        setApplicationName("pitbench");
        setDesktopFileName("pitbench");
    }

private:
    static inline int count = 1;
    static inline std::array<char*, 2> words{const_cast<char*>("pitbench"), nullptr};
};

/// Qt aborts when it finds no display.
void requireDisplay(const char* user, const std::string& advice) {
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        throw BadInput(user, "this needs a display, and there is none; " + advice);
    }
}

int openWindow(const std::vector<std::string>& files) {
    requireDisplay("the window", "'pitbench --help' lists the commands that do not");
    const Application application;
    QApplication::setWindowIcon(QIcon(":/icons/pitbench.png"));
    MainWindow window;
    window.show();
    QStringList names;
    for (const std::string& file : files) {
        names << QFile::decodeName(file.c_str());
    }
    window.start(names);
    return QApplication::exec();
}

int render(const cli::RenderJob& job) {
    checkImageName(job.output);
    requireDisplay("render", "on a server, put 'xvfb-run -a' before the command");
    const Application application;
    const Picture picture = photograph({.exhibits = {job.exhibit},
                                        .presentation = job.presentation,
                                        .pixels = {job.pixels.width, job.pixels.height},
                                        .sheet = job.sheet});
    for (const QString& problem : picture.problems) {
        std::cerr << problem.toStdString() << "; the picture shows a placeholder\n";
    }
    writeImage(picture.image, job.output);
    return 0;
}

int bake(const cli::BakeJob& job) {
    qputenv("QT_QPA_PLATFORM", "offscreen"); // lettering needs Qt's fonts, but no display
    if (qEnvironmentVariableIsEmpty("XDG_RUNTIME_DIR")) {
        QLoggingCategory::setFilterRules("default.warning=false"); // of a folder that a bake does not use
    }
    const Application application;
    const StudioSetting& setting = job.exhibit.setting;
    const BakeOrder order{setting.size, setting.durability, {job.pixels.width, job.pixels.height}};
    if (job.pack) {
        exportPack(*job.pack, job.output, order.pixels);
    } else if (job.format == "glb") {
        exportGlb(job.exhibit.tyre, order, job.output);
    } else {
        exportMaps(job.exhibit.tyre, order, job.output);
    }
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    const cli::Graphics graphics{openWindow, render, bake};
    return cli::runCommandLine(argc, argv, &graphics);
}
