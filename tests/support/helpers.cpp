#include "tests/support/helpers.h"

#include "engine/core/picture.h"
#include "engine/io/files.h"
#include "engine/io/picture_writer.h"

#include <QFileInfo>
#include <QProcess>
#include <QTest>

void PrintTo(const QString& text, std::ostream* stream) {
    *stream << '"' << text.toStdString() << '"';
}

namespace pickglass::test {

QString Scratch::write(const QString& name, const QByteArray& content) const {
    io::makeFolder(QFileInfo(path(name)).path());
    io::writeFile(path(name), content, io::Durability::Cached);
    return path(name);
}

QString Scratch::write(const QString& name, const cv::Mat& picture) const {
    return write(name, io::encodePng(picture));
}

std::string errorOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return "(no error)";
}

bool eventually(const std::function<bool()>& isTrue) {
    return QTest::qWaitFor(isTrue, 60'000);
}

QString pdfText(const QString& path) {
    QProcess reader;
    reader.start("pdftotext", {"-layout", "-enc", "UTF-8", path, "-"});
    EXPECT_TRUE(reader.waitForFinished() && reader.exitCode() == 0) << "pdftotext, of poppler-utils, could not read it";
    return QString::fromUtf8(reader.readAllStandardOutput()).simplified();
}

bool areEqual(const cv::Mat& one, const cv::Mat& other) {
    return one.size() == other.size() && one.type() == other.type() && cv::norm(one, other, cv::NORM_INF) == 0;
}

double overlap(const cv::Mat1b& one, const cv::Mat1b& other) {
    return cv::countNonZero(one & other) / std::max<double>(1, cv::countNonZero(one | other));
}

cv::Mat noisePicture(cv::Size size, int type, std::uint64_t seed) {
    cv::Mat picture(size, type);
    cv::RNG(seed).fill(picture, cv::RNG::UNIFORM, 0, whiteLevel(picture) + 1);
    return picture;
}

synthetic::Cloth gingham(synthetic::Flaw flaw, std::uint64_t seed) {
    return weaveCloth(synthetic::ClothRecipe{.flaw = flaw, .seed = seed});
}

} // namespace pickglass::test
