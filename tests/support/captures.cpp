#include "tests/support/captures.h"

namespace pickglass::test {

QString writeCounts(const Scratch& scratch, const QString& stem, const std::vector<cv::Mat1w>& planes,
                    const QString& moreHeader) {
    const cv::Size size = planes.front().size();
    QByteArray data;
    for (int y = 0; y < size.height; ++y) {
        for (const cv::Mat1w& plane : planes) {
            data.append(plane.ptr<char>(y), 2 * qsizetype{size.width});
        }
    }
    scratch.write(stem + ".raw", data);
    return scratch.write(stem + ".hdr",
                         QString("ENVI\nsamples = %1\nlines = %2\nbands = %3\ndata type = 12\ninterleave = BIL\n%4")
                             .arg(size.width)
                             .arg(size.height)
                             .arg(planes.size())
                             .arg(moreHeader)
                             .toUtf8());
}

QString writeIqCapture(const Scratch& scratch, const QString& folder, const Cube& cube) {
    cv::Mat1f lamp(1, cube.size().height);
    cv::RNG(1).fill(lamp, cv::RNG::UNIFORM, 1500, 1700);
    const cv::Mat1w white(cv::Mat(lamp + 240));
    const cv::Mat1f span = cv::repeat(cv::Mat1f(cv::Mat(white)) - 240, cube.size().width, 1);
    std::vector<cv::Mat1w> raw;
    QStringList wavelengths;
    for (int band = 0; band < cube.bandCount(); ++band) {
        cv::Mat onItsSide;
        cv::rotate(cube.planes[band], onItsSide, cv::ROTATE_90_COUNTERCLOCKWISE);
        raw.emplace_back(cv::Mat(onItsSide.mul(span, 2 / 0.99) + 240));
        wavelengths << QString::number(cube.wavelengths[band]);
    }
    const QString common =
        "sensor type = SPECIM IQ\nlatitude = 48.1372\nwavelength =\n{" + wavelengths.join(",\n") + "}\n";
    writeCounts(scratch, folder + "/capture/7", raw, common + "tint = 20\n");
    writeCounts(scratch, folder + "/capture/WHITEREF_7", std::vector(raw.size(), white), common + "tint = 10\n");
    writeCounts(scratch, folder + "/capture/DARKREF_7", std::vector(raw.size(), cv::Mat1w(3, white.cols, 240)), common);
    scratch.write(folder + "/capture/._7.hdr", QByteArray("macOS"));
    scratch.write(folder + "/7.png", noisePicture({40, 40}, CV_8UC3));
    return scratch.path(folder);
}

} // namespace pickglass::test
