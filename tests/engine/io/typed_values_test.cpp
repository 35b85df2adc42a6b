#include "engine/io/typed_values.h"
#include "tests/support/helpers.h"

namespace pickglass::test {

using testing::HasSubstr;

TEST(TypedValues, ReadEverySpellingOfAHalfGrade) {
    for (const char* text : {"3.5", "3,5", "3-4", "3/4", "4-3", "3 – 4", "3.50", "'3-4"}) {
        EXPECT_EQ(io::readGrade(text), 3.5) << text;
    }
    for (const char* text : {"04-Mar", "03. Apr", "2027-03-04", "3/4/2027", "46450"}) {
        EXPECT_THAT(errorOf([&] { io::readGrade(text); }), HasSubstr("turned into a date")) << text;
    }
    for (const char* text : {"3.3", "0", "6", "2-4", "good", "nan"}) {
        EXPECT_THAT(errorOf([&] { io::readGrade(text); }), HasSubstr("not a grade")) << text;
    }
}

TEST(TypedValues, ReadNumbersOrRefuseToGuess) {
    EXPECT_EQ(io::readDecimal("23,5"), 23.5);
    EXPECT_EQ(io::readDecimal("0.125"), 0.125);
    EXPECT_THAT(errorOf([] { io::readDecimal("1.234"); }), HasSubstr("thousands"));
    EXPECT_THAT(errorOf([] { io::readDecimal("12 points"); }), HasSubstr("not a number"));
    for (const char* text : {"7000", "7,000", "7.000", "7 000", "7'000", "7000.0"}) {
        EXPECT_EQ(io::readCount(text), 7000) << text;
    }
}

TEST(TypedValues, ReadEverySpellingOfADate) {
    for (const char* text :
         {"2027-01-31", "2027/1/31", "20270131", "31.01.2027", "31.1.27", "31/01/2027", "1/31/2027", "31 Jan 2027",
          "31-Jan-27", "January 31, 2027", "31. Januar 2027", "2027年1月31日", "2027-01-31 00:00:00"}) {
        EXPECT_EQ(io::DateReader({}).read(text), QDate(2027, 1, 31)) << text;
    }
    EXPECT_THAT(errorOf([] { std::ignore = io::DateReader({}).read("2027-02-30"); }), HasSubstr("not a date"));
}

TEST(TypedValues, SettleAnAmbiguousDateByItsColumnOnly) {
    EXPECT_EQ(io::DateReader({"25/02/2027"}).read("01/02/2027"), QDate(2027, 2, 1));
    EXPECT_EQ(io::DateReader({"02/25/2027"}).read("01/02/2027"), QDate(2027, 1, 2));
    EXPECT_THAT(errorOf([] { std::ignore = io::DateReader({"03/02/2027"}).read("01/02/2027"); }),
                HasSubstr("2027-02-01 or 2027-01-02"));
}

} // namespace pickglass::test
