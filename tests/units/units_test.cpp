#include "model/units/number_text.h"
#include "tests/support/checks.h"

using namespace pitbench;
using namespace pitbench::unit;

class UnitsTest : public QObject {
    Q_OBJECT

private slots:
    void typedUnitsConvert() {
        CHECK_NEAR(parseAmount("33 psi", bar), 2.27527, 1e-5);
        QCOMPARE(parseAmount("230kPa", bar), 2.3);
        QCOMPARE(parseAmount("212 °F", celsius), 100.0);
        CHECK_NEAR(parseAmount("60 MPH", kilometrePerHour), 96.56064, 1e-9);
        QCOMPARE(parseAmount("2,3", bar), 2.3);
        QCOMPARE(parseAmount("0,015", none), 0.015);
        QCOMPARE(parseAmount("−1e-2", none), -0.01);
        QCOMPARE(parseAmount("010", none), 10.0);
    }

    void junkIsNeverANumber() {
        for (const char* text : {"", "abc", ".nan", "nan", "inf", "1e999", "1.2.3", "--1", "1 2", "3 kg"}) {
            CHECK_CONTAINS(refusal([&] { parseAmount(text, bar); }), "expected a number");
        }
        CHECK_CONTAINS(refusal([] { parseAmount("4,000", newton); }), "decimals or thousands");
    }

    void storedNumbersComeBackAsTyped() {
        for (const Unit* stored :
             std::initializer_list<const Unit*>{&bar, &celsius, &degree, &rpm, &kilometrePerHour, &inch}) {
            for (int hundredths = -3000; hundredths <= 3000; ++hundredths) {
                QVERIFY(stored->exactlyFromSi(stored->toSi(hundredths / 100.0)) == hundredths / 100.0);
            }
        }
        QCOMPARE(formatNumber(0.00005), "0.00005");
    }
};

TEST_CLASS(UnitsTest)
#include "units_test.moc"
