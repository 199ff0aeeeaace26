#include "tests/support/desk.h"

#include <QSignalSpy>

using namespace pitbench;
using namespace pitbench::unit;

namespace {

namespace fs = std::filesystem;

/// A car, its engine and their map, each naming the next.
struct OwnCar : Scratch {
    OwnCar() {
        fs::create_directory(path("parts"));
        write("parts/map.yaml", "kind: ecu\nversion: 1\nbase: six-turbo-map\nname: map\n");
        write("parts/motor.yaml",
              "# tuned\nkind: engine\nversion: 1\nbase: six-turbo\nname: motor\necu: map.yaml # mine\n");
        write("car.yaml",
              "kind: vehicle\nversion: 2\nbase: hatch\nname: car\nengine: parts/motor.yaml # swapped\n");
    }
};

/// The sources that a fresh start would load differently from how the desk shows them.
QString unsaved(const Desk& desk) {
    QString sources;
    for (const Document* document : desk.library.documents()) {
        if (document->isModified() ||
            !identical(*loadPreset(document->source()).definition, document->definition())) {
            sources += QString(document->source().c_str()) + ' ';
        }
    }
    return sources;
}

} // namespace

class ProjectTest : public QObject {
    Q_OBJECT

private slots:
    void anotherEngineIsAnEditOfTheCar() {
        const Scratch folder;
        Desk desk(folder.path());
        Document* car = desk.open("hatch");
        desk.garage.use(car);
        desk.save(car, folder.path("mine.yaml"));
        desk.garage.use(desk.open("six-turbo"));
        QVERIFY(car->isModified() && desk.run().vehicle.engine.name == "six-turbo");
        car->undoStack().undo();
        QVERIFY(!car->isModified() && desk.run().vehicle.engine.name == "four-economy");
        car->undoStack().redo();
        desk.save(car);
        CHECK_CONTAINS(readFile(car->path()).c_str(), "\nengine: six-turbo\n");
        QCOMPARE(unsaved(desk), "");
    }

    void aMapItsEngineAndItsCarRenamedAndSavedInTurnStayTogether() {
        const Scratch folder;
        {
            Desk desk(folder.path());
            for (const auto& [slot, owner] : {std::pair("vehicle.engine.ecu", "vehicle.engine"),
                                              {"vehicle.engine", "vehicle"},
                                              {"vehicle", ""}}) {
                Document* document = desk.garage.boundTo(slot);
                set(document, "name=my " + document->kind());
                desk.save(document, folder.path(document->kind() + ".yaml"));
                QCOMPARE(desk.garage.boundTo(slot), document);
                QCOMPARE(desk.garage.boundTo(owner)->isModified(), *owner != '\0');
            }
            QCOMPARE(unsaved(desk), "");
        }
        const Desk again(folder.path());
        QCOMPARE(again.run().vehicle.name, "my vehicle");
        QCOMPARE(again.run().vehicle.engine.name, "my engine");
        QCOMPARE(again.run().vehicle.engine.ecu.name, "my ecu");
    }

    void savingACarSavesTheEditedPartsThatItShows() {
        const Scratch folder;
        Desk desk(folder.path());
        set(desk.open("four-atmo-map"), "enrichment=0.11");
        set(desk.open("street"), "lateral.d=1.3");
        desk.save(desk.open("roadster"), folder.path("car.yaml"));
        QCOMPARE(load<Vehicle>(folder.path("car.yaml")).engine.ecu.enrichment, 0.11);
        QCOMPARE(desk.run().vehicle.engine.ecu.enrichment, 0.11);
        QVERIFY(desk.open("street")->isModified() && !desk.open("four-atmo-map")->isModified());
        desk.saver.saveAll();
        QCOMPARE(desk.settle(), "");
        QCOMPARE(unsaved(desk), "");
        QCOMPARE(desk.run().setup.front.tyre.lateral.d, 1.3);
    }

    void savingAScenarioTakesInWhatStandsIn() {
        const Scratch folder;
        Desk desk(folder.path());
        desk.garage.use(desk.open("gt"));
        desk.garage.bind("setup.rear.tyre", desk.open("slick"));
        desk.saver.duplicate(*desk.open("hot-lap"), "twin", [](Document*) {});
        desk.settle();
        QCOMPARE(load<Scenario>(folder.path("twin.yaml")).vehicle.name, "gt");
        set(desk.open("street"), "lateral.d=1.3");
        set(desk.open("fellside"), "surround.grip=0.2");
        desk.save(desk.open("hot-lap"), folder.path("run.yaml"));
        QVERIFY(identical(load<Scenario>(folder.path("run.yaml")), desk.run()));
        QCOMPARE(desk.run().setup.rear.tyre.name, "slick");
    }

    void saveAllKeepsPresetsThatAreNotOnTheBenchTogether() {
        const Scratch folder;
        folder.write("own.yaml", "kind: vehicle\nversion: 2\nengine: six-turbo\n");
        Desk desk(folder.path());
        set(desk.open("hatch"), "body.mass_kg=1000");
        set(desk.open("four-economy"), "idle_rpm=900");
        set(desk.open("six-turbo-map"), "enrichment=0.11");
        desk.saver.saveAll();
        QCOMPARE(desk.settle(), "");
        QVERIFY(load<Vehicle>(folder.path("my-hatch.yaml")).engine.idle == rpm(900));
        QCOMPARE(load<Vehicle>(folder.path("own.yaml")).engine.ecu.enrichment, 0.11);
        QCOMPARE(unsaved(desk), "");
    }

    void anEditWhileAnotherProjectOpensIsNotLost() {
        const Scratch folder;
        const OwnCar other;
        Desk desk(folder.path());
        desk.project.open(other.path());
        set(desk.library.find("street"), "lateral.d=1.3");
        CHECK_CONTAINS(desk.settle(), "edited while it was being read");
        QVERIFY(desk.library.find("street")->isModified());
    }

    void saveAsKeepsTheOriginalAndRepointsItsUsers() {
        const OwnCar files;
        Desk desk(files.path());
        Document* engine = desk.library.find(files.path("parts/motor.yaml"));
        const std::string before = readFile(engine->path());
        set(engine, "turbo.boost_bar=1.1");
        desk.save(engine, files.path("hot.yaml"));
        QCOMPARE(readFile(files.path("parts/motor.yaml")), before);
        QVERIFY(as<Engine>(desk.library.find(files.path("parts/motor.yaml"))).turbo.boost == bar(0.8));
        CHECK_CONTAINS(readFile(files.path("hot.yaml")).c_str(),
                       "name: hot\necu: \"parts/map.yaml\" # mine\n");
        Document* car = desk.library.find(files.path("car.yaml"));
        QVERIFY(car->isModified() && as<Vehicle>(car).engine.turbo.boost == bar(1.1));
        QCOMPARE(desk.library.usersOf(*engine), std::vector{car});
    }

    void renamingAndMovingKeepReferencesAndUnsavedEdits() {
        const OwnCar files;
        Desk desk(files.path());
        Document* engine = desk.library.find(files.path("parts/motor.yaml"));
        Document* car = desk.library.find(files.path("car.yaml"));
        set(car, "body.mass_kg=1000");
        desk.organiser.rename(*engine, "v6/b");
        desk.organiser.move(*engine, files.path("engines"));
        QCOMPARE(desk.settle(), "");
        QVERIFY(!fs::exists(files.path("parts/motor.yaml")) && !fs::exists(files.path("parts/v6 b.yaml")));
        QCOMPARE(readFile(files.path("engines/v6 b.yaml")),
                 "# tuned\nkind: engine\nversion: 2\nbase: six-turbo\nname: \"v6/b\"\necu: "
                 "\"../parts/map.yaml\" # mine\n");
        QCOMPARE(
            readFile(car->path()),
            "kind: vehicle\nversion: 2\nbase: hatch\nname: car\nengine: \"engines/v6 b.yaml\" # swapped\n");
        QVERIFY(car->isModified() && as<Vehicle>(car).body.mass == kilogram(1000));
        car->undoStack().undo();
        QCOMPARE(unsaved(desk), "");
    }

    void aRenameThatCannotBeFinishedChangesNothing() {
        const OwnCar files;
        Desk desk(files.path());
        Document* engine = desk.library.find(files.path("parts/motor.yaml"));
        desk.organiser.rename(*engine, "map");
        CHECK_CONTAINS(desk.settle(), "a file of that name already");
        files.write("car.yaml", readFile(files.path("car.yaml")) + "# someone else\n");
        desk.organiser.rename(*engine, "v6");
        CHECK_CONTAINS(desk.settle(), "car.yaml: another program has changed this file");
        QVERIFY(!fs::exists(files.path("parts/v6.yaml")));
        QCOMPARE(load<Vehicle>(files.path("car.yaml")).engine.name, "motor");
    }

    void aRenamedTyreStaysOnItsShelf() {
        const Scratch folder;
        folder.write("soft.yaml", "kind: tyre\nversion: 2\n");
        folder.write("shop.yaml",
                     "kind: station\nversion: 2\nstock:\n  shelf_9: {compound: Soft, price: 5, count: 8}\n");
        Desk desk(folder.path());
        desk.organiser.rename(*desk.library.find(folder.path("soft.yaml")), "qualifier");
        QCOMPARE(desk.settle(), "");
        QCOMPARE(load<Station>(folder.path("shop.yaml")).shelfFor("qualifier"), 8);
    }

    void deletingGoesToTheTrashAndLeavesUsersAsTheyWere() {
        const OwnCar files;
        const Scratch home;
        qputenv("XDG_DATA_HOME", home.path().c_str());
        qputenv("HOME", home.path().c_str());
        Desk desk(files.path());
        Document* car = desk.library.find(files.path("car.yaml"));
        desk.garage.use(car);
        const Vehicle before = as<Vehicle>(car);
        for (const char* file : {"parts/motor.yaml", "parts/map.yaml"}) {
            desk.organiser.trash(*desk.library.find(files.path(file)));
            QCOMPARE(desk.settle(), "");
            QVERIFY(!fs::exists(files.path(file)) && desk.library.find(files.path(file)) == nullptr);
            QVERIFY(identical(load<Vehicle>(car->path()), before) && identical(desk.run().vehicle, before));
        }
        QVERIFY(fs::exists(home.path("Trash/files/motor.yaml")));
        desk.organiser.trash(*car);
        QCOMPARE(desk.settle(), "");
        QCOMPARE(desk.run().vehicle.name, "roadster");
    }

    void savingOverAFileThatItIsMadeFromLosesNothing() {
        const Scratch folder;
        folder.write("parent.yaml", "kind: tyre\nversion: 2\nlateral: {d: 1.7}\n");
        folder.write("child.yaml", "kind: tyre\nversion: 2\nbase: parent.yaml\nlateral: {b: 9}\n");
        Desk desk(folder.path());
        Document* child = desk.library.find(folder.path("child.yaml"));
        QCOMPARE(desk.save(child, folder.path("parent.yaml")), "");
        QVERIFY(as<Tyre>(child).lateral.d == 1.7 && as<Tyre>(child).lateral.b == 9.0);
        QCOMPARE(unsaved(desk), "");
    }

    void aProjectComesBackAfterItHasMoved() {
        const OwnCar files;
        const Scratch elsewhere;
        {
            Desk desk(files.path());
            desk.garage.use(desk.library.find(files.path("car.yaml")));
            desk.garage.bind("setup.rear.tyre",
                             desk.open(elsewhere.write("loose.yaml", "kind: tyre\nversion: 2\n")));
            desk.garage.use(desk.open("crossover"));
        }
        QCOMPARE(readFile(files.path(".pitbench/.gitignore")), "*\n");
        fs::rename(files.path(), elsewhere.path("moved"));
        const Desk again(elsewhere.path("moved"));
        QCOMPARE(again.run().vehicle.engine.ecu.name, "map");
        QCOMPARE(again.run().setup.rear.tyre.name, "loose");
        QCOMPARE(again.run().track.name, "crossover");
    }

    void openingSaysWhatItCouldNotUseAndWritesNothing() {
        const OwnCar files;
        const Scratch own;
        files.write("bad.yaml", "kind: tyre\nversion: 2\nlaterl: 1\n");
        files.write("game.json", "{}");
        files.write("a.yaml", "kind: tyre\nversion: 2\nbase: b.yaml\n");
        files.write("b.yaml", "kind: tyre\nversion: 2\nbase: a.yaml\n");
        fs::remove(files.path("parts/map.yaml"));
        const std::string old = readFile(files.path("parts/motor.yaml"));
        Desk desk(own.path());
        const QSignalSpy opened(&desk.project, &Project::opened);
        desk.project.open(files.path());
        desk.settle();
        CHECK_CONTAINS(opened.last()[0].toStringList().join(' '), "bad.yaml:3:1: unknown key 'laterl'");
        QCOMPARE(opened.last()[1].toStringList(), QStringList{"game.json"});
        CHECK_CONTAINS(desk.library.find(files.path("a.yaml"))->problem(), "is made from itself");
        desk.garage.use(desk.library.find(files.path("car.yaml")));
        CHECK_CONTAINS(desk.garage.problem(), "map.yaml is missing");
        desk.garage.use(desk.open("six-turbo-map"));
        QVERIFY(desk.garage.problem().isEmpty() && desk.run().vehicle.name == "car");
        QCOMPARE(readFile(files.path("parts/motor.yaml")), old);
    }
};

TEST_CLASS(ProjectTest)
#include "project_test.moc"
