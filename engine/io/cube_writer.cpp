#include "engine/io/cube_writer.h"

#include "engine/core/text.h"
#include "engine/io/files.h"

#include <opencv2/core.hpp>

#include <QDir>
#include <QSaveFile>

namespace pickglass::io {

void writeCube(const QString& stem, const Cube& cube, const Bands& bands, const Progress& progress) {
    const cv::Mat isInvalid = cube.upright(cube.states == static_cast<int>(PixelState::Invalid));
    QStringList wavelengths;
    QStringList areGood;
    QSaveFile data(stem + ".dat");
    data.open(QIODevice::WriteOnly);
    for (const int band : bands) {
        cv::Mat plane = cube.upright(cube.planes.at(band)).clone();
        plane.setTo(std::numeric_limits<float>::quiet_NaN(), isInvalid);
        data.write(plane.ptr<char>(), plane.dataend - plane.data);
        wavelengths << (cube.wavelengths.empty() ? QString() : QString::number(cube.wavelengths[band], 'g', 9));
        areGood << (std::ranges::binary_search(cube.badBands, band) ? "0" : "1");
        progress.advance(1.0 / std::ssize(bands));
    }
    commit(data);
    QString header =
        QString(
            "ENVI\ndescription = {%1, written by Pickglass}\nsamples = %2\nlines = %3\nbands = %4\nheader offset = 0\n"
            "file type = ENVI Standard\ndata type = 4\ninterleave = bsq\nbyte order = %5\nbbl = {%6}\n")
            .arg(cube.correction == Correction::None ? "Scaled counts" : "Reflectance")
            .arg(cube.size().width)
            .arg(cube.size().height)
            .arg(bands.size())
            .arg(QSysInfo::ByteOrder == QSysInfo::BigEndian ? 1 : 0)
            .arg(areGood.join(",\n"));
    if (!cube.wavelengths.empty()) {
        header += "wavelength units = Nanometers\nwavelength = {" + wavelengths.join(",\n") + "}\n";
    }
    writeFile(stem + ".hdr", header.toUtf8());
}

} // namespace pickglass::io
