#include "engine/exports/chart_files.h"
#include "engine/grades/name_pattern.h"
#include "engine/io/envi_header.h"
#include "engine/io/graded_photographs.h"
#include "engine/io/typed_values.h"
#include "engine/project/sample_table.h"
#include "tests/support/helpers.h"

#include <gmock/gmock.h>

#include <array>

/// Fuzzes the parsers that this project wrote. PICKGLASS_MUTATIONS sets how many inputs each gets.
namespace pickglass::test {
namespace {

QByteArray mutated(QByteArray text, cv::RNG& random) {
    constexpr std::array awkward{"\"",       ",",     ";",   "\n",         "\r",
                                 "{",        "}",     "=",   "-",          "0",
                                 "-1",       "1e999", "nan", "2147483647", "99999999999999999999",
                                 "\xFF\xFE", " ",     "/"};
    for (int change = random.uniform(1, 5); change > 0; --change) {
        const int at = random.uniform(0, static_cast<int>(text.size()) + 1);
        const int length = random.uniform(0, 6);
        const std::array replacements{QByteArray(), QByteArray(1, static_cast<char>(random.next())),
                                      QByteArray(awkward.at(random.next() % awkward.size())),
                                      text.mid(random.uniform(0, at + 1), 4 * length)};
        text.replace(at, length, replacements.at(random.next() % replacements.size()));
    }
    return text;
}

/// Each mutation of `sound` is read, or refused in words for the user. Both must happen.
void fuzz(const QByteArray& sound, const std::function<void(const QByteArray&)>& read) {
    const int count = std::max(300, qEnvironmentVariableIntValue("PICKGLASS_MUTATIONS"));
    cv::RNG random(5);
    int refused = 0;
    for (int round = 0; round < count; ++round) {
        const QByteArray text = mutated(sound, random);
        try {
            read(text);
        } catch (const Error&) {
            ++refused;
        } catch (const std::exception& failure) {
            FAIL() << failure.what() << " for " << text.toPercentEncoding(" ,;=").toStdString();
        }
    }
    EXPECT_GT(refused, 0);
    EXPECT_LT(refused, count);
}

} // namespace

TEST(MutatedInput, OfAnEnviHeaderGivesAPossibleCubeOrAMessage) {
    const Scratch scratch;
    fuzz("ENVI\nsamples = 16\nlines = 17\nbands = 3\nheader offset = 0\ndata type = 12\ninterleave = bil\nbyte order = "
         "0\n"
         "wavelength = {400.5,\n500, 600}\nbbl = {1, 0, 1}\ndefault bands = {3,2,1}\nreflectance scale factor = "
         "1000\ntint = 12\n",
         [&](const QByteArray& text) {
             EXPECT_GT(io::readEnviHeader(scratch.write("a.hdr", text)).dataBytes(), 0) << text.toStdString();
         });
}

TEST(MutatedInput, OfATableGivesRowsOrAMessage) {
    const Scratch scratch;
    scratch.write("a.png", QByteArray("x"));
    fuzz("Orders\nsample;customer;received;min pilling grade;pilling "
         "stage\n\"A;1\";Weave;13.01.2027;3,5;2.000\nB;;2027-01-05;4/5;500\n",
         [&](const QByteArray& text) { readSampleTable(scratch.write("samples.csv", text), {}); });
    fuzz("file,grade,specimen,fabric\na.png,3-4,first,woollen cloth\n",
         [&](const QByteArray& text) { io::readGradedPhotographs(scratch.write("labels.csv", text)); });
}

TEST(MutatedInput, OfAChartGivesAChartOrAMessage) {
    const Scratch scratch;
    fuzz(encodeChartCsv(knitting::Chart(cv::Size(4, 3)), knitting::LabelSet::Front), [&](const QByteArray& text) {
        EXPECT_GT(knitting::importChart(scratch.write("chart.csv", text)).chart.size().area(), 0) << text.toStdString();
    });
}

TEST(MutatedInput, OfWhatIsTypedGivesAValueOnItsScaleOrAMessage) {
    fuzz("3,5", [](const QByteArray& text) { EXPECT_NEAR(io::readGrade(text), 3, 2) << text.toStdString(); });
    fuzz("12,75",
         [](const QByteArray& text) { EXPECT_TRUE(std::isfinite(io::readDecimal(text))) << text.toStdString(); });
    fuzz("125, 500, 1,000", [](const QByteArray& text) { EXPECT_GT(grades::readStages(text).front(), 0); });
    fuzz("wool (*) {specimen}_{stage} rubs", [](const QByteArray& text) {
        EXPECT_GE(grades::NamePattern(text).placeOf("wool (x) 2_500 rubs").value_or(grades::untestedPlace).piece, 0);
    });
}

} // namespace pickglass::test
