#include "engine/motifs/cut_out.h"

#include "engine/core/picture.h"
#include "engine/core/tiles.h"

#include <opencv2/imgproc.hpp>

namespace pickglass::motifs {
namespace {

constexpr int cutMargin = 2;

/// The mean colour of the pixels within two of `at` that lie well inside the motif, or else of any that are on it.
cv::Vec3b colourWithin(const cv::Mat3b& colours, const cv::Mat1b& mask, const cv::Mat1b& core, cv::Point at) {
    const cv::Rect around = grown({at, cv::Size(1, 1)}, 2) & cv::Rect({}, mask.size());
    cv::Vec3f sum;
    float weights = 0;
    for (int y = around.y; y < around.br().y; ++y) {
        for (int x = around.x; x < around.br().x; ++x) {
            const float weight = static_cast<float>(100 * core(y, x) + mask(y, x)) /
                                 static_cast<float>(1 + (at - cv::Point(x, y)).dot(at - cv::Point(x, y)));
            sum += weight * cv::Vec3f(colours(y, x));
            weights += weight;
        }
    }
    return sum / weights;
}

QString pathOf(const Motif& motif) {
    // At twice the size, contours through pixel centres come within a quarter pixel of the true edge.
    cv::Mat1b doubled;
    cv::resize(motif.pixels, doubled, {}, 2, 2, cv::INTER_LINEAR);
    std::vector<std::vector<cv::Point>> outlines;
    cv::findContours(doubled > 100, outlines, cv::RETR_LIST, cv::CHAIN_APPROX_NONE, 2 * motif.bounds.tl());
    QString path;
    for (std::vector<cv::Point>& outline : outlines) {
        cv::approxPolyDP(outline, outline, 1, true);
        for (char command = 'M'; const cv::Point point : outline) {
            path += QString("%1%2 %3")
                        .arg(std::exchange(command, 'L'))
                        .arg((point.x + 0.5) / 2, 0, 'f', 2)
                        .arg((point.y + 0.5) / 2, 0, 'f', 2);
        }
        path += 'Z';
    }
    return path;
}

} // namespace

cv::Mat cutOut(const cv::Mat& picture, const cv::Mat1b& mask) {
    const cv::Mat3b rgb = toEightBitRgb(picture);
    cv::Mat1b core;
    cv::erode(mask, core, cv::Mat());
    cv::Mat1b soft;
    cv::GaussianBlur(mask, soft, {3, 3}, 0.8);
    cv::Mat4b cut = cv::Mat4b::zeros(mask.size());
    for (int y = 0; y < mask.rows; ++y) {
        for (int x = 0; x < mask.cols; ++x) {
            const int steep = cv::saturate_cast<uchar>(2 * soft(y, x) - 127);
            if (const int alpha = mask(y, x) != 0 ? std::max(steep, 160) : std::min(steep, 96); alpha > 0) {
                const cv::Vec3b colour = core(y, x) != 0 ? rgb(y, x) : colourWithin(rgb, mask, core, {x, y});
                cut(y, x) = {colour[0], colour[1], colour[2], static_cast<uchar>(alpha)};
            }
        }
    }
    return cut;
}

cv::Mat cutOut(const cv::Mat& picture, const Motif& motif) {
    const cv::Rect area = grown(motif.bounds, cutMargin) & cv::Rect({}, picture.size());
    cv::Mat1b mask = cv::Mat1b::zeros(area.size());
    motif.pixels.copyTo(mask(motif.bounds - area.tl()));
    return cutOut(picture(area), mask);
}

QByteArray outlinesAsSvg(const std::vector<Motif>& motifs, cv::Size size, const std::optional<Scale>& scale) {
    const auto length = [&](int pixels) {
        return scale ? QString::number(scale->mm(pixels)) + "mm" : QString::number(pixels);
    };
    QString svg = QString("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%1\" height=\"%2\" viewBox=\"0 0 %3 %4\" "
                          "fill-rule=\"evenodd\">\n")
                      .arg(length(size.width), length(size.height))
                      .arg(size.width)
                      .arg(size.height);
    for (const Motif& motif : motifs) {
        svg += "<path d=\"" + pathOf(motif) + "\"/>\n";
    }
    return (svg + "</svg>\n").toUtf8();
}

} // namespace pickglass::motifs
