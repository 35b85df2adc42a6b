#include "engine/io/files.h"
#include "engine/io/gdal_session.h"
#include "engine/io/picture_reader.h"
#include "engine/io/picture_writer.h"
#include "tests/support/helpers.h"
#include "widgets/canvas/pyramid.h"

#include <exiv2/exiv2.hpp>

#include <QBuffer>

namespace pickglass::test {
namespace {

using testing::HasSubstr;

QByteArray savedByQt(const QImage& image, const char* format) {
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

QByteArray tiffOf(const cv::Mat& samples, GDALDataType type) {
    const Scratch scratch;
    const io::GdalSession gdal;
    io::Dataset file(GDALCreate(GDALGetDriverByName("GTiff"), qUtf8Printable(scratch.path("a.tif")), samples.cols,
                                samples.rows, 1, type, nullptr));
    EXPECT_EQ(GDALRasterIO(GDALGetRasterBand(file.get(), 1), GF_Write, 0, 0, samples.cols, samples.rows, samples.data,
                           samples.cols, samples.rows, type, 0, 0),
              CE_None);
    file.reset();
    return io::readPictureFile(scratch.path("a.tif"));
}

QByteArray withExif(const QByteArray& file, const std::function<void(Exiv2::ExifData&)>& fill) {
    const auto image = Exiv2::ImageFactory::open(reinterpret_cast<const Exiv2::byte*>(file.constData()), file.size());
    image->readMetadata();
    fill(image->exifData());
    image->writeMetadata();
    return {reinterpret_cast<const char*>(image->io().mmap()), static_cast<qsizetype>(image->io().size())};
}

QByteArray atResolution(double dpi, const char* format) {
    QImage image(40, 40, QImage::Format_RGB32);
    image.fill(Qt::gray);
    image.setDotsPerMeterX(qRound(dpi / 0.0254));
    image.setDotsPerMeterY(qRound(dpi / 0.0254));
    return savedByQt(image, format);
}

std::string refusalOf(const QByteArray& file) {
    return errorOf([&] { io::decodePhotograph(file); });
}

} // namespace

TEST(PictureReader, ReadsBackWhatTheWriterWrote) {
    for (const int type : {CV_8UC1, CV_8UC3, CV_16UC1, CV_16UC3}) {
        const cv::Mat picture = noisePicture({53, 41}, type);
        EXPECT_TRUE(areEqual(io::decodePhotograph(io::encodePng(picture)).picture, picture)) << type;
    }
}

TEST(PictureReader, StandsAllEightOrientationsUpright) {
    cv::Mat1b stored(40, 60, uchar{0});
    stored(cv::Rect(0, 0, 16, 8)) = 255;
    // Where the EXIF standard puts the stored top left corner.
    const std::vector<cv::Point> corners{{0, 0}, {59, 0}, {59, 39}, {0, 39}, {0, 0}, {39, 0}, {39, 59}, {0, 59}};
    for (uint16_t orientation = 1; orientation <= 8; ++orientation) {
        for (const QByteArray& file : {io::encodeJpeg(stored), tiffOf(stored, GDT_Byte)}) {
            const auto turn = [&](Exiv2::ExifData& exif) { exif["Exif.Image.Orientation"] = orientation; };
            const cv::Mat1b upright = io::decodePhotograph(withExif(file, turn)).picture;
            ASSERT_EQ(upright.size(), orientation <= 4 ? cv::Size(60, 40) : cv::Size(40, 60)) << orientation;
            EXPECT_GT(upright(corners[orientation - 1]), 200) << orientation;
        }
    }
}

TEST(PictureReader, KeepsTheFullDepthOfTwelveBitsAndFloats) {
    cv::Mat1w twelve(40, 40, 1000);
    twelve(0, 0) = 4095;
    const cv::Mat1w deep = io::decodePhotograph(tiffOf(twelve, GDT_UInt16)).picture;
    EXPECT_EQ(deep(0, 0), 65535);
    EXPECT_EQ(deep(1, 1), 16004);

    cv::Mat1f reflectance(40, 40, 0.25F);
    reflectance(0, 0) = std::numeric_limits<float>::quiet_NaN();
    reflectance(0, 1) = std::numeric_limits<float>::infinity();
    EXPECT_EQ(cv::Mat1w(io::decodePhotograph(tiffOf(reflectance, GDT_Float32)).picture)(1, 1), 16384);
}

TEST(PictureReader, GivesAPalettesColoursAndPutsTransparencyOnWhite) {
    QImage indexed(40, 40, QImage::Format_Indexed8);
    indexed.setColorTable({qRgb(200, 10, 30), qRgba(0, 0, 0, 0)});
    indexed.fill(0);
    indexed.setPixel(3, 2, 1);
    for (const QImage& image : {indexed, indexed.convertToFormat(QImage::Format_ARGB32)}) {
        const cv::Mat3b picture = io::decodePhotograph(savedByQt(image, "PNG")).picture;
        EXPECT_EQ(picture(0, 0), cv::Vec3b(200, 10, 30));
        EXPECT_EQ(picture(2, 3), cv::Vec3b(255, 255, 255));
    }
}

TEST(PictureReader, TakesAScannersResolutionAndNoOther) {
    for (const char* format : {"PNG", "JPEG", "BMP"}) {
        EXPECT_EQ(io::decodePhotograph(atResolution(600, format)).scale, Scale::fromDpi(600)) << format;
        EXPECT_EQ(io::decodePhotograph(atResolution(72, format)).scale, std::nullopt) << format;
        EXPECT_EQ(io::decodePhotograph(atResolution(96, format)).scale, std::nullopt) << format;
    }
    const auto expose = [](Exiv2::ExifData& exif) { exif["Exif.Photo.ExposureTime"] = Exiv2::URational(1, 60); };
    EXPECT_EQ(io::decodePhotograph(withExif(atResolution(300, "JPEG"), expose)).scale, std::nullopt);
}

TEST(PictureReader, RefusesAnyFormatCutShort) {
    const cv::Mat picture = noisePicture({200, 150}, CV_8UC1);
    for (const QByteArray& file : {io::encodePng(picture), io::encodeJpeg(picture), tiffOf(picture, GDT_Byte),
                                   savedByQt(asQImage(picture), "BMP")}) {
        EXPECT_THAT(refusalOf(file.first(file.size() * 2 / 3)), HasSubstr("damaged or cut short"))
            << file.first(4).toStdString();
    }
}

TEST(PictureReader, NamesTheCauseOfARefusal) {
    const Scratch scratch;
    EXPECT_THAT(refusalOf("not a picture"), HasSubstr("not a JPEG, PNG"));
    EXPECT_THAT(refusalOf(io::encodePng(noisePicture({31, 200}, CV_8UC1))), HasSubstr("at least 32"));
    EXPECT_THAT(errorOf([&] { io::readPictureFile(scratch.path("gone.png")); }), HasSubstr("no such file"));
    EXPECT_THAT(errorOf([&] { io::readPictureFile(scratch.write("empty.png", QByteArray())); }), HasSubstr("empty"));

    QByteArray vast = io::encodeJpeg(noisePicture({40, 40}, CV_8UC1));
    vast.replace(vast.indexOf("\xFF\xC0") + 5, 4, "\xEA\x60\xEA\x60");
    EXPECT_THAT(refusalOf(vast), HasSubstr("60000 × 60000"));
}

TEST(PictureReader, FindsPicturesInNaturalOrder) {
    const Scratch scratch;
    for (const char* name : {"frame 10.JPG", "frame 9.png", "._frame 9.png", "notes.txt", "more/布.tif"}) {
        scratch.write(name, QByteArray("x"));
    }
    EXPECT_THAT(io::findPictures({scratch.path()}).replaceInStrings(QRegularExpression(".*/"), ""),
                testing::ElementsAre("frame 9.png", "frame 10.JPG", "布.tif"));
}

} // namespace pickglass::test
