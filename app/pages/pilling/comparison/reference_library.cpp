#include "app/pages/pilling/comparison/reference_library.h"

#include "engine/core/picture.h"
#include "engine/grades/grade.h"
#include "engine/io/output_names.h"
#include "engine/io/picture_writer.h"
#include "engine/project/presets.h"

#include <opencv2/imgproc.hpp>

#include <QDir>

namespace pickglass::pilling::references {

QString pathOf(const QString& series, double grade) {
    return laboratoryFolder() + "/references/" + io::safeFileName(series) + '/' + grades::text(grade) + ".png";
}

std::vector<Reference> all() {
    std::vector<Reference> found;
    for (const QString& series :
         QDir(laboratoryFolder() + "/references").entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        for (int step = 0; step < grades::stepCount; ++step) {
            if (const QString path = pathOf(series, grades::atStep(step)); QFileInfo::exists(path)) {
                found.push_back({series, grades::atStep(step), path});
            }
        }
    }
    return found;
}

QByteArray encode(const cv::Mat& picture, Scale pictureScale) {
    const int longest = cvRound(300 * pictureScale.pixelsPerMm);
    const cv::Size kept(std::min(picture.cols, longest), std::min(picture.rows, longest));
    const double zoom = scale.pixelsPerMm / pictureScale.pixelsPerMm;
    cv::Mat resized;
    cv::resize(picture(cv::Rect(cv::Point(picture.size() - kept) / 2, kept)), resized,
               {cvCeil(kept.width * zoom), cvCeil(kept.height * zoom)}, 0, 0,
               zoom < 1 ? cv::INTER_AREA : cv::INTER_CUBIC);
    return io::encodeSrgbPng(toEightBits(resized), scale);
}

} // namespace pickglass::pilling::references
