#include "engine/defects/record.h"
#include "tests/support/helpers.h"

namespace pickglass::test {

using testing::HasSubstr;

TEST(Parameters, SurviveTheStoredRecordUnderAnyLocale) {
    const defects::InspectionOptions options{.method = defects::Method::GlcmJsd, .periodAcross = 24, .cut = 0.75};
    const QLocale before;
    QLocale::setDefault(QLocale::German);
    const QJsonObject record = toRecord(options);
    const defects::InspectionOptions restored = defects::optionsFromRecord(record);
    QLocale::setDefault(before);
    EXPECT_EQ(record["cut"].toDouble(), 0.75);
    EXPECT_EQ(restored, options);
}

TEST(Parameters, LeaveOutOfTheRecordWhatHasNoEffect) {
    EXPECT_FALSE(toRecord(defects::InspectionOptions{.periodAcross = 24}).contains("period-x"));
}

TEST(Parameters, SayWhatIsAllowed) {
    defects::InspectionOptions options;
    const Parameters parameters = parametersOf(options);
    EXPECT_THAT(errorOf([&] { setFromText(parameters[0], "magic"); }), HasSubstr("auto or glcm-jsd"));
    for (const char* text : {"101", "-1", "5.5", "nan", "auto", ""}) {
        EXPECT_THAT(errorOf([&] { setFromText(parameters[1], text); }), HasSubstr("a whole number from 0 to 100"))
            << text;
    }
    EXPECT_EQ(options, defects::InspectionOptions());
}

} // namespace pickglass::test
